"""President's computer players. `levels` is the place to start reading."""

from deckhand.president.bots.advice import Advice, advise
from deckhand.president.bots.levels import Bot, Easy, Hard, Master, Normal
from deckhand.president.bots.tipsiness import tipsy
from deckhand.president.people import LEVELS, check_level

__all__ = ["LEVELS", "Advice", "Bot", "advise", "make_bot", "tipsy"]

_KINDS: tuple[type[Bot], ...] = (Easy, Normal, Hard, Master)


def make_bot(level: str, seed: int = 0) -> Bot:
    check_level(level)
    return _KINDS[LEVELS.index(level)](seed)
