"""Reads the host's keys, gamepads and mouse, and reports them as the console's devices."""

from typing import NamedTuple

import pyxel

from deckhand.console.bindings import Bindings, types_text
from deckhand.console.frame import BACKSPACE, GAMEPADS, TOUCH, Frame
from deckhand.console.host import Host
from deckhand.console.pad import AT_REST, CENTRE, Button, PadState
from deckhand.console.pointer import PointerState
from deckhand.manifest import BINDINGS

_AXIS_RANGE = 32768


class Wants(NamedTuple):
    """What the scene on top needs from the keyboard, besides the pad."""

    text: bool = False
    split: bool = False
    keys: bool = False


def poll(host: Host, bindings: Bindings, wants: Wants) -> Frame:
    pads = _keyboards(bindings, wants)
    pads |= {device: _gamepad(device.upper(), bindings) for device in GAMEPADS}
    pads[TOUCH] = host.touch_pad()
    left, top = host.screen_origin
    pointer = PointerState(
        pyxel.mouse_x - left, pyxel.mouse_y - top, _down("MOUSE_BUTTON_LEFT"), -pyxel.mouse_wheel
    )
    return Frame(
        {device: state for device, state in pads.items() if state != AT_REST},
        pointer,
        typed=_typed() if wants.text else "",
        interrupted=host.was_interrupted(),
    )


def _down(name: str) -> bool:
    # A tap that began and ended inside one frame shows only in btnp.
    code: int = getattr(pyxel, name)
    return pyxel.btn(code) or pyxel.btnp(code)


def _keyboards(bindings: Bindings, wants: Wants) -> dict[str, PadState]:
    halves = ("keys_left", "keys_right") if wants.split else ()
    taken = {key for half in halves for keys in BINDINGS[half].values() for key in keys}
    main = {
        control: [key for key in keys if key not in taken and not (wants.text and types_text(key))]
        + BINDINGS["fixed"].get(control, [])
        for control, keys in bindings.keyboard.items()
    }
    return {"keyboard": _read(main, "KEY_")} | {
        half: _read(BINDINGS[half], "KEY_") for half in halves
    }


def _read(controls: dict[str, list[str]], prefix: str) -> PadState:
    down = {name for name, keys in controls.items() if any(_down(prefix + key) for key in keys)}
    if not down:
        return AT_REST
    return PadState(
        sum(button for button in Button if button.name.lower() in down),
        _axis(("analog_right" in down) - ("analog_left" in down)),
        _axis(("analog_down" in down) - ("analog_up" in down)),
    )


def _gamepad(name: str, bindings: Bindings) -> PadState:
    x, y = (pyxel.btnv(getattr(pyxel, f"{name}_AXIS_LEFT{axis}")) / _AXIS_RANGE for axis in "XY")
    if max(abs(x), abs(y)) * 100 < bindings.dead_zone:
        x = y = 0
    return PadState(_read(bindings.gamepad, f"{name}_BUTTON_").buttons, _axis(x), _axis(y))


def _axis(travel: float) -> int:
    return min(255, CENTRE + round(travel * CENTRE))


def _typed() -> str:
    erased = pyxel.btnp(pyxel.KEY_BACKSPACE, hold=20, repeat=3)
    return pyxel.input_text + BACKSPACE * erased
