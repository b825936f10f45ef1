"""Ranks, suits, decks and the notation that people type: "5h", "Nd", "X21"."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

SUITS = ("c", "d", "h", "s")
SUIT_MARKS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
# A trump has no suit; these tell the three of them apart. "0" is the excuse.
TRUMP_FACES = ("1", "21", "0")

_LETTERS = "3456789TJNQKA2X"


class NotationError(ValueError):
    """Text that names no card."""


class Rank(IntEnum):
    """In President's order of power, weakest first."""

    THREE = 0
    FOUR = 1
    FIVE = 2
    SIX = 3
    SEVEN = 4
    EIGHT = 5
    NINE = 6
    TEN = 7
    JACK = 8
    KNIGHT = 9
    QUEEN = 10
    KING = 11
    ACE = 12
    TWO = 13
    TRUMP = 14

    def __str__(self) -> str:
        return _LETTERS[self]

    @property
    def label(self) -> str:
        """What a card's corner shows."""
        return "10" if self is Rank.TEN else str(self)

    @property
    def singular(self) -> str:
        """How a sentence names it: "7", "king"."""
        return self.label if self.label.isdigit() else self.name.lower()

    @property
    def plural(self) -> str:
        return self.singular + "s"

    @property
    def with_article(self) -> str:
        return f"{'an' if self in (Rank.EIGHT, Rank.ACE) else 'a'} {self.singular}"


class CardFields(NamedTuple):
    rank: Rank
    suit: str = ""


class Card(CardFields):
    """One card. The suit is empty when the notation left it out."""

    __slots__ = ()

    def __new__(cls, rank: Rank | str, suit: str = "") -> "Card":
        if type(rank) is Rank and type(suit) is str:
            return tuple.__new__(cls, (rank, suit))
        if not (isinstance(rank, int | str) and isinstance(suit, str)):
            raise TypeError(f'write Card(Rank.FIVE, "h") or Card("5h"), not Card{(rank, suit)!r}')
        return parse_card(rank + suit) if isinstance(rank, str) else cls(Rank(rank), str(suit))

    def __str__(self) -> str:
        return _LETTERS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"

    def to_text(self) -> str:
        return str(self)

    @staticmethod
    def from_text(text: str) -> "Card":
        return parse_card(text)


# Where the rules have jokers, an X with no face is one.
JOKER = Card(Rank.TRUMP)

_BY_NAME = {
    str(Card(rank, suit)).upper(): Card(rank, suit)
    for rank in Rank
    for suit in ("", *(TRUMP_FACES if rank is Rank.TRUMP else SUITS))
}


def parse_card(text: str) -> Card:
    """Read one card, in either case. A ten is "T" or "10"."""
    name = (text if type(text) is str else _text(text)).strip().upper()
    card = _BY_NAME.get("T" + name[2:] if name.startswith("10") else name)
    if card is None:
        raise NotationError(
            f"{text!r} is not a card: write a rank from {' '.join(_LETTERS)}, "
            f"then a suit from {' '.join(SUITS)} if you like"
        )
    return card


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in _text(text).split()]


def format_cards(cards: Iterable[Card | Rank | str] | Card | Rank) -> str:
    if isinstance(cards, str | Card | Rank):
        return str(cards)
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise TypeError(f'give cards, or text such as "5h 5s", not {cards!r}')
    return " ".join(map(str, cards))


def _text(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f'cards are read from text, such as "5h", not from {text!r}')
    return text


def standard_deck() -> list[Card]:
    """The 52 cards of Party President and One-two."""
    ranks = (rank for rank in Rank if rank not in (Rank.KNIGHT, Rank.TRUMP))
    return [Card(rank, suit) for rank in ranks for suit in SUITS]


def classic_deck() -> list[Card]:
    """The 118 cards of Classic President: everything twice."""
    knights = [Card(Rank.KNIGHT, suit) for suit in SUITS]
    trumps = [Card(Rank.TRUMP, face) for face in TRUMP_FACES]
    return sorted((standard_deck() + knights + trumps) * 2)
