"""The figures of one race, counted from its events."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckhand.onetwo.events import Called, Event, Laid, Missed
from deckhand.onetwo.rules import SEATS, TICKS_PER_SECOND

# A run is cards laid with no longer a gap than this, and no stumble or call between them.
RUN_GAP_TICKS = 2 * TICKS_PER_SECOND


@dataclass
class Figures:
    laid: int = 0
    stumbles: int = 0
    run: int = 0
    best_run: int = 0
    last_laid: int = 0


class Tally:
    def __init__(self) -> None:
        self.seats = [Figures() for _ in SEATS]
        self.ticks = 0

    def tick(self, events: Sequence[Event]) -> None:
        self.ticks += 1
        for figures in self.seats:
            if self.ticks - figures.last_laid > RUN_GAP_TICKS:
                figures.run = 0
        for event in events:
            match event:
                case Laid(seat=seat):
                    self._count_card(self.seats[seat])
                case Missed(seat=seat, why="stumble"):
                    self.seats[seat].stumbles += 1
                    self.seats[seat].run = 0
                case Called():
                    for figures in self.seats:
                        figures.last_laid = self.ticks - RUN_GAP_TICKS

    def cards_a_minute(self, seat: int) -> int:
        """Cards laid by play; those that a call turns are nobody's doing."""
        return round(self.seats[seat].laid * 60 * TICKS_PER_SECOND / max(1, self.ticks))

    def _count_card(self, figures: Figures) -> None:
        figures.laid += 1
        figures.run += 1
        figures.best_run = max(figures.best_run, figures.run)
        figures.last_laid = self.ticks


def format_time(ticks: int) -> str:
    """Minutes, seconds and tenths: "1:07.4"."""
    minutes, tenths = divmod(ticks * 10 // TICKS_PER_SECOND, 600)
    return f"{minutes}:{tenths // 10:02}.{tenths % 10}"
