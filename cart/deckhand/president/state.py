"""A game's position: the only place where a move is applied. It trusts that the move is legal."""

from collections.abc import Sequence
from typing import Self

from deckhand.cards import Card
from deckhand.president import combos
from deckhand.president.combos import Cards, Combo, Counts
from deckhand.president.events import (
    Effect,
    Event,
    Fell,
    GameOver,
    Passed,
    Played,
    RoundWon,
    Skipped,
    WentOut,
)
from deckhand.president.rules import Rules
from deckhand.president.trick import SetMaker, Trick, effects_of, legal_combos

Log = list[Event] | None  # a search keeps none


class State:
    """Small, and quick to copy. Seats are in order of play."""

    def __init__(
        self, rules: Rules, hands: Sequence[Sequence[Card]], turn: int, president: int | None = None
    ) -> None:
        self.rules = rules
        self.hands: list[Counts] = [combos.count_ranks(rules, hand) for hand in hands]
        # The hands card by card. Where suits do not matter, a search drops them.
        self.cards: list[Cards] | None = [tuple(sorted(hand)) for hand in hands]
        self.sizes = [len(hand) for hand in hands]
        self.turn = turn
        self.trick = Trick()
        self.passed = [False] * len(hands)  # and so sits out this round
        self.round = 0
        self.round_cards = 0
        self.president = president  # of the last game
        self.top_places: tuple[int, ...] = ()  # the seats that went out cleanly, best first
        self.bottom_places: tuple[int, ...] = ()  # those that fouled or fell, best first
        self.holders = len(hands)  # how many still have cards

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.hands = [hand[:] for hand in self.hands]
        twin.cards = self.cards and self.cards[:]
        twin.sizes, twin.passed = self.sizes[:], self.passed[:]
        return twin

    @property
    def over(self) -> bool:
        return self.holders < 2

    @property
    def standings(self) -> tuple[int, ...]:
        """Every seat, best first. Those who still hold cards are in the middle."""
        holding = (seat for seat, size in enumerate(self.sizes) if size)
        return *self.top_places, *holding, *self.bottom_places

    def legal_combos(self, seat: int, sets_of: SetMaker = combos.every_set) -> list[Combo]:
        """What the seat could do if it were its turn."""
        cards = self.cards[seat] if self.cards else None
        return legal_combos(self.rules, self.trick.facing(seat), self.hands[seat], cards, sets_of)

    def next_holder(self, seat: int) -> int:
        """The seat itself, if it has cards."""
        while not self.sizes[seat]:
            seat = (seat + 1) % len(self.sizes)
        return seat

    def apply(self, seat: int, combo: Combo, log: Log = None) -> None:
        if not combo.size:
            self.passed[seat] = self.rules.passing == "round"
            if log is not None:
                log.append(Passed(seat))
            self._move_on(seat, False, log)
            return
        self._take(seat, combo)
        effects = effects_of(self.rules, self.trick, combo, not self.sizes[seat])
        self.trick = self.trick.after(seat, combo, effects)
        if log is not None:
            log.append(Played(seat, combos.as_move(self.rules, combo), effects))
        if not self.sizes[seat]:
            self._go_out(seat, Effect.FOUL in effects, log)
        if self.holders < 2 or effects[0] in (Effect.CUT, Effect.CIRCLE):
            self._end_round(seat, log)
        else:
            self._move_on(seat, effects[0] is Effect.SKIP, log)

    def _take(self, seat: int, combo: Combo) -> None:
        combos.take(self.hands[seat], combo)
        self.sizes[seat] -= combo.size
        self.round_cards += combo.size
        if self.cards:
            left = list(self.cards[seat])
            for card in combo.cards:
                left.remove(card)
            self.cards[seat] = tuple(left)

    def _go_out(self, seat: int, foul: bool, log: Log) -> None:
        place = self._place(seat, foul)
        if log is not None:
            log.append(WentOut(seat, place, sum(self.sizes)))
        president = self.president
        if self.rules.downfall and place == 0 and president is not None and self.sizes[president]:
            self._topple(president, log)

    def _topple(self, seat: int, log: Log) -> None:
        if self.over:
            return  # the worst place left is theirs anyway
        place = self._place(seat, worst=True)
        if log is not None:
            log.append(Fell(seat, place, self.sizes[seat]))
        self.hands[seat], self.sizes[seat] = [0] * len(self.hands[seat]), 0
        if self.cards:
            self.cards[seat] = ()

    def _place(self, seat: int, worst: bool) -> int:
        self.holders -= 1
        if worst:
            self.bottom_places = (seat, *self.bottom_places)
            return len(self.sizes) - len(self.bottom_places)
        self.top_places += (seat,)
        return len(self.top_places) - 1

    def _move_on(self, seat: int, skip: bool, log: Log) -> None:
        """The round ends when the turn gets back to the top's owner, or with an encore past it."""
        sizes, owner = self.sizes, self.trick.owner
        for _ in sizes:
            seat = (seat + 1) % len(sizes)
            if seat == owner and not self.rules.encore:
                break
            if sizes[seat] and not self.passed[seat]:
                if not skip:
                    self.turn = seat
                    return
                skip = False
                if log is not None:
                    log.append(Skipped(seat))
        self._end_round(owner, log)

    def _end_round(self, winner: int, log: Log) -> None:
        if log is not None:
            log.append(RoundWon(winner, self.round_cards))
            if self.over:
                log.append(GameOver(self.standings))
        self.trick = Trick(self.trick.revolution)
        self.passed = [False] * len(self.sizes)
        self.round += 1
        self.round_cards = 0
        self.turn = self.next_holder(winner)
