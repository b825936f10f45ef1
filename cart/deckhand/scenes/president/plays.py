"""A turn's legal plays, cheapest first, as cards of the hand."""

from collections import Counter

from deckhand.cards import Card, Rank
from deckhand.president.moves import Move
from deckhand.president.view import View


class Plays:
    def __init__(self, view: View) -> None:
        self._view = view
        self._held = Counter(card.rank for card in view.hand)
        moves = sorted((move for move in view.moves if not move.is_pass), key=self._cost)
        # Two meanings of the same cards are one step: the table asks which is meant.
        self._moves = list({move.cards: move for move in moves}.values())
        self.cards = {card for card in view.hand if any(_uses(m, card) for m in self._moves)}

    def __len__(self) -> int:
        return len(self._moves)

    def at(self, place: int) -> list[Card]:
        return list(self._moves[place].cards)

    def place_of(self, cards: list[Card]) -> int | None:
        wanted = Move(cards)
        same = (
            place
            for place, move in enumerate(self._moves)
            if (move.cards == wanted.cards if move.suited else move.ranks == wanted.ranks)
        )
        return next(same, None)

    def cheapest_with(self, card: Card) -> list[Card]:
        """Empty if there is none. A wild card by itself comes before its use as another."""
        moves = [move for move in self._moves if _uses(move, card)]
        if not moves:
            return []
        cards = list(next((m for m in moves if m.rank is card.rank), moves[0]).cards)
        if card not in cards:
            cards[[each.rank for each in cards].index(card.rank)] = card
        return cards

    def _cost(self, move: Move) -> tuple[int, ...]:
        """Wild cards and cutters cost most; then, for a lead, breaking up a set; then rank."""
        view = self._view
        precious = {Rank.TRUMP, *view.rules.cut_ranks, *[Rank.TWO] * (view.rules.twos == "wild")}
        spent = [rank for rank in move.ranks if rank in precious]
        splits = not view.top and any(move.ranks.count(r) < self._held[r] for r in move.ranks)
        strength = -move.rank if view.trick.reversed else move.rank
        return len(spent), max(spent, default=0), splits, strength, -move.size


def kind_of(card: Card, suits_matter: bool) -> object:
    """Where suits do not matter, any card of a rank will do for the one that a move names."""
    return card if suits_matter else (card.rank, bool(card.suit))


def _uses(move: Move, card: Card) -> bool:
    return kind_of(card, move.suited) in (kind_of(each, move.suited) for each in move.cards)
