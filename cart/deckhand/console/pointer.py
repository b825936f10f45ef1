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


class Pointer:
    def __init__(self) -> None:
        self.x, self.y, self.down, self.wheel, self._secondary = PointerState()
        self.moved = False
        self.right_clicked = False
        self.held_for = 0  # how many ticks it was down, in the tick in which it is let go
        self.origin = (self.x, self.y)  # where it last went down
        self._ticks_down = 0

    def update(self, state: PointerState) -> None:
        self.moved = (state.x, state.y) != (self.x, self.y)
        self.right_clicked = state.secondary and not self._secondary
        self.x, self.y, self.down, self.wheel, self._secondary = state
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
