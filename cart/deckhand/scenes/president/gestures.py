"""What a mouse or a finger means to do with the hand, on the screen or on a phone's panel."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from deckhand.console.pad import LONG_PRESS_TICKS
from deckhand.console.pointer import Pointer
from deckhand.ui.widgets import STAGE

DOUBLE_TICKS = 18
FLICK_RISE = 26
Kind = Literal["card", "rank", "flick"]
KINDS: tuple[Kind, ...] = ("card", "rank", "flick")


class Gesture(NamedTuple):
    """To raise or lower a card, or its whole rank, or to play it."""

    kind: Kind
    place: int


class Gestures:
    def __init__(self) -> None:
        self._first: int | None = None  # the card on which the pointer went down
        self._last: int | None = None  # and the last that it slid over
        self._picked: int | None = None
        self._since_pick = 0

    def forget(self) -> None:
        """The cards have moved, so what was begun on one must not end on another."""
        self._first = self._last = self._picked = None

    def read(self, pointer: Pointer, pointed: int | None, taps: Iterable[str]) -> Gesture | None:
        self._since_pick += 1
        for tap in taps:
            kind, _, number = tap.partition(" ")
            if kind in KINDS and number.isdecimal():
                return self._unless_double(Gesture(kind, int(number)))
        if pointer.clicked(STAGE):
            self._first = self._last = pointed
        if self._first is None or self._last is None:
            return None
        if pointer.down:
            risen = pointer.origin[1] - pointer.y > FLICK_RISE // 2
            self._last = self._last if pointed is None or risen else pointed
            if pointer.long_clicked(STAGE) and pointed == self._first:
                self._first = None
                return Gesture("rank", self._last)
            return None
        place, self._first = self._last, None
        if pointer.origin[1] - pointer.y >= FLICK_RISE and pointed is None:
            return Gesture("flick", place) if 0 < pointer.held_for < 2 * LONG_PRESS_TICKS else None
        if pointed is None or not pointer.held_for:
            return None
        return self._unless_double(Gesture("card", pointed))

    def _unless_double(self, gesture: Gesture) -> Gesture:
        again = gesture == ("card", self._picked) and self._since_pick <= DOUBLE_TICKS
        self._picked = gesture.place if gesture.kind == "card" and not again else None
        self._since_pick = 0
        return gesture._replace(kind="flick") if again else gesture
