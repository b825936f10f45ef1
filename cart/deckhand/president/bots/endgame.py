"""Exact endgames. With two players left nothing is hidden: the unseen cards are the rival's."""

from deckhand.president.bots.position import Position
from deckhand.president.combos import Combo
from deckhand.slices import Steps

MOST_CARDS = 20
MOST_POSITIONS = 1000
POSITIONS_A_SLICE = 12


class _TooDeepError(Exception):
    """The budget ran out before a proof was found."""


def winning_play(position: Position, first_choice: Combo) -> Steps[Combo | None]:
    """A play that goes out first against any defence, if one can be proved within the budget."""
    plays = yield from _solve(position, first_choice)
    return plays[0] if plays else None


def is_lost(position: Position, first_choice: Combo) -> Steps[bool]:
    """It is proved that the rival can go out first, whatever is played."""
    return (yield from _solve(position, first_choice)) == []


def _solve(position: Position, first_choice: Combo) -> Steps[list[Combo] | None]:
    """The first play that wins, or no play if none does. None if that cannot be told."""
    if position.holders != 2 or sum(position.sizes) > MOST_CARDS:
        return None
    if sum(position.unplayed) != sum(position.sizes):  # some cards are in nobody's hand
        return None
    start = position.copy()
    (rival,) = position.rivals()
    start.hands[rival] = position.unseen()
    if start.cards:
        start.cards[rival] = tuple(sorted(position.unseen_cards))
    solver = _Solver(position.turn, rival)
    try:
        for play in dict.fromkeys([first_choice, *start.every_play()]):
            if (yield from solver.wins_after(start, play)):
                return [play]
    except _TooDeepError:
        return None
    return []


def _work(position: Position) -> int:
    """A position takes this much longer with suits."""
    return 4 if position.cards else 1


class _Solver:
    def __init__(self, seat: int, rival: int) -> None:
        self._seat, self._rival = seat, rival
        self._known: dict[tuple[object, ...], bool] = {}
        self._visits = 0

    def wins_after(self, before: Position, play: Combo) -> Steps[bool]:
        self._visits += 1
        if self._visits * _work(before) > MOST_POSITIONS:
            raise _TooDeepError
        if self._visits % (POSITIONS_A_SLICE // _work(before)) == 0:
            yield
        position = before.copy()
        position.play(play)
        if position.over:
            return position.standings.index(self._seat) < position.standings.index(self._rival)
        trick = position.trick
        key = (
            *position.hands[self._seat],
            *position.unplayed,
            *position.passed,
            *(position.cards or ()),
            *(position.turn, trick.top[:2], trick.top[4:6], trick.revolution, trick[2:]),
        )
        if key not in self._known:
            self._known[key] = yield from self._wins(position)
        return self._known[key]

    def _wins(self, position: Position) -> Steps[bool]:
        """We need one play that wins; the rival needs one after which we lose."""
        ours = position.turn == self._seat
        if position.going_out():
            return ours
        for play in position.every_play():
            if (yield from self.wins_after(position, play)) == ours:
                return ours
        return not ours
