"""The race itself: the deal, "Ready?", "Start!", and one engine tick for each tick of the scene."""

from enum import Enum
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.palette import RED
from deckhand.onetwo import Duel
from deckhand.onetwo.dizziness import SPELL_TICKS, Dizziness
from deckhand.onetwo.events import Laid, Result
from deckhand.onetwo.rival import NAP_TICKS, Rival
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import format_time
from deckhand.onetwo.tape import Tape
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.onetwo import controls
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.race_panel import race_panel
from deckhand.scenes.onetwo.race_stage import DEAL_PILES, FINALE_TICKS, READY, START, RaceStage
from deckhand.scenes.onetwo.racers import HumanRacer
from deckhand.scenes.onetwo.results import RaceResults
from deckhand.scenes.onetwo.shouts import LEFT, RIGHT
from deckhand.scenes.onetwo.tapes import keep_race
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import RacePanel, pad_button
from deckhand.words import counted

PANEL_BUTTONS = (pad_button(Button.SELECT, "Quit"),)
WARN_AT = 5  # wrong cards to spare
NOT_BEGUN = "The race has not started, so nothing is counted."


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
        contest.prepare()
        contest.last_tape = None  # a race that is given up has no replay
        self._profile = ctx.profile
        self.split_keyboard = contest.split_keyboard
        self.duel = duel or contest.deal()
        self.tape = Tape(self.duel.snapshot())
        self.racers = contest.racers()
        controllers = [racer.controller for racer in self.racers]
        self.stage = RaceStage(
            ctx, self.duel, contest.layout, controllers, contest.sailors, contest.place
        )
        self.dizziness = Dizziness(0, ctx.profile.aids.slot_keys)
        self.phase = Phase.READY
        self._phase_age = 0

    @property
    def under_way(self) -> bool:
        """Only such a race can be lost by leaving. The warning and the loss both ask this."""
        return self.phase in (Phase.RACING, Phase.COUNTING)

    @property
    def stake(self) -> str:
        return self.contest.stake(None) if self.under_way else ""

    def think_ahead(self) -> bool:
        return next(self.stage.preparing, False)

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SELECT) and self.phase is not Phase.OVER:
            self._ask_to_quit()
            return
        self._phase_age += 1
        self.stage.update()
        match self.phase:
            case Phase.READY if self._phase_age == START:
                self.contest.begin()
                self._start("Start!")
            case Phase.READY:
                self.stage.open(self._phase_age)
            case Phase.COUNTING if self.stage.count(self._phase_age):
                self._start("Go!")
            case Phase.RACING:
                self._race()
            case Phase.OVER if self._phase_age == FINALE_TICKS:
                self._show_results(1 if self.duel.result is None else self.duel.result)

    def draw(self) -> None:
        contest = self.contest
        buttons = not (contest.devices or self.ctx.demo)
        self.stage.draw(contest.wins, contest.devices, buttons, self.phase is Phase.RACING)
        caption = contest.caption
        spare = self.dizziness.wrong_to_spare
        if spare and (self.dizziness.ticks_left or spare <= WARN_AT):
            caption = f"{counted(spare, 'more wrong card')} and you lose"
        widgets.top_bar("ONE-TWO", f"{format_time(self.duel.ticks)}    {caption}".strip())

    def hints(self) -> list[Hint]:
        leaving = [Hint(Button.SELECT, "Quit"), Hint(Button.START, "Pause")]
        if self.split_keyboard or self.ctx.demo:
            return leaving
        cursor, slot_keys = self.racers[0].controller.cursor, self.ctx.input.slot_keys
        return [*controls.play_hints(self.duel, cursor, slot_keys), *leaving]

    def touch_panel(self) -> RacePanel | None:
        for seat, racer in enumerate(self.racers):
            if isinstance(racer, HumanRacer) and racer.touch:
                to_go = "{} to go, against {}".format(*map(self.duel.cards_left, (seat, 1 - seat)))
                message = " ".join(self.stage.shouts.words) or to_go
                return race_panel(self.stage.table, seat, PANEL_BUTTONS, message)
        return None

    def state(self) -> dict[str, object]:
        return {
            "phase": self.phase.value,
            "wins": self.contest.wins,
            "dizzy": self.dizziness.ticks_left > 0,
            **self.stage.state(),
        }

    def on_reveal(self) -> None:
        self.ctx.audio.music("onetwo")
        if self.under_way:
            self._enter(Phase.COUNTING)
            self.stage.hide_cards()
        elif self.phase is Phase.READY:
            self._phase_age = min(self._phase_age, READY - 1)

    def on_interrupt(self) -> None:
        # Loading the scene can itself stall a slow machine, and the deal needs no pause.
        dealing = self.phase is Phase.READY and self._phase_age < DEAL_PILES
        if not (dealing or self.phase is Phase.OVER or self.ctx.demo):
            self.ctx.nav.push(Paused(self.ctx))

    def on_close(self) -> None:
        # Another profile may have been loaded by now, and this is not its race.
        if self.under_way and self.ctx.profile is self._profile:
            self.contest.abandon()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._phase_age = 0

    def _start(self, word: str) -> None:
        self._enter(Phase.RACING)
        self.stage.start(word)

    def _race(self) -> None:
        could_play, corners = self.duel.has_play(0), self.stage.corners
        first = self.racers[0].act(self.dizziness.seen(self.duel.view(0)))
        second = self.racers[1].act(self.duel.view(1))
        if self.dizziness.ticks_left:
            first = None
        events = self.duel.tick(first, second)
        self.tape.note(self.duel.ticks, first, second)
        self.stage.table.follow(events)
        layers = [event.seat for event in events if isinstance(event, Laid)]
        if layers == [1] and could_play and not self.duel.has_play(0):
            corners[0].react("upset")
            corners[1].react("happy", "block")
        for racer, corner in zip(self.racers, corners, strict=True):
            if isinstance(racer, Rival) and racer.nap_left == NAP_TICKS:
                corner.react("calm", "nap", NAP_TICKS)
        self.stage.celebrate(events)
        if self.duel.result is not None:
            self._finish(self.duel.result)
        elif self.contest.dizzying and self.dizziness.follow(events):
            self._reel()

    def _reel(self) -> None:
        shouts, spare = self.stage.shouts, self.dizziness.wrong_to_spare
        self.stage.corners[0].react("upset", ticks=SPELL_TICKS)
        self.ctx.effects.shake(3)
        shouts.hush()
        shouts.shout(LEFT, "Dizzy!" if spare else "Sea-", SPELL_TICKS, RED)
        shouts.shout(RIGHT, "Look!" if spare else "sick!", SPELL_TICKS, RED)
        if not spare:
            self._enter(Phase.OVER)
            self.contest.finish(1, self.duel.ticks)
            self.contest.news.insert(0, "Seasick: too many wrong cards")

    def _finish(self, result: Result) -> None:
        self._enter(Phase.OVER)
        keep_race(self.contest, self.tape)
        self.contest.finish(result, self.duel.ticks)
        self.stage.finish(result)

    def _ask_to_quit(self) -> None:
        seat = self.contest.quitter() if self.under_way else None
        text = self.contest.stake(seat) if self.under_way else NOT_BEGUN
        go = self.contest.leave if seat is None else partial(self._quit, 0 if seat else 1)
        self.ctx.audio.play("open")
        confirm(self.ctx, "Really quit?", text, go)

    def _quit(self, winner: Result) -> None:
        self._enter(Phase.OVER)
        self.contest.finish(winner, self.duel.ticks)
        self._show_results(winner)

    def _show_results(self, result: Result) -> None:
        ctx, contest = self.ctx, self.contest
        cards_left = [self.duel.cards_left(seat) for seat in SEATS]

        def rematch() -> None:
            ctx.nav.reset(Race(ctx, contest))

        ctx.nav.reset(RaceResults(ctx, contest, result, self.stage.tally, cards_left, rematch))


class Paused(Dialog):
    name = "onetwo_paused"
    in_menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, "Paused", "The race will wait for you.", [("Resume", None)])
