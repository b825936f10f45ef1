"""Skins: the look of the cards, the table, the avatars and the status icons."""

from deckhand.ui.skin.enlarging import LARGE_HEIGHT, LARGE_WIDTH
from deckhand.ui.skin.layout import AVATAR_SIZE, CARD_HEIGHT, CARD_WIDTH, STATUS_SIZE
from deckhand.ui.skin.skin import Skin
from deckhand.ui.skin.skin_library import SkinLibrary

__all__ = [
    "AVATAR_SIZE",
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "LARGE_HEIGHT",
    "LARGE_WIDTH",
    "STATUS_SIZE",
    "Skin",
    "SkinLibrary",
]
