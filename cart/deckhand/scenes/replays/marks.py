"""The review's marks, which differ in their sign as well as in their colour."""

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, ORANGE, RED, WHITE
from deckhand.gfx.text import BODY
from deckhand.president.grading import Grade
from deckhand.ui import widgets

WIDTH, HEIGHT = 15, 11
_FILLS = {Grade.SLIP: BLUE[3], Grade.MISTAKE: ORANGE[3], Grade.BLUNDER: RED[2]}


def colour(grade: Grade) -> int:
    return _FILLS[grade]


def draw(centre_x: int, y: int, grade: Grade, edge: int = BLACK) -> None:
    area = Rect(centre_x - WIDTH // 2, y, WIDTH, HEIGHT)
    widgets.rounded(area.inset(-1), edge)
    widgets.rounded(area, colour(grade))
    BODY.centre(centre_x + 1, y - 1, grade.sign, WHITE if grade is Grade.BLUNDER else BLACK)
