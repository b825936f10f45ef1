"""A bot that somebody has named, answering a table's questions as the arena would have it."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from deckhand.president import exchange
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.loader import BotError, load_bot
from deckhand.president.bots.seat import default_gift
from deckhand.president.moves import MalformedMove, Move
from deckhand.president.questions import Answer, Decline, Gift, Question
from deckhand.president.table_view import TableView


class BotPlayer:
    """For one game. Everything here raises BotError, in one line."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        with redirect_stdout(sys.stderr):
            self._bot = load_bot(name, seed)

    def answer(self, view: TableView) -> Answer:
        if view.question is Question.GIFT:
            return self._gift(view)
        if view.game and view.question is not Question.ORDER and (claim := circle_move(view.game)):
            return claim
        if not view.game or view.question is not Question.MOVE:
            return Decline()
        with self._its_own_code():
            chosen = self._bot.choose(view.game)
        move = self._read(chosen)
        if reason := view.game.judge.refusal(move):
            raise BotError(f"{self._name} made the illegal move {str(move)!r}: {reason}")
        return move

    def _gift(self, view: TableView) -> Gift:
        hand, title = tuple(sorted(view.dealt + view.tribute)), view.chairs[view.seat].title
        chosen = None
        if title and (give := getattr(self._bot, "give", None)):
            with self._its_own_code():
                chosen = give(hand, title, len(exchange.due(title, hand)))
        return default_gift(view) if chosen is None else Gift(self._read(chosen).cards)

    def _read(self, chosen: Move | str) -> Move:
        try:
            return Move.of(chosen)
        except MalformedMove as error:
            raise BotError(f"{self._name} made the illegal move {chosen!r}: {error}") from error

    @contextmanager
    def _its_own_code(self) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # standard output is for the results alone
                yield
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise BotError(f"{self._name} raised {error!r} in {place}") from error
