"""A port's three goals, each with its star and how far it has come."""

from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, FAINT, GOLD, GOOD, INK, NAVY
from deckhand.gfx.scaling import draw_scaled
from deckhand.gfx.text import BOLD, SMALL
from deckhand.scenes.tour.chart_sprites import STARS
from deckhand.tour.goals import Goal
from deckhand.ui import widgets

PLATE_SIZE = (270, 100)
ROW_HEIGHT = 31
PIP = 7


class GoalRow(NamedTuple):
    goal: Goal
    lit: bool
    tally: int = 0
    lost: bool = False  # out of reach, in this match
    swell: float = 0  # of a star that has just been lit

    @property
    def note(self) -> str:
        if self.tally >= self.goal.need:
            return "done"
        return "missed" if self.lost else f"{self.tally} of {self.goal.need}"


def star_centre(plate: Rect, index: int) -> tuple[int, int]:
    return plate.x + 20, plate.y + 19 + ROW_HEIGHT * index


def draw_goals(plate: Rect, rows: Sequence[GoalRow]) -> None:
    widgets.panel(plate)
    widgets.rounded(Rect(plate.x + 3, plate.y + 3, plate.width - 6, ROW_HEIGHT), NAVY[2])
    for index, row in enumerate(rows):
        x, y = star_centre(plate, index)
        done, left = row.tally >= row.goal.need, x + 19
        BOLD.draw(left, y - 13, row.goal.text, ACCENT if done else FAINT if row.lost else INK)
        for pip in range(row.goal.need):
            colour = GOLD[3] if pip < row.tally else NAVY[4]
            pyxel.rect(left + (PIP + 2) * pip, y + 4, PIP, 5, colour)
        colour = GOOD if done else BAD if row.lost else FAINT
        SMALL.draw(left + (PIP + 2) * row.goal.need + 3, y + 3, row.note.upper(), colour)
        SMALL.right(plate.right - 9, y + 3, "EXTRA STAR" if index else "WINS THE PORT", FAINT)
        sheet = picture.load("art/tour/sprites.png")
        draw_scaled(sheet, STARS[row.lit], x - 5, y - 6, 2 + 3 * row.swell)
