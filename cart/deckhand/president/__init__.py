"""President, for people who write bots or study the game. These names are here to stay.

docs/your-bot.md shows them in use.
"""

from typing import TYPE_CHECKING

from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove, MalformedMove, Move
from deckhand.president.rules import Rules
from deckhand.president.view import View

if TYPE_CHECKING:
    from deckhand.president.bots import Bot

__all__ = ["Game", "IllegalMove", "MalformedMove", "Move", "Rules", "View", "make_bot"]


def make_bot(level: str, seed: int = 0) -> "Bot":
    """A computer player: "easy", "normal", "hard" or "master"."""
    from deckhand.president import bots  # not at the top: opening a save needs no bots

    return bots.make_bot(level, seed)
