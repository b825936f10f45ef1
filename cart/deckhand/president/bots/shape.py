"""A hand at a glance: sorted into sets and runs, with how many of them can be relied on."""

from collections.abc import Iterator
from typing import NamedTuple

from deckhand.president.bots.ladder import CUTS, TOP, Holding
from deckhand.president.bots.threats import Threats
from deckhand.president.combos import EIGHT, JOKERS, SHORTEST_RUN, THREE, TWO, Counts
from deckhand.president.trick import REVOLUTIONARY_RUN, REVOLUTIONARY_SET

# The most exposure that a group can have and still be likely to win its round.
STRONG = 6
# Added to a balance, so that it is never negative.
EVEN = 8


class Shape(NamedTuple):
    """A *group* is a set or a run. Cuts, jokers and wild 2s are *specials*, and in no group."""

    cards: int
    groups: int
    runs: int
    lone: int
    pairs: int
    revolutions: int
    specials: int
    sure: int  # groups with no exposure
    sure_cards: int
    strong: int
    weak: int
    weak_lone: int
    unsure: int
    balance: int  # sure groups and specials, less weak groups
    worst: int  # exposures: of the most open group, the next two, and the least open
    second_worst: int
    third_worst: int
    best: int
    lowest_rung: int
    mean_rung: int
    eights: int
    spade_three: int


def shape(hand: Holding, threats: Threats) -> Shape:
    rules, counts = threats.rules, hand.counts[:]
    runs = list(_take_runs(hand, counts)) if rules.runs else []
    specials = counts[CUTS] + counts[JOKERS]
    if rules.twos == "wild":
        specials += counts[threats.rungs[TWO]]
        counts[threats.rungs[TWO]] = 0
    sets = [(rung, size) for rung, size in enumerate(counts[: TOP + 1]) if size]
    exposures = [threats.of_set(*each) for each in sets] + [threats.of_run(*each) for each in runs]
    heights, sizes = [rung for rung, _ in sets + runs], [size for _, size in sets + runs]
    groups, sure = len(sizes), exposures.count(0)
    weak = [size for size, exposure in zip(sizes, exposures, strict=True) if exposure > STRONG]
    worst, second_worst, third_worst, *_ = *sorted(exposures, reverse=True), 0, 0, 0
    return Shape(
        cards=sum(hand.counts),
        groups=groups,
        runs=len(runs),
        lone=sizes.count(1),
        pairs=sizes.count(2),
        revolutions=sum(size >= REVOLUTIONARY_SET for _, size in sets)
        + sum(size >= REVOLUTIONARY_RUN for _, size in runs),
        specials=specials,
        sure=sure,
        sure_cards=sum(n for n, exposure in zip(sizes, exposures, strict=True) if not exposure),
        strong=groups - sure - len(weak),
        weak=len(weak),
        weak_lone=weak.count(1),
        unsure=groups - sure,
        balance=max(0, EVEN + sure + specials - len(weak)),
        worst=worst,
        second_worst=second_worst,
        third_worst=third_worst,
        best=min(exposures, default=0),
        lowest_rung=min(heights, default=CUTS),
        mean_rung=sum(heights) // groups if groups else CUTS,
        eights=hand.counts[threats.rungs[EIGHT]] * rules.eight_cut,
        spade_three=(hand.suits["s"] >> threats.rungs[THREE] & 1)
        * (rules.spade_three and threats.unseen.counts[JOKERS] > 0),
    )


def _take_runs(hand: Holding, counts: Counts) -> Iterator[tuple[int, int]]:
    """Those that use up two lone cards or more, each as its top rung and its size."""
    for held in hand.suits.values():
        while starts := held & held >> 1 & held >> 2:
            low = high = (starts & -starts).bit_length() - 1
            while held >> high + 1 & 1:
                high += 1
            held = held >> high + 1 << high + 1
            while high - low >= SHORTEST_RUN and counts[low] > 1:
                low += 1
            while high - low >= SHORTEST_RUN and counts[high] > 1:
                high -= 1
            if counts[low : high + 1].count(1) >= 2:
                counts[low : high + 1] = [count - 1 for count in counts[low : high + 1]]
                yield high, high + 1 - low
