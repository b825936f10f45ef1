"""The title screen, where a game is picked."""

from deckhand.scenes.title.picker import TitleScreen

__all__ = ["TitleScreen"]
