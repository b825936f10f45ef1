"""The race to complete a circle out of turn, while somebody else decides on a move."""

from deckhand.president import manners
from deckhand.president.match import Match
from deckhand.president.moves import Move

FAIR_MOMENT_TICKS = 130  # of real time, whatever the pace


class CircleRace:
    """Only one seat can hold all the rest of a rank, so it races the seat in turn alone."""

    def __init__(self, match: Match, seat: int, move: Move, by_person: bool) -> None:
        self.seat = seat
        self.move = move
        self.by_person = by_person
        self.claimed = False
        self._ticks = FAIR_MOMENT_TICKS if by_person else manners.circle_reaction(match, seat) or 0
        self._runs = self._ticks > 0

    @staticmethod
    def runner(match: Match) -> tuple[int, Move] | None:
        game = match.game
        others = (seat for seat in range(match.rules.players) if seat != game.turn)
        return next(((seat, move) for seat in others for move in game.legal_moves(seat)), None)

    @property
    def holds_the_table(self) -> bool:
        """A computer player in turn waits this out."""
        return self._ticks > 0 and not self.claimed

    @property
    def time_left(self) -> float:
        return self._ticks / FAIR_MOMENT_TICKS

    def hurry(self) -> None:
        """The chance is still there a turn later, but the table waits for a person only once."""
        if self.by_person:
            self._ticks = 0

    def update(self) -> None:
        self._ticks = max(0, self._ticks - 1)
        if self._runs and not self.by_person and not self._ticks:
            self.claimed = True
