"""Weighs plays by trying each of them on the same imagined deals."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from deckhand.president.bots.heuristics import sensible_play
from deckhand.president.bots.policy import WHOLE, Policy, prize, trained_for
from deckhand.president.bots.position import Position, work_of_a_move
from deckhand.president.combos import Combo
from deckhand.slices import Steps

# Work is counted in moves played, so that a seed gives the same game on any machine.
BUDGET = 6000
SLICE = 36
# A playout stops after this many turns of our own, and asks the network how things stand.
HORIZON = 4
DEALS_A_HEAT = 12
DEAL_WORK = 4


@dataclass
class Challenger:
    """A play, and how much better it did than the favourite on the same deals."""

    play: Combo
    deals: int = 0
    total: int = 0
    squares: int = 0

    def add(self, gain: int) -> None:
        self.deals += 1
        self.total += gain
        self.squares += gain * gain

    @property
    def gain(self) -> int:
        return self.total // self.deals

    def clears(self, bar: int, errors: int) -> bool:
        """Whether the mean gain is over `bar`, with that many standard errors taken off it."""
        return self.gain - errors * self._error() > bar

    def _error(self) -> int:
        # One imaginary upset is counted in, so that a short run of ties proves nothing.
        spread = self.squares - self.total**2 // self.deals + WHOLE * WHOLE // 16
        return isqrt(spread) // self.deals


class Search:
    """Our seat is played as the master plays at a glance, and the rivals as the hard level does.

    Under rules that no network knows, everybody plays sensibly to the end.
    """

    def __init__(self, position: Position, deals: Iterator[Position]) -> None:
        self._seat = position.turn
        self._deals = deals
        levels = ("master", "hard") if trained_for(position.rules) else ()
        self._policies = [Policy(level, position.rules) for level in levels]
        self._move_work = work_of_a_move(position)
        self._work = 0

    def upset(self, favourite: Combo, others: list[Combo], margin: int) -> Steps[Challenger | None]:
        """The best play that clearly beats the favourite by `margin`, if there is one.

        After each heat the plays that no longer look likely to are dropped, so an easy decision
        costs little and the budget goes to the close ones.
        """
        field = [Challenger(play) for play in others]
        while field and self._work < BUDGET:
            for _ in range(DEALS_A_HEAT):
                deal = next(self._deals)
                yield from self._spend(DEAL_WORK)
                par = yield from self._play_out(deal, favourite)
                for challenger in field:
                    challenger.add((yield from self._play_out(deal, challenger.play)) - par)
            field = [challenger for challenger in field if challenger.clears(margin, errors=-1)]
            if len(field) == 1 and field[0].clears(margin, errors=4):
                break
        proven = [challenger for challenger in field if challenger.clears(margin, errors=2)]
        return max(proven, key=lambda challenger: challenger.gain, default=None)

    def _play_out(self, deal: Position, first: Combo) -> Steps[int]:
        position = deal.copy()
        position.play(first)
        turns = 0
        while position.sizes[self._seat] and position.holders > 1:
            yield from self._spend(self._move_work)
            if not self._policies:
                position.play(sensible_play(position))
                continue
            ours = position.turn == self._seat
            plays = position.options()
            if ours and len(plays) > 1:
                turns += 1
                if turns > HORIZON:
                    return self._policies[0].worth(position)
            position.play(self._policies[not ours].play(position, plays))
        return prize(position.standings.index(self._seat), len(position.sizes))

    def _spend(self, work: int) -> Iterator[None]:
        self._work += work
        if self._work % SLICE < work:
            yield
