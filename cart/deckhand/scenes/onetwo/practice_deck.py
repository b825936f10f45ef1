"""The practice deck: the ways to practise on the left, and how each is going on the right."""

from collections.abc import Callable
from datetime import date

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOLD, INK, NAVY, TEAL
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ghost import SPLIT_CARDS, pace_of, splits
from deckhand.onetwo.marks import seconds
from deckhand.onetwo.rating import title_at
from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import drills, ghost_band, portraits, rating_graph, scenery
from deckhand.scenes.onetwo.drills import Drill, format_day
from deckhand.scenes.onetwo.ghost_band import GHOST_RAMP
from deckhand.scenes.onetwo.kept_races import KeptRaces
from deckhand.scenes.onetwo.options import RaceOptions
from deckhand.scenes.onetwo.practice_contests import partner_of
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

SIDE = Rect(10, 60, 136, 190)
MENU = Rect(SIDE.x + 5, SIDE.y + 6, SIDE.width - 10, 88)
PANE = Rect(152, 60, 318, 190)
GRAPH = Rect(PANE.x + 6, PANE.y + 56, PANE.width - 16, 124)
RACES = Rect(PANE.x + 6, PANE.y + 30, PANE.width - 12, 152)
DAY_ARROWS = {-1: Rect(PANE.x, PANE.y, 60, 30), 1: Rect(PANE.right - 60, PANE.y, 60, 30)}
NOTES = {
    Drill.ENDLESS: "{partner} plays at your rating, so you win about half. A wide win earns more.",
    Drill.TRIAL: "One deal a day, the same for all. Set a time alone, then race its ghost.",
    Drill.REPLAYS: "Your last races, with the plays that you missed and how long each took to see.",
    Drill.OPTIONS: "Help for your hands. Each choice keeps a rating and best times of its own.",
}
AIDS = {"slot_keys": "A key for each slot", "auto_refill": "Refill by itself"}


