"""Accuracy from game to game, in a list that thins as it ages."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_SPANS = 80
KEPT_SINGLE = 40  # the latest games are never merged
TREND_GAMES = 10


class Span(NamedTuple):
    """One reviewed game, or several in a row."""

    games: int
    total: int  # of their accuracies
    hinted: int  # how many of them

    @property
    def accuracy(self) -> int:
        return round(self.total / self.games)

    @property
    def is_hinted(self) -> bool:
        return 2 * self.hinted >= self.games

    @property
    def adds_up(self) -> bool:
        within = 0 <= self.total <= 100 * self.games and 0 <= self.hinted <= self.games
        return self.games > 0 and within


def joined(spans: Sequence[Span]) -> Span:
    return Span(*map(sum, zip(*spans, strict=True)))


def extend(history: list[Span], accuracy: int, hinted: bool) -> None:
    """A full history merges the two neighbours that are the shortest for their age."""
    history.append(Span(1, accuracy, int(hinted)))
    if len(history) <= MOST_SPANS:
        return
    age, lengths = KEPT_SINGLE, {}
    for at in reversed(range(len(history) - KEPT_SINGLE - 1)):
        lengths[at] = (history[at].games + history[at + 1].games) / age
        age += history[at + 1].games
    at = min(lengths, key=lengths.__getitem__)
    history[at : at + 2] = [joined(history[at : at + 2])]


def trend(history: Sequence[Span]) -> list[int]:
    """At each span, the mean of it and enough before it to make ten games."""
    means = []
    for end in range(len(history)):
        start, games = end, history[end].games
        while start and games < TREND_GAMES:
            start -= 1
            games += history[start].games
        means.append(joined(history[start : end + 1]).accuracy)
    return means
