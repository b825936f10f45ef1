"""The daily deal's home: a month of stamps, and the chosen day on a tear-off pad."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.daily.diary import MOST_DAYS
from deckhand.daily.months import MONTHS, first_of, length_of, month_of
from deckhand.daily.rota import fixture_of
from deckhand.daily.share import ordinal
from deckhand.gfx.palette import RED
from deckhand.gfx.still import Cutout, Still
from deckhand.gfx.text import BODY
from deckhand.scenes.context import Context
from deckhand.scenes.daily import cabin, dates, layout, sprites
from deckhand.scenes.rules.sheet import RulesSheet
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import Glide, progress

MONTHS_BACK = 12  # that can be paged to, besides those with a place in them
TEAR_TICKS = 14
CLOCK_TICKS = 30


class DayWays(NamedTuple):
    play: Callable[[date], object]
    show_result: Callable[[date], object]


class DayOffer(NamedTuple):
    label: str
    note: str
    action: Callable[[date], object] | None


class CalendarScene(Scene):
    name = "daily"

    def __init__(self, ctx: Context, ways: DayWays, day: date) -> None:
        super().__init__(ctx)
        self._ways = ways
        self.day = day
        self._today = dates.today(ctx)
        self._torn, self._torn_at = day, -TEAR_TICKS
        self._cursor = Glide(*cabin.cell_of(day)[:2], rate=0.45)
        self._wall, self._leaf = Still(), Cutout("daily leaf")
        self._readings = 0
        self._read_diary()

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")
        self._read_diary()

    def _read_diary(self) -> None:
        """Also after a menu, which may have changed the profile."""
        diary, now = self.ctx.profile.daily, month_of(self._today)
        tries = (month_of(each.day) for each in (diary.ranked, diary.practice) if each)
        recent = range(max(MONTHS[0], now - MONTHS_BACK), now + 1)
        self._pages = sorted({*diary.by_month, *tries, *recent, month_of(self.day)})
        self._streak = diary.streak(self._today)
        self._readings += 1
        self._offer = self._offer_for(self.day)

    def _offer_for(self, day: date) -> DayOffer:
        diary, ways = self.ctx.profile.daily, self._ways
        placing, unfinished = diary.placing(day), diary.try_on(day)
        if unfinished and unfinished is diary.ranked:
            return DayOffer("Go on", "Your ranked try is waiting where you left it.", ways.play)
        if placing:
            taken = f"You came {ordinal(placing.place)} of {fixture_of(day).rules.players}"
            note = f"{taken}{', with a hint' * placing.hinted}."
            note += " A new deal comes at midnight." * (day == self._today)
            return DayOffer("Result", note, ways.show_result)
        if day == self._today:
            note = "One ranked try, at the same cards as everybody else."
            if self._streak:
                note = f"One ranked try. Any place makes your streak {self._streak + 1}."
            return DayOffer("Play today's deal", note, ways.play)
        if unfinished:
            return DayOffer("Go on", "Your practice is waiting where you left it.", ways.play)
        if day < self._today:
            return DayOffer("Practise", "A past day is practice, and earns no stamp.", ways.play)
        return DayOffer("Not yet", "These cards are dealt on the day.", None)

    def update(self) -> None:
        ctx, pad, pointer = self.ctx, self.ctx.pad, self.ctx.pointer
        chosen = pad.pressed(GO_ON) or pointer.clicked(layout.PLAY) or pointer.clicked(layout.LEAF)
        if (chosen or self.age % CLOCK_TICKS == 0) and self._notice_midnight():
            return
        self._steer()
        self._cursor.update()
        if chosen:
            ctx.audio.play("confirm" if self._offer.action else "refuse")
            if self._offer.action:
                self._offer.action(self.day)
        elif pad.pressed(Button.TRIANGLE) and self.day != self._today:
            self._turn_to(self._today)
        elif pad.pressed(Button.SELECT):
            fixture = fixture_of(self.day)
            ctx.audio.play("open")
            ctx.nav.push(RulesSheet(ctx, fixture.name, fixture.rules))
        elif pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.open_title()

    def _notice_midnight(self) -> bool:
        before, self._today = self._today, dates.today(self.ctx)
        if before == self._today:
            return False
        if self.day == before:
            self._turn_to(self._today)
        self._read_diary()
        return True

    def _steer(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        pages = pad.step(Button.L, Button.R) + pointer.wheel
        pages += pointer.clicked(layout.LATER) - pointer.clicked(layout.EARLIER)
        if pages:
            at = self._pages.index(month_of(self.day)) + (1 if pages > 0 else -1)
            if at in range(len(self._pages)):
                month = self._pages[at]
                self._turn_to(first_of(month).replace(day=min(self.day.day, length_of(month))))
            else:
                self.ctx.audio.play("refuse")
        elif step := pad.step_x() + 7 * pad.step_y():
            day = date.fromordinal(max(1, min(MOST_DAYS, self.day.toordinal() + step)))
            if month_of(day) in self._pages:
                self._turn_to(day)
            else:
                self.ctx.audio.play("refuse")
        elif pointer.clicked(layout.SHEET):
            for day in cabin.days_of(month_of(self.day)):
                if pointer.over(cabin.cell_of(day)):
                    self._turn_to(day)

    def _turn_to(self, day: date) -> None:
        if day == self.day:
            return
        self.ctx.audio.play("cursor" if month_of(day) == month_of(self.day) else "page")
        if day > self.day:  # a leaf comes off only as time goes forward
            self._torn, self._torn_at = self.day, self.age
        self.day, self._offer = day, self._offer_for(day)
        self._cursor.aim(*cabin.cell_of(day)[:2])

    def draw(self) -> None:
        self._wall.draw((month_of(self.day), self._readings), self._paint_wall)
        placing = self.ctx.profile.daily.placing(self.day)
        self._leaf.draw(
            layout.LEAF, (self.day, placing), lambda: cabin.paint_leaf(self.day, placing)
        )
        cabin.paint_button(self._offer.label, bool(self._offer.action))
        BODY.centre(layout.NOTE.centre_x, layout.NOTE.y + 6, self._offer.note)
        (x, y), (width, height) = layout.LAMP, layout.LAMP_SIZE
        flame = 1 + self.age // 14 % 2 if self._streak else 0
        sprites.draw_tile("lamps", layout.LAMP_SIZE, flame, x - width // 2, y - height // 2)
        _, _, width, height = layout.FIRST_CELL
        for out in (1, 2):
            corner = (self._cursor.x - out, self._cursor.y - out)
            pyxel.rectb(*corner, width - 1 + 2 * out, height - 1 + 2 * out, RED[1 + out])
        if (along := progress(self.age - self._torn_at, TEAR_TICKS)) < 1:
            cabin.draw_torn_leaf(self._torn, along)

    def _paint_wall(self) -> None:
        diary, month = self.ctx.profile.daily, month_of(self.day)
        sprites.draw_whole("cabin")
        widgets.top_bar("THE DAILY DEAL", dates.in_full(self._today))
        cabin.paint_month(
            diary, month, self._today, month > self._pages[0], month < self._pages[-1]
        )
        cabin.paint_plates(diary, self._today)

    def hints(self) -> list[Hint]:
        return [
            *[Hint(Button.CROSS, self._offer.label.split(" today")[0])] * bool(self._offer.action),
            Hint(Button.LEFT | Button.RIGHT, "Day"),
            Hint(Button.L | Button.R, "Month"),
            *[Hint(Button.TRIANGLE, "Today")] * (self.day != self._today),
            Hint(Button.SELECT, "Rules"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        diary = self.ctx.profile.daily
        return {
            "today": self._today.isoformat(),
            "day": self.day.isoformat(),
            "rules": fixture_of(self.day).name,
            "offer": self._offer.label,
            "text": self._offer.note,
            "places": diary.letters_of(month_of(self.day)),
            "streak": self._streak,
            "best_streak": diary.best_streak,
            "days_played": diary.days_played,
        }
