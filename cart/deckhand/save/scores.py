"""The three top tens, and the scores that are still waiting for a name."""

from dataclasses import dataclass, field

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
    points: list[Entry] = field(default_factory=list)
    reigns: list[Entry] = field(default_factory=list)
    party_reigns: list[Entry] = field(default_factory=list)
    last_name: str = ""
    pending: list[Pending] = field(default_factory=list)

    def __post_init__(self) -> None:
        for table in TABLES:
            values = [entry.value for entry in self.top_ten(table)]
            if len(values) > PLACES or values != sorted(values, reverse=True):
                raise ValueError(f"the {table} table is not a top ten, best first")
        if len(self.pending) > PLACES * len(TABLES):
            raise ValueError("more scores are waiting than the tables have places")
        if self.last_name:
            check_name(self.last_name)

    def top_ten(self, table: str) -> list[Entry]:
        return dict(zip(TABLES, (self.points, self.reigns, self.party_reigns), strict=True))[table]

    def offer(self, table: str, value: int, level: str, name: str) -> bool:
        """Queue a score for naming, if it makes the ten. Nothing is no score."""
        if value < 1:
            return False
        offered = Pending(table, Entry(name, min(value, HIGHEST), level))
        self.pending.append(offered)
        self._drop_outranked(table)
        return any(waiting is offered for waiting in self.pending)

    def place_for(self, pending: Pending) -> int:
        """Where it goes, from 0: below every earlier score that is as good."""
        return sum(entry.value >= pending.entry.value for entry in self.top_ten(pending.table))

    def claim(self, name: str) -> int:
        """Enter the oldest waiting score under this name, and return its place."""
        pending = self.pending[0]
        place = self.place_for(pending)
        entries = self.top_ten(pending.table)
        entries.insert(place, Entry(name, pending.entry.value, pending.entry.level))
        del entries[PLACES:]
        del self.pending[0]
        return place

    def _drop_outranked(self, table: str) -> None:
        """Forget the waiting scores that would not be in the ten once all were entered."""
        waiting = [pending.entry for pending in self.pending if pending.table == table]
        best = sorted(self.top_ten(table) + waiting, key=lambda entry: -entry.value)[:PLACES]
        self.pending = [
            pending
            for pending in self.pending
            if pending.table != table or any(pending.entry is entry for entry in best)
        ]
