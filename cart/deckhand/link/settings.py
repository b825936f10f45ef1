"""What the host decides about a table."""

from dataclasses import dataclass, field

from deckhand.president.people import check_level
from deckhand.president.rules import Rules

CLOCKS = (0, 10, 20, 30, 60)
WAITS = (10, 30, 60, 120, 300)
MOST_SECONDS = 3600
LONGEST_MATCH = 1000


@dataclass(frozen=True)
class TableSettings:
    rules: Rules = field(default_factory=Rules.party)
    level: str = "normal"  # of the bots
    length: int = 0  # in games; 0 is endless
    clock: int = 0  # seconds for a turn; 0 is no clock
    wait: int = 30  # seconds for which somebody may be away before a bot plays their seat

    @property
    def seats(self) -> int:
        return self.rules.players

    def __post_init__(self) -> None:
        check_level(self.level)
        if not 0 <= self.length <= LONGEST_MATCH:
            raise ValueError(f"a match has at most {LONGEST_MATCH} games")
        if not (0 <= self.clock <= MOST_SECONDS and 1 <= self.wait <= MOST_SECONDS):
            raise ValueError(f"the clock and the wait are at most {MOST_SECONDS} seconds")
