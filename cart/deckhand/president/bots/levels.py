"""The four levels, and the yardstick that they are measured against."""

from abc import ABC, abstractmethod

from deckhand.president.bots import duel, thumb
from deckhand.president.bots.imagine import Imagination
from deckhand.president.bots.instinct import WHOLE, Instinct
from deckhand.president.bots.position import Play, Position
from deckhand.president.bots.reading import as_move, dice, read, thinned
from deckhand.president.bots.search import Search
from deckhand.president.bots.way_out import Count
from deckhand.president.events import Effect
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps, at_once

# The master searches the few plays that its instinct scores nearly as well as the best...
MOST_CHALLENGERS = 3
DOUBT = 2 * WHOLE
# ...and changes its mind only for a clear gain.
OVERRULE_MARGIN = WHOLE // 100


def circle_move(view: View) -> Move | None:
    """The move that completes the circle, which every level makes when it can."""
    if not (view.top and view.pile.run):
        return None
    rank, effect = view.top.rank, view.rules.effect
    same = (move for move in view.moves if not move.is_pass and move.rank is rank)
    return next((move for move in same if effect(move, view.pile) is Effect.CIRCLE), None)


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
    def ponder(self, view: View, position: Position) -> Steps[Play]: ...


class Greedy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Play]:
        yield
        return thumb.greedy_play(position)


class Easy(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Play]:
        yield
        return thumb.beginner_play(position, dice(view, self.seed))


class Normal(Bot):
    def ponder(self, view: View, position: Position) -> Steps[Play]:
        yield
        return thumb.sensible_play(position)


class Hard(Bot):
    """Takes a sure way out when the count shows one, and otherwise trusts a small network."""

    def ponder(self, view: View, position: Position) -> Steps[Play]:
        instinct = Instinct("hard", position.variant.party)
        yield
        count = Count(position)
        return count.sure_play() or instinct.play(thinned(position), count.guarded_options())


class Master(Bot):
    """A larger network proposes; exact endgames and a search over imagined deals may overrule."""

    def ponder(self, view: View, position: Position) -> Steps[Play]:
        if sure := Count(position).sure_play():
            return sure
        yield
        instinct = Instinct("master", position.variant.party)
        yield
        plays = position.options()
        scores = dict(zip(plays, instinct.scores(thinned(position), plays), strict=True))
        favourite, *others = sorted(plays, key=lambda play: -scores[play])
        if proven := (yield from duel.winning_play(position, favourite)):
            return proven
        close = [play for play in others if scores[favourite] - scores[play] < DOUBT]
        if not close:
            return favourite
        search = Search(position, Imagination(view, position, dice(view, self.seed)))
        upset = yield from search.upset(favourite, close[:MOST_CHALLENGERS], OVERRULE_MARGIN)
        return upset.play if upset else favourite
