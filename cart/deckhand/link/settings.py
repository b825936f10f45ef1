"""What the host decides about a table."""

from dataclasses import dataclass, field
from typing import Literal

from deckhand.president.people import check_level
from deckhand.president.rules import Rules

CLOCKS = (0, 10, 20, 30, 60)
WAITS = (10, 30, 60, 120, 300)
BEST_OF = (1, 3, 5, 7)
QUEUE = 8  # who can take turns at One-two
MOST_SECONDS = 3600
LONGEST_MATCH = 1000


@dataclass(frozen=True)
class TableSettings:
    rules: Rules = field(default_factory=Rules.party)
    level: str = "normal"  # of the bots
    length: int = 0  # in games; 0 is endless
    clock: int = 0  # seconds for a turn; 0 is no clock
    wait: int = 30  # seconds for which somebody may be away before a bot plays their seat
    game: Literal["president", "onetwo"] = "president"
    best_of: int = 3  # races, in a match of One-two
    winner_stays: bool = True  # or else both go to the back of the queue

    @property
    def seats(self) -> int:
        return QUEUE if self.game == "onetwo" else self.rules.players

    def __post_init__(self) -> None:
        check_level(self.level)
        if self.best_of not in BEST_OF:
            raise ValueError("a match of One-two is the best of 1, 3, 5 or 7")
        if not 0 <= self.length <= LONGEST_MATCH:
            raise ValueError(f"a match has at most {LONGEST_MATCH} games")
        if not (0 <= self.clock <= MOST_SECONDS and 1 <= self.wait <= MOST_SECONDS):
            raise ValueError(f"the clock and the wait are at most {MOST_SECONDS} seconds")
