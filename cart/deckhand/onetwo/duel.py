"""The tick engine: all the rules of a race, and no clock."""

import zlib
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple, Self

from deckhand.cards import Card
from deckhand.onetwo.actions import Action, Play, Refill, check_number
from deckhand.onetwo.events import (
    Called,
    Ended,
    Event,
    Laid,
    Missed,
    Refilled,
    Result,
    Stalled,
    Turned,
)
from deckhand.onetwo.position import DuelPosition, deal_position, parse_position
from deckhand.onetwo.rules import (
    CALL_TICKS,
    GRACE_TICKS,
    PILES,
    SEATS,
    SLOTS,
    STALL_TICKS,
    STUMBLE_TICKS,
    fits,
)


class DuelView(NamedTuple):
    """What one seat can see: the face-up cards, and how tall its own stock is."""

    hand: tuple[Card | None, ...]
    other_hand: tuple[Card | None, ...]
    tops: tuple[Card, ...]
    stock: int
    may_act: bool


class Snapshot(NamedTuple):
    """The whole of a race at one tick. Each pair is by seat."""

    hands: tuple[tuple[Card | None, ...], ...]
    stocks: tuple[tuple[Card, ...], ...]
    piles: tuple[tuple[Card, ...], ...]
    locked_until: tuple[int, ...]
    last_laid: tuple[tuple[int, int, int], ...]  # seat, pile, tick
    favoured: int
    last_move: int
    ticks: int
    call_left: int
    result: Result | None

    def turned(self) -> "Snapshot":
        """The same race, with the seats and their piles swapped."""
        return Snapshot(
            self.hands[::-1],
            self.stocks[::-1],
            self.piles[::-1],
            self.locked_until[::-1],
            tuple(sorted((1 - seat, 1 - pile, tick) for seat, pile, tick in self.last_laid)),
            1 - self.favoured,
            self.last_move,
            self.ticks,
            self.call_left,
            other_way(self.result),
        )

    def checksum(self) -> int:
        """The same on every machine."""
        rows = (*self.hands, *self.stocks, *self.piles)
        cards = "/".join(" ".join(map(str, row)) for row in rows)
        return zlib.crc32(f"{cards} {self[3:]}".encode())


def other_way(result: Result | None) -> Result | None:
    return 1 if result == 0 else 0 if result == 1 else result


