"""What the stick keeps of One-two beyond the ladder."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from deckhand.onetwo.ladder import MOST, PLAYERS, RIVALS
from deckhand.onetwo.rating import Rating
from deckhand.onetwo.reel import RaceReel

MOST_KEPT_RACES = 8
MOST_TRIALS = 8  # for each choice of aids
AIDS_KEYS = ("", "keys", "refill", "keys+refill")

RaceKind = Literal["ladder", "endless", "trial", "two players"]


@dataclass
class KeptRace:
    kind: RaceKind
    sailors: tuple[str, str]
    reel: RaceReel

    def __post_init__(self) -> None:
        for name in self.sailors:
            if name not in (*PLAYERS, *RIVALS):
                raise ValueError(f"One-two has nobody called {name!r}")
        if self.reel.solo != (self.kind == "trial"):
            raise ValueError("a kept race is not of the kind that it says")


@dataclass
class DailyBest:
    """One day's deal, and the best run on it."""

    day: str  # as "2030-06-01"
    ghost: RaceReel
    runs: int = 1

    def __post_init__(self) -> None:
        if date.fromisoformat(self.day).isoformat() != self.day:
            raise ValueError(f"{self.day!r} is not a day")
        if not (self.ghost.solo and 0 < self.runs <= MOST):
            raise ValueError(f"the time trial of {self.day} does not add up")


@dataclass
class Practice:
    races: list[KeptRace] = field(default_factory=list)  # newest first
    ratings: dict[str, Rating] = field(default_factory=dict)  # by the aids' key
    # By the aids' key, and then last raced first: the order owes nothing to the clock.
    trials: dict[str, list[DailyBest]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(self.races) > MOST_KEPT_RACES:
            raise ValueError(f"there are more than {MOST_KEPT_RACES} kept races")
        for key in (*self.ratings, *self.trials):
            if key not in AIDS_KEYS:
                raise ValueError(f"One-two has no options called {key!r}")
        for trials in self.trials.values():
            if not len({trial.day for trial in trials}) == len(trials) <= MOST_TRIALS:
                raise ValueError("there are too many time trials, or two of one day")

    def keep(self, race: KeptRace) -> None:
        self.races = [race, *self.races][:MOST_KEPT_RACES]

    def rating(self, aids: str) -> Rating:
        return self.ratings.get(aids) or Rating()

    def trial(self, aids: str, day: date) -> DailyBest | None:
        trials = self.trials.get(aids, [])
        return next((trial for trial in trials if trial.day == day.isoformat()), None)

    def fastest_trial(self, aids: str) -> DailyBest | None:
        return min(self.trials.get(aids, []), key=lambda trial: trial.ghost.ticks, default=None)

    def add_run(self, aids: str, day: date, run: RaceReel) -> None:
        """A full list drops the deal that was raced longest ago, but never the fastest."""
        trials = self.trials.setdefault(aids, [])
        if old := self.trial(aids, day):
            trials.remove(old)
            best = run if run.ticks < old.ghost.ticks else old.ghost
            trials.insert(0, DailyBest(old.day, best, min(MOST, old.runs + 1)))
        else:
            trials.insert(0, DailyBest(day.isoformat(), run))
        if len(trials) > MOST_TRIALS:
            trials.pop(-2 if trials[-1] is self.fastest_trial(aids) else -1)
