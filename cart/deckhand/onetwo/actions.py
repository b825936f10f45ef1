"""The two things that a player can do in a tick."""

from dataclasses import dataclass

from deckhand.onetwo.rules import PILES, SLOTS


@dataclass(frozen=True)
class Play:
    """Lay the card in a slot on a pile. Pile N is seat N's own."""

    slot: int
    pile: int

    def __post_init__(self) -> None:
        check_number("slot", self.slot, SLOTS)
        check_number("pile", self.pile, PILES)


@dataclass(frozen=True)
class Refill:
    """Fill an empty slot from the top of the stock. Slot 0 is its owner's left-most."""

    slot: int

    def __post_init__(self) -> None:
        check_number("slot", self.slot, SLOTS)


Action = Play | Refill


def check_number(what: str, number: int, allowed: tuple[int, ...]) -> None:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"there is no {what} {number!r}: they run from 0 to {allowed[-1]}")
