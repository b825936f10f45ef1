"""Finds a bot by its name, for the arena and for a table across a link."""

import importlib
import inspect
import sys
from pathlib import Path
from typing import Protocol

from deckhand.president.bots import LEVELS, make_bot
from deckhand.president.bots.levels import Greedy
from deckhand.president.moves import Move
from deckhand.president.view import View


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


class BotError(Exception):
    """A bot could not be loaded, raised, or moved illegally."""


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
