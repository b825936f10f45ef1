"""One seeded game of President between bots, under the same referee as the table's."""

import time
import traceback
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from deckhand.president import MalformedMove, Move, Rules, View
from deckhand.president.bots import LEVELS
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.loader import BotError, Chooser, load_bot
from deckhand.president.deal_code import WIDE_SEEDS
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import company
from deckhand.president.questions import Answer, Decline, Question
from deckhand.president.referee import Look, Referee
from deckhand.president.table_view import TableEvent


class Bout(NamedTuple):
    """One bot against a table of another."""

    bot: str
    rivals: str
    rules: Rules


class Result(NamedTuple):
    place: int  # 0 is first
    moves: int
    seconds: float  # of processor time, for all of those moves
    slowest: float


class Contestant:
    """A chooser's seat. The arena has no clock to race against, so it claims a circle at once."""

    patient = True

    def __init__(self, bot: Chooser, culprit: str) -> None:
        self.times: list[float] = []
        self._bot = bot
        self._culprit = culprit
        self._question: Question | None = None
        self._view: View | None = None
        self._move: object = None

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        self._question, self._view = question, look().game if question else None

    def poll(self) -> Answer | None:
        if not self._view:
            return None
        if claim := circle_move(self._view):
            return claim
        if self._question is not Question.MOVE:
            return Decline()
        started = time.process_time()
        try:
            self._move = move = self._bot.choose(self._view)
        except (Exception, SystemExit) as error:
            trace = "".join(traceback.format_exception(error)[2:]).rstrip()
            raise BotError(f"{self._culprit} raised an error:\n{trace}") from error
        self.times.append(time.process_time() - started)
        try:
            return Move.of(move)
        except MalformedMove as error:
            self.refused(str(error))

    def refused(self, reason: str) -> NoReturn:
        raise BotError(f"{self._culprit} made the illegal move {self._move!r}: {reason}")


def play_game(bout: Bout, seed: int) -> Result:
    """The seed picks the deal and the bot's seat. Play stops once the bot's place is known."""
    players = bout.rules.players
    own, seats = seed % players, []
    for seat in range(players):
        name = bout.bot if seat == own else bout.rivals
        culprit = f"{name}, in seat {seat} of {bout.rules.key} with seed {seed},"
        seats.append(Contestant(load_bot(name, seed * players + seat), culprit))
    match = Match(bout.rules, LEVELS[0], 0, company("Arena", players), kind=MatchKind.DEMO)
    match.deal(abs(seed) % WIDE_SEEDS)
    game, referee = match.game, Referee(match, seats)
    referee.start()
    while own not in game.places:
        referee.poll()
    times = seats[own].times
    return Result(game.places[own], len(times), sum(times), max(times, default=0.0))
