"""Medals as they are shown: on a ribbon, or as a pin."""

import pyxel

from deckhand.gfx.palette import BLACK, BLUE, FAINT, GOLD, NAVY, RED, WHITE
from deckhand.gfx.text import SMALL
from deckhand.onetwo.medals import Medal

RIBBONS = {"clean": RED, "time": BLUE}
UNWON = (NAVY[0], NAVY[0], NAVY[2], NAVY[3], NAVY[3])
EMBLEMS = {
    "clean": (
        "....#....",
        "....#....",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..#####..",
        ".###.###.",
        ".#.....#.",
    ),
    "time": (
        ".....###.",
        "....###..",
        "...###...",
        "..###....",
        ".#######.",
        "....###..",
        "...###...",
        "..###....",
        "..#......",
    ),
}


def draw(medal: Medal, x: int, top: int, lift: int = 0) -> None:
    """19 pixels wide about `x`, and 40 high with its label. One not yet won is a shadow."""
    metal, ribbon = (GOLD, RIBBONS[medal.kind]) if medal.won else (UNWON, UNWON)
    y = top - lift
    for row in range(12):
        half = min(6, 13 - row)
        pyxel.rect(x - half, y + row, 2 * half + 1, 1, ribbon[3 if row == 0 else 2])
        pyxel.rect(x - 1, y + row, 3, 1, WHITE if medal.won else ribbon[3])
    y += 19
    pyxel.circ(x, y + 1, 9, metal[0])
    pyxel.circ(x, y, 9, metal[2])
    pyxel.circ(x, y, 7, metal[3] if medal.won else NAVY[0])
    for row, line in enumerate(EMBLEMS[medal.kind]):
        for column, dot in enumerate(line):
            if dot == "#":
                pyxel.pset(x - 4 + column, y - 4 + row, metal[1] if medal.won else NAVY[3])
    if medal.won:
        pyxel.line(x - 7, y - 4, x - 4, y - 7, metal[4])
    SMALL.centre(x + 1, top + 32, medal.label.upper(), GOLD[3] if medal.won else FAINT)


def draw_pin(medal: Medal, x: int, y: int) -> None:
    pyxel.rect(x - 3, y - 9, 7, 7, BLACK)
    pyxel.circ(x, y, 5, BLACK)
    pyxel.rect(x - 2, y - 8, 5, 5, RIBBONS[medal.kind][2])
    pyxel.rect(x, y - 8, 1, 5, WHITE)
    pyxel.circ(x, y, 4, GOLD[2])
    pyxel.circ(x, y, 2, GOLD[3])
    pyxel.pset(x - 1, y - 2, GOLD[4])
