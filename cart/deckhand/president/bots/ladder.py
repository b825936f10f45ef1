"""Cards by strength, not by name, so that what a network learns holds under every rule set.

A *rung* is a strength. The ranks that make sets take the rungs up to `TOP`, the strongest highest,
so a revolution turns them over. Above them are the cards that cut, and then the jokers.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from deckhand.cards import SUITS, Card
from deckhand.president.combos import JOKERS, TWO, Combo, Counts
from deckhand.president.rules import Rules

TOP, CUTS = TWO, TWO + 1
RUNGS = JOKERS + 1


class Holding(NamedTuple):
    counts: Counts  # by rung
    suits: dict[str, int]  # a bit for each rung that is held in that suit


@cache
def rungs(rules: Rules, reversed_: bool) -> tuple[int, ...]:
    """By rank. One that the deck lacks is given the cuts' rung."""
    order = rules.set_ranks[::-1] if reversed_ else rules.set_ranks
    lowest = TOP + 1 - len(order)
    return *(lowest + order.index(r) if r in order else CUTS for r in range(JOKERS)), JOKERS


def rung_of(play: Combo, by_rank: tuple[int, ...]) -> int:
    """Of its strongest card."""
    return max(by_rank[play.rank], by_rank[play.run_to or play.rank])


def holding(by_rank: tuple[int, ...], counts: Counts, cards: Iterable[Card]) -> Holding:
    """`cards` is empty where suits do not matter."""
    by_rung, suits = [0] * RUNGS, dict.fromkeys(SUITS, 0)
    for rung, count in zip(by_rank, counts, strict=True):
        by_rung[rung] += count
    for rank, suit in cards:
        if by_rank[rank] <= TOP:
            suits[suit] |= 1 << by_rank[rank]
    return Holding(by_rung, suits)
