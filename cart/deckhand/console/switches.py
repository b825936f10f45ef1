"""Turns keys and buttons into edges, a frame at a time, without losing a press however quick."""

from collections.abc import Mapping
from typing import NamedTuple

import pyxel

from deckhand.console.gamepads import GamepadReading
from deckhand.console.keyboard import Keystrokes


class Switch(NamedTuple):
    device: str
    name: str


CLICK = Switch("mouse", "LEFT")
RIGHT_CLICK = Switch("mouse", "RIGHT")
_MOUSE = {pyxel.MOUSE_BUTTON_LEFT: CLICK, pyxel.MOUSE_BUTTON_RIGHT: RIGHT_CLICK}


class Switches:
    def __init__(self) -> None:
        self.down: set[Switch] = set()
        self.fresh: set[Switch] = set()  # down now, and not at the poll before
        self._owed: set[Switch] = set()
        self._muted: set[Switch] = set()
        self._meaning: object = None

    def poll(self, devices: Mapping[str, Keystrokes | GamepadReading], meaning: object) -> None:
        """When `meaning` changes, what is held counts as up until it is pressed again.

        Otherwise a key that has just been rebound would at once press its new button.
        """
        if meaning != self._meaning:
            self._meaning = meaning
            self._muted |= self.down
        pressed = {switch for code, switch in _MOUSE.items() if pyxel.btnp(code)}
        held = {switch for code, switch in _MOUSE.items() if pyxel.btn(code)}
        for device, reading in devices.items():
            pressed.update(Switch(device, name) for name in reading.pressed)
            held.update(Switch(device, name) for name in reading.held)
        down = pressed | held | self._owed
        self._muted &= down - pressed
        down -= self._muted
        # Pressed again before any poll saw it up: up now and down next time makes an edge of it.
        self._owed = pressed & self.down
        self.fresh = down - self.down
        self.down = down - self._owed

    def held_on(self, device: str) -> set[str]:
        return {switch.name for switch in self.down if switch.device == device}
