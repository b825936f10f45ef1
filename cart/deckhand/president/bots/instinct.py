"""What a trained network makes of a position, at a glance."""

from deckhand.president.bots import layout
from deckhand.president.bots.network import ONE, network
from deckhand.president.bots.position import Play, Position
from deckhand.president.bots.senses import senses, traits

# The unit of scores, and the worth of a certain first place.
WHOLE = ONE * ONE
# What the best of the other places is worth; the last is worth nothing.
RUNNER_UP_PERCENT = 30


def prize(place: int, players: int) -> int:
    if place == 0:
        return WHOLE
    return WHOLE * RUNNER_UP_PERCENT * (players - 1 - place) // (100 * (players - 2))


class Instinct:
    def __init__(self, level: str, party: bool) -> None:
        self._network = network(level, party)

    def scores(self, position: Position, plays: list[Play]) -> list[int]:
        """A play that scores WHOLE more than another is e times as likely to be the right one."""
        liking = self._answers(position).__getitem__
        return [sum(map(liking, found)) for found in traits(position, plays)]

    def play(self, position: Position, plays: list[Play]) -> Play:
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
        return self._network.answers(senses(position, self._network.rival_slots))
