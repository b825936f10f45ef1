"""Rules of thumb: how the yardstick, a beginner and a sensible player choose."""

from random import Random

from deckhand.cards import JOKER
from deckhand.president.bots.position import Position
from deckhand.president.combos import JACK, KING, NO_CARDS, SHORTEST_RUN, TWO, Combo, runs_in
from deckhand.president.events import Effect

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


def offhand_play(position: Position, rng: Random) -> Combo:
    """A sensible player's slip: a pass, or any play that throws away none of the best cards."""
    plays = position.options()
    cheap = [play for play in plays if not is_costly(position, play)]
    return position.going_out() or rng.choice(cheap or plays)


def sensible_play(position: Position) -> Combo:
    """Keeps low sets and runs whole, and saves its best cards until they can carry the rest.

    It starts a revolution only from a weak hand, and likes to lock a suit that it can go on in.
    """
    plays, strength = position.options(), position.strength
    if len(plays) == 1:
        return plays[0]
    if any(play.size == position.sizes[position.turn] for play in plays):
        return position.going_out() or plays[0]
    hand = position.hands[position.turn]
    held = [(strength(rank) >= TWO, count) for rank, count in enumerate(hand) if count]
    sets, strongest = sum(not best for best, _ in held), sum(n for best, n in held if best)
    revolts = [play for play in plays if _revolts(position, play)]
    for play in revolts:
        if _leaves_a_weak_hand(position, play) and not play.jokers + play.wilds:
            return play
    plays = [p for p in plays if p not in revolts or _leaves_a_weak_hand(position, p)] or plays
    if not position.trick.top.size:
        cuts = [play for play in plays if play.rank in position.rules.cut_ranks]
        return cuts[0] if cuts and sets <= 1 else plays[0]
    if position.rules.suit_lock:
        plays.sort(key=lambda play: not _locks_for_itself(position, play))
    whole = [play for play in plays if play.size and _breaks_nothing(position, play)]
    high = JACK if position.rules.pack == "tarot" else KING
    spare = [p for p in plays if p.size and (strength(p.rank) >= high or position.is_aside(p))]
    choices = [play for play in whole + spare if not is_costly(position, play)]
    if sets <= strongest + SETS_WITHOUT_HELP:
        choices += [play for play in whole if play.wilds + play.jokers == 1]
        best = (play for play in plays if play.size and strength(play.rank) >= TWO)
        choices += sorted(best, key=lambda play: play.size)
    return choices[0] if choices else NO_CARDS


def _revolts(position: Position, play: Combo) -> bool:
    return position.rules.revolution and Effect.REVOLUTION in position.effects(play)


def _leaves_a_weak_hand(position: Position, play: Combo) -> bool:
    left = position.left_after(play)
    ranks = position.rules.set_ranks
    return sum(left[rank] * (2 * position.strength(rank) - ranks[-1]) for rank in ranks) < 0


def _locks_for_itself(position: Position, play: Combo) -> bool:
    """One card that locks its suit, while the hand holds one of the best of that suit."""
    if play.size != 1 or not position.cards or Effect.LOCK not in position.effects(play):
        return False
    others = (card for card in position.cards[position.turn] if card not in play.cards)
    return any(card.suit == play.suits and position.strength(card.rank) > KING for card in others)


def _breaks_nothing(position: Position, play: Combo) -> bool:
    if play.run_to:
        return True
    if position.rules.runs and position.cards and play.size == 1:
        naturals = [card for card in position.cards[position.turn] if card != JOKER]
        if any(
            play.cards[0] in run.cards for run in runs_in(position.rules, naturals, SHORTEST_RUN)
        ):
            return False
    return position.hands[position.turn][play.rank] <= play.naturals


def is_costly(position: Position, play: Combo) -> bool:
    """It spends a wild card, or one of the very strongest."""
    return play.size > 0 and (position.strength(play.rank) >= TWO or play.naturals < play.size)
