"""The teacher of the guided game: her words, and the order of the ranks."""

from functools import cache

import pyxel

from deckhand.cards import Rank
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FAINT, GOLD, INK, NAVY, PAPER, PURPLE
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.scenes.president import layout
from deckhand.ui import widgets

BOX = Rect(2, 151, 343, 40)
TEXT = Rect(BOX.x + 5, BOX.y + 2, BOX.width - 9, 3 * BODY.height)
LETTERS_A_TICK = 3
CHIP_STEP = 13


def draw_words(teacher: Rect, words: str, age: int, colour: int = INK) -> None:
    """In a bubble whose tail leads up to the teacher's name."""
    widgets.panel(BOX, NAVY[1], ACCENT)
    x, tip = teacher.centre_x, teacher.bottom + 3
    pyxel.tri(x, tip, x - 12, BOX.y, x + 6, BOX.y, ACCENT)
    pyxel.tri(x, tip + 6, x - 11, BOX.y + 1, x + 5, BOX.y + 1, NAVY[1])
    lines, letters = BODY.wrap(words, TEXT.width), age * LETTERS_A_TICK
    top = TEXT.centre_y - len(lines) * BODY.height // 2
    for row, line in enumerate(lines):
        BODY.draw(TEXT.x, top + row * BODY.height, line[: max(0, letters)], colour)
        letters -= len(line) + 1


def draw_ranks() -> None:
    """Weakest to strongest, where the pile will lie."""
    area, chips = layout.PILE._replace(y=layout.PILE.y + 2, height=40), _chips()
    widgets.panel(area)
    left = area.centre_x - chips.width // 2
    pyxel.blt(left, area.y + 6, chips, 0, 0, chips.width, chips.height, CLEAR)
    y = area.bottom - 12
    SMALL.draw(left, y, "weakest", FAINT)
    SMALL.right(area.right - 4, y, "strongest", FAINT)
    pyxel.rect(left + 42, y + 4, 104, 1, FAINT)
    widgets.arrow(left + 148, y + 4, 1, 0, FAINT)


@cache
def _chips() -> pyxel.Image:
    image = pyxel.Image(CHIP_STEP * len(Rank), 17)
    image.cls(CLEAR)
    for rank in Rank:
        chip, trump = Rect(rank * CHIP_STEP, 0, CHIP_STEP - 1, image.height), rank is Rank.TRUMP
        widgets.rounded(chip, PURPLE[1] if trump else PAPER[4], image)
        font = {Rank.TEN: SMALL, Rank.TRUMP: BODY}.get(rank, BOLD)
        label, ink = ("★", GOLD[3]) if trump else (rank.label, BLACK)
        x, y = chip.centre_x + 1 - font.width(label) // 2, chip.centre_y - font.height // 2
        image.text(x, y, label, ink, font.face)
    return image
