"""Accuracy over time: a dot for each game, under the line of their running mean."""

from itertools import pairwise

import pyxel

from deckhand.career.history import TREND_GAMES, Span, joined, trend
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, FAINT, GOLD, GOOD, NAVY, ORANGE, TEAL, WHITE
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.scenes.career.page import (
    SHEET,
    SIDE,
    RecordPage,
    centred,
    divider,
    figure_row,
    invite,
)
from deckhand.ui.hints import Hint
from deckhand.words import counted

PLOT = Rect(SHEET.x + 26, SHEET.y + 20, SHEET.width - 35, 173)
INVITATION = Rect(PLOT.x + 14, PLOT.y + 12, PLOT.width - 80, 62)
MARGIN = 6
FEWEST_STEPS = 9  # so that a first few games do not fill the whole width
SKETCH = (18, 26, 22, 33, 30, 41, 38, 50, 58, 72)  # the empty graph's dotted promise
ABOUT = "How close your moves come to the master's, going by what you could see."


class AccuracyPage(RecordPage):
    """The cursor counts back from the latest game."""

    title = "Accuracy"

    @property
    def look(self) -> object:
        return tuple(self.career.history), len(self.career.unreviewed)

    @property
    def _chosen(self) -> int:
        return max(0, len(self.career.history) - 1 - self.cursor)

    def _point(self, index: int, accuracy: int) -> tuple[int, int]:
        steps = max(FEWEST_STEPS, len(self.career.history) - 1)
        return PLOT.x + MARGIN + index * (PLOT.width - 2 * MARGIN) // steps, _height_of(accuracy)

    def update(self) -> None:
        pointer, last = self.ctx.pointer, len(self.career.history) - 1
        cursor = self.cursor - self.ctx.pad.step_x() - pointer.wheel
        if last >= 0 and (pointer.hovered(PLOT) or pointer.clicked(PLOT)):
            nearest = min(range(last + 1), key=lambda n: abs(self._point(n, 0)[0] - pointer.x))
            cursor = last - nearest
        self.move_to(max(0, min(last, cursor)))

    def paint(self) -> None:
        history = self.career.history
        means = trend(history)
        line = [self._point(index, mean) for index, mean in enumerate(means)]
        pyxel.rect(*PLOT, NAVY[0])
        for (x, y), (next_x, next_y) in pairwise(line):
            pyxel.tri(x, y, next_x, next_y, x if y < next_y else next_x, max(y, next_y), TEAL[0])
            pyxel.rect(x, max(y, next_y), next_x - x + 1, PLOT.bottom - max(y, next_y), TEAL[0])
        for accuracy in range(0, 101, 25):
            pyxel.rect(PLOT.x, _height_of(accuracy), PLOT.width, 1, NAVY[2])
            SMALL.right(PLOT.x - 3, _height_of(accuracy) - 4, str(accuracy), FAINT)
        _paint_key()
        if not history:
            self._paint_invitation()
            return
        for index, span in enumerate(history):
            _paint_dot(*self._point(index, span.accuracy), span.is_hinted, len(history) <= 40)
        for (x, y), (next_x, next_y) in pairwise(line):
            pyxel.line(x, y + 1, next_x, next_y + 1, GOLD[2])
            pyxel.line(x, y, next_x, next_y, GOLD[3])
        self._paint_axis()
        self._paint_figures(history, means)

    def _paint_axis(self) -> None:
        """Older games lie closer together, which their numbers show."""
        number, free_from = 1, 0
        for index, span in enumerate(self.career.history):
            x, half = self._point(index, 0)[0], SMALL.width(str(number)) // 2
            if free_from <= x - half and x + half < SHEET.right - 3:
                pyxel.rect(x, PLOT.bottom, 1, 2, FAINT)
                SMALL.centre(x + 1, PLOT.bottom + 4, str(number), FAINT)
                free_from = x + half + 18
            number += span.games

    def _paint_invitation(self) -> None:
        sketch = [self._point(index, accuracy) for index, accuracy in enumerate(SKETCH)]
        for (x, y), (next_x, next_y) in pairwise(sketch):
            for step in range(6):
                pyxel.rect(
                    x + (next_x - x) * step // 6, y + (next_y - y) * step // 6, 2, 1, TEAL[2]
                )
            pyxel.circ(next_x, next_y, 2, TEAL[1])
        waits = bool(self.career.unreviewed)
        heading = "The master is looking…" if waits else "Your line starts here"
        text = "Finish a game of President, and the master will mark it."
        invite(INVITATION, heading, text)
        headline(SIDE.centre_x, SIDE.y + 40, "?", TEAL, 2)
        BOLD.centre(SIDE.centre_x, SIDE.y + 68, "Accuracy", ACCENT)
        below = centred(SIDE.y + 86, ABOUT)
        centred(below + 10, "A bad deal costs you nothing: only your choices count.", FAINT)

    def _paint_figures(self, history: list[Span], means: list[int]) -> None:
        x, whole = SIDE.centre_x, joined(history)
        SMALL.centre(
            x, SIDE.y + 7, f"LAST {counted(min(whole.games, TREND_GAMES), 'game')}".upper()
        )
        headline(x, SIDE.y + 34, f"{means[-1]}%", GOLD, 2)
        if whole.games >= 2 * TREND_GAMES:
            change = means[-1] - means[-1 - TREND_GAMES]
            words = f"{'Up' if change > 0 else 'Down'} {abs(change)}" if change else "Steady"
            BODY.centre(x, SIDE.y + 53, f"{words} in ten games", BAD if change < 0 else GOOD)
        best = self.career.feats.get("best_accuracy")
        figure_row(SIDE.y + 70, "All time", f"{whole.accuracy}%")
        figure_row(SIDE.y + 83, "Best, no hints", f"{best}%" if best else "-")
        waiting = f" +{len(self.career.unreviewed)}" if self.career.unreviewed else ""
        figure_row(SIDE.y + 96, "Reviewed", f"{whole.games}{waiting}")
        divider(SIDE.y + 113)
        span, first = history[self._chosen], 1 + sum(s.games for s in history[: self._chosen])
        games = f"Game {first}" if span.games == 1 else f"Games {first}-{first + span.games - 1}"
        BODY.centre(x, SIDE.y + 119, BODY.fit(games, SIDE.width - 8), ACCENT)
        headline(x, SIDE.y + 142, f"{span.accuracy}%", ORANGE if span.is_hinted else TEAL)
        hints = "with hints" if span.games == 1 else f"{span.hinted} with hints"
        BODY.centre(x, SIDE.y + 152, hints if span.hinted else "no hints", FAINT)
        divider(SIDE.y + 170)
        centred(SIDE.y + 177, ABOUT, FAINT)

    def draw_cursor(self) -> None:
        if history := self.career.history:
            span = history[self._chosen]
            x, y = self._point(self._chosen, span.accuracy)
            for below in range(y + 7, PLOT.bottom, 4):
                pyxel.pset(x, below, FAINT)
            radius = 4 + max(0, 3 - self.since_move // 2)
            pyxel.circ(x, y, radius + 1, BLACK)
            pyxel.circb(x, y, radius, WHITE)
            _paint_dot(x, y, span.is_hinted)

    def hints(self) -> list[Hint]:
        return [Hint(Button.LEFT | Button.RIGHT, "Game")] if len(self.career.history) > 1 else []

    def state(self) -> dict[str, object]:
        history = self.career.history
        return {
            "points": len(history),
            "accuracy": history[self._chosen].accuracy if history else None,
            "hinted": history[self._chosen].is_hinted if history else None,
            "unreviewed": len(self.career.unreviewed),
        }


def _height_of(accuracy: int) -> int:
    return PLOT.bottom - MARGIN - accuracy * (PLOT.height - 2 * MARGIN) // 100


def _paint_dot(x: int, y: int, hinted: bool, large: bool = True) -> None:
    """A hinted game differs in shape as well as in colour."""
    if hinted:
        pyxel.rectb(x - 2, y - 2, 5, 5, ORANGE[3])
    else:
        pyxel.circ(x, y, 1 + large, TEAL[3])


def _paint_key() -> None:
    x, y = PLOT.x + 4, SHEET.y + 7
    _paint_dot(x, y + 3, hinted=False)
    SMALL.draw(x + 7, y, "GAME", FAINT)
    _paint_dot(x + 52, y + 3, hinted=True)
    SMALL.draw(x + 59, y, "WITH HINTS", FAINT)
    pyxel.rect(x + 132, y + 3, 12, 2, GOLD[3])
    SMALL.draw(x + 149, y, "MEAN OF TEN", FAINT)
