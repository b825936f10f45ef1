"""Four gamepads, numbered as they are first used, whichever of Pyxel's slots they are in.

Pyxel opens each pad that is there at launch twice, so later ones land beyond its fourth slot.
Those slots have no names, but their codes follow on.
"""

from functools import cache
from typing import NamedTuple

import pyxel

from deckhand.console.frame import GAMEPADS
from deckhand.console.keys import GAMEPAD_BUTTONS, TRIGGERS

SLOTS = 2 * len(GAMEPADS)
AXIS_RANGE = 32767
# A stick that drifts must not take a number from a pad that somebody is holding.
FIRST_PUSH = 0.5


class GamepadReading(NamedTuple):
    pressed: set[str]  # since the last frame, even if let go again
    held: set[str]
    stick: tuple[float, float]  # -1 to 1

    @property
    def in_use(self) -> bool:
        return bool(self.pressed or self.held) or max(map(abs, self.stick)) >= FIRST_PUSH


class Gamepads:
    def __init__(self) -> None:
        self.expected = True  # a browser knows that there is none, and a phone saves the time
        self._devices: dict[int, str] = {}  # by slot; a pad that comes back takes a freed slot
        self._held: dict[int, set[int]] = {}  # Pyxel's codes, by slot

    def poll(self) -> dict[str, GamepadReading]:
        """By device, for those that have been used."""
        readings = {}
        for slot in range(SLOTS if self.expected else 0):
            reading = self._read(slot)
            if slot not in self._devices and len(self._devices) < len(GAMEPADS) and reading.in_use:
                self._devices[slot] = GAMEPADS[len(self._devices)]
            if slot in self._devices:
                readings[self._devices[slot]] = reading
        return readings

    def _read(self, slot: int) -> GamepadReading:
        buttons, triggers, (across, down) = _codes(slot)
        # A tap inside one frame shows only in btnp.
        tapped = set(filter(pyxel.btnp, buttons))
        held = self._held[slot] = set(filter(pyxel.btn, tapped.union(self._held.get(slot, ()))))
        pulled = {name for code, name in triggers.items() if pyxel.btnv(code) > AXIS_RANGE / 2}
        return GamepadReading(
            {buttons[code] for code in tapped},
            {buttons[code] for code in held} | pulled,
            (pyxel.btnv(across) / AXIS_RANGE, pyxel.btnv(down) / AXIS_RANGE),
        )


@cache
def _codes(slot: int) -> tuple[dict[int, str], dict[int, str], tuple[int, int]]:
    """A slot's buttons and triggers by code, and the axes of its left stick."""
    offset = slot * (pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A)

    def code(control: str) -> int:
        return int(getattr(pyxel, f"GAMEPAD1_{control}")) + offset

    return (
        {code(f"BUTTON_{name}"): name for name in GAMEPAD_BUTTONS if name not in TRIGGERS},
        {code(f"AXIS_{name}"): name for name in TRIGGERS},
        (code("AXIS_LEFTX"), code("AXIS_LEFTY")),
    )
