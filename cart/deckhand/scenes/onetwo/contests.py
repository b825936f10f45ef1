"""Who races, and what is at stake: a rung of the ladder, bragging rights, or nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import Sailor, post_of, sailor, temper_of
from deckhand.onetwo.events import Result
from deckhand.onetwo.ladder import PLAYERS, RIVALS, TO_WIN, Record, Series
from deckhand.onetwo.medals import Medal, medals_of
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tape import Tape
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.controls import KEYBOARD_HALVES
from deckhand.scenes.onetwo.layout import Layout
from deckhand.scenes.onetwo.racers import HumanRacer, Racer


class Contest(ABC):
    """A series of races between the same two. `leave` is where it leads afterwards."""

    layout = Layout()
    devices: Sequence[str] = ()  # one for each seat, when two people race
    leave_label = "Back"
    dizzying = False  # a string of wrong cards costs seat 0 more than its stumbles
    new_medals: Sequence[Medal] = ()  # from the last race

    def __init__(
        self, ctx: Context, sailors: Sequence[Sailor], place: str, leave: Callable[[], object]
    ) -> None:
        self.ctx = ctx
        self.sailors = sailors
        self.place = place
        self.leave = leave
        self.wins = [0, 0]
        self.news: list[str] = []  # what the last race changed
        self.last_tape: Tape | None = None

    def deal(self) -> Duel:
        return Duel.deal(self.ctx.new_seed())

    @abstractmethod
    def racers(self) -> list[Racer]:
        """Fresh hands for a new race."""

    def prepare(self) -> None:  # noqa: B027
        """A new race is about to be dealt."""

    def stake(self, quitter: int | None) -> str:
        """What it costs to leave a race after "Start!". Every way out warns in these words.

        A known `quitter` then loses through `finish`. With None, `abandon` is called instead.
        """
        if quitter is None:
            return "Nobody wins this race."
        return f"It counts as a loss for {self.sailors[quitter].name}."

    def begin(self) -> None:  # noqa: B027
        """The race has reached "Start!"."""

    def abandon(self) -> None:  # noqa: B027
        """The race was taken off the screen between "Start!" and its end."""

    def finish(self, result: Result, ticks: int) -> None:
        self.news = []
        if result == "draw":
            self.news.append("It counts for neither. Dealing again...")
        else:
            self.wins[result] += 1

    def quitter(self) -> int | None:
        """The seat that has just pressed SELECT, if that can be told."""
        return 0

    def verdict(self, winner: int) -> str:
        return f"{self.sailors[winner].name} wins!"

    @property
    def caption(self) -> str:
        """For the top bar, after the clock."""
        return ""

    @property
    def medals(self) -> Sequence[Medal]:
        return ()

    @property
    def again_label(self) -> str:
        return "Rematch"

    @property
    def split_keyboard(self) -> bool:
        return any(device in KEYBOARD_HALVES for device in self.devices)

    @property
    def has_story_waiting(self) -> bool:
        return False

    def _rival(self, key: str, seat: int) -> Rival:
        return Rival(temper_of(key), self.ctx.new_seed(), Controller(left_pile=seat))


class LadderContest(Contest):
    """A best of three. The ladder keeps its score, so it goes on wherever it was left."""

    leave_label = "Back to the ship"

    def __init__(self, ctx: Context, rival: str, leave: Callable[[], object]) -> None:
        ladder = ctx.profile.ladder
        super().__init__(ctx, (sailor(ladder.player), sailor(rival)), post_of(rival).place, leave)
        self.rival = rival
        self.dizzying = rival != RIVALS[0]
        self.prepare()

    def prepare(self) -> None:
        self.aids, self.new_medals = self.ctx.profile.aids.key, ()
        self._show(self.ctx.profile.ladder.series_against(self.rival))

    def racers(self) -> list[Racer]:
        return [
            HumanRacer(0, self.layout, self.ctx.pad, self.ctx.input, self.ctx.profile.aids),
            self._rival(self.rival, 1),
        ]

    def stake(self, quitter: int | None) -> str:
        if self.wins[1] == TO_WIN - 1:
            return f"It counts as a loss, and gives {self.sailors[1].name} the best of three."
        return "It counts as a loss."

    def begin(self) -> None:
        self.ctx.profile.ladder.begin(self.rival, self.aids)
        self.ctx.save()

    def abandon(self) -> None:
        if self.ctx.profile.ladder.forfeit_unfinished():
            self.ctx.save()
            self.ctx.effects.toast("The race you left counts as a loss")

    def finish(self, result: Result, ticks: int) -> None:
        super().finish(result, ticks)
        ladder = self.ctx.profile.ladder
        if result == "draw":
            ladder.draw()
        elif result == 1:
            self._show(ladder.lose())
        else:
            self._win(ticks)
        if result != "draw":
            self.news.insert(0, self._standing())
        self.ctx.save()

    def verdict(self, winner: int) -> str:
        return "You lose" if winner else "You win!"

    @property
    def caption(self) -> str:
        return "Best of three: {}-{}".format(*self.wins)

    @property
    def medals(self) -> Sequence[Medal]:
        return medals_of(self.record, self.rival)

    @property
    def again_label(self) -> str:
        return "Rematch" if self.series.decided else "Next race"

    @property
    def has_story_waiting(self) -> bool:
        ladder = self.ctx.profile.ladder
        return ladder.told < ladder.beaten

    def _show(self, series: Series) -> None:
        self.series, self.wins = series, [series.won, series.lost]

    def _standing(self) -> str:
        won, lost = self.wins
        name = self.sailors[1].name
        if self.series.decided:
            return f"You take it {won}-{lost}" if won > lost else f"{name} takes it {lost}-{won}"
        if won == lost:
            return f"{won}-{lost}: the next race decides"
        return f"You lead {won}-{lost}" if won else f"{name} leads {lost}-{won}"

    def _win(self, ticks: int) -> None:
        ladder = self.ctx.profile.ladder
        beaten, best = ladder.beaten, self.record.best_ticks
        medals = self.medals
        self._show(ladder.win(ticks))
        self.new_medals = [medal for medal in self.medals if medal not in medals]
        if beaten < ladder.beaten < len(RIVALS):
            self.news.append(f"{sailor(ladder.current_rival).name} will race you now")
        if self.new_medals:
            self.news.append("Both medals" if len(self.new_medals) > 1 else "A medal")
        elif best and ticks < best:
            self.news.append("Your best time")
        streak = ladder.logbook(self.aids).total.streak
        if streak > TO_WIN and len(self.news) < 2:  # the line has room for no more
            self.news.append(f"{streak} wins in a row")

    @property
    def record(self) -> Record:
        return self.ctx.profile.ladder.logbook(self.aids).record_against(self.rival)


class Exhibition(Contest):
    """The computer plays the player's seat, exactly as well as the rival. Nothing is recorded."""

    def __init__(self, ctx: Context, rung: int, leave: Callable[[], object]) -> None:
        self.rival = RIVALS[rung % len(RIVALS)]
        sailors = (sailor(PLAYERS[rung % len(PLAYERS)]), sailor(self.rival))
        super().__init__(ctx, sailors, post_of(self.rival).place, leave)

    def racers(self) -> list[Racer]:
        return [self._rival(self.rival, seat) for seat in SEATS]

    def quitter(self) -> None:
        return None
