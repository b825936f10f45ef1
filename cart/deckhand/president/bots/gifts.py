"""What a computer player hands over in the exchange."""

from collections.abc import Sequence

from deckhand.cards import Card
from deckhand.president import exchange
from deckhand.president.bots.planner import Planner
from deckhand.president.bots.position import Position
from deckhand.president.combos import Cards, count_ranks
from deckhand.president.rules import Rules
from deckhand.president.titles import Title

WEAKEST_WEIGHED = 8


def choose_gift(rules: Rules, title: Title, hand: Sequence[Card]) -> Cards:
    """Tribute is paid in full. What goes back is whichever low cards the hand misses least."""
    due = exchange.due(title, hand)
    if title.pays_tribute:
        return due
    position = Position(rules, [tuple(hand)] * rules.players, turn=0)
    position.unplayed = count_ranks(rules, rules.deck())
    planner, kept, gift = Planner(position), sorted(hand), []

    def worth_without(card: Card) -> float:
        rest = list(kept)
        rest.remove(card)
        return planner.worth(planner.groups(count_ranks(rules, rest), rest, False), False)

    for _ in due:
        gift.append(max(kept[:WEAKEST_WEIGHED], key=worth_without))
        kept.remove(gift[-1])
    return tuple(sorted(gift))
