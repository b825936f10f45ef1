"""The contests off the ladder: the rival who follows your level, and the time trial."""

from collections.abc import Callable
from datetime import date

from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.events import Result
from deckhand.onetwo.ghost import pace_of
from deckhand.onetwo.ladder import PLAYERS
from deckhand.onetwo.practice import RaceKind
from deckhand.onetwo.rating import Rating, temper_at, title_at, was_blind
from deckhand.onetwo.reel import cut
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.solo import daily_deal
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.drills import format_day
from deckhand.scenes.onetwo.racers import HumanRacer, Racer


def partner_of(player: str) -> str:
    """The shipmate who spars with the player, and holds the stopwatch."""
    return PLAYERS[1] if player == PLAYERS[0] else PLAYERS[0]


class PracticeContest(Contest):
    kind: RaceKind  # what its races are kept as
    leave_label = "Back to practice"

    def __init__(self, ctx: Context, leave: Callable[[], object]) -> None:
        player = ctx.profile.ladder.player
        super().__init__(ctx, (sailor(player), sailor(partner_of(player))), "deck", leave)
        self.prepare()

    def prepare(self) -> None:
        self.aids = self.ctx.profile.aids.key
        self.last_tape = None

    def _person(self) -> HumanRacer:
        return HumanRacer(0, self.layout, self.ctx.pad, self.ctx.input, self.ctx.profile.aids)


class Endless(PracticeContest):
    """A race is booked as lost at "Start!" and put right at its end, so no way out dodges it."""

    kind = "endless"

    def prepare(self) -> None:
        super().prepare()
        self.before = self.ctx.profile.practice.rating(self.aids)

    def racers(self) -> list[Racer]:
        temper = temper_at(self.before.points)
        return [self._person(), Rival(temper, self.ctx.new_seed(), Controller(left_pile=1))]

    def stake(self, quitter: int | None) -> str:
        cost = self.before.points - self.before.after(won=False).points
        return f"It counts as a loss, and costs {cost} points." if cost else "It counts as a loss."

    def begin(self) -> None:
        self._book(self.before.after(won=False))

    def abandon(self) -> None:
        self.ctx.effects.toast("The race you left counts as a loss")

    def finish(self, result: Result, ticks: int) -> None:
        super().finish(result, ticks)
        before, rating, blind = self.before, self.before.after(won=False), False
        if self.last_tape:  # a quit leaves none
            duel, events = self.last_tape.run(ticks)
            rating, blind = before.after_race(duel, events), was_blind(events)
        self._book(rating)
        if result == "draw":
            return
        self.news.append(f"Rating {rating.points} ({rating.points - before.points:+})")
        if result == 0 and blind:
            self.news.append("More misses than cards laid earns nothing")
        elif title_at(rating.peak) != title_at(before.peak):
            self.news.append(f"Promoted to {title_at(rating.peak)}")
        elif rating.peak > before.peak:
            self.news.append("Your highest yet")

    def verdict(self, winner: int) -> str:
        return "You lose" if winner else "You win!"

    @property
    def caption(self) -> str:
        return f"Endless, at {self.before.points}"

    @property
    def again_label(self) -> str:
        return "Next race"

    def _book(self, rating: Rating) -> None:
        self.ctx.profile.practice.ratings[self.aids] = rating
        self.ctx.save()


class Timekeeper:
    """Holds seat 1 in a time trial."""

    def __init__(self) -> None:
        self.controller = Controller()

    def act(self, view: DuelView) -> None:
        return None


class TimeTrial(PracticeContest):
    """It keeps to its `day`, though midnight may pass or the clock be changed."""

    kind = "trial"

    def __init__(self, ctx: Context, day: date, leave: Callable[[], object]) -> None:
        self.day = day
        super().__init__(ctx, leave)

    def prepare(self) -> None:
        super().prepare()
        best = self.ctx.profile.practice.trial(self.aids, self.day)
        self.ghost = pace_of(best.ghost) if best else []

    def deal(self) -> Duel:
        return daily_deal(self.day)

    def racers(self) -> list[Racer]:
        return [self._person(), Timekeeper()]

    def stake(self, quitter: int | None) -> str:
        return "This run is not counted. Your best time stays."

    def quitter(self) -> None:
        return None

    def finish(self, result: Result, ticks: int) -> None:
        if self.last_tape and (run := cut(self.last_tape, solo=True)):
            self.ctx.profile.practice.add_run(self.aids, self.day, run)
            self.ctx.save()

    @property
    def caption(self) -> str:
        return f"The deal of {format_day(self.day)}"
