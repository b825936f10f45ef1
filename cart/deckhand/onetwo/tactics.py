"""What a rival wants to do, given what it has noticed so far."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.cards import Card
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.rules import SLOTS, distance, fits

Cards = Sequence[Card | None]


class Temper(NamedTuple):
    """How quick a rival is, and its style."""

    reaction_ms: int  # from a card showing to the rival knowing of it
    press_ms: int  # from one button press to the next
    slips: float = 0.0  # the chance, after each move, of trying a card that only nearly fits
    dozes: float = 0.0  # the chance, after each move, of a short nap
    refills_first: bool = False
    plans: bool = False  # starts its longest run, and goes on without waiting to see it land
    blocks: bool = False  # leaves the opponent as few plays as it can


class Belief(NamedTuple):
    """The table as a rival takes it to be. None is a card that it has not taken in yet."""

    hand: Cards
    other_hand: Cards
    tops: Cards
    gaps: Sequence[int]  # the slots that it could refill


def choose(belief: Belief, temper: Temper, cursor: int) -> Action | None:
    refills = [Refill(slot) for slot in belief.gaps]
    nearest_refill = min(refills, key=lambda refill: steps(cursor, refill.slot), default=None)
    plays = _plays(belief.hand, belief.tops)
    if not plays or (nearest_refill and temper.refills_first):
        return nearest_refill

    def worth(play: Play) -> tuple[int, int]:
        run = _run_length(belief.hand, belief.tops, play) if temper.plans else 0
        denied = _plays_denied(belief, play) if temper.blocks else 0
        return 2 * run + denied, -steps(cursor, play.slot)

    return max(plays, key=worth)


def near_misses(belief: Belief) -> list[Play]:
    """The wrong plays that look right at a glance: the same rank, or two away."""
    return [
        Play(slot, pile)
        for slot, card in enumerate(belief.hand)
        for pile, top in enumerate(belief.tops)
        if card and top and distance(card, top) in (0, 2)
    ]


def steps(cursor: int, slot: int) -> int:
    """How many presses take the cursor there, as it wraps round."""
    rightwards = (slot - cursor) % len(SLOTS)
    return min(rightwards, len(SLOTS) - rightwards)


def _plays(hand: Cards, tops: Cards) -> list[Play]:
    return [
        Play(slot, pile)
        for slot, card in enumerate(hand)
        for pile, top in enumerate(tops)
        if card and top and fits(card, top)
    ]


def _after(hand: Cards, tops: Cards, play: Play) -> tuple[Cards, Cards]:
    hand_after, tops_after = list(hand), list(tops)
    tops_after[play.pile], hand_after[play.slot] = hand[play.slot], None
    return hand_after, tops_after


def _run_length(hand: Cards, tops: Cards, play: Play) -> int:
    hand, tops = _after(hand, tops, play)
    return 1 + max((_run_length(hand, tops, then) for then in _plays(hand, tops)), default=0)


def _plays_denied(belief: Belief, play: Play) -> int:
    _, tops = _after(belief.hand, belief.tops, play)
    return len(_plays(belief.other_hand, belief.tops)) - len(_plays(belief.other_hand, tops))
