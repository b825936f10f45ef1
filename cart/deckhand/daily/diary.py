"""What a profile keeps of the daily deal. Streaks are counted from the days, never stored."""

from dataclasses import dataclass, field
from datetime import date

from deckhand.daily.months import (
    MONTHS,
    MOST_MONTHS,
    PLACINGS,
    UNPLAYED,
    DayPlace,
    count_played,
    first_of,
    length_of,
    month_of,
    month_to_drop,
)
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import OWNER

MOST_DAYS = date.max.toordinal()


@dataclass
class DailyTry:
    """It belongs to the day on which it was begun, whatever the clock says later."""

    day_text: str
    match: Match
    hinted: bool = False  # noted as the game ends, when the match lets go of its record

    def __post_init__(self) -> None:
        date.fromisoformat(self.day_text)
        match = self.match
        if match.kind is not MatchKind.DAILY or not match.people[OWNER].human:
            raise ValueError("the match is not a daily deal")
        if not (match.record or match.unseen):
            raise ValueError("a try has neither a game nor a result")

    @property
    def day(self) -> date:
        return date.fromisoformat(self.day_text)

    @property
    def placing(self) -> DayPlace | None:
        """Once the game is over."""
        match = self.match
        return None if match.record else DayPlace(match.ranking.index(OWNER) + 1, self.hinted)


@dataclass
class Diary:
    months: dict[str, str] = field(default_factory=dict)  # "2030-06": "..1b3", a letter a day
    # Each is kept until its result has been shown.
    ranked: DailyTry | None = None
    practice: DailyTry | None = None
    # What the months that had to make room were worth.
    dropped_days: int = 0
    dropped_streak: int = 0

    def __post_init__(self) -> None:
        if len(self.months) > MOST_MONTHS:
            raise ValueError(f"there are more than {MOST_MONTHS} months")
        for key, letters in self.months.items():
            month = _month_called(key)
            if month not in MONTHS or _key(month) != key:
                raise ValueError(f"there is no month {key!r}")
            if len(letters) > length_of(month) or set(letters) - {UNPLAYED, *PLACINGS}:
                raise ValueError(f"the days of {key} are impossible")
        if not all(0 <= count <= MOST_DAYS for count in (self.dropped_days, self.dropped_streak)):
            raise ValueError("the count of earlier days is impossible")

    @property
    def days_played(self) -> int:
        return self.dropped_days + sum(map(count_played, self.months.values()))

    @property
    def best_streak(self) -> int:
        days, before = [], None
        for month, letters in sorted(self.by_month.items()):
            days += [UNPLAYED * (before != month - 1), letters.ljust(length_of(month), UNPLAYED)]
            before = month
        return max(self.dropped_streak, *map(len, "".join(days).split(UNPLAYED)))

    @property
    def by_month(self) -> dict[int, str]:
        return {_month_called(key): letters for key, letters in self.months.items()}

    def letters_of(self, month: int) -> str:
        return self.months.get(_key(month), "")

    def placing(self, day: date) -> DayPlace | None:
        return PLACINGS.get(self.letters_of(month_of(day))[day.day - 1 : day.day])

    def streak(self, today: date) -> int:
        """Days in a row up to today; or up to yesterday, while today is still to be played."""
        month, days, streak = month_of(today), today.day - (not self.placing(today)), 0
        while True:
            run = self.letters_of(month)[:days].ljust(days, UNPLAYED).rpartition(UNPLAYED)[2]
            streak += len(run)
            month -= 1
            if len(run) < days or month not in MONTHS:
                return streak
            days = length_of(month)

    def enter(self, day: date, placing: DayPlace) -> None:
        """A day keeps its first place."""
        if self.placing(day):
            return
        month = month_of(day)
        letters = self.letters_of(month).ljust(day.day, UNPLAYED)
        self.months[_key(month)] = letters[: day.day - 1] + placing.letter + letters[day.day :]
        while (dropped := month_to_drop(self.by_month, month)) is not None:
            self.dropped_streak = self.best_streak
            days = self.dropped_days + count_played(self.months.pop(_key(dropped)))
            self.dropped_days = min(days, MOST_DAYS)

    def try_on(self, day: date) -> DailyTry | None:
        return next((t for t in (self.ranked, self.practice) if t and t.day == day), None)

    def forget(self, finished: DailyTry) -> None:
        self.ranked = None if self.ranked is finished else self.ranked
        self.practice = None if self.practice is finished else self.practice


def _key(month: int) -> str:
    return first_of(month).isoformat()[:7]


def _month_called(key: str) -> int:
    return int(key[:4]) * 12 + int(key[5:]) - 1