class Duel:
    """One race, from "Start!" to its end. Call `tick` sixty times a second."""

    def __init__(self, position: DuelPosition, favoured: int) -> None:
        if not isinstance(position, DuelPosition):
            raise TypeError("make a race with Duel.deal(seed) or Duel.from_position(...)")
        check_number("seat", favoured, SEATS)
        self._hands = position.hands
        self._stocks = position.stocks
        self._piles = [[top] for top in position.tops]
        self._favoured = favoured  # takes the next dead heat
        self._locked_until = [0, 0]
        self._last_laid: dict[tuple[int, int], int] = {}  # (seat, pile): tick
        self._last_move = 0
        self.ticks = 0
        self.call_left = 0  # ticks until the call's cards come down; 0 outside a call
        self.result: Result | None = None
        self._settle(after_call=False)

    @classmethod
    def deal(cls, seed: int) -> Self:
        if type(seed) is not int:
            raise TypeError(f"a seed is a whole number, not {seed!r}")
        random = Random(seed)
        return cls(deal_position(random), favoured=random.choice(SEATS))

    @classmethod
    def from_position(
        cls, hands: Sequence[str], stocks: Sequence[str], tops: str, favoured: int = 0
    ) -> Self:
        """Set the cards out by hand. The `favoured` seat takes the first dead heat."""
        return cls(parse_position(hands, stocks, tops), favoured)

    def copy(self) -> Self:
        """The same race at the same tick. Neither is affected by what the other does next."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._hands, twin._stocks, twin._piles = self.hands, self.stocks, self.piles
        twin._locked_until = self._locked_until.copy()
        twin._last_laid = self._last_laid.copy()
        return twin

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tuple(map(tuple, self._hands)),
            tuple(map(tuple, self._stocks)),
            tuple(map(tuple, self._piles)),
            tuple(self._locked_until),
            tuple(sorted((*where, tick) for where, tick in self._last_laid.items())),
            self._favoured,
            self._last_move,
            self.ticks,
            self.call_left,
            self.result,
        )

    def restore(self, snapshot: Snapshot) -> None:
        self._hands = list(map(list, snapshot.hands))
        self._stocks = list(map(list, snapshot.stocks))
        self._piles = list(map(list, snapshot.piles))
        self._locked_until = list(snapshot.locked_until)
        self._last_laid = {(seat, pile): tick for seat, pile, tick in snapshot.last_laid}
        self._favoured, self._last_move, self.ticks, self.call_left, self.result = snapshot[5:]

    @classmethod
    def at(cls, snapshot: Snapshot) -> Self:
        duel = object.__new__(cls)
        duel.restore(snapshot)
        return duel

    def checksum(self) -> int:
        return self.snapshot().checksum()

    def __copy__(self) -> Self:
        return self.copy()

    @property
    def hands(self) -> list[list[Card | None]]:
        """Each seat's four slots, from its own left. An empty one is None."""
        return [list(hand) for hand in self._hands]

    @property
    def stocks(self) -> list[list[Card]]:
        """Each seat's face-down cards, top first."""
        return [list(stock) for stock in self._stocks]

    @property
    def piles(self) -> list[list[Card]]:
        """Both centre piles, bottom first."""
        return [list(pile) for pile in self._piles]

    @property
    def tops(self) -> list[Card]:
        return [pile[-1] for pile in self._piles]

    @property
    def stalled(self) -> bool:
        """Has nobody moved for five seconds, though somebody could?"""
        return self.ticks - self._last_move >= STALL_TICKS

    def cards_left(self, seat: int) -> int:
        return len(self._stocks[seat]) + len(SLOTS) - self._hands[seat].count(None)

    def stumble_left(self, seat: int) -> int:
        """How many of the coming ticks will ignore this seat."""
        return max(0, self._locked_until[seat] - self.ticks)

    def ticks_since_laid(self, seat: int) -> int | None:
        laid = [tick for (layer, _), tick in self._last_laid.items() if layer == seat]
        return self.ticks - max(laid) if laid else None

    def may_act(self, seat: int) -> bool:
        return self.result is None and not self.call_left and not self.stumble_left(seat)

    def legal_actions(self, seat: int) -> list[Action]:
        """All that would move one of this seat's cards in the next tick, unopposed."""
        check_number("seat", seat, SEATS)
        return self._openings(seat) if self.may_act(seat) else []

    def has_play(self, seat: int) -> bool:
        """Does a card of this seat's fit a pile, whether or not it may act now?"""
        return any(card and fits(card, top) for card in self._hands[seat] for top in self.tops)

    def slot_for_call(self, seat: int) -> int | None:
        """The slot that a call would take this seat's card from; None for the stock."""
        if self._stocks[seat]:
            return None
        return next((slot for slot in SLOTS if self._hands[seat][slot]), None)

    def view(self, seat: int) -> DuelView:
        return DuelView(
            hand=tuple(self._hands[seat]),
            other_hand=tuple(self._hands[1 - seat]),
            tops=tuple(self.tops),
            stock=len(self._stocks[seat]),
            may_act=self.may_act(seat),
        )

    def tick(
        self, first: Action | None, second: Action | None, forgiven: Collection[int] = ()
    ) -> list[Event]:
        """Advance one tick, with an action or None for each seat, and say what happened.

        An action that cannot apply at all is ignored: a play from an empty slot, a refill of a
        full one or from an empty stock, and anything in a stumble, in a call or after the end.
        A seat that is `forgiven` does not stumble in this tick.
        """
        for action in (first, second):
            if not isinstance(action, Action | None):
                raise TypeError(f"an action is a Play, a Refill or None, not {action!r}")
        if self.result is not None:
            return []
        heard = [
            (seat, action)
            for seat, action in enumerate((first, second))
            if action and self.may_act(seat)
        ]
        self.ticks += 1
        if self.call_left:
            return self._count_call()
        events = self._act(heard, forgiven) if heard else []
        if self.ticks - self._last_move == STALL_TICKS:
            events.append(Stalled(tuple(seat for seat in SEATS if self._openings(seat))))
        return events

    def _act(self, heard: list[tuple[int, Action]], forgiven: Collection[int]) -> list[Event]:
        # Both seats are judged against the table as the tick found it, so neither goes first.
        legal = [(seat, action) for seat, action in heard if action in self._openings(seat)]
        piles = [action.pile for _, action in legal if isinstance(action, Play)]
        shut_out = None
        if len(piles) == len(SEATS) and piles[0] == piles[1]:
            # Whoever loses this dead heat takes the next.
            shut_out = self._favoured = 1 - self._favoured

        events: list[Event] = []
        for seat, action in legal:
            if isinstance(action, Refill):
                events.append(self._refill(seat, action.slot))
            elif seat == shut_out:
                events.append(Missed(seat, action.slot, action.pile, "dead heat"))
            else:
                events.append(self._lay(seat, action))
        for seat, action in heard:
            holds_card = self._hands[seat][action.slot] is not None
            if (seat, action) not in legal and isinstance(action, Play) and holds_card:
                events.append(self._miss(seat, action, seat in forgiven))
        return events + self._settle(after_call=False)

    def _openings(self, seat: int) -> list[Action]:
        """The plays and refills that the cards allow, whether or not this seat may act now."""
        openings: list[Action] = []
        for slot, card in enumerate(self._hands[seat]):
            if card:
                openings += [Play(slot, pile) for pile in PILES if fits(card, self.tops[pile])]
            elif self._stocks[seat]:
                openings.append(Refill(slot))
        return openings

    def _lay(self, seat: int, play: Play) -> Laid:
        card = self._take(seat, play.slot)
        self._put(seat, play.pile, card)
        return Laid(seat, play.slot, play.pile, card)

    def _refill(self, seat: int, slot: int) -> Refilled:
        card = self._hands[seat][slot] = self._stocks[seat].pop(0)
        self._last_move = self.ticks
        return Refilled(seat, slot, card)

    def _miss(self, seat: int, play: Play, forgiven: bool) -> Missed:
        changed = self._last_laid.get((1 - seat, play.pile))
        if forgiven or (changed is not None and self.ticks - changed <= GRACE_TICKS):
            return Missed(seat, play.slot, play.pile, "too late")
        self._locked_until[seat] = self.ticks + STUMBLE_TICKS
        return Missed(seat, play.slot, play.pile, "stumble")

    def _count_call(self) -> list[Event]:
        self.call_left -= 1
        if self.call_left:
            return []
        events: list[Event] = []
        for seat in SEATS:
            slot = self.slot_for_call(seat)
            card = self._stocks[seat].pop(0) if slot is None else self._take(seat, slot)
            self._put(seat, seat, card)
            events.append(Turned(seat, slot, card))
        return events + self._settle(after_call=True)

    def _take(self, seat: int, slot: int) -> Card:
        card, self._hands[seat][slot] = self._hands[seat][slot], None
        assert card is not None
        return card

    def _put(self, seat: int, pile: int, card: Card) -> None:
        self._piles[pile].append(card)
        self._last_laid[seat, pile] = self._last_move = self.ticks

    def _settle(self, after_call: bool) -> list[Event]:
        """End the race or begin a call, if the cards now ask for either."""
        first_out, second_out = (self.cards_left(seat) == 0 for seat in SEATS)
        if first_out or second_out:
            self.result = "draw" if first_out and second_out else 0 if first_out else 1
            return [Ended(self.result)]
        if not any(self._openings(seat) for seat in SEATS):
            self.call_left = CALL_TICKS
            return [Called(again=after_call)]
        return []
