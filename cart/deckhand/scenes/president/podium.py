"""The players on a podium, and beside it a receipt that itemises one player's number."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, GOLD, GOOD, GREY, NAVY, PAPER, RED
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL, headline
from deckhand.president.people import Person
from deckhand.president.titles import Title
from deckhand.president.wording import Wording
from deckhand.scenes.context import Context
from deckhand.ui import badges, widgets
from deckhand.ui.tween import ease_out, overshoot, progress

STEPS = Rect(3, 76, 324, 158)
LOWEST_STEP = 84
MEDALS = 3
RECEIPT = Rect(330, 22, 145, 208)
LINE_HEIGHT = 29
FIRST_LINE_TICK = 14
TICKS_A_LINE = 12
MOST_STEPS = 6
SIPS = "{sips}, all match"

# Worded afresh when shown, as the menu can change the wording while the podium is up.
News = Callable[[Wording], str]


class Line(NamedTuple):
    label: str
    detail: str | Title  # text is a template for `Wording.fill`
    amount: int


class Standing(NamedTuple):
    person: Person
    mood: str
    title: Title | None
    lines: Sequence[Line]
    climb: int = 0  # titles gained, or lost if negative
    remark: str = ""

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)


class Podium:
    """`unit` says what the numbers are. A table too large for steps gets two columns of plates."""

    def __init__(self, ctx: Context, standings: Sequence[Standing], news: News, unit: str) -> None:
        self.ctx = ctx
        self.standings = standings
        self.scenery = ""  # as in a Billing
        self.news = news
        self.unit = unit
        self.sips = unit == SIPS
        self.shown = next((n for n, each in enumerate(standings) if each.person.human), 0)
        self._age = 0
        self._still = Still()
        self._lines = len(standings[0].lines)

    def rename(self, people: Sequence[Person]) -> None:
        """They are by place."""
        pairs = zip(self.standings, people, strict=True)
        self.standings = [standing._replace(person=person) for standing, person in pairs]

    def update(self) -> None:
        self._age += 1
        line, within = divmod(self._age - FIRST_LINE_TICK, TICKS_A_LINE)
        if within == 0 and 0 <= line <= self._lines:
            self.ctx.audio.play("count", 2 * line)
        before, count = self.shown, len(self.standings)
        self.shown = (self.shown + self.ctx.pad.step_x()) % count
        for place in range(count):
            column = self._step(place)._replace(y=0, height=STEPS.bottom)
            if self.ctx.pointer.hovered(column if count <= MOST_STEPS else _plate(place)):
                self.shown = place
        if self.shown != before:
            self.ctx.audio.play("cursor")

    def state(self) -> dict[str, object]:
        rows = [
            {"name": each.person.name, "title": self._title(each), "total": each.total}
            | {line.label: line.amount for line in each.lines}
            for each in self.standings
        ]
        return {"rows": rows, "shown": self.shown, "footer": self.news(self.ctx.words)}

    def draw(self) -> None:
        ctx, age = self.ctx, min(self._age, FIRST_LINE_TICK + TICKS_A_LINE * (self._lines + 1))
        shows = (ctx.skin, self.scenery, ctx.prefs.polite, age, self._hop, self.shown)
        self._still.draw((shows, [each.person for each in self.standings]), self._paint)

    def _paint(self) -> None:
        self.ctx.skin.with_scenery(self.scenery).draw_table()
        for place, standing in enumerate(self.standings):
            draw = self._draw_step if len(self.standings) <= MOST_STEPS else self._draw_plate
            draw(place, standing)
        pyxel.rect(
            0, STEPS.bottom, widgets.STAGE.width, widgets.STAGE.bottom - STEPS.bottom, NAVY[0]
        )
        pyxel.rect(0, STEPS.bottom, widgets.STAGE.width, 1, GOLD[1])
        BOLD.centre(widgets.STAGE.centre_x, STEPS.bottom + 5, self.news(self.ctx.words), ACCENT)
        self._draw_receipt(self.standings[self.shown])

    def _step(self, place: int) -> Rect:
        count = len(self.standings)
        width = STEPS.width // count
        top = STEPS.y + (STEPS.height - LOWEST_STEP) * place // (count - 1)
        return Rect(STEPS.x + place * width, top, width - 3, STEPS.bottom - top + 4)

    def _draw_step(self, place: int, standing: Standing) -> None:
        risen = overshoot(progress(self._age, 18, delay=3 * (len(self.standings) - place)))
        step = self._step(place)
        sunk = round((1 - risen) * (step.height + 50))
        step = step.moved(0, max(0, sunk))
        chosen, x = place == self.shown, step.centre_x
        widgets.panel(step, NAVY[2] if chosen else NAVY[1], ACCENT if chosen else NAVY[4])
        pyxel.rect(step.x + 1, step.y + 1, step.width - 2, 3, badges.title_colour(standing.title))

        hop = self._hop * (place == 0) - min(0, sunk)
        widgets.rounded(Rect(x - 22, step.y - 44 - hop, 44, 44), BLACK)
        self.ctx.skin.draw_avatar(standing.person.avatar, standing.mood, x - 20, step.y - 42 - hop)
        badges.draw_title(standing.title, x - 8, step.y - 54 - hop)

        font = BOLD if step.width > 70 else SMALL
        name_y = step.y + 13 - font.height // 2
        font.squeeze(x, name_y, standing.person.name, step.width - 2, centred=True)
        for row, word in enumerate(self._title(standing).split()):
            SMALL.centre(x, step.y + 22 + 9 * row, word, badges.title_colour(standing.title))
        if place < min(MEDALS, len(self.standings) - 1):
            headline(x, step.bottom - 22, str(place + 1), NAVY, 2)
        self._draw_total(standing, x, step.y + 52)
        _draw_change(standing, x, step.y + 67)

    def _draw_plate(self, place: int, standing: Standing) -> None:
        away = 1 - ease_out(progress(self._age, 14, delay=2 * (len(self.standings) - place)))
        plate, chosen = _plate(place).moved(-round(340 * away), 0), place == self.shown
        widgets.panel(plate, NAVY[2] if chosen else NAVY[1], ACCENT if chosen else NAVY[4])
        hop = self._hop * (place == 0) // 3
        self.ctx.skin.draw_avatar(
            standing.person.avatar, standing.mood, plate.x + 4, plate.y + 4 - hop
        )
        badges.draw_title(standing.title, plate.x - 2, plate.y - 4)
        x = plate.x + 49
        BOLD.squeeze(x, plate.y + 3, standing.person.name, plate.right - 17 - x)
        BODY.draw(x, plate.y + 16, self._title(standing), badges.title_colour(standing.title))
        LARGE.right(plate.right - 6, plate.y + 3, str(place + 1), GREY[6])
        self._draw_total(standing, x + 18, plate.y + 38)
        _draw_change(standing, plate.right - 30, plate.y + 34)

    def _draw_total(self, standing: Standing, x: int, y: int) -> None:
        total = str(sum(line.amount for line in standing.lines[: self._lines_out]))
        if self.sips:
            left = x - (BOLD.width(total) + badges.WIDTH) // 2
            badges.draw_sip(self.ctx.prefs.polite, left - 1, y - 6)
            BOLD.draw(left + badges.WIDTH, y - 7, total)
        else:
            headline(x, y, total, GOLD, 1 + 0.5 * self._pop(self._lines_out - 1))

    def _draw_receipt(self, standing: Standing) -> None:
        paper = RECEIPT.moved(round(170 * (1 - ease_out(progress(self._age, 14)))), 0)
        left, right = paper.x + 9, paper.right - 9
        pyxel.rect(paper.x + 2, paper.y + 2, paper.width, paper.height - 2, BLACK)
        pyxel.rect(*paper._replace(height=paper.height - 4), PAPER[4])
        for x in range(paper.x, paper.right - 3, 6):  # the torn edge
            pyxel.tri(x, paper.bottom - 4, x + 5, paper.bottom - 4, x + 3, paper.bottom, PAPER[4])
        BOLD.centre(paper.centre_x, paper.y + 7, standing.person.name, BLACK)
        unit = self.ctx.words.fill(self.unit)
        BODY.centre(paper.centre_x, paper.y + 21, unit, GREY[4])
        top = paper.y + 44
        for y in (top - 6, top + LINE_HEIGHT * self._lines):
            for x in range(left, right, 4):
                pyxel.rect(x, y, 2, 1, PAPER[0])
        for index, line in enumerate(standing.lines[: self._lines_out]):
            y, ink = top + LINE_HEIGHT * index, BLACK if line.amount else GREY[4]
            BOLD.draw(left, y, line.label, ink)
            BODY.draw(left, y + 12, self._detail(line), GREY[4])
            popping = self._pop(index) > 0 and line.amount
            (LARGE if popping else BOLD).right(
                right, y, str(line.amount), RED[2] if popping else ink
            )
        if self._age >= FIRST_LINE_TICK + TICKS_A_LINE * self._lines:
            y = top + LINE_HEIGHT * self._lines + 20
            LARGE.draw(left, y - 8, "Total", BLACK)
            total = str(standing.total)
            scale = 2 + self._pop(self._lines)
            headline(right - LARGE.width(total), y, total, RED if self.sips else GOLD, scale)

    @property
    def _hop(self) -> int:
        return 3 * (self._age // 16 % 2)

    @property
    def _lines_out(self) -> int:
        return max(0, min(self._lines, (self._age - FIRST_LINE_TICK) // TICKS_A_LINE + 1))

    def _pop(self, line: int) -> float:
        """From 1 to 0, just after that line is printed."""
        return 1 - progress(self._age, 8, FIRST_LINE_TICK + TICKS_A_LINE * line)

    def _title(self, standing: Standing) -> str:
        return badges.title_name(standing.title, self.ctx.words)

    def _detail(self, line: Line) -> str:
        words, detail = self.ctx.words, line.detail
        return words.title(detail) if isinstance(detail, Title) else words.fill(detail)


def _plate(place: int) -> Rect:
    column, row = divmod(place, 4)
    return Rect(6 + 161 * column, 22 + 53 * row, 155, 48)


def _draw_change(standing: Standing, x: int, y: int) -> None:
    if standing.remark:
        SMALL.centre(x, y, standing.remark, BAD)
    elif standing.climb:
        up = standing.climb > 0
        widgets.arrow(x - 5, y + (1 if up else 6), 0, -1 if up else 1, GOOD if up else BAD, size=4)
        SMALL.draw(x + 3, y, str(abs(standing.climb)), GOOD if up else BAD)
