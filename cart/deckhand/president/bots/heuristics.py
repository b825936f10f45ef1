"""Rules of thumb: how the yardstick, a beginner and a sensible player choose."""

from random import Random

from deckhand.president.bots.position import Position
from deckhand.president.combos import JACK, KING, NO_CARDS, TWO, Combo

# How many sets a sensible player expects to shed without first buying the lead.
SETS_WITHOUT_HELP = 2


def greedy_play(position: Position) -> Combo:
    """Leads all of the lowest rank, answers as low as it can, and passes only when forced."""
    return position.options()[0]


def beginner_play(position: Position, rng: Random) -> Combo:
    """Plays what fits without a plan: often higher than it need, and its best cards on a whim."""
    if last := position.going_out():
        return last
    plays, top = position.options(), position.trick.top
    cheapest = plays[0]
    if not top.size:
        # Beginners like to start small, even if it breaks a set.
        low = cheapest.size > 1 and position.strength(cheapest.rank) < JACK
        if low and rng.randrange(5) == 0:
            return next((p for p in plays if p.size == 1 and p.rank == cheapest.rank), cheapest)
        return cheapest
    if (
        is_costly(position, cheapest)
        and position.strength(top.rank) < JACK
        and not rng.randrange(2)
    ):
        return NO_CARDS
    plain = [play for play in plays if play.size and not is_costly(position, play)]
    return rng.choice(plain) if plain and rng.randrange(3) == 0 else cheapest


def sensible_play(position: Position) -> Combo:
    """Keeps low sets whole, and saves its best cards until they can carry the rest of the hand."""
    plays, strength = position.options(), position.strength
    if len(plays) == 1:
        return plays[0]
    if any(play.size == position.sizes[position.turn] for play in plays):
        return position.going_out() or plays[0]
    hand = position.hands[position.turn]
    held = [(strength(rank) >= TWO, count) for rank, count in enumerate(hand) if count]
    sets, strongest = sum(not best for best, _ in held), sum(n for best, n in held if best)
    if not position.trick.top.size:
        cuts = [play for play in plays if play.rank in position.rules.cut_ranks]
        return cuts[0] if cuts and sets <= 1 else plays[0]
    whole = [play for play in plays if play.size and hand[play.rank] <= play.naturals]
    high = JACK if position.rules.pack == "tarot" else KING
    spare = [p for p in plays if p.size and (strength(p.rank) >= high or position.is_aside(p))]
    choices = [play for play in whole + spare if not is_costly(position, play)]
    if sets <= strongest + SETS_WITHOUT_HELP:
        choices += [play for play in whole if play.wilds + play.jokers == 1]
        best = (play for play in plays if play.size and strength(play.rank) >= TWO)
        choices += sorted(best, key=lambda play: play.size)
    return choices[0] if choices else NO_CARDS


def is_costly(position: Position, play: Combo) -> bool:
    """It spends a wild card, or one of the very strongest."""
    return play.size > 0 and (position.strength(play.rank) >= TWO or play.naturals < play.size)
