"""Lines of play: the answer against the best defence, and the tempting move as it fails."""

from typing import NamedTuple

from deckhand.president.combos import Combo
from deckhand.president.events import Effects, Event, Played
from deckhand.president.state import State
from deckhand.puzzles.puzzle import YOU, Endgame
from deckhand.puzzles.solver import Solver, greedy_order, outcome
from deckhand.slices import Steps


class Ply(NamedTuple):
    before: State
    play: Combo
    events: tuple[Event, ...]
    after: State

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def effects(self) -> Effects:
        return self.events[0].effects if isinstance(self.events[0], Played) else ()

    @property
    def splits(self) -> bool:
        """It leaves some of its own rank in the hand."""
        play = self.play
        return bool(play.naturals and not play.run_to and self.after.hands[self.seat][play.rank])


class Solution(NamedTuple):
    solver: Solver
    answer: tuple[Ply, ...]
    tempting: tuple[Ply, ...]  # empty if the answer is the only legal move


def ply(state: State, play: Combo) -> Ply:
    following, events = state.copy(), list[Event]()
    following.apply(state.turn, play, events)
    return Ply(state, play, tuple(events), following)


def played_out(solver: Solver, state: State, play: Combo) -> Steps[tuple[Ply, ...]]:
    line = [ply(state, play)]
    while outcome(state := line[-1].after) is None:
        yield
        line.append(ply(state, solver.best(state)))
    return tuple(line)


def solve(puzzle: Endgame, solver: Solver | None = None) -> Steps[Solution]:
    """Raises BadPuzzle unless exactly one first move wins."""
    solver, start = solver or Solver(), puzzle.start()
    winner = yield from solver.prove(start)
    answer = yield from played_out(solver, start, solver.best(start))
    wrong = next((play for play in greedy_order(start) if play.cards != winner.cards), None)
    tempting = () if wrong is None else (yield from played_out(solver, start, wrong))
    return Solution(solver, answer, tempting)


def yours(line: tuple[Ply, ...]) -> list[Ply]:
    return [each for each in line if each.seat == YOU]
