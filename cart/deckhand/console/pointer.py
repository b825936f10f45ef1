"""The mouse or a finger, in the screen's own pixels."""

from typing import NamedTuple

from deckhand.console.pad import LONG_PRESS_TICKS
from deckhand.gfx.geometry import Rect


class PointerState(NamedTuple):
    """On the shell, a coordinate is negative or past the screen's edge."""

    x: int = -999
    y: int = -999
    down: bool = False
    wheel: int = 0  # positive scrolls down
    secondary: bool = False  # the right button is down
    finger: int = 0  # which of several this is


class Pointer:
    """Several fingers take turns, a tick at a time. Each has its own `origin` and `held_for`."""

    def __init__(self) -> None:
        self.x, self.y, self.down, self.wheel, self._secondary, self.finger = PointerState()
        self.moved = False
        self.right_clicked = False
        self.held_for = 0  # how many ticks it was down, in the tick in which it is let go
        self.origin = (self.x, self.y)  # where it last went down
        self._ticks_down = 0
        self._age = 0
        self._resting: dict[int, tuple[tuple[int, int], int]] = {}  # where and when each landed

    def update(self, state: PointerState) -> None:
        if state.finger != self.finger:
            self._turn_to(state.finger)
        self._age += 1
        self.moved = (state.x, state.y) != (self.x, self.y)
        self.right_clicked = state.secondary and not self._secondary
        self.x, self.y, self.down, self.wheel, self._secondary, self.finger = state
        self.held_for = 0 if state.down else self._ticks_down
        if state.down and not self._ticks_down:
            self.origin = (self.x, self.y)
        self._ticks_down = self._ticks_down + 1 if state.down else 0

    def over(self, area: Rect) -> bool:
        return area.contains(self.x, self.y)

    def hovered(self, area: Rect) -> bool:
        """Only a moving pointer hovers, so a resting one never fights the pad."""
        return self.moved and self.over(area)

    def clicked(self, area: Rect) -> bool:
        return self._ticks_down == 1 and self.over(area)

    def long_clicked(self, area: Rect) -> bool:
        return self._ticks_down == LONG_PRESS_TICKS and self.over(area)

    def _turn_to(self, finger: int) -> None:
        if self._ticks_down:
            self._resting[self.finger] = (self.origin, self._age - self._ticks_down)
        self.origin, landed = self._resting.pop(finger, (self.origin, self._age))
        self._ticks_down = self._age - landed
