"""After a race: who won, what they have to say about it, and the figures."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, FAINT, GOLD, GOOD, INK, NAVY, TEAL
from deckhand.gfx.text import BODY, BOLD, headline
from deckhand.manifest import WIDTH
from deckhand.onetwo.events import Result
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import Tally, format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import medal_case, portraits, scenery
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, side
from deckhand.scenes.onetwo.tapes import open_replay
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.tween import ease_out, overshoot, progress

BOARD = Rect(150, 70, 180, 180)
SPEECH = (Rect(6, 190, 136, 60), Rect(338, 190, 136, 60))
MENU = Rect(BOARD.x + 8, BOARD.bottom - 42, BOARD.width - 16, 36)
LONG_MENU = Rect(MENU.x, BOARD.bottom - 56, MENU.width, 51)  # of three rows
MEDAL_TICKS = 40  # until a new one drops into its place
MEDAL_XS = (BOARD.x + 25, BOARD.right - 26)
COUNT_TICKS = 14
DEAF_TICKS = 25  # to the race's own buttons, which a thumb may still be drumming on
# A draw is dealt again, and a demo moves on, without a press.
LINGER_TICKS = 210
RACE_BUTTONS = Button.SQUARE | Button.CIRCLE | Button.L | Button.R | Button.LEFT | Button.RIGHT


class RaceResults(Scene):
    name = "onetwo_results"

    def __init__(
        self,
        ctx: Context,
        contest: Contest,
        result: Result,
        tally: Tally,
        cards_left: Sequence[int],
        rematch: Callable[[], object],
    ) -> None:
        super().__init__(ctx)
        self.contest = contest
        self.result = result
        self.rematch = rematch
        self._quip_number = tally.ticks
        self.time = format_time(tally.ticks)
        self.verdict = "A draw!" if result == "draw" else contest.verdict(result)
        self.figures = {
            "Cards a minute": [tally.cards_a_minute(seat) for seat in SEATS],
            "Stumbles": [figures.stumbles for figures in tally.seats],
            "Longest run": [figures.best_run for figures in tally.seats],
            "Cards left": list(cards_left),
            "Races won": list(contest.wins),
        }
        again = Item("Deal again" if result == "draw" else contest.again_label, rematch)
        if contest.has_story_waiting and result == 0:
            items = [Item("Onward", contest.leave), again]
        else:
            items = [again, Item(contest.leave_label, contest.leave)]
        if contest.last_tape and result != "draw" and not ctx.demo:
            items.append(Item("Watch the replay", partial(open_replay, contest)))
            self.menu = Menu(ctx, items, LONG_MENU, LONG_MENU.height // len(items))
        else:
            self.menu = Menu(ctx, items, MENU)

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        if self.age == 1:
            self._fanfare()
        if self.age == MEDAL_TICKS and self.contest.new_medals:
            self.ctx.audio.play("unlock")
            for medal, x in zip(self.contest.medals, MEDAL_XS, strict=True):
                if medal in self.contest.new_medals:
                    self.ctx.effects.burst(x, BOARD.y + 24, 24)
        if self.age == LINGER_TICKS and self.ctx.demo:
            self.contest.leave()
        elif self.age == LINGER_TICKS and self.result == "draw":
            self.rematch()
        elif self.ctx.pad.pressed(Button.TRIANGLE):
            self.ctx.audio.play("confirm")
            self.rematch()
        elif self.age < DEAF_TICKS and self.ctx.pad.pressed(RACE_BUTTONS):
            return
        elif self.ctx.pad.pressed(Button.SQUARE) and self._square_leaves:
            self.ctx.audio.play("back")
            self.contest.leave()
        else:
            self.menu.update()

    def draw(self) -> None:
        scenery.draw(f"places/{self.contest.place}")
        for seat in SEATS:
            self._draw_racer(seat)
        ramp = BLUE if self.result == "draw" else GOLD if self.result == 0 else TEAL
        news = "  ·  ".join(self.contest.news)
        pop = overshoot(progress(self.age + 2, 12))
        scenery.banner(self.verdict, ramp, 2 * pop, height=48 if news else 36)
        BODY.centre(WIDTH // 2, 49, news, GOOD)
        self._draw_board()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.CROSS | Button.CIRCLE, "Choose"),
            Hint(Button.TRIANGLE, self.contest.again_label),
            *[Hint(Button.SQUARE, "Leave")] * self._square_leaves,
        ]

    def state(self) -> dict[str, object]:
        return {
            "result": self.result,
            "verdict": self.verdict,
            "time": self.time,
            "figures": self.figures,
            "news": self.contest.news,
            "medals": [medal.kind for medal in self.contest.medals if medal.won],
            "text": self._quip(1),
            **self.menu.state(),
        }

    @property
    def _square_leaves(self) -> bool:
        """Not between two people: on a split keyboard its key is player 1's cursor."""
        return not self.contest.devices

    def _fanfare(self) -> None:
        beaten = self.result == 1 and not self.contest.devices
        self.ctx.audio.play("draw" if self.result == "draw" else "lose" if beaten else "win")
        if self.result != "draw" and not beaten:
            self.ctx.effects.burst(SPEECH[self.result].centre_x, 90, 70)

    def _fortune(self, seat: int) -> str:
        return "drew" if self.result == "draw" else "won" if self.result == seat else "lost"

    def _quip(self, seat: int) -> str:
        quips = self.contest.sailors[seat].quips[self._fortune(seat)]
        return quips[self._quip_number % len(quips)]

    def _draw_racer(self, seat: int) -> None:
        sailor, box = self.contest.sailors[seat], SPEECH[seat]
        mood = {"won": "happy", "lost": "upset", "drew": "talking"}[self._fortune(seat)]
        slide = round(-side(seat) * 140 * (1 - ease_out(progress(self.age, 12))))
        hop = 2 * (mood == "happy" and self.age // 15 % 2)
        x, y = box.centre_x - portraits.SIZE + slide, box.y - 2 * portraits.SIZE + 4 - hop
        portraits.draw(sailor, mood, x, y, faces_left=bool(seat), scale=2)
        widgets.panel(box)
        widgets.tag(box.centre_x, box.y - 8, sailor.name, BLACK, SEAT_RAMPS[seat][3], BOLD)
        BODY.paragraph(box.x + 7, box.y + 13, self._quip(seat), box.width - 14)

    def _draw_board(self) -> None:
        widgets.panel(BOARD)
        BODY.centre(BOARD.centre_x, BOARD.y + 4, "Time", FAINT)
        tight = self.menu.area == LONG_MENU
        top, height = (49, 14) if tight else (54, 16)
        headline(BOARD.centre_x, BOARD.y + (31 if tight else 33), self.time, scale=2)
        for medal, x in zip(self.contest.medals, MEDAL_XS, strict=False):
            lift = 0
            if medal in self.contest.new_medals:
                medal = medal._replace(won=self.age >= MEDAL_TICKS)
                lift = round(8 * (1 - overshoot(progress(self.age, 12, delay=MEDAL_TICKS))))
            medal_case.draw(medal, x, BOARD.y + 5, lift * medal.won)
        for row, (label, values) in enumerate(self.figures.items()):
            y = BOARD.y + top + row * height
            if row % 2 == 0:
                pyxel.rect(BOARD.x + 4, y + 7 - height // 2, BOARD.width - 8, height, NAVY[2])
            BODY.centre(BOARD.centre_x, y + 1, label, INK)
            counted = ease_out(progress(self.age, COUNT_TICKS, delay=6 + 4 * row))
            for seat, value in enumerate(values):
                x = BOARD.centre_x - side(seat) * 66
                BOLD.centre(x, y, str(round(value * counted)), SEAT_RAMPS[seat][3])
        self.menu.draw()
