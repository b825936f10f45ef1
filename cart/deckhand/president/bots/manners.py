"""How computer players behave between moves: racing for a circle, and ordering sips."""

from random import Random

from deckhand.president.events import Passed, Played, RoundWon
from deckhand.president.sips import DRUNK_AT
from deckhand.president.table_view import TableView
from deckhand.president.titles import Title

# level: (quickest reaction in ticks, chance of not noticing at all)
ALERTNESS = {"easy": (70, 0.45), "normal": (55, 0.3), "hard": (42, 0.2), "master": (32, 0.1)}
REACTION_SPREAD = 40
CHANCE_OF_REVENGE = 0.7
CHANCE_OF_A_WHIM = 0.12


def circle_reaction(view: TableView, level: str, seed: int) -> int | None:
    """Ticks until the seat sees that it can complete the circle, or None if it misses it."""
    assert view.game
    quickest, miss = ALERTNESS[level]
    haze = min(1.0, view.chairs[view.seat].recent_sips / DRUNK_AT)
    rounds = sum(isinstance(event, RoundWon) for event in view.game.events)
    # One chance for each set, however many turns it lies there.
    chance = _chance(view, seed, f"circle {rounds} {len(view.game.pile.plays)}")
    if chance.random() < miss + 0.3 * haze:
        return None
    return quickest + chance.randrange(REACTION_SPREAD) + int(30 * haze)


def sip_target(view: TableView, seed: int) -> int | None:
    """Whom the seat orders to sip now, if anybody. The latest grudge comes first."""
    targets = view.order_targets
    if not targets:
        return None
    moves = sum(isinstance(e, Played | Passed) for e in view.game.events) if view.game else 0
    chance = _chance(view, seed, f"order {moves}")
    within_reach = [target for target in view.chairs[view.seat].grudges if target in targets]
    if within_reach and (view.dealing or chance.random() < CHANCE_OF_REVENGE):
        return within_reach[-1]
    if view.dealing:
        return view.seat_of(Title.PRESIDENT)  # the one chance to get at them
    if chance.random() < CHANCE_OF_A_WHIM:
        return min(targets, key=lambda target: view.chairs[target].cards or 99)
    return None


def _chance(view: TableView, seed: int, moment: str) -> Random:
    """Seeded by the position, so that a resumed game goes on just as it would have."""
    return Random(f"{seed} {view.seat} {moment}")
