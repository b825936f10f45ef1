"""Whoever holds a seat: a person with a pad and perhaps the pointer, or a rival."""

from typing import Protocol

from deckhand.console.pad import Pad
from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.onetwo import Action, Refill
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
    """By pointer: tap a card then a pile, or flick it there; tap a gap or the stock to refill."""

    def __init__(self, seat: int, layout: Layout, pad: Pad, pointer: Pointer | None) -> None:
        self.controller = Controller()
        self.pad = pad
        self._seat = seat
        self._layout = layout
        self._pointer = pointer
        self._dragging = False

    def act(self, view: DuelView) -> Action | None:
        action = self.controller.read(self.pad, view.hand)
        return action or (self._follow(self._pointer, view) if self._pointer else None)

    def _follow(self, pointer: Pointer, view: DuelView) -> Action | None:
        dropped = self._dragging and not pointer.down
        self._dragging &= pointer.down
        for pile in PILES:
            target = self._pile_target(pile)
            if pointer.clicked(target) or (dropped and pointer.over(target)):
                return self.controller.send_to(pile, view.hand)
        for slot in SLOTS:
            if pointer.clicked(self._layout.slot(self._seat, slot).inset(-SLOT_MARGIN)):
                self.controller.cursor = slot
                self._dragging = view.hand[slot] is not None
                return None if self._dragging else Refill(slot)
        if pointer.clicked(self._layout.stock(self._seat).inset(-SLOT_MARGIN)):
            return next((Refill(slot) for slot in SLOTS if not view.hand[slot]), None)
        return None

    def _pile_target(self, pile: int) -> Rect:
        return self._layout.pile(pile).inset(-PILE_MARGIN)
