"""From the engine's view to a position, and between a move and a search's combination."""

from collections import Counter
from functools import cache
from random import Random

from deckhand.cards import Card
from deckhand.president import combos
from deckhand.president.bots import layout
from deckhand.president.bots.position import Position, note_habit
from deckhand.president.combos import JOKERS, NO_CARDS, TWO, Combo, count_ranks
from deckhand.president.events import Fell, Passed, Played, RoundWon, WentOut
from deckhand.president.moves import Move
from deckhand.president.rules import Rules
from deckhand.president.titles import TRADES, Title
from deckhand.president.view import View


@cache
def _deck(rules: Rules) -> tuple[int, ...]:
    return tuple(count_ranks(rules, rules.deck()))


def read(view: View) -> Position:
    """The position as the seat knows it: its own hand, and blanks for the others."""
    rules, seats = view.rules, range(view.rules.players)
    position = Position(rules, [view.hand if n == view.seat else () for n in seats], view.seat)
    position.sizes, position.holders = list(view.counts), sum(map(bool, view.counts))
    position.trick, position.top_places = view.trick, view.standings
    position.passed = [rules.passing == "round" and seat in view.passed for seat in seats]
    for seat, title in enumerate(view.titles):
        if title in TRADES and rules.exchange != "none":
            gained = TRADES[title][1] * (-1 if title.pays_tribute else 1)
            position.habits[seat][layout.GAINED] += gained
        if title is Title.PRESIDENT:
            position.president = seat
    laid = _follow_events(view, position)
    played = count_ranks(rules, laid)
    position.unplayed = [all_ - gone for all_, gone in zip(_deck(rules), played, strict=True)]
    if rules.suits_matter:
        unseen = Counter(rules.deck()) - Counter((*laid, *view.hand))
        position.unseen_cards = tuple(unseen.elements())
    return position


def _follow_events(view: View, position: Position) -> list[Card]:
    """Notes habits, fouls and falls. The result is every card that has been laid."""
    laid: list[Card] = []
    leads = True
    for event in view.events:
        match event:
            case Played(seat, move):
                laid += move.cards
                note_habit(position.habits[seat], _outline(move), leads)
                leads = False
            case Passed(seat):
                note_habit(position.habits[seat], NO_CARDS, leads)
            case RoundWon():
                leads = True
            case WentOut(seat) | Fell(seat) if seat not in view.standings:
                position.bottom_places = (seat, *position.bottom_places)
    return laid


def _outline(move: Move) -> Combo:
    """Enough of its combination for `note_habit`."""
    rank = JOKERS if move.is_jokers else int(move.rank)
    is_run = move.suited and move.is_run
    return Combo(rank, move.size, 0 if rank == TWO or is_run else move.ranks.count(TWO))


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


def as_combo(move: Move, view: View) -> Combo:
    """One of the seat's legal moves, as `Position.options` would list it."""
    combo = view.judge.readings(move)[0]
    return combo if view.rules.suits_matter else Combo(*combo[:4])


def as_move(play: Combo, view: View) -> Move:
    if play.size and not play.cards:
        play = combos.made_of(view.rules, play, view.hand)[0]
    return combos.as_move(view.rules, play)


def dice(view: View, seed: int) -> Random:
    """Randomness that depends on the view and the seed alone, not on earlier calls."""
    hand = count_ranks(view.rules, view.hand)[: layout.RANKS]
    return Random(f"{seed} {view.seat} {len(view.events)} {hand}")
