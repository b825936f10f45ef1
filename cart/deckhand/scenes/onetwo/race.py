"""The race itself: the deal, "Ready?", "Start!", and one engine tick for each tick of the scene."""

from enum import Enum

from deckhand.cards import format_cards
from deckhand.console.pad import Button
from deckhand.gfx.palette import GREEN
from deckhand.gfx.still import Still
from deckhand.onetwo import Duel
from deckhand.onetwo.events import Event, Laid, Result
from deckhand.onetwo.position import format_hand
from deckhand.onetwo.rival import NAP_TICKS, Rival
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import Tally, format_time
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.onetwo import controls, scenery
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.corner import SIDELINES, Corner
from deckhand.scenes.onetwo.layout import SEAT_RAMPS
from deckhand.scenes.onetwo.race_panel import race_panel
from deckhand.scenes.onetwo.race_view import RaceView
from deckhand.scenes.onetwo.racers import HumanRacer
from deckhand.scenes.onetwo.results import RaceResults
from deckhand.scenes.onetwo.shouts import LEFT, RIGHT, Shouts
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import RacePanel, pad_button

# Ticks into the opening.
DEAL_HANDS, DEAL_PILES, READY, START = 1, 18, 34, 94
COUNT_FROM = 3
TICKS_A_COUNT = 22
FINALE_TICKS = 60
PANEL_BUTTONS = (pad_button(Button.SELECT, "Quit"),)


class Phase(Enum):
    READY = "ready"
    RACING = "racing"
    COUNTING = "counting"  # back in, after a pause
    OVER = "over"


