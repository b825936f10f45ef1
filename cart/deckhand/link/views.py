"""A seat's view in two parts: the table, which is the same for all, and what is the seat's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from deckhand.cards import Card
from deckhand.president.events import Event
from deckhand.president.exchange import Trade
from deckhand.president.moves import Move
from deckhand.president.questions import Question
from deckhand.president.table_view import TableView


@dataclass(frozen=True)
class Own:
    seat: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]
    trade: Trade | None
    dealt: tuple[Card, ...]  # until the first move
    tribute: tuple[Card, ...]
    question: Question | None
    order_targets: tuple[int, ...]
    why_no_orders: str


def own_part(view: TableView) -> Own:
    game = view.game
    hand, moves, trade = (game.hand, game.moves, game.trade) if game else ((), (), None)
    dealt = () if game and game.events else view.dealt
    orders = (view.order_targets, view.why_no_orders)
    return Own(view.seat, hand, moves, trade, dealt, view.tribute, view.question, *orders)


def with_history(view: TableView, history: Sequence[Event]) -> TableView:
    """The history is most of a view, so it is sent only once."""
    return replace(view, game=view.game and replace(view.game, events=tuple(history)))


def with_own(public: TableView, own: Own) -> TableView:
    game = public.game and replace(
        public.game, seat=own.seat, hand=own.hand, moves=own.moves, trade=own.trade
    )
    return replace(
        public,
        seat=own.seat,
        game=game,
        dealt=own.dealt,
        tribute=own.tribute,
        question=own.question,
        order_targets=own.order_targets,
        why_no_orders=own.why_no_orders,
    )
