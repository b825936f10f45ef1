"""What passes between the game and a bot's process: a pickled call, and a line of JSON back."""

from dataclasses import dataclass
from typing import NamedTuple

PATIENCE = 5.0  # seconds for a move or a gift
LOADING_FACTOR = 3  # an import and a constructor get this many times as long
MOST_JOURNAL_ENTRIES = 50_000  # a day or two of play


class BotCall(NamedTuple):
    """The process holds a bot for each seat, and makes a new one when `game` changes."""

    seat: int
    game: int
    seed: int
    method: str = ""  # "choose" or "give"; with none, the bot is only made
    arguments: tuple[object, ...] = ()


class BotReply(NamedTuple):
    cards: str | None = None  # None if the bot leaves it to us
    seconds: float = 0.0  # of processor time
    printed: bool = False
    fault: str = ""
    trace: str = ""


@dataclass(slots=True)
class JournalEntry:
    """How one call went, for a crash report."""

    ticks: int = 0
    answered: bool = False  # or else it was overtaken, or the run ended
    cards: str | None = None
    printed: bool = False
    fault: str = ""