class Race(Scene):
    name = "onetwo"
    realtime = True
    secret = True

    def __init__(self, ctx: Context, contest: Contest, duel: Duel | None = None) -> None:
        super().__init__(ctx)
        self.contest = contest
        self.split_keyboard = contest.split_keyboard
        self.duel = duel or Duel.deal(ctx.new_seed())
        self.racers = contest.racers()
        controllers = [racer.controller for racer in self.racers]
        self.table = RaceView(ctx, self.duel, contest.layout, controllers)
        self.table.piles_face_up = False
        self.tally = Tally()
        figures = self.tally.seats
        self.shouts = Shouts(ctx, self.duel, contest.layout, figures)
        self.corners = [Corner(seat, contest.sailors[seat], figures[seat]) for seat in SEATS]
        self.phase = Phase.READY
        self._phase_age = 0
        self._still = Still()

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SELECT) and self.phase is not Phase.OVER:
            self._ask_to_quit()
            return
        self._phase_age += 1
        self.table.update()
        self.shouts.update()
        events: list[Event] = []
        match self.phase:
            case Phase.READY:
                self._open()
            case Phase.COUNTING:
                self._count()
            case Phase.RACING:
                events = self._race()
            case Phase.OVER if self._phase_age == FINALE_TICKS:
                assert self.duel.result is not None
                self._show_results(self.duel.result)
        for corner in self.corners:
            corner.update(events)

    def draw(self) -> None:
        corners = [corner.look() for corner in self.corners]
        shows = (self.ctx.skin, self.table.look(), corners, *self.contest.wins)
        self._still.draw(shows, self._draw_crate)
        widgets.top_bar("ONE-TWO", format_time(self.duel.ticks))
        for seat, corner in enumerate(self.corners):
            if self.contest.devices and not corner.shows_run:
                x, y = SIDELINES[seat]
                controls.draw_legend(self.ctx, self.contest.devices[seat], x + 2, y - 12)
        if not (self.contest.devices or self.ctx.demo or self.shouts.words):
            controls.draw_pile_buttons(self.ctx, self.contest.layout)
        if self.phase is Phase.RACING:
            self.shouts.draw_nudges()
        self.shouts.draw()

    def _draw_crate(self) -> None:
        scenery.draw("crate")
        for seat, corner in enumerate(self.corners):
            corner.draw(self.duel.cards_left(seat), "★" * min(self.contest.wins[seat], 6))
        self.table.draw()

    def hints(self) -> list[Hint]:
        leaving = [Hint(Button.SELECT, "Quit"), Hint(Button.START, "Pause")]
        if self.split_keyboard or self.ctx.demo:
            return leaving
        return [*controls.play_hints(self.duel, self.racers[0].controller.cursor), *leaving]

    def touch_panel(self) -> RacePanel | None:
        for seat, racer in enumerate(self.racers):
            if isinstance(racer, HumanRacer) and racer.touch:
                to_go = "{} to go, against {}".format(*map(self.duel.cards_left, (seat, 1 - seat)))
                message = " ".join(self.shouts.words) or to_go
                return race_panel(self.table, seat, PANEL_BUTTONS, message)
        return None

    def state(self) -> dict[str, object]:
        shown: dict[str, object] = {
            "phase": self.phase.value,
            "players": [sailor.name for sailor in self.contest.sailors],
            "wins": self.contest.wins,
            "ticks": self.duel.ticks,
            "shout": " ".join(self.shouts.words),
            "stocks": [len(stock) for stock in self.duel.stocks],
            "cursors": [racer.controller.cursor for racer in self.racers],
            "stumbling": [self.duel.stumble_left(seat) > 0 for seat in SEATS],
            "call": self.duel.call_left > 0,
            "nudge": self.duel.stalled,
            "result": self.duel.result,
        }
        if self.table.hands_face_up:
            shown["hands"] = [format_hand(hand) for hand in self.duel.hands]
        if self.table.piles_face_up:
            shown["tops"] = format_cards(self.duel.tops)
        return shown

    def on_reveal(self) -> None:
        self.ctx.audio.music("onetwo")
        if self.phase in (Phase.RACING, Phase.COUNTING):
            self._enter(Phase.COUNTING)
            self.shouts.hush()
            self.table.hands_face_up = self.table.piles_face_up = False
        elif self.phase is Phase.READY:
            self._phase_age = min(self._phase_age, READY - 1)

    def on_interrupt(self) -> None:
        # Loading the scene can itself stall a slow machine, and the deal needs no pause.
        dealing = self.phase is Phase.READY and self._phase_age < DEAL_PILES
        if not (dealing or self.phase is Phase.OVER or self.ctx.demo):
            self.ctx.nav.push(Paused(self.ctx))

    def on_close(self) -> None:
        self.contest.abandon()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._phase_age = 0

    def _open(self) -> None:
        if self._phase_age == DEAL_HANDS:
            self.table.deal_hands()
            self.ctx.audio.play("shuffle")
        elif self._phase_age == DEAL_PILES:
            self.table.deal_piles()
        elif self._phase_age == READY:
            self.shouts.shout(LEFT, "Ready?", START - READY)
            self.ctx.audio.play("ready")
        elif self._phase_age == START:
            self.contest.begin()
            self._start("Start!")

    def _count(self) -> None:
        counted, into_count = divmod(self._phase_age - 1, TICKS_A_COUNT)
        if counted == COUNT_FROM:
            self._start("Go!")
        elif into_count == 0:
            self.shouts.shout(LEFT, str(COUNT_FROM - counted), TICKS_A_COUNT)
            self.ctx.audio.play("count")

    def _start(self, word: str) -> None:
        self._enter(Phase.RACING)
        self.table.hands_face_up = self.table.piles_face_up = True
        self.shouts.shout(RIGHT, word, 36, GREEN)
        self.ctx.audio.play("start")

    def _race(self) -> list[Event]:
        could_play = self.duel.has_play(0)
        first, second = (racer.act(self.duel.view(seat)) for seat, racer in enumerate(self.racers))
        events = self.duel.tick(first, second)
        self.tally.tick(events)
        self.table.follow(events)
        self.shouts.follow(events)
        layers = [event.seat for event in events if isinstance(event, Laid)]
        if layers == [1] and could_play and not self.duel.has_play(0):
            self.corners[0].react("upset")
            self.corners[1].react("happy", "block")
        for racer, corner in zip(self.racers, self.corners, strict=True):
            if isinstance(racer, Rival) and racer.nap_left == NAP_TICKS:
                corner.react("calm", "nap", NAP_TICKS)
        if self.duel.result is not None:
            self._finish(self.duel.result)
        return events

    def _finish(self, result: Result) -> None:
        self._enter(Phase.OVER)
        self.contest.finish(result, self.duel.ticks)
        self.ctx.effects.shake(5)
        self.ctx.audio.play("out")
        self.shouts.hush()
        for seat in SEATS if result == "draw" else (result,):
            self.shouts.shout(seat, "Out!", FINALE_TICKS, SEAT_RAMPS[seat])
            hand = self.contest.layout.slot(seat, self.racers[seat].controller.cursor)
            self.ctx.effects.burst(hand.centre_x, hand.centre_y, 40)

    def _ask_to_quit(self) -> None:
        seat = self.contest.quitter()
        self.ctx.audio.play("open")
        if seat is None:
            confirm(self.ctx, "Really quit?", "Nobody wins this race.", self.contest.leave)
        else:
            text = f"It counts as a loss for {self.contest.sailors[seat].name}."
            confirm(self.ctx, "Really quit?", text, lambda: self._quit(winner=0 if seat else 1))

    def _quit(self, winner: Result) -> None:
        self.contest.finish(winner, self.duel.ticks)
        self._show_results(winner)

    def _show_results(self, result: Result) -> None:
        ctx, contest = self.ctx, self.contest
        cards_left = [self.duel.cards_left(seat) for seat in SEATS]

        def rematch() -> None:
            ctx.nav.reset(Race(ctx, contest))

        ctx.nav.reset(RaceResults(ctx, contest, result, self.tally, cards_left, rematch))


class Paused(Dialog):
    name = "onetwo_paused"
    in_menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, "Paused", "The race will wait for you.", [("Resume", None)])
