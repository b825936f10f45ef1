"""The exchange of cards between the best titles and the worst, before play."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.cards import Card
from deckhand.president.titles import TRADES, Title

Cards = tuple[Card, ...]


class Trade(NamedTuple):
    """One seat's side of the exchange."""

    partner: int
    given: Cards
    received: Cards


def due(title: Title, hand: Sequence[Card]) -> Cards:
    """What a title hands over: its strongest cards as tribute, or else its weakest."""
    if title not in TRADES:
        return ()
    count, cards = TRADES[title][1], sorted(hand)
    return tuple(cards[-count:] if title.pays_tribute else cards[:count])


def holds_back(title: Title, hand: Sequence[Card], gift: Sequence[Card]) -> bool:
    return sorted(card.rank for card in gift) != [card.rank for card in due(title, hand)]


def partner_of(titles: Sequence[Title], seat: int) -> int:
    return titles.index(TRADES[titles[seat]][0])


def trades(titles: Sequence[Title], gifts: Sequence[Cards]) -> dict[int, Trade]:
    """By seat, for the seats that take part."""
    partners = {seat: partner_of(titles, seat) for seat, gift in enumerate(gifts) if gift}
    return {seat: Trade(other, gifts[seat], gifts[other]) for seat, other in partners.items()}


def hand_after(hand: Sequence[Card], trade: Trade | None) -> list[Card]:
    cards = list(hand)
    if trade:
        cards += trade.received  # first, as a card that has just arrived may be given back
        for card in trade.given:
            cards.remove(card)
    return sorted(cards)
