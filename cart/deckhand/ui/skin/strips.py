"""Narrow cards for a crowded hand, made from any skin's faces, with no sliver of pips on them."""

from collections import Counter
from functools import lru_cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import CLEAR, WHITE
from deckhand.gfx.text import SMALL
from deckhand.ui import widgets
from deckhand.ui.skin.dimming import contrast
from deckhand.ui.skin.layout import CARD_HEIGHT, INDEX_BOX, INDEX_SIZE

EDGE = 2
Tile = tuple[pyxel.Image, int, int]  # a sheet, and a corner on it


@lru_cache(maxsize=256)
def colours_in(tile: Tile, box: tuple[int, int, int, int]) -> tuple[int, ...]:
    """The commonest first."""
    (sheet, u, v), (left, top, width, height) = tile, box
    seen = Counter(
        sheet.pget(u + left + x, v + top + y) for x in range(width) for y in range(height)
    )
    return tuple(colour for colour, _ in seen.most_common() if colour != CLEAR) or (WHITE,)


def strip(face: Tile, width: int, marks: str, index_height: int) -> pyxel.Image:
    """It keeps the face's index, unless `marks` are to be written small in its place."""
    (sheet, u, v), image = face, pyxel.Image(width, CARD_HEIGHT)
    paper, *inks = colours_in(face, INDEX_BOX)
    whole = Rect(0, 0, width, CARD_HEIGHT)
    # The edge is read from beside the index: lower down, a court card's art runs into it.
    for depth in range(EDGE):
        widgets.rounded(whole.inset(depth), sheet.pget(u + depth, v + INDEX_SIZE[1] // 2), image)
    image.rect(*whole.inset(EDGE), paper)
    if not marks:
        size = (INDEX_SIZE[0] - EDGE, index_height - EDGE)
        image.blt(EDGE, EDGE, sheet, u + EDGE, v + EDGE, *size)
        last = INDEX_SIZE[0] - 1
        for y in range(EDGE, index_height):  # the tip of a picture that reaches in from the right
            if sheet.pget(u + last - 1, v + y) == paper != sheet.pget(u + last + 1, v + y):
                image.pset(last, y, paper)
    ink = next((ink for ink in inks if contrast(ink, paper) > 2), paper)
    for row, mark in enumerate(marks.split()):
        image.text(EDGE, 4 + 10 * row, SMALL.drawable(mark), ink, SMALL.face)
    return image
