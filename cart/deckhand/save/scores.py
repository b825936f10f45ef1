"""Three tables with a top ten for each level, and the scores that are still waiting for a name."""

from collections import Counter
from dataclasses import dataclass, field, replace

from deckhand.president.people import LEVELS
from deckhand.words import check_name

TABLES = ("points", "reigns", "party_reigns")
PLACES = 10
HIGHEST = 999_999
LEVEL_LENGTH = 8


@dataclass(frozen=True)
class Entry:
    name: str
    value: int
    level: str  # of the computer players
    hinted: bool = False
    people_only: bool = False  # no computer sat at the table

    def __post_init__(self) -> None:
        check_name(self.name)
        if not 1 <= self.value <= HIGHEST:
            raise ValueError(f"a score of {self.value} is not between 1 and {HIGHEST}")
        if len(self.level) > LEVEL_LENGTH or not self.level.isprintable():
            raise ValueError(f"{self.level!r} is not a level")


@dataclass(frozen=True)
class Pending:
    """A score that has earned its place. It is saved, so that switching off cannot lose it."""

    table: str
    entry: Entry

    def __post_init__(self) -> None:
        if self.table not in TABLES:
            raise ValueError(f"there is no top ten called {self.table!r}")


@dataclass
class Scores:
    """Each table holds all its levels in one list, best first."""

    points: list[Entry] = field(default_factory=list)
    reigns: list[Entry] = field(default_factory=list)
    party_reigns: list[Entry] = field(default_factory=list)
    last_name: str = ""
    pending: list[Pending] = field(default_factory=list)

    def __post_init__(self) -> None:
        for table in TABLES:
            values = [entry.value for entry in self._all(table)]
            by_level = Counter(entry.level for entry in self._all(table))
            if max(by_level.values(), default=0) > PLACES or values != sorted(values, reverse=True):
                raise ValueError(f"the {table} table is not a top ten, best first")
        if len(self.pending) > PLACES * len(TABLES) * len(LEVELS):
            raise ValueError("more scores are waiting than the tables have places")
        if self.last_name:
            check_name(self.last_name)

    def top_ten(self, table: str, level: str) -> list[Entry]:
        return [entry for entry in self._all(table) if entry.level == level]

    def offer(
        self,
        table: str,
        value: int,
        level: str,
        name: str,
        hinted: bool = False,
        people_only: bool = False,
    ) -> bool:
        """Queue a score for naming, if it makes its level's ten. Nothing is no score."""
        if value < 1:
            return False
        offered = Pending(table, Entry(name, min(value, HIGHEST), level, hinted, people_only))
        self.pending.append(offered)
        self._drop_outranked(table, level)
        return any(waiting is offered for waiting in self.pending)

    def place_for(self, pending: Pending) -> int:
        """Where it goes, from 0: below every earlier score that is as good."""
        ten = self.top_ten(pending.table, pending.entry.level)
        return sum(entry.value >= pending.entry.value for entry in ten)

    def claim(self, name: str, pending: Pending | None = None) -> int:
        """Enter a waiting score, or else the oldest, under this name, and return its place."""
        pending = pending or self.pending[0]
        new, place = replace(pending.entry, name=name), self.place_for(pending)
        entries = self._all(pending.table)
        entries.insert(sum(entry.value >= new.value for entry in entries), new)
        for index in reversed(self._indexes(pending.table, new.level)[PLACES:]):
            del entries[index]
        self.pending.remove(pending)
        return place

    def rename(self, table: str, level: str, place: int, name: str) -> None:
        entries, index = self._all(table), self._indexes(table, level)[place]
        entries[index] = replace(entries[index], name=name)

    def _all(self, table: str) -> list[Entry]:
        return dict(zip(TABLES, (self.points, self.reigns, self.party_reigns), strict=True))[table]

    def _indexes(self, table: str, level: str) -> list[int]:
        return [index for index, entry in enumerate(self._all(table)) if entry.level == level]

    def _drop_outranked(self, table: str, level: str) -> None:
        """Forget the waiting scores that would not be in the ten once all were entered."""
        waiting = [p.entry for p in self.pending if (p.table, p.entry.level) == (table, level)]
        ranked = sorted(self.top_ten(table, level) + waiting, key=lambda entry: -entry.value)
        self.pending = [
            pending
            for pending in self.pending
            if not any(pending.entry is entry for entry in ranked[PLACES:])
        ]
