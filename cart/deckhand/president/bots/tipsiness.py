"""What sips do to a computer player."""

from deckhand.president.bots.levels import Bot
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import dice
from deckhand.president.combos import Combo
from deckhand.president.view import View
from deckhand.slices import Steps

SIPS_UNFELT = 1
BLUNDER_PERCENT_A_SIP = 7
MOST_BLUNDER_PERCENT = 75


class Tipsy(Bot):
    """Now and then it grabs any play at all, though it never misses going out."""

    def __init__(self, sober: Bot, sips: int) -> None:
        super().__init__(sober.seed)
        self._sober = sober
        self._percent = min(BLUNDER_PERCENT_A_SIP * (sips - SIPS_UNFELT), MOST_BLUNDER_PERCENT)

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        rng = dice(view, ~self.seed)  # not the dice that the sober bot rolls
        if rng.randrange(100) < self._percent:
            return position.going_out() or rng.choice(position.options())
        return (yield from self._sober.ponder(view, position))


def tipsy(bot: Bot, sips: int) -> Bot:
    """The bot as it plays after that many sips in this game."""
    return Tipsy(bot, sips) if sips > SIPS_UNFELT else bot
