"""Whoever holds a seat: a person with a pad and perhaps a mouse or fingers, or a rival."""

from typing import Protocol

from deckhand.console.input import Input
from deckhand.console.pad import Pad
from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.onetwo import Action, Play, Refill
from deckhand.onetwo.aids import Aids, AutoRefill, SlotKeys
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.rules import PILES, SLOTS
from deckhand.scenes.onetwo.layout import Layout

SLOT_MARGIN = 4
PILE_MARGIN = 12


class Racer(Protocol):
    controller: Controller

    def act(self, view: DuelView) -> Action | None: ...


class HumanRacer:
    """By touch: tap a card then a pile, or flick it there; tap a gap or the stock to refill.

    With a key for each slot, a tap on a card is its key.
    `touch` is for the one racer who has the pointer and the touch panel.
    """

    def __init__(
        self, seat: int, layout: Layout, pad: Pad, touch: Input | None, aids: Aids | None = None
    ) -> None:
        self.aids = aids or Aids()
        self.controller = Controller()
        self._slot_keys = SlotKeys(self.controller) if self.aids.slot_keys else None
        self._auto_refill = AutoRefill() if self.aids.auto_refill else None
        if touch:
            touch.slot_keys = self.aids.slot_keys
        self.pad = pad
        self.touch = touch
        self._seat = seat
        self._layout = layout
        self._dragged: dict[int, int] = {}  # the slot that each finger has hold of

    def act(self, view: DuelView) -> Action | None:
        if self._slot_keys:
            action = self._slot_keys.read(self.pad, view)
        else:
            action = self.controller.read(self.pad, view.hand)
        if self.touch:
            action = action or self._follow(self.touch.pointer, view)
            for tap in self.touch.taps:
                action = action or self._obey(tap, view)
        refill = self._auto_refill.due(view) if self._auto_refill else None
        return action or refill

    def _follow(self, pointer: Pointer, view: DuelView) -> Action | None:
        dropped = None if pointer.down else self._dragged.pop(pointer.finger, None)
        for pile in PILES:
            target = self._pile_target(pile)
            if pointer.clicked(target):
                return self._send_to(pile, view)
            if dropped is not None and pointer.over(target):
                return self._drop(dropped, pile, view)
        for slot in SLOTS:
            if pointer.clicked(self._layout.slot(self._seat, slot).inset(-SLOT_MARGIN)):
                if view.hand[slot]:
                    self._dragged[pointer.finger] = slot
                return self._choose(slot, view)
        if pointer.clicked(self._layout.stock(self._seat).inset(-SLOT_MARGIN)):
            return _first_refill(view)
        return None

    def _obey(self, tap: str, view: DuelView) -> Action | None:
        match tap.split():
            case ["slot", slot] if slot in map(str, SLOTS):
                return self._choose(int(slot), view)
            case ["pile", pile] if pile in map(str, PILES):
                return self._send_to(int(pile), view)
            case ["play", slot, pile] if slot in map(str, SLOTS) and pile in map(str, PILES):
                return self._drop(int(slot), int(pile), view)
            case ["stock"]:
                return _first_refill(view)
        return None

    def _choose(self, slot: int, view: DuelView) -> Action | None:
        if self._slot_keys:
            return self._slot_keys.press(slot, view)
        self.controller.cursor = slot
        return None if view.hand[slot] else Refill(slot)

    def _send_to(self, pile: int, view: DuelView) -> Action | None:
        # With slot keys the tap on the card has played it, and its slot may hold an unread one.
        return None if self._slot_keys else self.controller.send_to(pile, view.hand)

    def _drop(self, slot: int, pile: int, view: DuelView) -> Action | None:
        """Another finger may have played that card meanwhile, or chosen a different one."""
        return Play(slot, pile) if view.hand[slot] and not self._slot_keys else None

    def _pile_target(self, pile: int) -> Rect:
        return self._layout.pile(pile).inset(-PILE_MARGIN)


def _first_refill(view: DuelView) -> Action | None:
    return next((Refill(slot) for slot in SLOTS if not view.hand[slot]), None)
