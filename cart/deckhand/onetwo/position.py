"""Where the cards lie when a race begins: dealt from a seed, or read from text."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deckhand.cards import Card, NotationError, parse_card, standard_deck
from deckhand.onetwo.rules import PILES, RING, SEATS, SLOTS

EMPTY_SLOT = "-"


class DuelPosition(NamedTuple):
    hands: list[list[Card | None]]
    stocks: list[list[Card]]
    tops: list[Card]


def deal_position(random: Random) -> DuelPosition:
    deck = standard_deck()
    random.shuffle(deck)
    shares = [deck[seat :: len(SEATS)] for seat in SEATS]
    held = len(SLOTS)
    return DuelPosition(
        hands=[list(share[:held]) for share in shares],
        stocks=[share[held + 1 :] for share in shares],
        tops=[share[held] for share in shares],
    )


def parse_position(hands: Sequence[str], stocks: Sequence[str], tops: str) -> DuelPosition:
    position = DuelPosition(
        hands=[_parse_hand(text) for text in _one_for_each_seat("hands", hands)],
        stocks=[_parse_row(text) for text in _one_for_each_seat("stocks", stocks)],
        tops=_parse_row(tops),
    )
    if len(position.tops) != len(PILES):
        raise ValueError(f"tops needs one card for each of the two piles, not {tops!r}")
    return position


def format_hand(hand: Sequence[Card | None]) -> str:
    return " ".join(str(card or EMPTY_SLOT) for card in hand)


def _one_for_each_seat(name: str, texts: Sequence[str]) -> Sequence[str]:
    if not isinstance(texts, list | tuple) or len(texts) != len(SEATS):
        raise ValueError(f"{name} needs a list of two texts, one for each seat, not {texts!r}")
    return texts


def _parse_hand(text: str) -> list[Card | None]:
    hand = [None if word == EMPTY_SLOT else _parse_card(word) for word in _words(text)]
    if len(hand) != len(SLOTS):
        raise ValueError(
            f"a hand has {len(SLOTS)} slots, but {text!r} has {len(hand)}: "
            f"write {EMPTY_SLOT} for an empty one"
        )
    return hand


def _parse_row(text: str) -> list[Card]:
    return [_parse_card(word) for word in _words(text)]


def _words(text: str) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f'cards are written as text, such as "4 9 K", not as {text!r}')
    return text.split()


def _parse_card(word: str) -> Card:
    card = parse_card(word)
    if card.rank not in RING:
        raise NotationError(f"{word!r} is a {card.rank.singular}, and One-two's deck has none")
    return card
