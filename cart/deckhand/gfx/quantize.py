"""Matches any colour to the palette, quickly enough for a whole photograph."""

from functools import cache
from operator import add

from deckhand.gfx import palette

_CELL = 8  # colours this close on every channel share one answer
_WEIGHTS = (3, 4, 2)  # the eye is keenest on green


def match(red: int, green: int, blue: int, alpha: int = 255) -> int:
    """The palette index for a pixel. Pure magenta and alpha under a half are see-through."""
    if alpha < 128:
        return palette.CLEAR
    exact = _exact().get((red, green, blue))
    if exact is not None:
        return exact
    red, green, blue = red // _CELL, green // _CELL, blue // _CELL
    cell = red << 10 | green << 5 | blue
    known = _known_cells()
    if known[cell] == palette.CLEAR:
        distances = list(map(add, map(add, _gaps(0, red), _gaps(1, green)), _gaps(2, blue)))
        known[cell] = distances.index(min(distances)) + 1
    return known[cell]


@cache
def _exact() -> dict[tuple[int, int, int], int]:
    """Where the palette holds a colour twice, the first one counts."""
    return {rgb: index for index, rgb in reversed(list(enumerate(palette.CHANNELS)))}


@cache
def _known_cells() -> bytearray:
    return bytearray((256 // _CELL) ** 3)


@cache
def _gaps(channel: int, level: int) -> list[int]:
    """How far each visible colour is from this level, on one channel."""
    middle = level * _CELL + _CELL // 2
    return [_WEIGHTS[channel] * (rgb[channel] - middle) ** 2 for rgb in palette.CHANNELS[1:]]
