"""What a computer player hands over in the exchange."""

from collections.abc import Sequence

from deckhand.cards import JOKER, Card
from deckhand.president import exchange
from deckhand.president.bots.habits import GAINED
from deckhand.president.bots.policy import network_for, ranked
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import count_unplayed
from deckhand.president.combos import JOKERS, Cards, Combo
from deckhand.president.rules import Rules
from deckhand.president.titles import TRADES, Title
from deckhand.slices import Steps, at_once


def choose_gift(rules: Rules, title: Title, hand: Sequence[Card], level: str = "hard") -> Cards:
    return at_once(weigh_gift(rules, title, hand, level))


def weigh_gift(rules: Rules, title: Title, hand: Sequence[Card], level: str) -> Steps[Cards]:
    """Tribute is paid in full. What goes back is whichever cards the hand misses least."""
    due = exchange.due(title, hand)
    if title.pays_tribute:
        return due
    kept, gift = sorted(hand), list[Card]()
    for giving in range(len(due), 0, -1):
        position = giver_position(rules, title, kept, giving)
        cards = yield from ranked(network_for(level, rules), position, gift_options(rules, kept))
        gift += cards[0].cards
        kept.remove(gift[-1])
    return tuple(sorted(gift))


def giver_position(rules: Rules, title: Title, hand: Sequence[Card], giving: int) -> Position:
    """As if on lead, among strangers."""
    position = Position(rules, [tuple(hand)] + [()] * (rules.players - 1), turn=0)
    position.sizes[1:] = [len(rules.deck()) // rules.players] * (rules.players - 1)
    position.giving, position.president = giving, 0 if title is Title.PRESIDENT else None
    position.habits[0][GAINED] += TRADES[title][1]
    count_unplayed(position, hand, laid=())
    return position


def gift_options(rules: Rules, hand: Sequence[Card]) -> list[Combo]:
    """Each different card, as a play of one."""
    options: dict[tuple[int, str], Combo] = {}
    for card in hand:
        rank = JOKERS if rules.jokers and card == JOKER else int(card.rank)
        suit = card.suit if rules.suits_matter and rank in rules.set_ranks else ""
        options.setdefault((rank, suit), Combo(rank, 1, 0, rank == JOKERS, 0, suit, (card,)))
    return list(options.values())
