"""What a trained network makes of each play, at a glance."""

from deckhand.president.bots.features import Description
from deckhand.president.bots.network import ONE, network
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import thinned
from deckhand.president.combos import Combo
from deckhand.slices import Steps

# The unit of scores.
WHOLE = ONE * ONE
PLAYS_A_SLICE = 3


def scores(name: str, position: Position, plays: list[Combo]) -> Steps[list[int]]:
    """From the network of that name."""
    yield
    brain, description = network(name), Description(thinned(position))
    context = brain.context(description.features())
    found: list[int] = []
    for play in plays:
        if len(found) % PLAYS_A_SLICE == 0:
            yield
        found.append(brain.score(context, description.traits(play)))
    return found


def favourite(name: str, position: Position, plays: list[Combo]) -> Steps[Combo]:
    if len(plays) == 1:
        return plays[0]
    found = yield from scores(name, position, plays)
    return plays[found.index(max(found))]
