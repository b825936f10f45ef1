"""The controls screens: what works each button, and a handheld that shows what is pressed."""

from deckhand.scenes.controls.menu import Controls

__all__ = ["Controls"]
