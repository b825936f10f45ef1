"""The four levels, and the yardsticks that they are measured against."""

from abc import ABC, abstractmethod

from deckhand.president.bots import endgame, heuristics
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.policy import network_for, ranked
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import as_move, dice, read
from deckhand.president.bots.slips import slips
from deckhand.president.combos import Combo
from deckhand.president.events import Effect
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps, at_once


def circle_move(view: View) -> Move | None:
    """The move that completes the circle, which every level makes when it can."""
    if not (view.rules.circle and view.top and view.trick.streak):
        return None
    judge = view.judge
    for combo in sorted(judge.legal_combos(), key=lambda each: each.wilds + each.jokers):
        effects = judge.effects(combo)
        if Effect.CIRCLE in effects and Effect.FOUL not in effects:
            return as_move(combo, view)
    return None


class Bot(ABC):
    """It keeps nothing from move to move: each depends only on the view and the seed."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        return at_once(self.think(view))

    def think(self, view: View) -> Steps[Move]:
        """The same move as `choose`, in slices that each fit a frame."""
        if not isinstance(view, View):
            raise TypeError(f"a bot chooses from game.view(seat), not from {type(view).__name__}")
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make: it is not their turn")
        if len(view.moves) == 1:
            return view.moves[0]
        if circle := circle_move(view):
            return circle
        position = read(view)
        yield
        return as_move((yield from self.ponder(view, position)), view)

    @abstractmethod
    def ponder(self, view: View, position: Position) -> Steps[Combo]: ...


class Greedy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        return heuristics.greedy_play(position)


class Easy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        rng = dice(view, self.seed)
        if slips("easy", view.rules, rng):
            return position.going_out() or rng.choice(position.options())
        return heuristics.beginner_play(position, rng)


class Normal(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        rng = dice(view, self.seed)
        if slips("normal", view.rules, rng):
            return heuristics.offhand_play(position, rng)
        return heuristics.sensible_play(position)


class Hard(Bot):
    """Takes a sure way out when the count shows one, and otherwise asks a small network."""

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        if sure := (yield from CardCount(position).seek_sure_play()):
            return sure
        plays = yield from ranked(network_for("hard", view.rules), position, position.options())
        return plays[len(plays) > 1 and slips("hard", view.rules, dice(view, self.seed))]


class Instinct(Bot):
    """The master without its search, to measure what that adds."""

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        if sure := (yield from CardCount(position).seek_sure_play()):
            return sure
        plays = yield from ranked(network_for("master", view.rules), position, position.options())
        return (yield from self.reconsider(position, plays))

    def reconsider(self, position: Position, plays: list[Combo]) -> Steps[Combo]:
        yield
        return plays[0]


class Master(Instinct):
    """Asks a large network, which also reads the rivals' habits, and solves small endgames."""

    def reconsider(self, position: Position, plays: list[Combo]) -> Steps[Combo]:
        return (yield from endgame.winning_play(position, plays[0])) or plays[0]
