"""A race played back, stopping at each play that was missed or slow in coming."""

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, FAINT, GOLD, INK, NAVY, ORANGE, PURPLE, RED, WHITE
from deckhand.gfx.text import BODY, BOLD, font_to_fit
from deckhand.manifest import WIDTH
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import post_of, sailor
from deckhand.onetwo.events import Event, Laid, Missed, Refilled
from deckhand.onetwo.ghost import pace_of
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.marks import RaceMark, RaceReview, seconds
from deckhand.onetwo.practice import KeptRace
from deckhand.onetwo.reel import Playback
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import ghost_band
from deckhand.scenes.onetwo.layout import MIDDLE_Y, Layout, lane_y
from deckhand.scenes.onetwo.race_stage import RaceStage
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

TIMELINE = Rect(104, 4, 290, 6)
TIMELINE_TARGET = Rect(TIMELINE.x - 8, 0, TIMELINE.width + 16, 24)
NOTE = Rect(8, MIDDLE_Y - 33, Layout().pile(0).x - 22, 66)
HEADINGS = {"missed": "Missed", "slow": "Slow", "stumble": "Stumble", "refill": "Late refill"}
COLOURS = {"missed": RED[3], "slow": ORANGE[3], "stumble": PURPLE[3], "refill": BLUE[3]}


