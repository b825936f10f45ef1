"""What the keyboard's keys do in a race, which may share them out or add one for each slot."""

from functools import lru_cache
from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

from deckhand.console.bindings import FIXED, Bindings, Table
from deckhand.console.frame import KEYBOARDS
from deckhand.console.keymap import Keymap
from deckhand.console.pad import Button
from deckhand.manifest import BINDINGS

WHOLE_KEYBOARD, *KEYBOARD_HALVES = KEYBOARDS
# These cannot do without a key. START and ○ have fixed ones, and a half has its own to play with.
_NEEDED = ("select", "cross", "triangle", "up", "down")


class KeyLayout(NamedTuple):
    tables: dict[str, Table]  # by device
    names: dict[Button | None, str]  # the whole keyboard's, as the hint bar shows them
    keymap: Keymap

    def label(self, device: str, button: Button) -> str:
        return self.keymap.labels[self.tables[device][button.name.lower()][0]]

    def keys(self, device: str, buttons: int) -> set[str]:
        controls = (button.name.lower() for button in Button if button & buttons)
        return {key for control in controls for key in self.tables[device].get(control, [])}


def key_layout(bindings: Bindings, split: bool, slots: bool) -> KeyLayout:
    """The race's own keys come first. A needed control that loses its key is lent a free one."""
    bound = tuple((control, *keys) for control, keys in bindings.keyboard.items())
    return _key_layout(bound, bindings.keymap, split, slots)


@lru_cache(maxsize=8)
def _key_layout(
    bound: tuple[tuple[str, ...], ...], keymap: Keymap, split: bool, slots: bool
) -> KeyLayout:
    prefix = "slot_" * slots
    halves = {half: BINDINGS[prefix + half] for half in KEYBOARD_HALVES if split}
    added: Table = BINDINGS["slot_keys"] if slots and not split else {}
    taken = {key for table in (*halves.values(), added) for key in chain(*table.values())}
    whole = {
        control: [*added.get(control, []), *(key for key in keys if key not in taken)]
        for control, *keys in bound
    }
    for control in _NEEDED if split else (*_NEEDED, "l", "r"):
        if not whole[control]:
            used = taken.union(*whole.values())
            spares = (*BINDINGS["keyboard"][control], *ascii_uppercase)
            whole[control] = [next(key for key in spares if key not in used)]

    def name(control: str) -> str:
        keys = whole[control] + FIXED["keyboard"].get(control, [])
        return keymap.labels[keys[0]] if keys else ""

    names: dict[Button | None, str] = {button: name(button.name.lower()) for button in Button}
    return KeyLayout(halves | {WHOLE_KEYBOARD: whole}, names | {None: name("analog_up")}, keymap)
