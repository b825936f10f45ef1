"""Reads a move against a hand and the table. The game and a seat's view ask the same judge."""

from typing import NamedTuple

from deckhand.cards import JOKER
from deckhand.president import combos
from deckhand.president.combos import Cards, Combo
from deckhand.president.events import Effects
from deckhand.president.moves import IllegalMove, Move, Moves, pick
from deckhand.president.rules import Rules
from deckhand.president.trick import (
    Trick,
    completes_circle,
    effects_of,
    leaves_only_fouls,
    legal_combos,
    objection,
)

NOT_YOUR_TURN = "Not your turn"


class Judge(NamedTuple):
    rules: Rules
    trick: Trick
    seat: int
    hand: Cards
    turn: int | None

    def legal_combos(self) -> list[Combo]:
        if self.turn is None or (self.seat != self.turn and not self.rules.circle):
            return []
        counts = combos.count_ranks(self.rules, self.hand)
        found = legal_combos(self.rules, self.trick.facing(self.seat), counts, self.hand)
        return found if self.seat == self.turn else [c for c in found if not self._against(c)]

    def legal_moves(self) -> Moves:
        return Moves(combos.as_move(self.rules, combo) for combo in self.legal_combos())

    def readings(self, move: Move) -> list[Combo]:
        """Every legal meaning of the move, strongest first. Raises IllegalMove if there is none."""
        if self.turn is None:
            raise IllegalMove("The game is over")
        cards = pick(move.cards, self.hand)
        if cards is None:
            raise IllegalMove(f"The hand does not hold {move.with_suits()}")
        if self.rules.suits_matter and any(not c.suit and c != JOKER for c in move.cards):
            # The suits were left to us, so any that are legal will do.
            named = [c for c in self.legal_combos() if move.names(combos.as_move(self.rules, c))]
            if named:
                return self._strongest_first(named)
        try:
            meant = self._meant(move, combos.meanings(self.rules, tuple(cards)))
        except IllegalMove:
            if self.seat == self.turn:
                raise
            raise IllegalMove(NOT_YOUR_TURN) from None
        if legal := [combo for combo in meant if not self._against(combo)]:
            return self._strongest_first(legal)
        like_the_top = max(meant, key=lambda c: (c.run_to > 0) == (self.trick.top.run_to > 0))
        raise IllegalMove(self._against(like_the_top))

    def refusal(self, move: Move) -> str | None:
        try:
            self.readings(move)
        except IllegalMove as error:
            return str(error)
        return None

    def effects(self, combo: Combo) -> Effects:
        if not combo.size:
            return ()
        return effects_of(self.rules, self.trick, combo, combo.size == len(self.hand))

    def strands(self, combo: Combo) -> bool:
        """Whether the play leaves nothing but cards that would be a foul finish."""
        left = combos.count_ranks(self.rules, self.hand)
        combos.take(left, combo)
        return self.rules.foul_finish and leaves_only_fouls(self.rules, self.trick, combo, left)

    def choices(self, move: Move) -> list[Combo]:
        """The strongest of each kind of meaning: those that differ in what they do."""
        kinds: dict[tuple[bool, Effects], Combo] = {}
        for combo in self.readings(move):
            kinds.setdefault((combo.run_to > 0, self.effects(combo)), combo)
        return list(kinds.values())

    def _against(self, combo: Combo) -> str | None:
        trick = self.trick.facing(self.seat)
        if self.seat != self.turn and not completes_circle(self.rules, trick, combo):
            return NOT_YOUR_TURN
        return objection(self.rules, trick, combo)

    def _meant(self, move: Move, meanings: list[Combo]) -> list[Combo]:
        if not move.stand_ins:
            return meanings
        if not self.rules.jokers:
            raise IllegalMove("These rules have no jokers")
        said = move.stand_ins
        if not self.rules.suits_matter:
            said = tuple(card._replace(suit="") for card in said)
        if meant := [combo for combo in meanings if pick(said, combo.stand_ins) is not None]:
            return meant
        if meanings[0].rank == combos.JOKERS:
            raise IllegalMove("Jokers with no other card stand for nothing")
        raise IllegalMove(f"A joker cannot be {' and '.join(map(str, move.stand_ins))} there")

    def _strongest_first(self, found: list[Combo]) -> list[Combo]:
        """Among equals, one that does less comes first: nobody locks a round by accident."""
        if len(found) == 1:
            return found
        way = 1 if self.trick.reversed else -1

        def weakness(combo: Combo) -> tuple[int, int]:
            return way * (combo.rank + (combo.run_to or combo.rank)), len(self.effects(combo))

        return sorted(found, key=weakness)
