"""A rating, and the rival who is as good as it says."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from deckhand.onetwo.duel import Duel
from deckhand.onetwo.events import Event, Laid, Missed
from deckhand.onetwo.ladder import MOST
from deckhand.onetwo.tactics import Temper

LOWEST, FIRST, HIGHEST = 100, 800, 2800
MOST_HISTORY = 61  # sixty races, and where they began
WIDEST_MARGIN = 10
SETTLING_RACES = 10  # the first few move a rating further
# rating, reaction in ms, ms between presses. The reaction halves every 600 points.
ANCHORS = (
    (LOWEST, 2830, 520),
    (1000, 1000, 220),
    (1600, 500, 130),
    (2200, 250, 80),
    (HIGHEST, 125, 50),
)
SURE_HANDED = 1600  # from here up it never slips
TITLES = (
    (0, "Stowaway"),
    (700, "Deckhand"),
    (1000, "Able hand"),
    (1300, "Bosun"),
    (1600, "Skipper"),
    (1900, "Admiral"),
    (2200, "Kraken"),
)


def temper_at(rating: int) -> Temper:
    low, high = next(pair for pair in pairwise(ANCHORS) if rating <= pair[1][0])
    along = (rating - low[0]) / (high[0] - low[0])
    reaction, press = (round(low[n] * (high[n] / low[n]) ** along) for n in (1, 2))
    return Temper(reaction, press, slips=0.08 * max(0, 1 - rating / SURE_HANDED))


def title_at(rating: int) -> str:
    return [title for least, title in TITLES if rating >= least][-1]


def was_blind(events: Sequence[Event]) -> bool:
    """Nobody who looks at the cards misses more often than they lay one.

    Forgiven misses count too, or trying every card just after the rival's would be free.
    """
    own = [event for event in events if isinstance(event, Laid | Missed) and event.seat == 0]
    return 2 * sum(isinstance(event, Missed) for event in own) > len(own)


@dataclass
class Rating:
    history: list[int] = field(default_factory=lambda: [FIRST])  # oldest first
    peak: int = FIRST
    wins: int = 0
    losses: int = 0

    def __post_init__(self) -> None:
        if not (0 <= self.wins <= MOST and 0 <= self.losses <= MOST):
            raise ValueError("a rating's wins and losses are impossible")
        if not 0 < len(self.history) <= min(MOST_HISTORY, self.races + 1):
            raise ValueError("a rating's history does not fit its races")
        if not LOWEST <= min(self.history) <= max(self.history) <= self.peak <= HIGHEST:
            raise ValueError("a rating is off the scale")

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def races(self) -> int:
        return self.wins + self.losses

    def after_race(self, duel: Duel, events: Sequence[Event]) -> "Rating":
        """Seat 0's rating once that race is over."""
        if duel.result == "draw":
            return self
        margin = max(duel.cards_left(0), duel.cards_left(1))
        return self.after(duel.result == 0, margin, was_blind(events))

    def after(self, won: bool, margin: int = WIDEST_MARGIN, blind: bool = False) -> "Rating":
        """`margin` is the cards that the loser had left. A blind win earns nothing."""
        haste = 1 + 3 * max(0, 1 - self.races / SETTLING_RACES)
        step = round((10 + 3 * min(margin, WIDEST_MARGIN)) * haste)
        change = -step if not won else 0 if blind else step
        points = max(LOWEST, min(HIGHEST, self.points + change))
        return Rating(
            [*self.history, points][-MOST_HISTORY:],
            max(self.peak, points),
            min(MOST, self.wins + won),
            min(MOST, self.losses + (not won)),
        )
