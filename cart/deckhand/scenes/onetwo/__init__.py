"""One-two on the screen. Start at flow.py, which says what leads to what."""

from deckhand.scenes.onetwo.flow import enter, start_lesson

__all__ = ["enter", "start_lesson"]
