"""How computer players behave between moves: racing for a circle, and ordering sips."""

from random import Random

from deckhand.president.match import Match
from deckhand.president.sips import DRUNK_AT

# level: (quickest reaction in ticks, chance of not noticing at all)
ALERTNESS = {"easy": (70, 0.45), "normal": (55, 0.3), "hard": (42, 0.2), "master": (32, 0.1)}
REACTION_SPREAD = 40
CHANCE_OF_REVENGE = 0.7
CHANCE_OF_A_WHIM = 0.12


def circle_reaction(match: Match, seat: int) -> int | None:
    """Ticks until the seat sees that it can complete the circle, or None if it misses it."""
    quickest, miss = ALERTNESS[match.level]
    haze = min(1.0, match.tab_at(seat).this_game / DRUNK_AT)
    # One chance for each set, however many turns it lies there.
    chance = _chance(match, seat, f"circle {match.game.round} {len(match.game.pile.plays)}")
    if chance.random() < miss + 0.3 * haze:
        return None
    return quickest + chance.randrange(REACTION_SPREAD) + int(30 * haze)


def sip_target(match: Match, seat: int) -> int | None:
    """Whom the seat orders to sip now, if anybody. The latest grudge comes first."""
    targets = match.order_targets(seat)
    if not targets:
        return None
    chance = _chance(match, seat, f"order {len(match.current.moves)}")
    resented = [match.seating.index(player) for player in match.tab_at(seat).grudges]
    within_reach = [target for target in resented if target in targets]
    if within_reach and (match.dealing or chance.random() < CHANCE_OF_REVENGE):
        return within_reach[-1]
    if match.dealing:
        return match.current.leader  # the one chance to get at the President
    if chance.random() < CHANCE_OF_A_WHIM:
        return min(targets, key=lambda target: len(match.game.hand(target)) or 99)
    return None


def _chance(match: Match, seat: int, moment: str) -> Random:
    """Seeded by the position, so that a resumed game goes on just as it would have."""
    return Random(f"{match.current.seed} {seat} {moment}")
