"""A share of wins or a mean, and how sure we are of it."""

from collections.abc import Sequence
from math import inf
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    wins: int
    games: int

    @property
    def value(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0% and 100%."""
        weight = self.games + Z_95**2
        centre = (self.wins + Z_95**2 / 2) / weight
        reach = Z_95 * (self.wins * (1 - self.value) + Z_95**2 / 4) ** 0.5 / weight
        return max(0.0, centre - reach), min(1.0, centre + reach)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({100 * low:.1f} to {100 * high:.1f})"


class Mean(NamedTuple):
    value: float
    reach: float  # half the width of its 95% interval

    @classmethod
    def of(cls, values: Sequence[float]) -> "Mean":
        spread = stdev(values) if len(values) > 1 else inf
        return cls(fmean(values), Z_95 * spread / len(values) ** 0.5)
