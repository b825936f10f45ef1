"""Your turn in a puzzle: the President table's own, over an open position."""

from collections.abc import Callable
from dataclasses import replace

from deckhand.president.bots import Advice
from deckhand.president.combos import as_move
from deckhand.president.events import Effect, Played
from deckhand.president.judge import Judge
from deckhand.president.pile import Pile
from deckhand.president.state import State
from deckhand.president.table_view import TableView
from deckhand.president.view import View
from deckhand.puzzles.puzzle import YOU
from deckhand.scenes.president.requests import Desk
from deckhand.scenes.president.turn import Turn
from deckhand.slices import Steps


def view_of(state: State) -> TableView:
    """Your turn, as the President table's own pieces expect to be told of it."""
    assert state.cards
    rules, trick, hand = state.rules, state.trick, state.cards[YOU]
    pile = Pile()
    if trick.top.size:
        pile = pile.after(Played(trick.owner, as_move(rules, trick.top), (Effect.TOP,)))
    moves = tuple(Judge(rules, trick, YOU, hand, YOU).legal_moves())
    sizes = tuple(state.sizes)
    game = View(rules, YOU, hand, moves, YOU, sizes, pile, frozenset(), (), (), (), None, trick)
    return TableView(rules, YOU, 0, (), 0, False, game, hand, (), None, (), "")


class PuzzleTurn(Turn):
    """The usual turn, with the solver's advice and no sips."""

    def __init__(
        self, desk: Desk, state: State, advice: Callable[[], Advice], on_hint: Callable[[], None]
    ) -> None:
        view = view_of(state)
        super().__init__(desk, replace(view, rules=view.rules.changed(sips=False)), on_hint)
        self._give_advice = advice

    def advice(self) -> Steps[Advice]:
        yield
        return self._give_advice()
