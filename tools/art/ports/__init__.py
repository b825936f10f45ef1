"""Draws the skins of the tour's ports. Each port's module has a wall, a rail, a cloth and a back.

Four or five players hide much of a wall, so the best of each is near x = 130 and x = 350.
"""

from importlib import import_module

from deckhand.manifest import RESOURCES
from deckhand.ui.skin.ports import PORT_PARTS
from tools.art import canvas, rooms
from tools.art.skins.cards import face_sheet


def draw_all() -> None:
    for key in PORT_PARTS:
        draw_port(key)


def draw_port(key: str) -> None:
    port = import_module(f"{__name__}.{key}")
    rooms.room(port.wall(), port.rail()).save(f"art/rooms/{key}.png")
    port.cloth().save(f"skins/{key}/table.png")
    port.back().save(f"skins/{key}/back.png")
    if "faces" in PORT_PARTS[key]:
        deck = import_module(f"{__name__}.decks").DECKS[key]
        canvas.save(face_sheet(deck.face), RESOURCES / "skins" / key / "faces.png")
