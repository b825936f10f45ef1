"""The review at a glance: the accuracy, over a graph of the place to expect through the game."""

from itertools import pairwise

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, GOLD, INK, MIST, NAVY, TEAL
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.bots.outlook import A_PLACE
from deckhand.president.review import Review
from deckhand.scenes.replays import caption, marks, words
from deckhand.ui import widgets

AREA = caption.AREA._replace(x=caption.AREA.right + 4, width=84)
PLOT = Rect(AREA.x + 21, AREA.y + 21, AREA.width - 27, AREA.height - 28)
GAUGE = Rect(AREA.x + 8, AREA.centre_y + 6, AREA.width - 16, 4)


def draw(review: Review | None, players: int, move_count: int) -> None:
    widgets.panel(AREA)
    if not review:
        BODY.centre(AREA.centre_x, AREA.centre_y - 12, "Reviewing", MIST)
        pyxel.rect(*GAUGE, NAVY[0])
        return
    figure = "-" if review.accuracy is None else f"{review.accuracy}%"
    SMALL.draw(AREA.x + 5, AREA.y + 6, "Accuracy", MIST)
    BOLD.right(AREA.right - 4, AREA.y + 2, figure, INK)
    pyxel.rect(*PLOT.inset(-2), NAVY[0])
    for place in range(players):
        y = _y(place * A_PLACE, players)
        pyxel.rect(PLOT.x, y, PLOT.width, 1, NAVY[2])
        if players <= 5 or place in (0, players - 1):
            SMALL.right(PLOT.x - 3, y - 4, words.PLACES[place], FAINT)
    if review.outlook:
        _draw_line(review, players, move_count)


def draw_progress(done: int, total: int) -> None:
    pyxel.rect(*GAUGE._replace(width=GAUGE.width * done // total), ACCENT)


def moment_at(review: Review, x: int) -> int:
    span = review.outlook[-1][0] if review.outlook else 0
    return max(0, min(span, round((x - PLOT.x) * span / (PLOT.width - 1))))


def _draw_line(review: Review, players: int, move_count: int) -> None:
    """It spans the owner's game, which may end long before the others'."""
    span = review.outlook[-1][0]

    def point(count: int, place: int) -> tuple[int, int]:
        return PLOT.x + (PLOT.width - 1) * min(count, span) // span, _y(place, players)

    pyxel.rect(point(move_count, 0)[0], PLOT.y - 2, 1, PLOT.height + 4, GOLD[2])
    for before, after in pairwise([(0, review.outlook[0][1]), *review.outlook]):
        pyxel.line(*point(*before), *point(*after), TEAL[4])
    for remark in sorted(review.remarks, key=lambda each: each.grade):
        x, y = point(remark.move_count + 1, remark.decision.played)
        pyxel.rect(x - 1, y - 1, 3, 3, marks.colour(remark.grade))


def _y(place: int, players: int) -> int:
    return PLOT.y + (PLOT.height - 1) * place // ((players - 1) * A_PLACE)
