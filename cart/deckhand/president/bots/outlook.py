"""The place that a seat can expect after each of its moves."""

from collections.abc import Sequence

from deckhand.president.bots.determinize import Determinizer
from deckhand.president.bots.heuristics import sensible_play
from deckhand.president.bots.reading import as_combo, dice, read
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps

# Expected places are counted in thousandths, from 0 for a certain first.
A_PLACE = 1000
DEALS = 12


def expected_places(view: View, moves: Sequence[Move]) -> Steps[list[int]]:
    """If the seat plays well from then on. It goes by the view alone."""
    deals, totals = Determinizer(view, read(view), dice(view, 0)), [0] * len(moves)
    for _ in range(DEALS):
        deal = next(deals)
        for index, move in enumerate(moves):
            position = deal.copy()
            position.play(as_combo(move, view))
            while position.sizes[view.seat] and not position.over:
                position.play(sensible_play(position))
            totals[index] += position.standings.index(view.seat)
            yield
    return [total * A_PLACE // DEALS for total in totals]
