"""From the engine's view to a position, and from a play back to a move."""

from collections.abc import Iterable
from functools import cache
from random import Random

from deckhand.cards import Card
from deckhand.president.bots import layout
from deckhand.president.bots.position import PASS, TWO, Play, Position, Variant, note_play
from deckhand.president.events import Passed, Played, RoundWon
from deckhand.president.exchange import pays_tribute
from deckhand.president.moves import Move
from deckhand.president.rules import Rules
from deckhand.president.rules.party import Party
from deckhand.president.titles import TRADES
from deckhand.president.view import View


def rank_counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * layout.RANKS
    for card in cards:
        counts[card.rank] += 1
    return counts


@cache
def _deck(rules: Rules) -> tuple[int, ...]:
    return tuple(rank_counts(rules.deck()))


def read(view: View) -> Position:
    """The position as the seat knows it: its own hand, and blanks for the others."""
    rules = view.rules
    party = isinstance(rules, Party)
    variant = Variant(True, rules.circle, rules.social) if isinstance(rules, Party) else Variant()
    hands = [rank_counts(view.hand if seat == view.seat else ()) for seat in range(rules.players)]
    position = Position(variant, hands, view.seat)
    position.sizes = list(view.counts)
    position.standings = list(view.standings)
    position.unplayed = list(_deck(rules))
    position.passed = [not party and seat in view.passed for seat in range(rules.players)]
    if top := view.pile.top:
        position.top_rank, position.top_size = int(top.move.rank), top.move.size
        position.owner, position.run = top.seat, view.pile.run
    for habits, title in zip(position.habits, view.titles, strict=False):
        if title in TRADES:
            habits[layout.GAINED] += TRADES[title][1] * (-1 if pays_tribute(title) else 1)
    leads = True
    for event in view.events:
        if isinstance(event, Played):
            for rank in event.move.ranks:
                position.unplayed[rank] -= 1
            note_play(position.habits[event.seat], as_play(event.move), leads)
            leads = False
        elif isinstance(event, Passed):
            position.habits[event.seat][layout.PASSES] += 1
        elif isinstance(event, RoundWon):
            leads = True
    return position


def thinned(position: Position) -> Position:
    """A made-up game may leave most of the deck undealt, which no network has met in training.

    This keeps as many of the unseen cards as the rivals hold, spread evenly over the ranks.
    """
    cards = [rank for rank, count in enumerate(position.unseen()) for _ in range(count)]
    held = sum(position.sizes) - position.sizes[position.turn]
    if len(cards) == held:
        return position
    twin = position.copy()
    twin.unplayed = position.hands[position.turn][:]
    for share in range(held):
        twin.unplayed[cards[(2 * share + 1) * len(cards) // (2 * held)]] += 1
    return twin


def as_play(move: Move) -> Play:
    if move.is_pass:
        return PASS
    rank = int(move.rank)
    return Play(rank, move.size, 0 if rank == TWO else move.size - move.ranks.count(move.rank))


def as_move(play: Play, view: View) -> Move:
    return next(move for move in view.moves if as_play(move) == play)


def dice(view: View, seed: int) -> Random:
    """Randomness that depends on the view and the seed alone, not on earlier calls."""
    return Random(f"{seed} {view.seat} {len(view.events)} {rank_counts(view.hand)}")
