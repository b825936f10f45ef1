"""The DECKHAND logo: slab letters with suits for holes, over a fan of cards and a ribbon."""

import math

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    moved,
    outline,
    oval,
    paired,
    poly,
    repeated,
)

CELL_WIDTH, CELL_HEIGHT = 44, 52


def heart(x: float, y: float, size: float, up: int = 1) -> Shape:
    """`size` is half its width. With `up` at -1 it is upside down."""
    lobe = oval(x - size / 2, y - up * size * 0.4, size * 0.56)
    point = poly(
        [
            (x - size, y - up * size * 0.1),
            (x + size, y - up * size * 0.1),
            (x, y + up * size * 1.15),
        ]
    )
    return paired(lobe | point, x)


def spade(x: float, y: float, size: float) -> Shape:
    return heart(x, y, size, up=-1) | _stalk(x, y, size)


def club(x: float, y: float, size: float) -> Shape:
    leaves = oval(x, y - size * 0.55, size * 0.5) | oval(
        x - size * 0.56, y + size * 0.25, size * 0.5
    )
    return paired(leaves, x) | _stalk(x, y, size)


def diamond(x: float, y: float, size: float) -> Shape:
    return paired(poly([(x, y - size * 1.35), (x, y + size * 1.35), (x - size, y)]), x)


def _stalk(x: float, y: float, size: float) -> Shape:
    return paired(
        poly([(x, y - size / 2), (x, y + size * 1.4), (x - size * 0.45, y + size * 1.4)]), x
    )


def _glyphs() -> list[Shape]:
    """Each is about 34 by 40."""
    stem = box(3, 0, 11, 40) | repeated(box(0, 0, 16, 6), 2, 0, 34)
    bowl = stem | blob("12,0! 21,0.5 30,6 34,20 30,34 21,39.5 12,40!")
    bars = repeated(box(10, 0, 22, 8), 2, 0, 32) | box(10, 16, 15, 8)
    serifs = poly("24,7 32,7 32,14 28,14") | poly("24,33 32,33 32,26 28,26")
    round_c = oval(18, 20, 18, 20.5) - oval(20, 20, 8, 12) - box(20, 15, 20, 11) - box(33, 0, 9, 42)
    arms = poly("12,17 23,4 32,4 21,18 33,36 21,36 12,22") | repeated(box(20, 0, 15, 6), 2, 0, 34)
    peak = poly("8,0 26,0 34,36 0,36") | box(-1, 34, 36, 6) | box(5, 0, 10, 5)
    diagonal = poly("4,0 15,0 31,26 31,40 23,40 4,10")
    uprights = box(3, 0, 8, 40) | box(24, 0, 8, 40) | box(21, 0, 14, 6)
    return [
        bowl - diamond(19, 20, 7),
        stem | bars | serifs,
        round_c | box(26, 1, 7, 14),
        stem | arms,
        paired(stem - box(13, 6, 1, 28) - box(15, 0, 1, 40), 17) | box(10, 16, 14, 8),
        peak - spade(17, 18, 6.5) - box(13, 33, 8, 7),
        uprights | diagonal | box(0, 0, 9, 6) | box(0, 34, 14, 6),
        bowl - heart(19, 19, 7),
    ]


def _emboss(art: Easel, face: Shape, index: int, depth: int) -> None:
    """DECK is ivory and HAND is gold."""
    ivory = (p.WHITE, p.PAPER[4], p.PAPER[3], p.PAPER[2]), p.BLUE[1]
    gold = (p.GOLD[4], p.GOLD[3], p.GOLD[3], p.ORANGE[3]), p.RED[1]
    colours, side = ivory if index < 4 else gold
    block = repeated(face, depth + 1, 0, 1)
    art.inked(block | outline(block), p.NAVY[0], p.NAVY[0])
    art.fill(block, side)
    art.gradient(face, colours)
    art.tint(face - moved(face, -1, -1), -1)
    art.fill(face - moved(face, 1, 1), p.WHITE)


def letters() -> Easel:
    """A cell for each, so that they can bob one by one."""
    sheet = Easel(CELL_WIDTH * 8, CELL_HEIGHT)
    for index, glyph in enumerate(_glyphs()):
        _emboss(sheet, moved(glyph, index * CELL_WIDTH + 5, 3), index, depth=4)
    return sheet


def small_word() -> Easel:
    art = Easel(140, 28)
    for index, glyph in enumerate(_glyphs()):
        half = {(x * 15 // 34, y // 2) for x, y in glyph if (x + 1, y + 1) in glyph and y % 2 == 0}
        _emboss(art, moved(half, index * 17 + 2, 2), index, depth=2)
    return art


def crest() -> Easel:
    art = Easel(200, 104)
    suits = ((club, p.GREY[2]), (diamond, p.RED[2]), (spade, p.GREY[2]), (heart, p.RED[2]))
    for index, (suit, colour) in enumerate(suits):
        turn = complex(math.cos(angle := (index - 1.5) * 0.25), math.sin(angle))
        corners = (-16 - 102j, -18 - 100j, -18 - 44j, 18 - 44j, 18 - 100j, 16 - 102j)
        placed = [100 + 106j + corner * turn for corner in corners]
        card = poly([(at.real, at.imag) for at in placed]) & box(0, 0, 200, 58)
        art.tint(moved(card, -3, 1), -2)
        art.inked(card, p.PAPER[3], p.NAVY[0])
        art.model(card, p.PAPER[3], 1)
        pip = 100 + 106j + (-7 * (index < 3) - 91j) * turn
        art.fill(suit(round(pip.real), round(pip.imag), 6), colour)
    art.fill(art.painted & box(0, 38, 200, 26), p.NAVY[0])
    art.solid(paired(poly("2,86 30,86 30,101 2,101 9,93.5"), 100), p.RED[1])
    art.fill(paired(poly("20,96 31,96 31,102"), 100), p.RED[0])
    art.solid(box(20, 82, 160, 15), p.RED[2], 1)
    art.fill(paired(diamond(28.5, 89.5, 3.5), 100), p.GOLD[3])
    return art
