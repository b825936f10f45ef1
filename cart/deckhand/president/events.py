"""What a move brings about. All of it is public: any seat may know every event."""

from dataclasses import dataclass
from enum import Enum

from deckhand.president.moves import Move


class Effect(Enum):
    """What a play does to the round."""

    TOP = "top"  # it is the set to beat
    SKIP = "skip"  # it is the set to beat, and the next player loses a turn
    CUT = "cut"  # it wins the round at once
    CIRCLE = "circle"  # it completes a rank, and wins the round at once
    ASIDE = "aside"  # it is shed, and the set to beat stays


@dataclass(frozen=True)
class Played:
    seat: int
    move: Move
    effect: Effect


@dataclass(frozen=True)
class Passed:
    seat: int


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class WentOut:
    seat: int
    place: int  # 0 is first
    cards_left: int  # in all other hands, at that moment


@dataclass(frozen=True)
class RoundWon:
    seat: int
    cards: int  # laid in that round


@dataclass(frozen=True)
class GameOver:
    standings: tuple[int, ...]


Event = Played | Passed | Skipped | WentOut | RoundWon | GameOver
