"""The cards laid in the current round."""

from typing import NamedTuple

from deckhand.president.events import Effect, Played


class Pile(NamedTuple):
    plays: tuple[Played, ...] = ()
    top: Played | None = None  # the set to beat

    def after(self, play: Played) -> "Pile":
        return Pile((*self.plays, play), self.top if play.effect is Effect.ASIDE else play)

    @property
    def cards(self) -> int:
        return sum(play.move.size for play in self.plays)

    @property
    def run(self) -> int:
        """How many cards of one rank the latest sets make. A card laid aside breaks the row."""
        cards = 0
        for play in reversed(self.plays):
            same = play.move.rank is self.plays[-1].move.rank and not play.move.is_run
            if play.effect is Effect.ASIDE or not same:
                break
            cards += play.move.size
        return cards
