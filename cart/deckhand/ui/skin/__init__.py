"""Skins: the look of the cards, the table, the avatars and the status icons."""

from deckhand.ui.skin.enlarging import LARGE_HEIGHT, LARGE_WIDTH
from deckhand.ui.skin.layout import AVATAR_SIZE, CARD_HEIGHT, CARD_WIDTH, STATUS_SIZE
from deckhand.ui.skin.ports import PORT_PARTS
from deckhand.ui.skin.skin import Skin, port_skin
from deckhand.ui.skin.skin_library import SkinLibrary

__all__ = [
    "AVATAR_SIZE",
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "LARGE_HEIGHT",
    "LARGE_WIDTH",
    "PORT_PARTS",
    "STATUS_SIZE",
    "Skin",
    "SkinLibrary",
    "port_skin",
]
