"""Draws the pieces of resources/art/daily."""

import pyxel

from deckhand.daily.months import DayPlace
from deckhand.gfx import picture
from deckhand.gfx.palette import BLACK, CLEAR, WHITE
from deckhand.gfx.text import SMALL
from deckhand.scenes.daily import layout
from deckhand.ui import widgets


def sheet(name: str) -> pyxel.Image:
    return picture.load(f"art/daily/{name}.png")


def draw_whole(name: str, x: float = 0, y: float = 0) -> None:
    image = sheet(name)
    pyxel.blt(x, y, image, 0, 0, image.width, image.height, CLEAR)


def draw_tile(
    name: str, size: tuple[int, int], column: int, x: float, y: float, row: int = 0
) -> None:
    pyxel.blt(x, y, sheet(name), column * size[0], row * size[1], *size, CLEAR)


def draw_small_stamp(placing: DayPlace, x: int, y: int) -> None:
    size = layout.SMALL_STAMP
    u = (placing.place - 1) * size
    pyxel.blt(x, y, sheet("stamps"), u, layout.LARGE_STAMP, size, size, CLEAR)
    if placing.hinted:
        pyxel.rect(x - 6, y + 13, 7, 9, BLACK)
        SMALL.centre(x - 2, y + 14, "?", WHITE)


def draw_large_stamp(placing: DayPlace, centre_x: int, centre_y: int, scale: float = 1) -> None:
    size = layout.LARGE_STAMP
    x, y, u = centre_x - size // 2, centre_y - size // 2, (placing.place - 1) * size
    pyxel.blt(x, y, sheet("stamps"), u, 0, size, size, CLEAR, scale=scale)
    if placing.hinted:
        widgets.tag(centre_x, centre_y + 20, "? HINTED", WHITE, BLACK, SMALL)
