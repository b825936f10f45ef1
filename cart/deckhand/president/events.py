"""What a move brings about. All of it is public: any seat may know every event."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from deckhand.president.moves import Move


class Effect(Enum):
    # What a play does to the round. It has exactly one of these.
    TOP = "top"  # it is the set to beat
    SKIP = "skip"  # it is the set to beat, and the next player loses a turn
    CUT = "cut"  # it wins the round at once
    CIRCLE = "circle"  # it completes a rank, and wins the round at once
    ASIDE = "aside"  # it is shed, and the set to beat stays

    # It may have any of these as well.
    EIGHT_CUT = "eight_cut"
    SPADE_THREE = "spade_three"
    REVOLUTION = "revolution"
    JACK_BACK = "jack_back"
    LOCK = "lock"
    SOCIAL = "social"
    FOUL = "foul"


Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class Played:
    __match_args__ = ("seat", "move", "effect")

    seat: int
    move: Move
    effects: Effects

    @property
    def effect(self) -> Effect:
        """What it does to the round."""
        return self.effects[0]


@dataclass(frozen=True)
class Passed:
    seat: int


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class WentOut:
    seat: int
    place: int  # 0 is first; after a foul, the worst that was left
    cards_left: int  # in all other hands, at that moment


@dataclass(frozen=True)
class Fell:
    """The President was not the first out. Their cards leave the game unseen."""

    seat: int
    place: int
    cards: int


@dataclass(frozen=True)
class RoundWon:
    seat: int
    cards: int  # laid in that round


@dataclass(frozen=True)
class GameOver:
    standings: tuple[int, ...]


@dataclass(frozen=True)
class Ordered:
    """A sip. It belongs to the match, so it is not among a game's events."""

    seat: int
    target: int


Event = Played | Passed | Skipped | WentOut | Fell | RoundWon | GameOver


def disgraces_in(events: Iterable[Event]) -> dict[int, str]:
    """By seat: "foul" or "fell"."""
    found = {}
    for event in events:
        if isinstance(event, Fell):
            found[event.seat] = "fell"
        elif isinstance(event, Played) and Effect.FOUL in event.effects:
            found[event.seat] = "foul"
    return found
