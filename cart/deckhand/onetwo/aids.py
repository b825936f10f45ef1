"""Optional help: with the hands, and for the weaker of two. Each keeps records of its own."""

from collections import deque
from dataclasses import dataclass

from deckhand.cards import Card
from deckhand.console.pad import Button, Pad
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.duel import Duel, DuelView
from deckhand.onetwo.rules import GRACE_TICKS, PILES, SLOTS, STUMBLE_TICKS, fits

# From left to right as they lie on the pad, two for each thumb.
SLOT_BUTTONS = (Button.LEFT, Button.RIGHT, Button.SQUARE, Button.CIRCLE)
# Long enough that a second press from habit still finds the gap, and not a card that is unread.
REFILL_TICKS = 15
MOST_STUMBLES = 6
HEAD_STARTS = range(-12, 13, 2)


@dataclass
class Aids:
    slot_keys: bool = False  # a key for each slot
    auto_refill: bool = False

    @property
    def key(self) -> str:
        """Names this choice among the records; "" for none."""
        return "+".join(["keys"] * self.slot_keys + ["refill"] * self.auto_refill)


@dataclass(frozen=True)
class Handicap:
    lead: int = 0  # cards: above 0 for seat 1, and below for seat 0

    @property
    def seat(self) -> int | None:
        """Who has the head start."""
        return int(self.lead > 0) if self.lead else None

    @property
    def cards(self) -> int:
        return abs(self.lead)

    def stepped(self, step: int) -> "Handicap":
        lead = self.lead + step * HEAD_STARTS.step
        return Handicap(lead) if lead in HEAD_STARTS else self

    def apply(self, duel: Duel) -> Duel:
        """The bottom of that seat's stock goes under its pile, so the deal opens as it would."""
        if self.seat is None:
            return duel
        dealt = duel.snapshot()
        stocks, piles = list(dealt.stocks), list(dealt.piles)
        stock = stocks[self.seat]
        stocks[self.seat] = stock[: -self.cards]
        piles[self.seat] = stock[-self.cards :] + piles[self.seat]
        return Duel.at(dealt._replace(stocks=tuple(stocks), piles=tuple(piles)))


class SlotKeys:
    """One press plays a slot's card on the pile that it fits. Call `read` once a tick.

    That press tries both piles, so a card that fits neither stumbles on both, and each further
    miss stumbles once more. Otherwise a blind sweep of four keys would be a way to win.
    """

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._recent_tops: deque[tuple[Card, ...]] = deque(maxlen=GRACE_TICKS + 1)
        self._missed = Play(0, 0)
        self._tries_owed = 0
        self._misses = 0  # each card that fits works one off
        self._waited = 0

    def read(self, pad: Pad, view: DuelView) -> Action | None:
        self._recent_tops.append(view.tops)
        if self._tries_owed and (retry := self._retry(view)):
            return retry
        # Of several keys at once the first counts, whether or not another would have fitted.
        slot = next((slot for slot in SLOTS if pad.pressed(SLOT_BUTTONS[slot])), None)
        if slot is None:
            return None
        held = pad.held(Button.R) - pad.held(Button.L)
        return self.press(slot, view, on_right=held > 0 if held else None)

    def press(self, slot: int, view: DuelView, on_right: bool | None = None) -> Action | None:
        """`on_right` settles a card that fits both piles, which otherwise takes the nearer."""
        if not view.may_act:
            return None
        self._controller.cursor = slot
        card = view.hand[slot]
        if card is None:
            return Refill(slot)
        on_right = slot >= len(SLOTS) // 2 if on_right is None else on_right
        piles = PILES if on_right == bool(self._controller.left_pile) else PILES[::-1]
        # A card that has just lost its pile still goes there, where the miss is forgiven.
        aims = (
            pile for tops in reversed(self._recent_tops) for pile in piles if fits(card, tops[pile])
        )
        pile = next(aims, piles[0])
        if fits(card, view.tops[pile]):
            self._misses = max(0, self._misses - 1)
        else:
            self._misses = min(self._misses + 1, MOST_STUMBLES - 1)
            self._missed, self._waited = Play(slot, pile), 0
            self._tries_owed = self._misses
        return Play(slot, pile)

    def _retry(self, view: DuelView) -> Play | None:
        if not view.may_act:
            self._waited += 1
            return None
        slot, waited = self._missed.slot, self._waited
        card, self._waited = view.hand[slot], 0
        misfits = [pile for pile in PILES if card and not fits(card, view.tops[pile])]
        # No wait means that the miss was forgiven, and a longer one that a call came between.
        if not (misfits and 0 < waited <= STUMBLE_TICKS):
            self._tries_owed = 0
            self._misses -= not waited
            return None
        self._tries_owed -= 1
        other = 1 - self._missed.pile
        self._missed = Play(slot, other if other in misfits else misfits[0])
        return self._missed


class AutoRefill:
    """Call `due` once a tick. It offers the oldest gap, once that has stood for a moment."""

    def __init__(self) -> None:
        self._empty_for = [0] * len(SLOTS)

    def due(self, view: DuelView) -> Refill | None:
        self._empty_for = [0 if view.hand[slot] else self._empty_for[slot] + 1 for slot in SLOTS]
        slot = max(SLOTS, key=self._empty_for.__getitem__)
        ready = view.may_act and view.stock and self._empty_for[slot] >= REFILL_TICKS
        return Refill(slot) if ready else None
