"""Reads the host's keys, gamepads and mouse, and reports them as the console's devices."""

import math
from typing import NamedTuple

import pyxel

from deckhand.console.bindings import FIXED, Bindings, Table
from deckhand.console.frame import BACKSPACE, GAMEPADS, TOUCH, Frame
from deckhand.console.host import Host
from deckhand.console.key_layout import KEYBOARD_HALVES, WHOLE_KEYBOARD, KeyLayout, key_layout
from deckhand.console.keys import GAMEPAD_PREFIX, TYPING_KEYS
from deckhand.console.pad import AT_REST, CENTRE, Button, PadState
from deckhand.console.pointer import PointerState
from deckhand.console.switches import CLICK, RIGHT_CLICK, Switch

_FURTHEST_POINTER = 9999


class Wants(NamedTuple):
    """What the scene on top needs from the keyboard, besides the pad."""

    text: bool = False
    split: bool = False
    keys: bool = False  # keys and buttons by name; only the fixed ones still work the pad
    slots: bool = False  # a key for each slot of a race

    def layout(self, bindings: Bindings) -> KeyLayout | None:
        """None while the keys are as the player bound them."""
        return key_layout(bindings, self.split, self.slots) if self.split or self.slots else None


def poll(host: Host, bindings: Bindings, wants: Wants) -> Frame:
    switches, keyboard = host.switches, host.keyboard
    keys = keyboard.poll(bindings.layout)
    keyboard.name_keys(bindings)
    gamepads = host.gamepads.poll()
    meaning = (wants, *bindings.keyboard.values(), *bindings.gamepad.values())
    switches.poll({"keyboard": keys, **gamepads}, meaning)
    pads = _keyboards(switches.held_on("keyboard"), bindings, wants)
    table = FIXED["gamepad"] if wants.keys else bindings.gamepad
    for device, gamepad in gamepads.items():
        buttons = _pad(switches.held_on(device), table).buttons
        pads[device] = PadState(buttons, *_stick(*gamepad.stick, bindings.dead_zone / 100))
    pads[TOUCH] = host.touch_pad()
    pointer, taps = host.touches(_pointer(host))
    interrupted = host.was_interrupted()

    return Frame(
        {device: state for device, state in pads.items() if state != AT_REST},
        pointer,
        typed=keyboard.typed() + _erased() if wants.text else "",
        keys=_names(switches.fresh - {CLICK, RIGHT_CLICK}) if wants.keys else (),
        interrupted=interrupted,
        taps=taps,
        unplugged=interrupted and host.lost_a_pad(),
        pasted=host.clipboard.take_pasted(keyboard.paste_pressed()) if wants.text else "",
    )


def _keyboards(held: set[str], bindings: Bindings, wants: Wants) -> dict[str, PadState]:
    layout = wants.layout(bindings)
    laid_out = layout.tables if layout else {WHOLE_KEYBOARD: bindings.keyboard}
    pads = {half: _pad(held, laid_out[half]) for half in KEYBOARD_HALVES if wants.split}
    if wants.text:
        held = held - TYPING_KEYS.keys()
    tables = [FIXED["keyboard"]] if wants.keys else [FIXED["keyboard"], laid_out[WHOLE_KEYBOARD]]
    return pads | {WHOLE_KEYBOARD: _pad(held, *tables)}


def _pad(held: set[str], *tables: Table) -> PadState:
    if not held:
        return AT_REST
    down = {name for table in tables for name, keys in table.items() if held.intersection(keys)}
    return PadState(
        sum(button for button in Button if button.name.lower() in down),
        _axis(("analog_right" in down) - ("analog_left" in down)),
        _axis(("analog_down" in down) - ("analog_up" in down)),
    )


def _stick(x: float, y: float, dead_zone: float) -> tuple[int, int]:
    """The dead zone is round, and the travel outside it is stretched over the nub's whole range."""
    length = math.hypot(x, y)
    if length <= dead_zone:
        return CENTRE, CENTRE
    stretch = (length - dead_zone) / (1 - dead_zone) / length
    return _axis(x * stretch), _axis(y * stretch)


def _axis(travel: float) -> int:
    return max(0, min(255, CENTRE + round(travel * CENTRE)))


def _pointer(host: Host) -> PointerState:
    left, top = host.screen_origin
    x, y = pyxel.mouse_x - left, pyxel.mouse_y - top
    # Before its first picture Pyxel divides by a scale of 0, and drawing out there never ends.
    if max(abs(x), abs(y)) > _FURTHEST_POINTER:
        return PointerState()
    down = host.switches.down
    return PointerState(x, y, CLICK in down, -pyxel.mouse_wheel, RIGHT_CLICK in down)


def _names(switches: set[Switch]) -> tuple[str, ...]:
    return tuple(sorted(GAMEPAD_PREFIX * (device in GAMEPADS) + name for device, name in switches))


def _erased() -> str:
    return BACKSPACE * pyxel.btnp(pyxel.KEY_BACKSPACE, hold=20, repeat=3)
