"""What a trained network makes of a position, at a glance."""

from functools import cache

from deckhand.president.bots import layout
from deckhand.president.bots.features import features, traits
from deckhand.president.bots.network import ONE, network
from deckhand.president.bots.position import Position
from deckhand.president.combos import Combo
from deckhand.president.options import PLAIN, PRESETS
from deckhand.president.rules import Rules

# The unit of scores, and the worth of a certain first place.
WHOLE = ONE * ONE
# What the best of the other places is worth; the last is worth nothing.
RUNNER_UP_PERCENT = 30
# The options that bear on no choice of move.
_OFF_THE_TABLE = ("sips", "orders", "exchange", "opener", "leader", "seats")


def prize(place: int, players: int) -> int:
    if place == 0:
        return WHOLE
    return WHOLE * RUNNER_UP_PERCENT * (players - 1 - place) // (100 * (players - 2))


@cache
def trained_for(rules: Rules) -> str | None:
    """The preset whose networks know how these rules play, if there is one."""
    for name in ("classic", "party"):
        usual = {**PLAIN, **PRESETS[name]}
        played_as = rules.changed(**{option: usual[option] for option in _OFF_THE_TABLE})
        if played_as.name == name:
            return name
    return None


class Policy:
    def __init__(self, level: str, rules: Rules) -> None:
        self._network = network(f"{trained_for(rules)}-{level}")

    def scores(self, position: Position, plays: list[Combo]) -> list[int]:
        """A play that scores WHOLE more than another is e times as likely to be the right one."""
        liking = self._answers(position).__getitem__
        return [sum(map(liking, found)) for found in traits(position, plays)]

    def play(self, position: Position, plays: list[Combo]) -> Combo:
        """The one that it likes best."""
        if len(plays) == 1:
            return plays[0]
        for play in plays:
            if play.size == position.sizes[position.turn]:
                return play
        scores = self.scores(position, plays)
        return plays[scores.index(max(scores))]

    def worth(self, position: Position) -> int:
        """The prize that the seat to move can expect."""
        return min(max(self._answers(position)[layout.WORTH], 0), WHOLE)

    def _answers(self, position: Position) -> tuple[int, ...]:
        return self._network.answers(features(position, self._network.rival_slots))
