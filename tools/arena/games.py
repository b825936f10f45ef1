"""One seeded game of President between bots, through the real engine."""

import importlib
import inspect
import sys
import time
import traceback
from pathlib import Path
from typing import NamedTuple, Protocol

from deckhand.president import Game, IllegalMove, Move, Rules, View
from deckhand.president.bots import LEVELS, make_bot
from deckhand.president.bots.levels import Greedy, circle_move


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


class BotError(Exception):
    """A bot could not be loaded, raised, or moved illegally."""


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


def load_bot(name: str, seed: int) -> Chooser:
    """A level, "greedy", or `module:Class`, which is given the seed if it takes one."""
    if name in LEVELS:
        return make_bot(name, seed)
    if name == "greedy":
        return Greedy(seed)
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise BotError(f"{name!r} is not greedy, {', '.join(LEVELS)} or module:Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        kind = getattr(importlib.import_module(module), attribute)
        bot: Chooser = kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} could not be loaded: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{name} has no method choose(view)")
    return bot


def play_game(bout: Bout, seed: int) -> Result:
    """The seed picks the deal and the bot's seat. Play stops once the bot's place is known."""
    game, seats = Game.deal(bout.rules, seed), range(bout.rules.players)
    own = seed % len(seats)
    names = [bout.bot if seat == own else bout.rivals for seat in seats]
    bots = [load_bot(name, seed * len(seats) + seat) for seat, name in enumerate(names)]
    times = []
    while game.turn is not None and own not in game.standings:
        if _complete_circle(game):
            continue
        seat, view = game.turn, game.view(game.turn)
        culprit = f"{names[seat]}, in seat {seat} of {bout.rules.key} with seed {seed},"
        started = time.process_time()
        try:
            move = bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            trace = "".join(traceback.format_exception(error)[2:]).rstrip()
            raise BotError(f"{culprit} raised an error:\n{trace}") from error
        if seat == own:
            times.append(time.process_time() - started)
        try:
            game.play(move)
        except IllegalMove as error:
            raise BotError(f"{culprit} made the illegal move {move!r}: {error}") from error
    return Result(game.standings.index(own), len(times), sum(times), max(times, default=0.0))


def _complete_circle(game: Game) -> bool:
    """The arena has no clock to race against: whoever can complete the circle does so at once."""
    if getattr(game.rules, "circle", False) and game.pile.run:
        for seat in range(game.rules.players):
            if move := circle_move(game.view(seat)):
                game.play(move, seat)
                return True
    return False
