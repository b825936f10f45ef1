"""What one seat may know."""

from dataclasses import dataclass

from deckhand.cards import Card
from deckhand.president.events import Event
from deckhand.president.exchange import Trade
from deckhand.president.judge import Judge
from deckhand.president.moves import Move, Moves
from deckhand.president.pile import Pile
from deckhand.president.rules import Rules
from deckhand.president.titles import Title
from deckhand.president.trick import Trick

ONLOOKER = -1  # in place of a seat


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
    trick: Trick  # what is in force: `reversed`, `revolution`, `jack_back` and `lock`

    @property
    def top(self) -> Move | None:
        """The set to beat."""
        return self.pile.top.move if self.pile.top else None

    @property
    def judge(self) -> Judge:
        """Says what a move of this seat's would mean, or why it would be refused."""
        return Judge(self.rules, self.trick, self.seat, self.hand, self.turn)

    def legal_moves(self) -> Moves:
        return Moves(self.moves)
