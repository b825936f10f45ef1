"""Rules of thumb: how the yardstick, a beginner and a sensible player choose."""

from random import Random

from deckhand.president.bots.position import JACK, KING, PASS, TWO, Play, Position

# How many sets a sensible player expects to shed without first buying the lead.
SETS_WITHOUT_HELP = 2


def greedy_play(position: Position) -> Play:
    """Leads all of the lowest rank, answers as low as it can, and passes only when forced."""
    return position.options()[0]


def beginner_play(position: Position, rng: Random) -> Play:
    """Plays what fits without a plan: often higher than it need, and its best cards on a whim."""
    if last := position.going_out():
        return last
    plays = position.options()
    cheapest = plays[0]
    if not position.top_size:
        # Beginners like to start small, even if it breaks a set.
        timid = cheapest.size > 1 and cheapest.rank < JACK and rng.randrange(5) == 0
        return Play(cheapest.rank, 1) if timid else cheapest
    if _is_costly(cheapest) and position.top_rank < JACK and rng.randrange(2) == 0:
        return PASS
    plain = [play for play in plays if play.size and not _is_costly(play)]
    return rng.choice(plain) if plain and rng.randrange(3) == 0 else cheapest


def sensible_play(position: Position) -> Play:
    """Keeps low sets whole, and saves 2s and trumps until they can carry the rest of the hand."""
    if last := position.going_out():
        return last
    hand, plays = position.hands[position.turn], position.options()
    sets = TWO - hand[:TWO].count(0)
    if not position.top_size:
        return Play(position.cut, 1) if sets <= 1 and hand[position.cut] else plays[0]
    whole = [play for play in plays if play.size and hand[play.rank] <= play.size - play.wilds]
    high = KING if position.variant.party else JACK
    spare = [play for play in plays if play.rank >= high or position.is_social(play)]
    choices = [play for play in whole + spare if not _is_costly(play)]
    if sets <= sum(hand[TWO:]) + SETS_WITHOUT_HELP:
        choices += [play for play in whole if play.wilds == 1]
        choices += sorted((play for play in plays if play.rank >= TWO), key=lambda play: play.size)
    return choices[0] if choices else PASS


def _is_costly(play: Play) -> bool:
    return play.rank >= TWO or play.wilds > 0
