"""Matches any colour to the palette, quickly enough for a whole photograph."""

from functools import cache, partial
from math import dist, sqrt

from deckhand.gfx import palette

Point = tuple[float, float, float]

_CELL = 8  # colours this close on every channel share one answer
_BLOCK = 32  # and colours this close share one shortlist


def match(red: int, green: int, blue: int, alpha: int = 255) -> int:
    """The palette index for a pixel. Pure magenta and alpha under a half are see-through."""
    if alpha < 128:
        return palette.CLEAR
    exact = _exact().get((red, green, blue))
    if exact is not None:
        return exact
    cell = red // _CELL << 10 | green // _CELL << 5 | blue // _CELL
    known = _known_cells()
    if known[cell] == palette.CLEAR:
        shortlist = _shortlist(red // _BLOCK, green // _BLOCK, blue // _BLOCK)
        middle = _middle(red // _CELL, green // _CELL, blue // _CELL, _CELL)
        known[cell] = _visible()[min(shortlist, key=partial(dist, middle))]
    return known[cell]


@cache
def _shortlist(red: int, green: int, blue: int) -> list[Point]:
    """The only palette colours that can be the nearest to any colour in this block."""
    middle = _middle(red, green, blue, _BLOCK)
    distances = [dist(middle, point) for point in _visible()]
    reach = min(distances) + dist(_point(0, 0, 0), _point(*[_BLOCK - _CELL] * 3))
    return [point for point, far in zip(_visible(), distances, strict=True) if far <= reach]


def _middle(red: int, green: int, blue: int, side: int) -> Point:
    return _point((red + 0.5) * side, (green + 0.5) * side, (blue + 0.5) * side)


def _point(red: float, green: float, blue: float) -> Point:
    """Stretched so that distance is as the eye judges it: keenest on green."""
    return red * sqrt(3), green * 2, blue * sqrt(2)


@cache
def _visible() -> dict[Point, int]:
    indices = range(palette.CLEAR + 1, len(palette.RGB))
    return {_point(*palette.CHANNELS[index]): index for index in reversed(indices)}


@cache
def _exact() -> dict[tuple[int, int, int], int]:
    """Where the palette holds a colour twice, the first one counts."""
    return {rgb: index for index, rgb in reversed(list(enumerate(palette.CHANNELS)))}


@cache
def _known_cells() -> bytearray:
    return bytearray((256 // _CELL) ** 3)
