"""The input of this tick, as scenes read it: the pads, the pointer and what was typed."""

from collections.abc import Callable, Collection, Mapping

from deckhand.console import symbols
from deckhand.console.frame import DEVICES, KEYBOARDS, TOUCH, Frame
from deckhand.console.pad import AT_REST, Button, Pad, PadState, merge
from deckhand.console.pointer import Pointer

KeyNames = Mapping[Button | None, str]


class Input:
    """`key_labels` gives the keys that work the pad at this moment."""

    def __init__(self, device: str, key_labels: Callable[[], KeyNames]) -> None:
        self.pad = Pad()  # every device as one
        self.pads = {each: Pad() for each in DEVICES}
        self.device = device  # the one last used
        self.pointer = Pointer()
        self.typed = self.pasted = ""
        self.keys: tuple[str, ...] = ()
        self.taps: tuple[str, ...] = ()
        self.caught_up = False
        self.frames = 0  # read since switching on
        self.unplugs = 0  # how often a pad was unplugged
        self.slot_keys = False  # the latest race has a key for each slot
        self.race_key_names: KeyNames | None = None  # while a race lays the keys out its own way
        self._key_labels = key_labels

    def read(self, frame: Frame, muted: Collection[str]) -> None:
        """All but the pointer, which goes first: it may press the shell's buttons."""
        self.frames += 1
        self.unplugs += frame.unplugged
        self.taps, self.caught_up = frame.taps, frame.caught_up
        self.typed, self.keys, states = frame.typed, frame.keys, frame.pads
        self.pasted = frame.pasted
        heard = (
            PadState(state.buttons & Button.START) if device in muted else state
            for device, state in states.items()
        )
        self.pad.update(merge(heard))
        for device, pad in self.pads.items():
            pad.update(states.get(device, AT_REST))
            if (
                device in states
                and device not in muted
                and (pad.pressed() or pad.step_x() or pad.step_y())
            ):
                self.device = device
        if self.typed:
            self.device = KEYBOARDS[0]
        elif self.taps:
            self.device = TOUCH

    def forget_held(self) -> None:
        for pad in (self.pad, *self.pads.values()):
            pad.forget_held()

    @property
    def on_keyboard(self) -> bool:
        return self.device in KEYBOARDS

    @property
    def key_names(self) -> KeyNames:
        return (self.race_key_names or self._key_labels()) if self.on_keyboard else {}

    def name_button(self, button: Button) -> str:
        """How a sentence names a button to this player: by its key, if they are using keys."""
        return self.key_names.get(button) or symbols.CHARACTERS.get(button, button.name)

    def name_buttons(self, text: str) -> str:
        """Fill in each {cross}, {select} and so on."""
        named = (button for button in Button if button.name.lower() in text)
        return text.format_map({each.name.lower(): self.name_button(each) for each in named})
