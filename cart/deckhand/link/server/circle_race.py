"""Who was quickest to answer one position, by each player's own time and not by their distance.

A player's `Seen` and their answer come by the same road. So once as long has passed since their
`Seen` as the best answer took, no quicker one can still be on its way.
"""

from collections.abc import Iterable
from typing import NamedTuple

from deckhand.president.moves import Move

FAIR_MOMENT = 2.2  # seconds for which bots wait for a person to claim the circle
JITTER = 0.15
LATEST_SIGHT = 1.5  # after the position should be showing; a slower screen is not waited for
TRUST = 0.4  # by which a player's own time may be shorter than the one that the server saw


class Attempt(NamedTuple):
    reaction: float
    seat: int
    move: Move
    not_before: float


class CircleRace:
    def __init__(self, showing_at: float) -> None:
        self.showing_at = showing_at
        self.attempts: dict[int, Attempt] = {}
        self._seen: dict[int, float] = {}

    def see(self, seat: int, now: float) -> None:
        self._seen.setdefault(seat, now)

    def started(self, seat: int) -> float:
        latest = self.showing_at + LATEST_SIGHT
        return min(self._seen.get(seat, latest), latest)

    def enter(self, seat: int, move: Move, reaction: float, now: float) -> None:
        measured = now - self.started(seat) if seat in self._seen else now - self.showing_at
        self.attempts[seat] = Attempt(max(reaction, measured - TRUST, 0), seat, move, now)

    def enter_bot(self, seat: int, move: Move, reaction: float, pace: float) -> None:
        self.attempts[seat] = Attempt(reaction, seat, move, self.showing_at + reaction * pace)

    def leader(self, rivals: Iterable[int]) -> tuple[Attempt, float]:
        """The quickest so far, and the time at which none of these people can beat it any more."""
        best = min(self.attempts.values(), key=lambda each: (each.reaction, each.not_before))
        unheard = (seat for seat in rivals if seat not in self.attempts)
        beaten = (self.started(seat) + best.reaction + JITTER for seat in unheard)
        return best, max(best.not_before, *beaten, 0)
