"""A bot named on the command line: ours in this process, and anybody else's behind the guard."""

import time
import traceback

from deckhand.guard.guarded_bot import GuardedBot
from deckhand.guard.process import BotProcess
from deckhand.president.bots.gifts import choose_gift
from deckhand.president.bots.loader import BUILT_IN, BotError, level_called, load_bot
from deckhand.president.exchange import Cards
from deckhand.president.moves import Move
from deckhand.president.rules import Rules
from deckhand.president.titles import Title
from deckhand.president.view import View
from deckhand.slices import at_once

# They last from game to game, since a bot may be slow to import.
_processes: dict[str, BotProcess] = {}


class NamedBot:
    """For one game. Everything here raises BotError."""

    def __init__(self, name: str, seed: int, patience: float, seat: int = 0) -> None:
        self.name = name
        self.times: list[float] = []  # processor seconds for each move
        if name not in BUILT_IN and name not in _processes:
            _processes[name] = BotProcess(name, patience)
        self._bot = (
            load_bot(name, seed) if name in BUILT_IN else GuardedBot(_processes[name], seed, seat)
        )

    def load(self) -> None:
        """Now, and not at its first question."""
        if isinstance(self._bot, GuardedBot):
            at_once(self._bot.load())

    def choose(self, view: View) -> Move:
        if isinstance(self._bot, GuardedBot):
            move = self._bot.choose(view)
            self.times.append(self._bot.last_reply.seconds)
            return move
        started = time.process_time()
        try:
            move = Move.of(self._bot.choose(view))
        except Exception as error:  # our own fault, but its seed is worth as much
            raise BotError(self.name, f"raised {error!r}", traceback.format_exc()) from error
        self.times.append(time.process_time() - started)
        return move

    def give(self, rules: Rules, title: Title, hand: Cards) -> Cards:
        chosen = None
        if isinstance(self._bot, GuardedBot):
            chosen = at_once(self._bot.think_of_gift(hand, title))
        return chosen or choose_gift(rules, title, hand, level_called(self.name))


def dismiss_bots() -> None:
    while _processes:
        _processes.popitem()[1].close()
