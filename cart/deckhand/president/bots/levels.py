"""The four levels, and the yardstick that they are measured against."""

from abc import ABC, abstractmethod

from deckhand.president.bots import endgame, heuristics
from deckhand.president.bots.determinize import Determinizer
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.planner import Planner
from deckhand.president.bots.policy import WHOLE, Policy, trained_for
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import as_move, dice, read, thinned
from deckhand.president.bots.search import Search
from deckhand.president.combos import Combo
from deckhand.president.events import Effect
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps, at_once

# The master searches the few plays that it scores at a glance nearly as well as the best...
MOST_CHALLENGERS = 3
DOUBT = 2 * WHOLE
# ...and changes its mind only for a clear gain.
OVERRULE_MARGIN = WHOLE // 100
SCORE_OF_A_TURN = 3 * WHOLE
PLANS_A_SLICE = 8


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


def liking(level: str, position: Position, plays: list[Combo]) -> Steps[dict[Combo, int]]:
    """A score for each play, at a glance: from the level's network, or else from the planner."""
    if trained_for(position.rules):
        policy = Policy(level, position.rules)
        yield
        return dict(zip(plays, policy.scores(thinned(position), plays), strict=True))
    planner = Planner(position)
    scores: dict[Combo, int] = {}
    for play in plays:
        if len(scores) % PLANS_A_SLICE == 0:
            yield
        scores[play] = int(planner.gain(play) * SCORE_OF_A_TURN)
    return scores


class Bot(ABC):
    """It keeps nothing from move to move: each depends only on the view and the seed."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        return at_once(self.think(view))

    def think(self, view: View) -> Steps[Move]:
        """The same move as `choose`, in slices that each fit a frame."""
        if not view.moves:
            raise ValueError(f"seat {view.seat} has no move to make: it is not their turn")
        if len(view.moves) == 1:
            return view.moves[0]
        return circle_move(view) or as_move((yield from self.ponder(view, read(view))), view)

    @abstractmethod
    def ponder(self, view: View, position: Position) -> Steps[Combo]: ...


class Greedy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        return heuristics.greedy_play(position)


class Easy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        return heuristics.beginner_play(position, dice(view, self.seed))


class Normal(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        yield
        return heuristics.sensible_play(position)


class Hard(Bot):
    """Takes a sure way out when the count shows one, and otherwise the play that it likes best."""

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        count = CardCount(position)
        if sure := count.sure_play():
            yield
            return sure
        plays = count.guarded_options()
        return max(plays, key=(yield from liking("hard", position, plays)).__getitem__)


class Master(Bot):
    """A larger network proposes; exact endgames and a search over imagined deals may overrule."""

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        count = CardCount(position)
        if sure := count.sure_play():
            return sure
        yield
        known = trained_for(position.rules)
        plays = position.options() if known else count.guarded_options()
        scores = yield from liking("master", position, plays)
        favourite, *others = sorted(plays, key=lambda play: -scores[play])
        if proven := (yield from endgame.winning_play(position, favourite)):
            return proven
        close = [play for play in others if scores[favourite] - scores[play] < DOUBT]
        if not close:
            return favourite
        search = Search(position, Determinizer(view, position, dice(view, self.seed)))
        upset = yield from search.upset(favourite, close[:MOST_CHALLENGERS], OVERRULE_MARGIN)
        return upset.play if upset else favourite
