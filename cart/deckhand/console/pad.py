"""The virtual pad: one frame of raw input, and the edges, long presses and repeats in it."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

CENTRE = 128
LONG_PRESS_TICKS = 20
REPEAT_DELAY_TICKS = 16
REPEAT_EVERY_TICKS = 4


class Button(IntEnum):
    """Bits of the hardware's mask. Join several with `|`."""

    SELECT = 0x1
    START = 0x8
    UP = 0x10
    RIGHT = 0x20
    DOWN = 0x40
    LEFT = 0x80
    L = 0x100
    R = 0x200
    TRIANGLE = 0x1000
    CIRCLE = 0x2000
    CROSS = 0x4000
    SQUARE = 0x8000


ANY_BUTTON = sum(Button)

# The nub, pushed this far, counts as four more buttons, above the hardware's bits.
_LEAN = 64
_LEAN_UP, _LEAN_RIGHT, _LEAN_DOWN, _LEAN_LEFT = (1 << bit for bit in range(16, 20))
_BITS = (*map(int, Button), _LEAN_UP, _LEAN_RIGHT, _LEAN_DOWN, _LEAN_LEFT)


class PadState(NamedTuple):
    """A bit mask and two axes, each from 0 (left, up) to 255."""

    buttons: int = 0
    x: int = CENTRE
    y: int = CENTRE


AT_REST = PadState()


def merge(states: Iterable[PadState]) -> PadState:
    """Several devices as one pad: any button of any, and the stick that is pushed furthest."""
    buttons, x, y = AT_REST
    for state in states:
        buttons |= state.buttons
        if abs(state.x - CENTRE) + abs(state.y - CENTRE) > abs(x - CENTRE) + abs(y - CENTRE):
            x, y = state.x, state.y
    return PadState(buttons, x, y)


class Pad:
    """Feed it one state a tick. Each question takes a button, or a mask meaning any of them."""

    def __init__(self) -> None:
        self.state = AT_REST
        self._ticks_down: dict[int, int] = {}
        self._stale = 0

    def update(self, state: PadState) -> None:
        if state is AT_REST and self.state is AT_REST:
            return
        self.state = state
        down = state.buttons | _leaning(state)
        self._stale &= down
        down &= ~self._stale
        if down or self._ticks_down:
            before = self._ticks_down
            self._ticks_down = {bit: before.get(bit, 0) + 1 for bit in _BITS if down & bit}

    def forget_held(self) -> None:
        """Ignore what is down until it is let go, so that a press ends with its scene."""
        self._stale |= sum(self._ticks_down)
        self._ticks_down = {}

    def held(self, buttons: int) -> bool:
        return bool(self._ticks(buttons))

    def pressed(self, buttons: int = ANY_BUTTON) -> bool:
        return bool(self._ticks_down) and 1 in self._ticks(buttons)

    def long_pressed(self, buttons: int) -> bool:
        """True once, at the moment when a press becomes a long one."""
        return LONG_PRESS_TICKS in self._ticks(buttons)

    def repeated(self, buttons: int) -> bool:
        """True on the press, and again and again while it is held."""
        for ticks in self._ticks(buttons):
            waited = ticks - 1 - REPEAT_DELAY_TICKS
            if ticks == 1 or (waited >= 0 and waited % REPEAT_EVERY_TICKS == 0):
                return True
        return False

    def step(self, back: int, forward: int) -> int:
        """-1, 0 or 1 from a pair of buttons, with repeat."""
        return self.repeated(forward) - self.repeated(back) if self._ticks_down else 0

    def step_x(self) -> int:
        """A step across a menu, from the D-pad or the nub."""
        return self.step(Button.LEFT | _LEAN_LEFT, Button.RIGHT | _LEAN_RIGHT)

    def tap_x(self) -> int:
        """Like `step_x`, without the repeat."""
        return self.pressed(Button.RIGHT | _LEAN_RIGHT) - self.pressed(Button.LEFT | _LEAN_LEFT)

    def step_y(self) -> int:
        return self.step(Button.UP | _LEAN_UP, Button.DOWN | _LEAN_DOWN)

    @property
    def tilt(self) -> float:
        """How far the nub is pushed, in any direction, from 0 to 1."""
        return min(1.0, max(abs(self.state.x - CENTRE), abs(self.state.y - CENTRE)) / 127)

    def _ticks(self, buttons: int) -> list[int]:
        return [ticks for bit, ticks in self._ticks_down.items() if bit & buttons]


def _leaning(state: PadState) -> int:
    dx, dy = state.x - CENTRE, state.y - CENTRE
    if max(abs(dx), abs(dy)) < _LEAN:
        return 0
    if abs(dx) > abs(dy):
        return _LEAN_RIGHT if dx > 0 else _LEAN_LEFT
    return _LEAN_DOWN if dy > 0 else _LEAN_UP
