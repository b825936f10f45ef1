"""What the referee asks of a seat, and what a seat can say."""

from dataclasses import dataclass
from enum import Enum

from deckhand.cards import Card
from deckhand.president.moves import Move


class Question(Enum):
    ORDER = "order"  # the dealer's one sip: an Order, or a Decline
    GIFT = "gift"
    MOVE = "move"
    CLAIM = "claim"  # the circle, out of turn: the Move, or a Decline
    LATE_CLAIM = "late claim"  # it is still open after a Decline, but nobody waits for it


@dataclass(frozen=True)
class Gift:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Order:
    """It needs no question: it may come whenever the rules allow one."""

    target: int


@dataclass(frozen=True)
class Decline:
    """Go on without me."""


Answer = Move | Gift | Order | Decline
