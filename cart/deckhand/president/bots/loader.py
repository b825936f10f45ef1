"""Finds a bot by its name. Somebody's own code is loaded through `deckhand.guard`."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Protocol

from deckhand.president.bots import LEVELS, make_bot
from deckhand.president.bots.levels import Greedy, Instinct
from deckhand.president.bots.styles import cast_bot
from deckhand.president.cast import cast_ids, member
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.words import NAME_LENGTH

YARDSTICKS = {"greedy": Greedy, "instinct": Instinct}
BUILT_IN = (*LEVELS, *YARDSTICKS, *cast_ids())


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


class BotError(Exception):
    """A bot's fault, as "<who> <cause>" in one line. `trace` has the bot's own frames, if any."""

    def __init__(self, who: str, cause: str, trace: str = "") -> None:
        super().__init__(who, cause, trace)
        self.who, self.cause, self.trace = who, cause, trace

    def __str__(self) -> str:
        return f"{self.who} {self.cause}"


def check_bot_name(name: str) -> None:
    """Raises BotError for a name that can be seen to be wrong without running any of its code."""
    if name in BUILT_IN:
        return
    module, _, attribute = name.rpartition(":")
    if module.endswith(".py") or "/" in module or "\\" in module:
        meant = f"{Path(module).stem}:{attribute}"
        raise BotError(repr(name), f"names a file: write {meant}, from the folder that holds it")
    if not attribute.isidentifier() or not all(module.split(".")):
        raise BotError(repr(name), f"is not greedy, {', '.join(LEVELS)} or module:Class")
    top = module.partition(".")[0]
    importlib.invalidate_caches()
    here = PathFinder.find_spec(top, [str(Path.cwd())])
    if not (here or top in sys.modules or importlib.util.find_spec(top)):
        raise BotError(name, f"could not be loaded: No module named {top!r} in {Path.cwd()}")


def screen_name(name: str) -> str:
    """What it is called at a table."""
    short = name.rpartition(":")[2][:NAME_LENGTH]
    return short[:1].upper() + short[1:]


def level_called(name: str) -> str:
    """The level of one of the cast. Any other name stands for itself."""
    return member(name).level if name in cast_ids() else name


def load_bot(name: str, seed: int) -> Chooser:
    """One that is built in, or `module:Class`, which is given the seed if it takes one."""
    if name in LEVELS:
        return make_bot(name, seed)
    if name in YARDSTICKS:
        return YARDSTICKS[name](seed)
    if name in cast_ids():
        return cast_bot(member(name), seed)
    kind = _find_class(name)
    try:
        bot = kind(seed=seed) if _takes_seed(kind) else kind()
    except (Exception, SystemExit) as error:
        raise BotError(name, f"could not be loaded: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(name, "has no method choose(view)")
    return bot


def _find_class(name: str) -> Callable[..., Chooser]:
    module_name, _, attribute = name.rpartition(":")
    if module_name not in sys.modules:
        check_bot_name(name)
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise BotError(name, f"could not be loaded: {error!r}") from error
    kind: Callable[..., Chooser] | None = getattr(module, attribute, None)
    if not callable(kind):
        # The file is named in full, since a library's module may have hidden the one meant.
        where = getattr(module, "__file__", None) or module_name
        raise BotError(name, f"could not be loaded: there is no class {attribute} in {where}")
    return kind


def _takes_seed(kind: Callable[..., Chooser]) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:  # a class written in C may have no signature
        return False
