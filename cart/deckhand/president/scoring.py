"""A game's points, item by item."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.president.events import RoundWon, WentOut, disgraces_in
from deckhand.president.game import Game
from deckhand.president.titles import Title

PER_CARD_LEFT = 2
PER_TITLE_CLIMBED = 25
FOR_TITLE = {
    Title.PRESIDENT: 100,
    Title.VICE_PRESIDENT: 50,
    Title.SECRETARY: 40,
    Title.CITIZEN: 35,
    Title.VICE_SECRETARY: 30,
    Title.VICE_ASSHOLE: 20,
}


class Points(NamedTuple):
    rounds: int
    going_out: int
    climbing: int
    title: int

    @property
    def total(self) -> int:
        return sum(self)


def points(game: Game, seat: int, title: Title) -> Points:
    """For a seat that has finished the game with this title."""
    ladder: Sequence[Title] = game.rules.titles
    climbed = ladder.index(game.titles[seat]) - ladder.index(title) if game.titles else 0
    own = [e for e in game.events if isinstance(e, RoundWon | WentOut) and e.seat == seat]
    clean = seat not in disgraces_in(game.events)
    left = sum(event.cards_left for event in own if isinstance(event, WentOut))
    return Points(
        rounds=sum(event.cards for event in own if isinstance(event, RoundWon)),
        going_out=PER_CARD_LEFT * left * clean,
        climbing=PER_TITLE_CLIMBED * max(0, climbed),
        title=FOR_TITLE.get(title, 0),
    )
