"""Looks back over a game for the few moves where the master would have done clearly better.

It judges each move by what the player could see then, never by the hidden cards.
"""

from collections.abc import Iterator
from typing import NamedTuple

from deckhand.president.bots import advise
from deckhand.president.bots.determinize import Determinizer
from deckhand.president.bots.levels import liking
from deckhand.president.bots.policy import WHOLE
from deckhand.president.bots.reading import as_combo, dice, read
from deckhand.president.bots.search import Search
from deckhand.president.moves import Move
from deckhand.president.record import GameRecord
from deckhand.president.view import View
from deckhand.slices import Steps

MOST_REMARKS = 5
# As shares of what a first place is worth.
CLEARLY_BETTER = WHOLE * 4 // 100
BLUNDER = WHOLE * 20 // 100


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
    position, played = read(view), as_combo(move, view)
    # A move that the master itself would make at a glance is no clear mistake.
    plays = position.options()
    scores = yield from liking("master", position, plays)
    if played == (position.going_out() or max(plays, key=scores.__getitem__)):
        return None
    advice = yield from advise(view)
    if advice.move == move:
        return None
    search = Search(position, Determinizer(view, position, dice(view, move_count)))
    upset = yield from search.upset(played, [as_combo(advice.move, view)], CLEARLY_BETTER)
    return Remark(move_count, advice.move, advice.reason, upset.gain) if upset else None
