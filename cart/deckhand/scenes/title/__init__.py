"""The title screen, where a game is picked."""

from deckhand.scenes.title.picker import Title

__all__ = ["Title"]
