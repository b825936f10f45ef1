"""What a trained network makes of each play, at a glance."""

from functools import cache

from deckhand.president.bots.features import Briefing
from deckhand.president.bots.network import Network, network
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import thinned
from deckhand.president.combos import Combo
from deckhand.president.options import PLAIN, PRESETS
from deckhand.president.rules import Rules
from deckhand.slices import Steps

SPECIALITIES = ("classic", "party")
# The options that bear on no choice of move.
_OFF_THE_TABLE = ("sips", "orders", "exchange", "opener", "leader", "seats")
PLAYS_A_SLICE = 3


@cache
def network_for(level: str, rules: Rules) -> Network:
    """The master has one of its own for Classic and for Party. Below it, all ask hard's."""
    if level != "master":
        return network("hard")
    for name in SPECIALITIES:
        usual = {**PLAIN, **PRESETS[name]}
        if rules.changed(**{option: usual[option] for option in _OFF_THE_TABLE}).name == name:
            return network(f"master-{name}")
    return network("master")


def ranked(adviser: Network, position: Position, plays: list[Combo]) -> Steps[list[Combo]]:
    """The plays, with the one that it likes best first."""
    if len(plays) == 1:
        return plays
    scores = yield from scored(adviser, position, plays)
    return sorted(plays, key=lambda play: -scores[play])


def scored(adviser: Network, position: Position, plays: list[Combo]) -> Steps[dict[Combo, int]]:
    yield
    briefing = Briefing(thinned(position))
    context = adviser.context(briefing.features())
    scores: dict[Combo, int] = {}
    for play in plays:
        if len(scores) % PLAYS_A_SLICE == 0:
            yield
        scores[play] = adviser.score(context, briefing.traits(play))
    return scores