class RaceReplay(Scene):
    name = "onetwo_replay"

    def __init__(self, ctx: Context, race: KeptRace) -> None:
        super().__init__(ctx)
        self.race = race
        self.layout = Layout(across=race.kind != "two players")
        self.review = RaceReview(race.reel)
        self._pace = pace_of(race.reel) if race.reel.solo else []
        self.playing = False
        self._scrubbing = False
        self._rewind()

    @property
    def now(self) -> int:
        return self._playback.duel.ticks

    @property
    def mark(self) -> RaceMark | None:
        marks = () if self.playing else self.review.marks
        return next((mark for mark in marks if mark.tick == self.now), None)

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        self.stage.update()
        marks = [mark.tick for mark in self.review.marks]
        self._scrubbing = pointer.clicked(TIMELINE_TARGET) or (self._scrubbing and pointer.down)
        if pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.pop()
        elif self._scrubbing:
            self._seek(self._tick_under(pointer.x))
        elif pad.pressed(Button.CROSS | Button.CIRCLE) or pointer.clicked(widgets.STAGE):
            if self._playback.over:
                self._rewind()
            self.playing = not self.playing
        elif way := pad.step_x():
            self._jump([0, *marks, self.race.reel.ticks], way)
        elif way := pad.step(Button.L, Button.R) or pointer.wheel:
            self._jump(self.review.moments, way)
        elif pad.pressed(Button.TRIANGLE) and self.race.kind == "two players":
            self.ctx.audio.play("toggle")
            self.review = RaceReview(self.race.reel, 1 - self.review.seat)
        elif self.playing:
            events = self._tick()
            self.stage.table.follow(events)
            self.stage.celebrate(events)
            if self.now in marks or self._playback.over:
                self._pause()

    def draw(self) -> None:
        self.stage.draw((0, 0), (), False, False)
        if self._pace:
            pace = [tick for tick in self._pace if tick <= self.now]
            ghost_band.draw(self.stage.sailors[1], pace, (), self.now)
        if mark := self.mark:
            self._point_out(mark)
        if not self.playing:
            self._draw_notes()
        widgets.top_bar("REPLAY", format_time(self.now))
        self._draw_timeline()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.CROSS, "Pause" if self.playing else "Play"),
            Hint(Button.LEFT | Button.RIGHT, "Marks"),
            Hint(Button.L | Button.R, "Step"),
            *[Hint(Button.TRIANGLE, "Other player")] * (self.race.kind == "two players"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        heading, text = self._note()
        return {
            **self.stage.state(),
            "playing": self.playing,
            "marks": [mark.kind for mark in self.review.marks],
            "heading": heading,
            "text": text,
            "figures": self._figures(),
        }

    # Moving about

    def _rewind(self) -> None:
        self._playback = Playback(self.race.reel)
        self._controllers = [Controller() for _ in SEATS]
        sailors, rival = list(map(sailor, self.race.sailors)), self.race.sailors[1]
        place = post_of(rival).place if rival in RIVALS else "deck"
        duel = self._playback.duel
        self.stage = RaceStage(self.ctx, duel, self.layout, self._controllers, sailors, place)
        if self.race.reel.solo:
            ghost_band.clear_far_side(self.stage)
        table = self.stage.table
        table.hands_out = table.piles_out = table.piles_face_up = True

    def _tick(self) -> list[Event]:
        events = self._playback.tick()
        for event in events:
            if isinstance(event, Laid | Refilled | Missed):
                self._controllers[event.seat].cursor = event.slot
        return events

    def _pause(self) -> None:
        self.playing = False
        self.stage.shouts.hush()
        if mark := self.mark:
            self._controllers[self.review.seat].cursor = mark.slot

    def _seek(self, tick: int) -> None:
        if tick < self.now:
            self._rewind()
        while self.now < tick and not self._playback.over:
            self.stage.tally.tick(self._tick())
        self._pause()

    def _jump(self, stops: list[int], way: int) -> None:
        ahead = [tick for tick in stops if (tick - self.now) * way > 0]
        self.ctx.audio.play("cursor" if ahead else "refuse")
        self._seek(min(ahead, key=lambda tick: abs(tick - self.now), default=self.now))

    def _x(self, tick: int) -> int:
        return TIMELINE.x + TIMELINE.width * tick // self.race.reel.ticks

    def _tick_under(self, x: int) -> int:
        """A mark draws the pointer to itself, as no finger could hit its very tick."""
        near = [mark.tick for mark in self.review.marks if abs(self._x(mark.tick) - x) <= 4]
        tick = max(0, (x - TIMELINE.x) * self.race.reel.ticks // TIMELINE.width)
        return min(near, key=lambda each: abs(each - tick), default=tick)

    # Showing

    def _note(self) -> tuple[str, str]:
        marks, seat = self.review.marks, self.review.seat
        if mark := self.mark:
            return HEADINGS[mark.kind], mark.words
        name = self.stage.sailors[seat].name
        if not marks:
            return f"{name}'s race", "Nothing missed, nothing slow, and not one stumble."
        to_come = sum(mark.tick > self.now for mark in marks)
        if not to_come:
            return f"{name}'s race", "No more marks. Go back for another look."
        count = "1 mark" if to_come == 1 else f"{to_come} marks"
        return f"{name}'s race", f"{count} to come. The replay stops at each."

    def _figures(self) -> dict[str, str]:
        review = self.review
        return {
            "Median to see": "-" if review.median is None else seconds(review.median),
            "Plays missed": str(review.count("missed")),
            "Slow plays": str(review.count("slow")),
            "Late refills": str(review.count("refill")),
            "Stumbles": str(review.count("stumble")),
        }

    def _draw_notes(self) -> None:
        mark, right = self.mark, NOTE._replace(x=WIDTH - NOTE.right)
        widgets.panel(NOTE, edge=COLOURS[mark.kind] if mark else NAVY[4])
        draw_note(*self._note(), COLOURS[mark.kind] if mark else GOLD[3])
        if mark:
            place = f"{self.review.marks.index(mark) + 1} of {len(self.review.marks)}"
            BODY.right(NOTE.right - 7, NOTE.y + 5, place, FAINT)
        widgets.panel(right)
        keys = (None, *(COLOURS[kind] for kind in ("missed", "slow", "refill", "stumble")))
        for row, (label, value) in enumerate(self._figures().items()):
            y = right.y + 3 + row * BODY.height
            if key := keys[row]:
                pyxel.rect(right.x + 7, y + 3, 5, 6, key)
            BODY.draw(right.x + (16 if key else 7), y, label, FAINT if key else INK)
            BODY.right(right.right - 7, y, value, INK if key else GOLD[3])

    def _point_out(self, mark: RaceMark) -> None:
        colour = COLOURS[mark.kind]
        if mark.pile is not None:
            pile = self.layout.pile(mark.pile)
            for grown, shade in ((5, BLACK), (4, colour), (3, colour), (2, colour)):
                pyxel.rectb(*pile.inset(-grown), shade)
        slot = self.layout.slot(self.review.seat, mark.slot)
        label = seconds(mark.waited) if mark.waited else "No fit"
        widgets.tag(slot.centre_x, lane_y(self.review.seat) - 7, label, BLACK, colour, BOLD)

    def _draw_timeline(self) -> None:
        x, y, _, height = TIMELINE
        pyxel.rect(*TIMELINE, NAVY[2])
        pyxel.rect(x, y, self._x(self.now) - x, height, NAVY[4])
        for mark in self.review.marks:
            start, end = self._x(mark.tick - mark.waited), self._x(mark.tick)
            pyxel.rect(start, y + 2, end - start, 2, COLOURS[mark.kind])
            pyxel.rect(end - 1, y - 1, 2, height + 2, COLOURS[mark.kind])
        pyxel.rect(self._x(self.now) - 2, 0, 4, 14, BLACK)
        pyxel.rect(self._x(self.now) - 1, 1, 2, 12, WHITE)


def draw_note(heading: str, text: str, colour: int) -> None:
    x, width = NOTE.x + 7, NOTE.width - 14
    font = font_to_fit(heading, width)
    font.draw(x, NOTE.y + 10 - font.height // 2, heading, colour)
    BODY.paragraph(x, NOTE.y + 21, text, width)
