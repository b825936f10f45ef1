"""A level's choice, bent by a character's tastes."""

from deckhand.president.bots import make_bot
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.levels import Bot
from deckhand.president.bots.network import WHOLE
from deckhand.president.bots.policy import network_for, scored
from deckhand.president.bots.position import Position
from deckhand.president.bots.tastes import TASTES, Occasion
from deckhand.president.cast import Character
from deckhand.president.combos import Combo
from deckhand.president.view import View
from deckhand.slices import Steps

PLAYS_A_SLICE = 12
MOST_TEMPTATIONS = 12  # that are put to the network, which bounds the time that a style adds


class Styled(Bot):
    """It swaps the level's play for one more to its taste, if that is not much worse.

    Of those that it likes equally, it takes the nearest in worth to the level's own, and not the
    best: a style should make a bot neither much weaker nor much stronger.
    """

    def __init__(self, plain: Bot, character: Character) -> None:
        super().__init__(plain.seed)
        self._plain, self._character = plain, character

    def ponder(self, view: View, position: Position) -> Steps[Combo]:
        usual = yield from self._plain.ponder(view, position)
        if position.holders <= 2 or usual.size == len(view.hand):
            return usual  # the last duel is played in earnest
        appeal = yield from self._temptations(Occasion(view, position), usual)
        if not appeal:
            return usual
        adviser = network_for(self._character.level, view.rules)
        worth = yield from scored(adviser, position, [usual, *appeal])
        least = worth[usual] - self._character.daring * WHOLE
        sound = [play for play in appeal if worth[play] >= least]
        if not sound or usual == (yield from CardCount(position).seek_sure_play()):
            return usual
        return max(sound, key=lambda play: (appeal[play], -abs(worth[play] - worth[usual])))

    def _temptations(self, now: Occasion, usual: Combo) -> Steps[dict[Combo, int]]:
        """The plays that it likes better than the usual one, and how much it likes each."""
        yield
        bar, found = self._appeal(now, usual), {}
        for tried, play in enumerate(now.position.options()):
            if tried % PLAYS_A_SLICE == 0:
                yield
            if (appeal := self._appeal(now, play)) > bar and not now.position.courts_foul(play):
                found[play] = appeal
        return dict(list(found.items())[:MOST_TEMPTATIONS])

    def _appeal(self, now: Occasion, play: Combo) -> int:
        return sum(weight * TASTES[taste](now, play) for taste, weight in self._character.likes)


def styled(bot: Bot, character: Character | None) -> Bot:
    return Styled(bot, character) if character and character.likes else bot


def cast_bot(character: Character, seed: int = 0) -> Bot:
    return styled(make_bot(character.level, seed), character)
