"""A move, its notation, and the ways in which one can be refused."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from deckhand.cards import Card, NotationError, Rank, format_cards, parse_cards
from deckhand.words import counted

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


class IllegalMove(ValueError):
    """The rules refuse it. The message says why, in words fit for a player."""


class MalformedMove(IllegalMove):
    """It is not a move at all, in any position."""


@dataclass(frozen=True, init=False)
class Move:
    """Cards to lay, or none to pass. Suits never matter, so moves of the same ranks are equal."""

    ranks: tuple[Rank, ...]
    cards: tuple[Card, ...] = field(compare=False)

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        ordered = tuple(sorted(cards))
        object.__setattr__(self, "cards", ordered)
        object.__setattr__(self, "ranks", tuple([card.rank for card in ordered]))

    @classmethod
    def parse(cls, text: str) -> "Move":
        if text.strip().lower() == "pass":
            return PASS
        try:
            cards = parse_cards(text)
        except NotationError as error:
            raise MalformedMove(str(error)) from None
        if not cards:
            raise MalformedMove('A move is some cards, such as "5 5 2", or "pass"')
        return cls(cards)

    @classmethod
    def of(cls, move: "Playable") -> "Move":
        if isinstance(move, Move):
            return move
        if isinstance(move, str):
            return cls.parse(move)
        if isinstance(move, list | tuple) and all(isinstance(card, Card) for card in move) and move:
            return cls(move)
        raise MalformedMove(f'{move!r} is not a move: give a Move, cards, or text such as "5 5 2"')

    @property
    def is_pass(self) -> bool:
        return not self.cards

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def rank(self) -> Rank:
        """What the set counts as. Wild 2s sort last, so that is its first card's rank."""
        return self.ranks[0]

    def with_suits(self) -> str:
        return format_cards(self.cards) or "pass"

    def in_words(self) -> str:
        """Such as "a king", "three 5s" or "pass"."""
        if self.is_pass:
            return "pass"
        if self.size == 1:
            return f"{'an' if self.rank in (Rank.EIGHT, Rank.ACE) else 'a'} {self.rank.singular}"
        count = _COUNTS[self.size] if self.size < len(_COUNTS) else self.size
        return f"{count} {self.rank.plural}"

    def __str__(self) -> str:
        return " ".join(map(str, self.ranks)) or "pass"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


PASS = Move()
Playable = Move | str | Sequence[Card]


class Moves(list[Move]):
    """A list that also answers `"5 5 2" in moves`."""

    def __contains__(self, move: object) -> bool:
        return super().__contains__(Move.parse(move) if isinstance(move, str) else move)


def card_count(count: int) -> str:
    return counted(count, "card")


def pick(wanted: Iterable[Card], hand: Sequence[Card]) -> list[Card] | None:
    """Those cards out of a hand, or None. One that names no suit takes any of its rank."""
    left, picked = list(hand), []
    for card in sorted(wanted, key=lambda card: not card.suit):
        if not card.suit:
            card = next((held for held in left if held.rank is card.rank), card)
        if card not in left:
            return None
        left.remove(card)
        picked.append(card)
    return sorted(picked)
