"""The three tables. Each is dark, and quiet in the middle, where the cards and the text go."""

import math
from collections.abc import Callable, Sequence
from random import Random

from PIL import Image, ImageDraw

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.canvas import blank
from tools.art.skins.sprites import glyph, stamp_centred

_CENTRE_X, _CENTRE_Y = WIDTH // 2, 128
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def baize() -> Image.Image:
    """Green cloth under a lamp, inside a wooden rail."""
    grain = Random(1)

    def cloth(x: int, y: int) -> int:
        return _shade(p.FELT[:4], 3.3 - 2.3 * _from_centre(x, y, 260, 170) ** 1.6, x, y)

    def rail(x: int, y: int) -> int:
        return p.WOOD[1 + (math.sin(y * 1.3 + 2 * math.sin(x / 37) + grain.random()) > 0.55)]

    image = _painted(rail)
    inside = Image.new("1", image.size)
    ImageDraw.Draw(inside).rounded_rectangle((6, 19, WIDTH - 7, HEIGHT + 40), 34, 1)
    image.paste(_painted(cloth), mask=inside)
    draw = ImageDraw.Draw(image)
    for inset, colour in ((4, p.WOOD[3]), (5, p.WOOD[0]), (6, p.FELT[0]), (7, p.FELT[0])):
        box = (inset, 13 + inset, WIDTH - 1 - inset, HEIGHT + 40)
        draw.rounded_rectangle(box, 40 - inset, outline=colour)
    draw.rounded_rectangle((14, 27, WIDTH - 15, HEIGHT + 40), 26, outline=p.FELT[2])
    draw.ellipse(_around_centre(118, 58), outline=p.FELT[4])
    for step in range(120):
        draw.point(_on_ring(step / 120, 114, 54), p.FELT[4])
    for suit, (x, y) in zip("shdc", ((42, 52), (437, 52), (42, 178), (437, 178)), strict=True):
        stamp_centred(image, glyph(f"large {suit}", p.FELT[2]), x, y)
    return image


def _painted(colour_at: Callable[[int, int], int]) -> Image.Image:
    image = blank(WIDTH, HEIGHT)
    image.frombytes(bytes(colour_at(x, y) for y in range(HEIGHT) for x in range(WIDTH)))
    return image


def _shade(ramp: Sequence[int], level: float, x: int, y: int) -> int:
    """A place along a ramp: flat bands, dithered where they meet."""
    threshold = 0.5 + ((_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * 0.6
    return ramp[max(0, min(len(ramp) - 1, math.floor(level + threshold)))]


def _from_centre(x: int, y: int, across: int, down: int) -> float:
    return math.hypot((x - _CENTRE_X) / across, (y - _CENTRE_Y) / down)


def _around_centre(across: int, down: int) -> tuple[int, int, int, int]:
    return _CENTRE_X - across, _CENTRE_Y - down, _CENTRE_X + across, _CENTRE_Y + down


def _on_ring(turn: float, across: float, down: float) -> tuple[int, int]:
    angle = turn * math.tau
    return round(_CENTRE_X + across * math.sin(angle)), round(_CENTRE_Y - down * math.cos(angle))
