"""One-two on the screen. Start at voyage.py, which says what leads to what."""

from deckhand.scenes.onetwo.voyage import enter, start_lesson

__all__ = ["enter", "start_lesson"]
