"""From the engine's view to a position, and between a move and a search's combination."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import sub
from random import Random

from deckhand.cards import Card
from deckhand.president import combos
from deckhand.president.bots.habits import GAINED, note_habit
from deckhand.president.bots.position import Position
from deckhand.president.combos import JOKERS, NO_CARDS, SHORTEST_RUN, TWO, Combo, count_ranks
from deckhand.president.events import Fell, Passed, Played, RoundWon, WentOut
from deckhand.president.moves import Move
from deckhand.president.rules import Rules
from deckhand.president.titles import TRADES, Title
from deckhand.president.trick import Trick
from deckhand.president.view import View


@cache
def _deck(rules: Rules) -> tuple[int, ...]:
    return tuple(count_ranks(rules, rules.deck()))


@cache
def _cards(rules: Rules) -> Counter[Card]:
    return Counter(rules.deck())


def read(view: View) -> Position:
    """The position as the seat knows it: its own hand, and blanks for the others."""
    rules, seats = view.rules, range(view.rules.players)
    position = Position(rules, [view.hand if n == view.seat else () for n in seats], view.seat)
    position.sizes, position.holders = list(view.counts), sum(map(bool, view.counts))
    position.trick, position.top_places = view.trick, view.standings
    position.passed = [rules.passing == "round" and seat in view.passed for seat in seats]
    for seat, title in enumerate(view.titles):
        if title in TRADES and rules.exchange != "none":
            position.habits[seat][GAINED] += TRADES[title][1] * (-1 if title.pays_tribute else 1)
        if title is Title.PRESIDENT:
            position.president = seat
    count_unplayed(position, view.hand, _follow_events(view, position))
    return position


def count_unplayed(position: Position, hand: Sequence[Card], laid: Sequence[Card]) -> None:
    rules = position.rules
    position.unplayed = list(map(sub, _deck(rules), count_ranks(rules, laid)))
    if rules.suits_matter:
        unseen = _cards(rules) - Counter((*laid, *hand))
        position.unseen_cards = tuple(unseen.elements())


def _follow_events(view: View, position: Position) -> list[Card]:
    """Notes habits, fouls and falls. The result is every card that has been laid."""
    laid: list[Card] = []
    rules, trick = view.rules, Trick()
    for event in view.events:
        match event:
            case Played(seat, move):
                laid += move.cards
                play = _outline(rules, move)
                note_habit(position.habits[seat], rules, trick, play)
                trick = trick.after(seat, play, event.effects)
            case Passed(seat):
                note_habit(position.habits[seat], rules, trick, NO_CARDS)
            case RoundWon():
                trick = Trick(trick.revolution)
            case WentOut(seat) | Fell(seat) if seat not in view.standings:
                position.bottom_places = (seat, *position.bottom_places)
    return laid


def _outline(rules: Rules, move: Move) -> Combo:
    """The combination that a move was, without its cards."""
    if not (move.suited or move.stand_ins):
        ranks = move.ranks
        return Combo(int(ranks[0]), len(ranks), 0 if ranks[0] == TWO else ranks.count(TWO))
    if move.is_jokers:
        return Combo(JOKERS, move.size, 0, move.size)
    rank, jokers = int(move.rank), len(move.stand_ins)
    meanings = move.cards[: move.size - jokers] + move.stand_ins
    suits = "".join(sorted([card.suit for card in meanings])) if move.suited else ""
    if rules.runs and move.size >= SHORTEST_RUN and move.is_run:
        return Combo(rank, move.size, 0, jokers, int(move.spread[-1][1].rank), suits)
    return Combo(rank, move.size, 0 if rank == TWO else move.ranks.count(TWO), jokers, 0, suits)


def thinned(position: Position) -> Position:
    """A made-up game may leave most of the deck undealt, which no network has met in training.

    This keeps as many of the unseen cards as the rivals hold, spread evenly over the ranks.
    """
    ranks = [rank for rank, count in enumerate(position.unseen()) for _ in range(count)]
    held = sum(position.sizes) - position.sizes[position.turn]
    if len(ranks) == held or position.bottom_places or position.giving:
        return position
    kept = [(2 * share + 1) * len(ranks) // (2 * held) for share in range(held)]
    twin = position.copy()
    twin.unplayed = position.hands[position.turn][:]
    for index in kept:
        twin.unplayed[ranks[index]] += 1
    if position.cards:
        twin.unseen_cards = tuple(position.unseen_cards[index] for index in kept)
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
    hand = count_ranks(view.rules, view.hand)[:JOKERS]
    return Random(f"{seed} {view.seat} {len(view.events)} {hand}")
