"""What one seat may know."""

from dataclasses import dataclass

from deckhand.cards import Card
from deckhand.president.events import Event
from deckhand.president.exchange import Trade
from deckhand.president.moves import Move, Moves
from deckhand.president.pile import Pile
from deckhand.president.rules import Rules
from deckhand.president.titles import Title


@dataclass(frozen=True)
class View:
    """Built from the seat's own cards and from what is public, so nothing hidden can leak."""

    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]
    turn: int | None
    counts: tuple[int, ...]  # cards in each hand, by seat
    pile: Pile
    passed: frozenset[int]
    standings: tuple[int, ...]
    events: tuple[Event, ...]  # since the deal
    titles: tuple[Title, ...]  # by seat; empty in a first game
    trade: Trade | None  # this seat's own part in the exchange

    @property
    def top(self) -> Move | None:
        """The set to beat."""
        return self.pile.top.move if self.pile.top else None

    def legal_moves(self) -> Moves:
        return Moves(self.moves)
