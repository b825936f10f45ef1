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


class Pointer:
    def __init__(self) -> None:
        self.x, self.y, self.down, self.wheel = PointerState()
        self.moved = False
        self._ticks_down = 0

    def update(self, state: PointerState) -> None:
        self.moved = (state.x, state.y) != (self.x, self.y)
        self.x, self.y, self.down, self.wheel = state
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
