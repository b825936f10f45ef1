"""A move, its notation, and the ways in which one can be refused."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from deckhand.cards import JOKER, SUIT_NAMES, Card, NotationError, Rank, format_cards, parse_card
from deckhand.words import counted, spelled


class IllegalMove(ValueError):
    """The rules refuse it. The message says why, in words fit for a player."""


class MalformedMove(IllegalMove):
    """It is not a move at all, in any position."""


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Move:
    """Cards to lay, or none to pass. Moves of the same ranks are equal, unless one is `suited`."""

    cards: tuple[Card, ...]
    ranks: tuple[Rank, ...] = field(init=False)
    stand_ins: tuple[Card, ...]  # what its jokers stand for; with no other card, themselves
    suited: bool  # it comes from a game in which suits matter

    def __init__(
        self,
        cards: "Playable" = (),
        stand_ins: Iterable[Card] = (),
        suited: bool = False,
    ) -> None:
        given: Any = cards if type(cards) is tuple or type(cards) is list else _listed(cards)
        try:
            ordered = tuple(sorted(given))
            ranks = tuple([card.rank for card in ordered if type(card) is Card])
        except TypeError:  # of several kinds
            ordered = ranks = ()
        if len(ranks) != len(given):
            read = Move.parse(_notation(given))
            ordered, ranks, stand_ins = read.cards, read.ranks, stand_ins or read.stand_ins
        if type(stand_ins) is not tuple or (stand_ins and type(stand_ins[0]) is not Card):
            stand_ins = Move(stand_ins).cards
        meanings = tuple(sorted(stand_ins)) if stand_ins else ()
        vars(self).update(cards=ordered, ranks=ranks, stand_ins=meanings, suited=suited)

    @classmethod
    def parse(cls, text: str) -> "Move":
        if not isinstance(text, str):
            raise _no_move(text)
        if text.strip().lower() == "pass":
            return PASS
        cards, stand_ins = [], []
        try:
            for word in text.split():
                name, stands, meaning = word.partition("=")
                cards.append(parse_card(name))
                if stands and cards[-1] != JOKER:
                    raise MalformedMove(f"{word!r}: only a joker, X, stands for another card")
                if stands:
                    stand_ins.append(parse_card(meaning))
        except NotationError as error:
            raise MalformedMove(str(error)) from None
        if not cards:
            raise MalformedMove('A move is some cards, such as "5 5 2", or "pass"')
        return cls(cards, tuple(stand_ins))

    @classmethod
    def of(cls, move: "Playable") -> "Move":
        if isinstance(move, Move):
            return move
        if isinstance(move, str):
            return cls.parse(move)
        if not (cards := _listed(move)):  # a pass is said, so that a slip cannot be one
            raise _no_move(move)
        return cls(cards)

    @property
    def is_pass(self) -> bool:
        return not self.cards

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def rank(self) -> Rank:
        """What a set counts as, or where a run starts. Wild 2s sort last."""
        if not self.ranks:
            raise IndexError("a pass has no rank: ask `is_pass` first")
        return min(self.ranks[0], self.stand_ins[0].rank) if self.stand_ins else self.ranks[0]

    @property
    def spread(self) -> list[tuple[Card, Card]]:
        """Each card beside what it counts as, in the order in which they are laid."""
        meanings = list(self.stand_ins)
        pairs = [(c, meanings.pop(0) if meanings and c == JOKER else c) for c in self.cards]
        return sorted(pairs, key=lambda pair: pair[1].rank)

    @property
    def is_run(self) -> bool:
        ranks = {meaning.rank for _, meaning in self.spread}
        return self.size == len(ranks) > 2

    @property
    def is_jokers(self) -> bool:
        """With no other card."""
        return JOKER in self.stand_ins

    def names(self, other: "Move") -> bool:
        """Whether this is a way to write that move, perhaps with suits or meanings left out."""
        return (
            self.ranks == other.ranks
            and pick(self.cards, other.cards) is not None
            and pick(self.stand_ins, other.stand_ins) is not None
        )

    def with_suits(self) -> str:
        written = (f"{c}={meaning}" if c != meaning else str(c) for c, meaning in self.spread)
        return " ".join(written) or "pass"

    def in_words(self) -> str:
        """Such as "a king", "three 5s", "hearts 5 to 7" or "pass"."""
        if self.is_pass:
            return "pass"
        if self.is_jokers:
            return "a joker" if self.size == 1 else f"{spelled(self.size)} jokers"
        if self.suited and self.is_run:
            (_, low), *_, (_, high) = self.spread
            return f"{SUIT_NAMES[low.suit]} {low.rank.singular} to {high.rank.singular}"
        if self.size == 1:
            return self.rank.with_article
        return f"{spelled(self.size)} {self.rank.plural}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        if self.ranks != other.ranks:
            return False
        if self.suited or other.suited:
            return self.cards == other.cards and (self.names(other) or other.names(self))
        return not (self.stand_ins and other.stand_ins) or self.rank is other.rank

    def __hash__(self) -> int:
        return hash(self.ranks)

    def __str__(self) -> str:
        return self.with_suits() if self.suited else " ".join(map(str, self.ranks)) or "pass"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


Playable = Move | str | Card | Rank | Iterable[Card | Rank | str]


def _listed(cards: object) -> list[Any]:
    if isinstance(cards, Move):
        return [cards.with_suits()]
    if isinstance(cards, str):
        return cards.split()
    if isinstance(cards, Card | Rank):
        return [cards]
    if isinstance(cards, bytes | dict) or not isinstance(cards, Iterable):
        raise _no_move(cards)
    return list(cards)


def _notation(cards: Sequence[Any]) -> str:
    # Not numbers: 2 may be a two or Rank.FIVE.
    if not all(isinstance(card, str | Card | Rank) for card in cards):
        raise _no_move(cards)
    return format_cards(cards)


def _no_move(given: object) -> MalformedMove:
    return MalformedMove(f'{given!r} is not a move: give a Move, cards, or text such as "5 5 2"')


PASS = Move()


class Moves(list[Move]):
    """A list that also answers `"5 5 2" in moves`."""

    def __contains__(self, move: object) -> bool:
        try:
            wanted = Move.of(move)  # type: ignore[arg-type]  # it refuses all else
        except MalformedMove:
            if isinstance(move, str):
                raise
            return False
        return any(wanted.names(each) if each.suited else wanted == each for each in self)


def card_count(count: int) -> str:
    return counted(count, "card")


def pick(wanted: Iterable[Card], hand: Sequence[Card]) -> list[Card] | None:
    """Those cards out of a hand, or None. One that names no suit takes any of its rank."""
    left, picked = list(hand), []
    for card in sorted(wanted, key=lambda card: not card.suit):
        if not card.suit and card not in left:
            card = next((held for held in left if held.rank is card.rank), card)
        if card not in left:
            return None
        left.remove(card)
        picked.append(card)
    return sorted(picked)
