"""A bot that somebody has named, held to the rules before the server hears of its answers."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from deckhand.president.bots.gifts import choose_gift
from deckhand.president.bots.loader import BotError, load_bot
from deckhand.president.combos import Cards, Combo
from deckhand.president.moves import IllegalMove, Move, card_count, pick
from deckhand.president.rules import Rules
from deckhand.president.titles import TRADES, Title
from deckhand.president.view import View


class ContestBot:
    """For one game. Everything here raises BotError, in one line."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        with redirect_stdout(sys.stderr):
            self._bot = load_bot(name, seed)

    def play(self, view: View) -> Combo:
        with self._its_own_code():
            chosen = self._bot.choose(view)
        try:
            return view.judge.readings(Move.of(chosen))[0]
        except IllegalMove as why:
            raise BotError(f"{self._name} made the illegal move {str(chosen)!r}: {why}") from why

    def gift(self, rules: Rules, title: Title, hand: Cards) -> Cards:
        chosen, count = None, TRADES[title][1]
        if give := getattr(self._bot, "give", None):
            with self._its_own_code():
                chosen = give(hand, title, count)
        if chosen is None:
            return choose_gift(rules, title, hand)
        try:
            cards = pick(Move.of(chosen).cards, hand)
            if cards is None or len(cards) != count:
                raise IllegalMove(f"Give {card_count(count)} from the hand")
        except IllegalMove as why:
            raise BotError(f"{self._name} made the illegal gift {str(chosen)!r}: {why}") from why
        return tuple(cards)

    @contextmanager
    def _its_own_code(self) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # standard output is for the results alone
                yield
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise BotError(f"{self._name} raised {error!r} in {place}") from error
