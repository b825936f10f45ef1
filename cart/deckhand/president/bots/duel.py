"""Exact endgames. With two players left nothing is hidden: the unseen cards are the rival's."""

from deckhand.president.bots.position import Play, Position
from deckhand.slices import Steps

MOST_CARDS = 20
MOST_POSITIONS = 4000
POSITIONS_A_SLICE = 40


class _TooDeepError(Exception):
    """The budget ran out before a proof was found."""


def winning_play(position: Position, first_choice: Play) -> Steps[Play | None]:
    """A play that goes out first against any defence, if one can be proved within the budget."""
    if position.holders != 2 or sum(position.sizes) > MOST_CARDS:
        return None
    if sum(position.unplayed) != sum(position.sizes):  # a made-up game, with cards left undealt
        return None
    start = position.copy()
    start.hands[position.rivals()[0]] = position.unseen()
    solver = _Solver(position.turn)
    try:
        for play in dict.fromkeys([first_choice, *start.every_play()]):
            if (yield from solver.wins_after(start, play)):
                return play
    except _TooDeepError:
        pass
    return None


class _Solver:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: dict[tuple[int, ...], bool] = {}
        self._visits = 0

    def wins_after(self, before: Position, play: Play) -> Steps[bool]:
        self._visits += 1
        if self._visits > MOST_POSITIONS:
            raise _TooDeepError
        if self._visits % POSITIONS_A_SLICE == 0:
            yield
        position = before.copy()
        position.play(play)
        if position.holders == 1:
            return position.standings[-1] == self._seat
        key = (
            *position.hands[self._seat],
            *position.unplayed,
            *position.passed,
            *(position.turn, position.owner, position.top_rank, position.top_size, position.run),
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
