"""What a mouse or a finger means to do with the hand, on the screen or on a phone's panel."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from deckhand.console.pointer import Pointer
from deckhand.scenes.president import layout
from deckhand.ui.widgets import STAGE

DOUBLE_TICKS = 18
FLICK_RISE, FLICK_TICKS = 26, 40
Kind = Literal["card", "rank", "flick"]
KINDS: tuple[Kind, ...] = ("card", "rank", "flick")


class Gesture(NamedTuple):
    """To raise or lower a card, or its whole rank, or to play it."""

    kind: Kind
    place: int


def clicked_to_act(pointer: Pointer) -> bool:
    """On the pile or the prompt. The line between them opens the log instead."""
    return pointer.clicked(layout.ACTION) and not pointer.over(layout.CAPTION)


class Touch(NamedTuple):
    first: int  # the card on which it came down
    last: int  # and the last that it slid over


class Gestures:
    def __init__(self) -> None:
        self._touches: dict[int, Touch] = {}  # by finger
        self._picked: int | None = None
        self._since_pick = 0

    def forget(self) -> None:
        """The cards have moved, so what was begun on one must not end on another."""
        self._touches, self._picked = {}, None

    def read(self, pointer: Pointer, pointed: int | None, taps: Iterable[str]) -> Gesture | None:
        self._since_pick += 1
        for tap in taps:
            kind, _, number = tap.partition(" ")
            if kind in KINDS and number.isdecimal():
                return self._unless_double(Gesture(kind, int(number)))
        touch = self._touches.pop(pointer.finger, None)
        if pointer.clicked(STAGE):
            touch = None if pointed is None else Touch(pointed, pointed)
        if touch is None:
            return None
        rise = pointer.origin[1] - pointer.y
        if pointer.long_clicked(STAGE) and pointed == touch.first:
            return Gesture("rank", touch.first)
        if pointer.down:
            if pointed is not None and rise < FLICK_RISE // 2:
                touch = touch._replace(last=pointed)
            self._touches[pointer.finger] = touch
        elif pointer.held_for and pointed is not None:
            return self._unless_double(Gesture("card", pointed))
        elif 0 < pointer.held_for < FLICK_TICKS and rise >= FLICK_RISE and pointer.over(STAGE):
            return Gesture("flick", touch.last)
        return None

    def _unless_double(self, gesture: Gesture) -> Gesture:
        again = gesture == ("card", self._picked) and self._since_pick <= DOUBLE_TICKS
        self._picked = gesture.place if gesture.kind == "card" and not again else None
        self._since_pick = 0
        return gesture._replace(kind="flick") if again else gesture
