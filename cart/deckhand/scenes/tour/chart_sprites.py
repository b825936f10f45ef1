"""The small pictures that move over the map, by their place on its sheet."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import CLEAR

CLOUDS = (Rect(0, 0, 56, 32), Rect(56, 0, 56, 32))
SHIP = Rect(0, 32, 30, 24)
STARS = (Rect(30, 32, 11, 11), Rect(41, 32, 11, 11))  # unlit, lit
MARKER = Rect(52, 32, 15, 12)
SERPENT = (Rect(0, 56, 56, 32), Rect(56, 56, 56, 32))
SAILS = (Rect(68, 32, 21, 21), Rect(89, 32, 21, 21))
SHEET = (112, 88)


def draw(sprite: Rect, x: float, y: float, mirrored: bool = False) -> None:
    u, v, width, height = sprite
    sheet = picture.load("art/tour/sprites.png")
    pyxel.blt(x, y, sheet, u, v, -width if mirrored else width, height, CLEAR)
