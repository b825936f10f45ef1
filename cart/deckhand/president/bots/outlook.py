"""The place that a seat can expect after each of its moves, by the coach's network."""

from collections.abc import Sequence

from deckhand.president.bots.features import Briefing
from deckhand.president.bots.layout import TRAITS
from deckhand.president.bots.network import WHOLE, network
from deckhand.president.bots.reading import as_combo, read, thinned
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps

# Expected places are counted in thousandths, from 0 for a certain first.
A_PLACE = 1000
# Asked about this, the network answers for the position: from -1/2 for last to 1/2 for first.
# Asked about a play, it answers with what that play adds.
NO_PLAY = [0] * len(TRAITS)
# Both answers are this many times too large, so that rounding the weights loses little.
MAGNIFIED = 8


def expected_places(view: View, moves: Sequence[Move]) -> Steps[list[int]]:
    """If the seat plays as the master does from then on. It goes by the view alone."""
    position = read(view)
    yield
    coach, briefing = network("coach"), Briefing(thinned(position))
    context = coach.context(briefing.features())
    standing = WHOLE // 2 + coach.score(context, NO_PLAY) // MAGNIFIED
    last = view.rules.players - 1
    best, worst = len(position.top_places), last - len(position.bottom_places)
    places = []
    for move in moves:
        yield
        play = as_combo(move, view)
        if position.courts_foul(play):
            places.append(worst * A_PLACE)
        elif play.size == len(view.hand):
            places.append(best * A_PLACE)
        else:
            score = standing + coach.score(context, briefing.traits(play)) // MAGNIFIED
            place = (WHOLE - score) * last * A_PLACE // WHOLE
            places.append(min(max(place, best * A_PLACE), worst * A_PLACE))
    return places
