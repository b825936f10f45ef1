"""A recorded game as a row of moments, to be visited in any order."""

from typing import NamedTuple

from deckhand.cards import Card
from deckhand.president.events import Event, Played
from deckhand.president.moves import Move
from deckhand.president.record import GameRecord
from deckhand.president.trick import Trick


class Moment(NamedTuple):
    """The table between two moves."""

    move_count: int
    hands: list[list[Card]]
    statuses: list[str]
    standings: list[int]
    places: dict[int, int]  # of those who are out, however that came about
    trick: Trick
    plays: tuple[Played, ...]  # of this round or, between rounds, of the one just won
    top: Played | None
    events: tuple[Event, ...]  # what the last move brought about
    mover: int | None  # who moves next...
    move: Move | None  # ...and how


class Reel:
    """`reel[n]` is the moment after n moves. The game is played only as far as anyone has asked."""

    def __init__(self, record: GameRecord) -> None:
        self._game = record.game(0)
        self._turns = record.turns()
        self.last = len(self._turns)
        self._moments: list[Moment] = []
        self._keep((), ())

    def __getitem__(self, move_count: int) -> Moment:
        while len(self._moments) <= move_count:
            seat, move = self._turns[len(self._moments) - 1]
            plays = self._game.pile.plays
            events = self._game.play(move, seat)
            self._keep(plays + tuple(each for each in events if isinstance(each, Played)), events)
        return self._moments[move_count]

    def round_start(self, move_count: int, direction: int) -> int:
        """The nearest moment before (-1) or after (1) this one that has an empty table."""
        end = self.last if direction > 0 else 0
        further = range(move_count + direction, end, direction)
        return next((count for count in further if not self[count].top), end)

    def _keep(self, plays: tuple[Played, ...], events: tuple[Event, ...]) -> None:
        game, count = self._game, len(self._moments)
        seats = range(game.rules.players)
        mover, move = self._turns[count] if count < self.last else (None, None)
        if move and game.rules.runs:  # a record's move does not know that it may be a run
            move = Move(move.cards, move.stand_ins, suited=True)
        hands = [game.hand(seat) for seat in seats]
        statuses = [game.status(seat) for seat in seats]
        self._moments.append(
            Moment(
                count,
                hands,
                statuses,
                game.standings,
                game.places,
                game.trick,
                plays,
                game.pile.top,
                events,
                mover,
                move,
            )
        )
