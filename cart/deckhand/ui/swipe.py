"""Tells a finger's tap from its swipe, on a list that scrolls."""

from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect

SLACK = 8  # pixels: a tapping finger rolls a little


class Swipe:
    """A tap is known only as the finger lifts. A mouse has a wheel, and is not followed."""

    def __init__(self) -> None:
        self.tapped = False
        self.rows = 0  # to scroll down by, in this tick
        self._held: tuple[int, tuple[int, int]] | None = None  # which finger, and where it landed
        self._has_slid = False
        self._rows_so_far = 0

    def update(self, pointer: Pointer, area: Rect, row_height: int) -> None:
        self.tapped, self.rows = False, 0
        if pointer.finger and pointer.clicked(area):
            self._held = (pointer.finger, pointer.origin)
            self._has_slid, self._rows_so_far = False, 0
        if self._held != (pointer.finger, pointer.origin):
            self._held = None
            return
        rise = pointer.origin[1] - pointer.y
        self._has_slid |= abs(rise) > SLACK
        if not pointer.down:
            self._held, self.tapped = None, not self._has_slid
        elif self._has_slid:
            self.rows = round(rise / row_height) - self._rows_so_far
            self._rows_so_far += self.rows
