"""A deal: the hands and the leader that follow from the rules, a seed and the titles."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deckhand.cards import Card, format_cards, parse_cards
from deckhand.president.moves import pick
from deckhand.president.rules import Rules
from deckhand.president.titles import Title


class Deal(NamedTuple):
    hands: list[list[Card]]
    leader: int


def shuffle_and_deal(rules: Rules, seed: int | None, titles: Sequence[Title] = ()) -> Deal:
    """`titles` is by seat, and empty for a first game."""
    random, deck = Random(seed), rules.deck()
    random.shuffle(deck)
    order = rules.serving_order(titles, random)
    hands = [sorted(deck[order.index(seat) :: rules.players]) for seat in range(rules.players)]
    leader = titles.index(Title.PRESIDENT) if titles else rules.first_leader(hands, random)
    return Deal(hands, leader)


def read_hands(rules: Rules, hands: Sequence[str | Sequence[Card | str]]) -> list[list[Card]]:
    """Real cards of the rules' deck for these hands. Missing suits are filled in."""
    if isinstance(hands, str) or len(hands) != rules.players:
        raise ValueError(f"these rules need a list of {rules.players} hands")
    wanted = [
        parse_cards(hand if isinstance(hand, str) else " ".join(map(str, hand))) for hand in hands
    ]
    if not all(wanted):
        raise ValueError(f"seat {wanted.index([])} has no cards")
    spare = Counter(rules.deck())
    spare.subtract(card for hand in wanted for card in hand if card.suit)
    if lacking := list(-spare):
        raise ValueError(f"the {rules.name} deck has too few of {format_cards(lacking)}")
    return [sorted(card if card.suit else _take(card, spare) for card in hand) for hand in wanted]


def _take(suitless: Card, spare: Counter[Card]) -> Card:
    found = pick([suitless], [card for card, copies in spare.most_common() if copies])
    if not found:
        raise ValueError(f"the deck has too few {suitless.rank.plural} for these hands")
    spare.subtract(found)
    return found[0]
