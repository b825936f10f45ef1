"""What a tick reports. The screen animates these, and the tally counts them."""

from dataclasses import dataclass
from typing import Literal

from deckhand.cards import Card

Result = Literal[0, 1, "draw"]


@dataclass(frozen=True)
class Laid:
    seat: int
    slot: int
    pile: int
    card: Card


@dataclass(frozen=True)
class Refilled:
    seat: int
    slot: int
    card: Card


@dataclass(frozen=True)
class Missed:
    """A card that stayed in its slot. Only a stumble costs its player any time."""

    seat: int
    slot: int
    pile: int
    why: Literal["stumble", "too late", "dead heat"]


@dataclass(frozen=True)
class Called:
    """Nobody can move, so "One-two" begins."""

    again: bool


@dataclass(frozen=True)
class Turned:
    """A call put this card on its seat's own pile, from a slot or (None) from the stock."""

    seat: int
    slot: int | None
    card: Card


@dataclass(frozen=True)
class Stalled:
    """Nobody has moved for five seconds, though these seats could."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    result: Result


Event = Laid | Refilled | Missed | Called | Turned | Stalled | Ended
