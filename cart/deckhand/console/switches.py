"""Reads the keys and buttons once a frame, without losing a press however quick."""

from functools import cache
from typing import NamedTuple

import pyxel

from deckhand.console.frame import GAMEPADS
from deckhand.console.keyboard import Keystrokes
from deckhand.console.keys import GAMEPAD_BUTTONS, TRIGGERS

AXIS_RANGE = 32767


class Switch(NamedTuple):
    device: str
    name: str


CLICK = Switch("mouse", "LEFT")
RIGHT_CLICK = Switch("mouse", "RIGHT")


class Switches:
    def __init__(self) -> None:
        self.down: set[Switch] = set()
        self.fresh: set[Switch] = set()  # down now, and not at the poll before
        self._held: set[int] = set()  # Pyxel's codes
        self._owed: set[Switch] = set()
        self._muted: set[Switch] = set()
        self._meaning: object = None

    def poll(self, keys: Keystrokes, meaning: object) -> None:
        """When `meaning` changes, what is held counts as up until it is pressed again.

        Otherwise a key that has just been rebound would at once press its new button.
        """
        if meaning != self._meaning:
            self._meaning = meaning
            self._muted |= self.down
        buttons = _buttons()
        # A tap inside one frame shows only in btnp.
        tapped = set(filter(pyxel.btnp, buttons))
        self._held = set(filter(pyxel.btn, tapped | self._held))
        pressed, held = {buttons[code] for code in tapped}, {buttons[code] for code in self._held}
        pressed.update(Switch("keyboard", key) for key in keys.pressed)
        held.update(Switch("keyboard", key) for key in keys.held)
        pulled = {each for code, each in _triggers().items() if pyxel.btnv(code) > AXIS_RANGE / 2}
        down = pressed | held | pulled | self._owed
        self._muted &= down - pressed
        down -= self._muted
        # Pressed again before any poll saw it up: up now and down next time makes an edge of it.
        self._owed = pressed & self.down
        self.fresh = down - self.down
        self.down = down - self._owed

    def held_on(self, device: str) -> set[str]:
        return {switch.name for switch in self.down if switch.device == device}


@cache
def _buttons() -> dict[int, Switch]:
    buttons = _on_gamepads("BUTTON", [name for name in GAMEPAD_BUTTONS if name not in TRIGGERS])
    return buttons | {pyxel.MOUSE_BUTTON_LEFT: CLICK, pyxel.MOUSE_BUTTON_RIGHT: RIGHT_CLICK}


@cache
def _triggers() -> dict[int, Switch]:
    return _on_gamepads("AXIS", list(TRIGGERS))


def _on_gamepads(part: str, names: list[str]) -> dict[int, Switch]:
    return {
        getattr(pyxel, f"{device.upper()}_{part}_{name}"): Switch(device, name)
        for device in GAMEPADS
        for name in names
    }
