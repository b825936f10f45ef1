"""A table of players, a row each, whose numbers count up: the frame of the results and the bill."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, FAINT, GOLD, GOOD, GREY, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, headline
from deckhand.president.people import Person
from deckhand.president.titles import Title
from deckhand.president.wording import worded
from deckhand.ui import badges, widgets
from deckhand.ui.tween import ease_out, progress

if TYPE_CHECKING:
    from deckhand.app import App

AREA = Rect(10, 32, 460, 204)
COLUMNS_LEFT = 212
COLUMN_WIDTH = 50
TICKS_A_COLUMN = 14
COUNTING_STARTS = 16


class Row(NamedTuple):
    person: Person
    mood: str
    title: Title | None
    numbers: Sequence[int]
    climb: int = 0  # titles gained, or lost if negative
    remark: str = ""


class Board:
    def __init__(
        self, app: "App", columns: Sequence[str], rows: Sequence[Row], footer: str
    ) -> None:
        self.app = app
        self.columns = columns
        self.rows = rows
        self.footer = footer
        self._age = 0
        self._end = COUNTING_STARTS + TICKS_A_COLUMN * len(columns)

    def update(self) -> None:
        self._age += 1
        if COUNTING_STARTS < self._age <= self._end and self._age % 4 == 0:
            self.app.audio.play("count", (self._age - COUNTING_STARTS) // 5)

    def state(self) -> dict[str, object]:
        names = [self._worded(column) for column in self.columns]
        rows = [
            {"name": row.person.name, "title": self._title(row), "total": sum(row.numbers)}
            | dict(zip(names, row.numbers, strict=True))
            for row in self.rows
        ]
        return {"rows": rows, "footer": self._worded(self.footer)}

    def draw(self) -> None:
        for index, column in enumerate([*self.columns, "Total"]):
            BODY.centre(self._column_x(index), AREA.y - 14, self._worded(column), FAINT)
        pitch = AREA.height // len(self.rows)
        for place, row in enumerate(self.rows):
            slide = round(480 * (1 - ease_out(progress(self._age, 14, delay=2 * place))))
            self._draw_row(row, Rect(AREA.x + slide, AREA.y + place * pitch, AREA.width, pitch - 4))
        BODY.centre(AREA.centre_x, AREA.bottom + 3, self._worded(self.footer), ACCENT)

    def _draw_row(self, row: Row, area: Rect) -> None:
        own = row.person.human
        widgets.panel(area, NAVY[2] if own else NAVY[1], ACCENT if own else NAVY[3])
        self._draw_face(row, area)
        x, middle = area.x + 52, area.centre_y
        BOLD.draw(x, middle - 14, row.person.name)
        BODY.draw(x + BOLD.width(row.person.name) + 6, middle - 13, row.remark, BAD)
        badges.draw_title(row.title, x - 1, middle)
        title = self._title(row)
        BODY.draw(x + 18, middle, title, badges.title_colour(row.title))
        if row.climb:
            up = row.climb > 0
            tip_x, tip_y = x + BODY.width(title) + 26, middle + (4 if up else 8)
            widgets.arrow(tip_x, tip_y, 0, -1 if up else 1, GOOD if up else BAD, size=4)
        total = 0
        for index, number in enumerate(row.numbers):
            counted = progress(self._age, TICKS_A_COLUMN, COUNTING_STARTS + index * TICKS_A_COLUMN)
            shown = round(number * counted)
            total += shown
            if counted:
                font = LARGE if counted < 1 and number else BOLD
                x = self._column_x(index) + area.x - AREA.x
                font.centre(
                    x, middle - 7, str(shown) if number else "–", INK if number else GREY[5]
                )
        x = self._column_x(len(row.numbers)) + area.x - AREA.x
        pop = 1.5 - 0.5 * progress(self._age, 8, self._end) if self._age >= self._end else 1
        headline(x, middle, str(total), GOLD, pop)

    def _draw_face(self, row: Row, area: Rect) -> None:
        """Rows for five or six are lower than an avatar, and show the middle of it."""
        left, top = self.app.host.screen_origin
        window = area.inset(1)
        pyxel.clip(left, top + window.y, widgets.STAGE.width, window.height)
        self.app.skin.draw_avatar(row.person.avatar, row.mood, area.x + 4, area.centre_y - 20)
        pyxel.clip(left, top, widgets.STAGE.width, widgets.HINT_BAR.bottom)

    def _title(self, row: Row) -> str:
        return "Neutral" if row.title is None else self._worded(str(row.title))

    def _worded(self, text: str) -> str:
        return worded(text, self.app.prefs.polite)

    @staticmethod
    def _column_x(index: int) -> int:
        return COLUMNS_LEFT + 20 + index * COLUMN_WIDTH
