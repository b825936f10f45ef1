"""Exact play with open hands: you must go out first, without a foul, against all rivals at once.

`prove` does all the searching, in slices. Every question that a game then asks is a look-up.
"""

from deckhand.president.combos import JOKERS, Combo, as_move
from deckhand.president.events import Effect
from deckhand.president.state import State
from deckhand.president.trick import effects_of
from deckhand.puzzles.puzzle import YOU, BadPuzzle
from deckhand.slices import Steps, at_once
from deckhand.words import listed

MOST_TRIES = 30_000  # moves made in one proof
TRIES_A_SLICE = 6


def outcome(state: State) -> bool | None:
    """Whether you have won. None while that is open."""
    if state.top_places:
        return state.top_places[0] == YOU
    if YOU in state.bottom_places:
        return False
    return True if state.over else None  # every rival has fouled


def after(state: State, play: Combo) -> State:
    following = state.copy()
    following.apply(state.turn, play)
    return following


def greedy_order(state: State) -> list[Combo]:
    """The legal plays as they tempt: going out, then weak whole sets, and a pass last."""
    rules, trick, seat = state.rules, state.trick, state.turn
    hand, held = state.hands[seat], state.sizes[seat]
    way = -1 if trick.reversed else 1

    def cost(play: Combo) -> tuple[int, ...]:
        if not play.size:
            return (2,)
        if play.size == held:
            return (3 if Effect.FOUL in effects_of(rules, trick, play, True) else 0,)
        precious = play.wilds + play.jokers + (play.rank in rules.cut_ranks)
        splits = not (trick.top.size or play.run_to) and play.naturals < hand[play.rank]
        return 1, precious, splits, JOKERS if play.rank == JOKERS else way * play.rank, -play.size

    return sorted(state.legal_combos(seat), key=cost)


class Solver:
    def __init__(self, most_tries: int = MOST_TRIES) -> None:
        self.tries = 0
        self._most_tries: float = most_tries
        self._wins: dict[object, bool] = {}
        self._turns: dict[object, int] = {}

    def prove(self, start: State) -> Steps[Combo]:
        """The one first move that wins. Raises BadPuzzle if there is none, or more than one."""
        winners: dict[object, Combo] = {}  # the meanings of a joker are one move
        bare = _bare(start)
        for play in greedy_order(start):
            if (yield from self._is_won((yield from self._try(bare, play)))):
                winners.setdefault(play.cards, play)
            if len(winners) > 1:
                named = [str(as_move(start.rules, each)) for each in winners.values()]
                raise BadPuzzle(f"More than one first move wins, such as {listed(named)}")
        if not winners:
            raise BadPuzzle("No first move wins against the best defence")
        yield from self._turns_to_win(bare)
        self._most_tries = float("inf")  # a game in play must never be stopped
        return next(iter(winners.values()))

    def wins(self, state: State, play: Combo) -> bool:
        """Whether you can still force a win after this play, whoever makes it."""
        return at_once(self._is_won(after(_bare(state), play)))

    def turns_to_win(self, state: State) -> int:
        """Yours, against the longest defence, in a position that you can win."""
        return at_once(self._turns_to_win(_bare(state)))

    def best(self, state: State) -> Combo:
        """You win soonest; rivals win if they can, and else hold out. Lost, you play greedily."""
        plays = greedy_order(state)
        if not at_once(self._is_won(_bare(state))):
            return next(p for p in plays if state.turn == YOU or not self.wins(state, p))
        choose = min if state.turn == YOU else max
        winning = (play for play in plays if self.wins(state, play))
        return choose(winning, key=lambda play: self.turns_to_win(after(state, play)))

    def _try(self, state: State, play: Combo) -> Steps[State]:
        self.tries += 1
        if self.tries > self._most_tries:
            raise BadPuzzle("Too large to solve: take out some cards, or a rival")
        if self.tries % TRIES_A_SLICE == 0:
            yield
        return after(state, play)

    def _is_won(self, state: State) -> Steps[bool]:
        """You need one play that wins; a rival needs one after which you lose."""
        if (settled := outcome(state)) is not None:
            return settled
        key = _key(state)
        if key not in self._wins:
            yours = state.turn == YOU
            won = not yours
            for play in greedy_order(state):
                if (yield from self._is_won((yield from self._try(state, play)))) == yours:
                    won = yours
                    break
            self._wins[key] = won
        return self._wins[key]

    def _turns_to_win(self, state: State) -> Steps[int]:
        if outcome(state):
            return 0
        key = _key(state)
        if key not in self._turns:
            lengths = []
            for play in state.legal_combos(state.turn):
                following = yield from self._try(state, play)
                if (yield from self._is_won(following)):
                    lengths.append((yield from self._turns_to_win(following)))
            self._turns[key] = 1 + min(lengths) if state.turn == YOU else max(lengths)
        return self._turns[key]


def _bare(state: State) -> State:
    """Without its cards, where only their ranks count."""
    if state.rules.suits_matter:
        return state
    bare = state.copy()
    bare.cards = None
    return bare


def _key(state: State) -> object:
    """Without the circle, a trick's streak decides nothing."""
    revolution, top, owner, _, jack_back, lock = state.trick
    hands = tuple(state.cards or map(bytes, state.hands))
    on_top = (top.rank, top.size, top.run_to, top.suits, owner)
    return hands, state.turn, bytes(state.passed), revolution, jack_back, lock, on_top
