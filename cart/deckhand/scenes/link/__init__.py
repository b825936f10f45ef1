"""Link play on the screen. `flow` leads from scene to scene, and `session` keeps the line up."""

from deckhand.scenes.link.flow import join_at, open_link

__all__ = ["join_at", "open_link"]
