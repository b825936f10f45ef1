"""Looks back over a game for the few moves where the master would have done clearly better.

It judges each move by what the player could see then, never by the hidden cards.
"""

from collections.abc import Iterator
from typing import NamedTuple

from deckhand.president.bots import advise
from deckhand.president.bots.outlook import A_PLACE, expected_places
from deckhand.president.moves import Move
from deckhand.president.record import GameRecord
from deckhand.president.view import View
from deckhand.slices import Steps

MOST_REMARKS = 5
CLEARLY_BETTER = A_PLACE * 3 // 10
BLUNDER = A_PLACE * 6 // 10


class Remark(NamedTuple):
    move_count: int  # how many moves came before the one in question
    better: Move
    reason: str
    gain: int

    @property
    def blunder(self) -> bool:
        return self.gain >= BLUNDER


class Review:
    """Of the owner's moves. Call `step` until `done`; the worst found so far are in `remarks`."""

    def __init__(self, record: GameRecord) -> None:
        self.remarks: list[Remark] = []
        self.moves_seen = 0
        self.done = False
        self._slices = self._run(record)

    def step(self) -> None:
        """One slice of work."""
        next(self._slices, None)

    def _run(self, record: GameRecord) -> Iterator[None]:
        game = record.game(0)
        for seat, move in record.turns():
            if seat == record.seat == game.turn:
                view = game.view(seat)
                yield
                if remark := (yield from _judge(view, move, self.moves_seen)):
                    worst_first = sorted([*self.remarks, remark], key=lambda each: -each.gain)
                    self.remarks = sorted(worst_first[:MOST_REMARKS], key=lambda each: each[0])
            game.play(move, seat)
            self.moves_seen += 1
            if self.moves_seen % len(record.people) == 0:
                yield
        self.done = True


def _judge(view: View, move: Move, move_count: int) -> Steps[Remark | None]:
    if len(view.moves) == 1:
        return None
    advice = yield from advise(view)
    if advice.move == move:
        return None
    played, best = yield from expected_places(view, [move, advice.move])
    cost = played - best
    return Remark(move_count, advice.move, advice.reason, cost) if cost >= CLEARLY_BETTER else None
