"""The cabinet, and the bottles on its shelves: each holds one puzzle, rolled up."""

from functools import cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    BLACK,
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    GREY,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
)
from deckhand.gfx.text import BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.puzzles.progress import SOLVED, STARRED
from deckhand.ui import widgets

GLASS = (GREEN, TEAL, BLUE, PURPLE, RED, ORANGE)  # by grade
TOP, ROW_HEIGHT, PLANK = 14, 30, 4
LEFT, STEP, COLUMNS = 104, 30, 12
FAULTY, UNREAD = "faulty", "unread"
_SIZE = (18, 25)
# Half the width of each row of a bottle, from its lip down.
_SHAPES = (
    (3, 2, 2, 2, 3, 5, 6, *[7] * 13, 6),
    (3, 2, 2, 2, 2, 4, 6, 7, *[8] * 10, 7, 6, 5),
    (3, 2, 2, 2, 6, *[7] * 16),
)
_TICK = ((0, 3), (1, 4), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1), (7, 0))


def place(row: int, column: int) -> Rect:
    return Rect(LEFT + column * STEP, TOP + row * ROW_HEIGHT, STEP, ROW_HEIGHT)


def draw_cabinet(rows: int) -> None:
    bottom = TOP + rows * ROW_HEIGHT
    pyxel.rect(0, TOP, WIDTH, widgets.STAGE.height - TOP, WOOD[1])
    for x in range(0, WIDTH, 30):
        pyxel.rect(x + 13, TOP, 1, bottom - TOP, WOOD[0])
    for row in range(rows):
        y = TOP + row * ROW_HEIGHT
        pyxel.rect(0, y, WIDTH, 3, WOOD[0])
        pyxel.dither(0.5)
        pyxel.rect(0, y + 3, WIDTH, 4, WOOD[0])
        pyxel.dither(1)
        y += ROW_HEIGHT - PLANK
        pyxel.rect(0, y, WIDTH, PLANK, WOOD[3])
        pyxel.rect(0, y, WIDTH, 1, WOOD[5])
        for x in range(row * 37 % 50, WIDTH, 61):
            pyxel.rect(x, y + 2, 14, 1, WOOD[2])
    for x in (0, LEFT - 10, WIDTH - 7):
        pyxel.rect(x, TOP, 7, bottom - TOP, WOOD[3])
        pyxel.rect(x, TOP, 1, bottom - TOP, WOOD[4])
        pyxel.rect(x + 6, TOP, 1, bottom - TOP, WOOD[0])
        for y in range(TOP + ROW_HEIGHT - 3, bottom, ROW_HEIGHT):
            pyxel.rect(x + 2, y, 2, 2, GOLD[3])


def draw_plaque(row: int, label: str, tally: str, complete: bool) -> None:
    """The sea on it rises with the grade."""
    area, ramp = Rect(11, TOP + row * ROW_HEIGHT + 3, 79, 22), GLASS[row]
    widgets.rounded(area, GOLD[3] if complete else GOLD[1])
    sea = area.inset(1)
    widgets.rounded(sea, ramp[0])
    for x in range(sea.width if row < len(GLASS) - 1 else 0):
        height = round(3 + row + (0.5 + row * 0.7) * pyxel.sin(x * (26 - 2 * row)))
        pyxel.rect(sea.x + x, sea.bottom - height, 1, height, ramp[1])
        pyxel.pset(sea.x + x, sea.bottom - height, ramp[2])
    BOLD.draw(area.x + 4, area.y, label, PAPER[4], BLACK)
    SMALL.right(area.right - 3, area.y + 12, tally, GOLD[4] if complete else WHITE, BLACK)


def draw_bottle(x: int, y: int, grade: int, number: int, mark: str) -> None:
    pyxel.blt(x, y, _bottle(grade, number % len(_SHAPES), mark), 0, 0, *_SIZE, CLEAR)
    if mark not in (SOLVED, STARRED):
        text = {FAULTY: "!", UNREAD: "?"}.get(mark, str(number))
        SMALL.centre(x + 10, y + 13, text, WHITE if mark == FAULTY else WOOD[0])


@cache
def _bottle(grade: int, shape: int, mark: str) -> pyxel.Image:
    image, ramp = pyxel.Image(*_SIZE), GREY[1:6] if mark == FAULTY else GLASS[grade]
    solved, middle = mark in (SOLVED, STARRED), _SIZE[0] // 2
    rows = list(enumerate(_SHAPES[shape], 4))
    for y, half in rows:
        image.rect(middle - half - 1, y - 1, 2 * half + 2, 2, BLACK)
    for y, half in rows:
        image.rect(middle - half, y, 2 * half, 1, ramp[1 if solved else 2])
        image.rect(middle + half - 1 - half // 4, y, 1 + half // 4, 1, ramp[0 if solved else 1])
        image.pset(middle - half + (half > 3), y, ramp[4 if y < 13 else 3])
    if not solved:
        image.rect(middle - 3, 0, 6, 4, BLACK)
        image.rect(middle - 2, 1, 4, 3, WOOD[5])
        image.rect(middle + 1, 1, 1, 3, WOOD[4])
        image.rect(middle - 6, 13, 12, 9, RED[2] if mark == FAULTY else PAPER[3])
        image.rect(middle - 6, 21, 12, 1, RED[1] if mark == FAULTY else PAPER[1])
    elif mark == STARRED:
        for dy, colour in ((1, BLACK), (0, GOLD[3])):
            image.tri(middle - 6, 15 + dy, middle + 5, 15 + dy, middle, 19 + dy, colour)
            image.tri(middle, 11 + dy, middle - 4, 22 + dy, middle + 2, 17 + dy, colour)
            image.tri(middle - 1, 11 + dy, middle + 3, 22 + dy, middle - 3, 17 + dy, colour)
    else:
        for dy, colour in ((1, BLACK), (0, WHITE)):
            for x, y in _TICK:
                image.rect(middle - 4 + x, 13 + y + dy, 1, 3, colour)
    return image
