"""A person's chance to complete the circle out of turn, and the moment that the table waits."""

from deckhand.president.game_feed import GameFeed
from deckhand.president.moves import Move
from deckhand.president.questions import Decline, Question

FAIR_MOMENT_TICKS = 130  # of real time, whatever the pace


class CircleCue:
    def __init__(self, sitting: GameFeed, seat: int) -> None:
        view = sitting.views[seat]
        assert view.game
        self.seat = seat
        self.move: Move = min(view.game.moves, key=lambda move: len(set(move.ranks)))
        # The chance is still there a turn later, but the table waits for a person only once.
        self.fresh = view.question is Question.CLAIM
        self._ticks = FAIR_MOMENT_TICKS * self.fresh
        self._sitting = sitting

    @property
    def waited_for(self) -> bool:
        return self._ticks > 0

    @property
    def time_left(self) -> float:
        return self._ticks / FAIR_MOMENT_TICKS

    def update(self) -> None:
        if self._ticks == 1:
            self._sitting.send(self.seat, Decline())
        self._ticks = max(0, self._ticks - 1)

    def claim(self) -> None:
        self._sitting.send(self.seat, self.move)


def cues_for(sitting: GameFeed) -> list[CircleCue]:
    """With two decks, more than one person may have the chance."""
    claims = (Question.CLAIM, Question.LATE_CLAIM)
    return [CircleCue(sitting, s) for s in sitting.players if sitting.views[s].question in claims]
