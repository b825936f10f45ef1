"""A contest's results: the points of one game, and their mean over many."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from deckhand.contest.grids import RULES

SHORTEST_BATCH = 10
# Student's t at 97.5%, for 2 batches, 3 batches and so on.
_T = (12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14, 2.13, 2.12)


class ContestResult(NamedTuple):
    game: int  # from 1
    seat: int
    standings: tuple[int, ...]  # seats, best first; short, if lots were drawn and never told

    @property
    def points(self) -> float:
        """5 for first and 1 for last. An untold lot is worth the mean of the places left."""
        if self.seat in self.standings:
            return RULES.players - self.standings.index(self.seat)
        return (RULES.players - len(self.standings) + 1) / 2


@dataclass
class Scoresheet:
    points: list[float] = field(default_factory=list)
    refusals: int = 0
    slowest: float = 0.0  # seconds over one move or gift

    def summary(self) -> dict[str, object]:
        ends = interval(self.points)
        return {
            "games": len(self.points),
            "points": round(fmean(self.points), 3),
            "interval": ends and [round(end, 3) for end in ends],
            "refusals": self.refusals,
            "slowest_ms": round(self.slowest * 1000, 1),
        }


def interval(points: Sequence[float]) -> tuple[float, float] | None:
    """95%, by batch means: a winner is paid tribute, so one game's points foretell the next's."""
    batches = min(len(_T) + 1, len(points) // SHORTEST_BATCH)
    if batches < 2:
        return None
    edges = (len(points) * batch // batches for batch in range(batches + 1))
    means = [fmean(points[start:end]) for start, end in pairwise(edges)]
    mean, margin = fmean(points), _T[batches - 2] * stdev(means) / sqrt(batches)
    return max(1.0, mean - margin), min(float(RULES.players), mean + margin)