class PracticeDeck(Scene):
    name = "onetwo_practice"

    def __init__(
        self,
        ctx: Context,
        drill: Drill,
        day: date | None,
        spar: Callable[[], object],
        time_trial: Callable[[date], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(ctx)
        self._back = back
        self.today = drills.today(ctx)
        self.day = day or self.today
        self.races = KeptRaces(ctx, RACES)
        actions = (spar, lambda: time_trial(self.day), self._enter_races, self._open_options)
        items = [Item(each.value, action) for each, action in zip(Drill, actions, strict=True)]
        self.menu = Menu(ctx, items, MENU, row_height=22)
        self.menu.select(list(Drill).index(drill))
        self._still = Still()
        self._visits = 0

    @property
    def drill(self) -> Drill:
        return Drill(self.menu.item.label)

    @property
    def days(self) -> list[date]:
        """Today, and each day that has a ghost, whatever the clock says of it."""
        kept = self.ctx.profile.practice.trials.get(self.ctx.profile.aids.key, [])
        return sorted({self.today, *(date.fromisoformat(best.day) for best in kept)})

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")
        self._visits += 1  # the options may have changed
        if self.day not in self.days:
            self.day = self.today

    def update(self) -> None:
        pad, pointer, races = self.ctx.pad, self.ctx.pointer, self.races
        races.review_another()
        if self.drill is Drill.REPLAYS and races.races:
            if pointer.hovered(RACES) or pointer.clicked(RACES):
                races.focused = True
            elif pointer.hovered(MENU) or pointer.clicked(MENU):
                races.focused = False
        if races.focused and pad.pressed(Button.SQUARE | Button.LEFT):
            self.ctx.audio.play("back")
            races.focused = False
        elif races.focused:
            races.update()
        elif pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self._back()
        elif way := pad.step_x() or self._clicked_arrow():
            self._go_sideways(way)
        elif (row := self._other_row_tapped()) is not None:
            # A finger cannot hover, so its first tap only shows the page.
            self.ctx.audio.play("cursor")
            self.menu.select(row)
        elif pointer.clicked(PANE) and self.menu.item.action:
            self.ctx.audio.play("confirm")
            self.menu.item.action()
        else:
            self.menu.update()

    def draw(self) -> None:
        races = self.races
        shows = (self.drill, self.day, self._visits, races.focused, races.index, races.reviewed)
        self._still.draw(shows, self._paint)

    def hints(self) -> list[Hint]:
        has_days = self.drill is Drill.TRIAL and len(self.days) > 1
        verb = "Watch" if self.races.focused else "Choose"
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            *[Hint(Button.LEFT | Button.RIGHT, "Day")] * has_days,
            Hint(Button.CROSS | Button.CIRCLE, verb),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        practice, aids = self.ctx.profile.practice, self.ctx.profile.aids.key
        best = practice.trial(aids, self.day)
        return {
            **(self.races if self.races.focused else self.menu).state(),
            "text": self._note,
            "rating": practice.rating(aids).points,
            "day": self.day.isoformat(),
            "best": format_time(best.ghost.ticks) if best else None,
        }

    @property
    def _note(self) -> str:
        partner = sailor(partner_of(self.ctx.profile.ladder.player))
        return NOTES[self.drill].format(partner=partner.name)

    def _other_row_tapped(self) -> int | None:
        tapped = (index for index, row in self.menu.rows() if self.ctx.pointer.clicked(row))
        return next((index for index in tapped if index != self.menu.index), None)

    def _clicked_arrow(self) -> int:
        clicked = (way for way, area in DAY_ARROWS.items() if self.ctx.pointer.clicked(area))
        return next(clicked, 0) if self.drill is Drill.TRIAL else 0

    def _day_beside(self, way: int) -> date | None:
        place = self.days.index(self.day) + way
        return self.days[place] if 0 <= place < len(self.days) else None

    def _go_sideways(self, way: int) -> None:
        if self.drill is Drill.TRIAL and (day := self._day_beside(way)):
            self.ctx.audio.play("page")
            self.day = day
        elif self.drill is Drill.REPLAYS and way > 0:
            self._enter_races()

    def _enter_races(self) -> None:
        self.races.focused = bool(self.races.races)

    def _open_options(self) -> None:
        self.ctx.nav.push(RaceOptions(self.ctx))

    # Showing

    def _paint(self) -> None:
        scenery.draw("places/sunset")
        scenery.banner("Practice", TEAL)
        widgets.panel(SIDE)
        widgets.panel(PANE)
        for index, row in self.menu.rows():
            current = index == self.menu.index
            if current and self.races.focused:
                widgets.rounded(row, NAVY[3])
            self.menu.draw_row(self.menu.items[index], row, current and not self.races.focused)
        pyxel.rect(SIDE.x + 6, MENU.bottom + 5, SIDE.width - 12, 1, NAVY[3])
        BODY.paragraph(SIDE.x + 9, MENU.bottom + 12, self._note, SIDE.width - 16)
        match self.drill:
            case Drill.ENDLESS:
                self._paint_rating()
            case Drill.TRIAL:
                self._paint_trial()
            case Drill.REPLAYS if self.races.races:
                self.races.draw()
            case Drill.REPLAYS:
                self._paint_advice(
                    "Nothing to watch yet. Finish any race, and I shall have it all written down."
                )
            case Drill.OPTIONS:
                self._paint_options()
        if self.ctx.profile.aids.key and self.drill in (Drill.ENDLESS, Drill.TRIAL):
            widgets.tag(PANE.centre_x, PANE.y - 9, "With options", BLACK, TEAL[3])

    def _paint_rating(self) -> None:
        rating = self.ctx.profile.practice.rating(self.ctx.profile.aids.key)
        headline(PANE.x + 50, PANE.y + 27, str(rating.points), GOLD, 2)
        BOLD.draw(PANE.x + 98, PANE.y + 12, title_at(rating.points), TEAL[4])
        shown = len(rating.history) - 1
        span = "No races yet" if not shown else "1 race" if shown == 1 else f"Last {shown} races"
        BODY.draw(PANE.x + 98, PANE.y + 27, span, FAINT)
        rows = {"Highest": str(rating.peak), "Won-lost": f"{rating.wins}-{rating.losses}"}
        _paint_rows(rows, PANE.x + 196, PANE.y + 13)
        rating_graph.draw(GRAPH, rating.history)
        if not rating.races:
            words = "Your first race starts the line."
            BODY.centre(GRAPH.centre_x + 12, GRAPH.centre_y - 20, words, TEAL[4])

    def _paint_trial(self) -> None:
        practice, aids = self.ctx.profile.practice, self.ctx.profile.aids.key
        heading = ("Today, " if self.day == self.today else "") + format_day(self.day)
        BOLD.centre(PANE.centre_x, PANE.y + 9, heading, TEAL[4])
        for way, area in DAY_ARROWS.items():
            if self._day_beside(way):
                widgets.arrow(area.centre_x + 12 * way, area.centre_y, way, 0, size=5)
        if fastest := practice.fastest_trial(aids):
            day = format_day(date.fromisoformat(fastest.day))
            words = f"Fastest of all: {format_time(fastest.ghost.ticks)}, on {day}"
            BODY.centre(PANE.centre_x, PANE.bottom - 18, words, FAINT)
        best = practice.trial(aids, self.day)
        if not best:
            self._paint_advice(
                "A fresh deal, and no ghost on it yet. Set a time, and I'll hold the stopwatch."
            )
            return
        window = Rect(PANE.x + 8, PANE.y + 32, 132, 132)
        widgets.rounded(window, NAVY[0])
        player = sailor(self.ctx.profile.ladder.player)
        ghost_band.draw_ghost(player, "happy", window.x + 2, window.y + 4, scale=2)
        x = window.right + 10
        middle = (x + PANE.right - 10) // 2
        headline(middle, window.y + 15, format_time(best.ghost.ticks), GHOST_RAMP, 2)
        runs = "YOUR ONLY RUN" if best.runs == 1 else f"THE BEST OF {best.runs} RUNS"
        SMALL.centre(middle, window.y + 36, runs, FAINT)
        ends = splits(pace_of(best.ghost))
        legs = [end - start for start, end in zip([0, *ends], ends, strict=False)]
        for row, leg in enumerate(legs):
            y = window.y + 54 + 16 * row
            BODY.right(x + 12, y, str((row + 1) * SPLIT_CARDS), FAINT)
            pyxel.rect(x + 18, y + 1, max(1, 100 * leg // max(legs)), 10, GHOST_RAMP[2])
            BODY.right(PANE.right - 10, y, seconds(leg))

    def _paint_options(self) -> None:
        self._paint_advice("No shame in a helping hand. I keep those times in another book.")
        for row, (aid, label) in enumerate(AIDS.items()):
            on, x = getattr(self.ctx.profile.aids, aid), PANE.x + 12 + 170 * row
            BODY.draw(x, PANE.y + 11, label, INK)
            BOLD.draw(
                x + BODY.width(label) + 6,
                PANE.y + 10,
                "On" if on else "Off",
                ACCENT if on else FAINT,
            )

    def _paint_advice(self, words: str) -> None:
        partner = sailor(partner_of(self.ctx.profile.ladder.player))
        window = Rect(PANE.x + 8, PANE.y + 32, 132, 132)
        widgets.rounded(window, NAVY[3])
        portraits.draw(partner, "talking", window.x + 2, window.y + 4, scale=2)
        BOLD.draw(window.right + 12, window.y + 30, partner.name, ACCENT)
        BODY.paragraph(window.right + 12, window.y + 48, words, PANE.right - window.right - 24)


def _paint_rows(rows: dict[str, str], x: int, y: int) -> None:
    for row, (label, value) in enumerate(rows.items()):
        BODY.draw(x, y + 14 * row, label, FAINT)
        BODY.right(PANE.right - 10, y + 14 * row, value)
