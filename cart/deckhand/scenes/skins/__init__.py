"""The screen where skins are picked."""

from deckhand.scenes.skins.picker import SkinPicker

__all__ = ["SkinPicker"]
