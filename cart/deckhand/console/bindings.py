"""Which host keys and gamepad buttons work the pad."""

from dataclasses import dataclass, field

from deckhand.console.pad import Button
from deckhand.manifest import BINDINGS

_KEY_LABELS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "RETURN": "Enter"}


def _defaults(device: str) -> dict[str, list[str]]:
    return {control: list(keys) for control, keys in BINDINGS[device].items()}


@dataclass
class Bindings:
    keyboard: dict[str, list[str]] = field(default_factory=lambda: _defaults("keyboard"))
    gamepad: dict[str, list[str]] = field(default_factory=lambda: _defaults("gamepad"))
    dead_zone: int = 25  # per cent of the stick's travel

    def key_label(self, button: Button, typing: bool = False) -> str:
        """The keyboard key that the hint bar shows for a button, or "" if it has none now."""
        control = button.name.lower()
        keys = self.keyboard.get(control, []) + BINDINGS["fixed"].get(control, [])
        usable = [key for key in keys if not (typing and types_text(key))]
        return _KEY_LABELS.get(usable[0], usable[0].title()) if usable else ""

    def nub_label(self) -> str:
        sides = ("analog_up", "analog_left", "analog_down", "analog_right")
        return "".join(self.keyboard[side][0] for side in sides if self.keyboard.get(side))[:8]


def types_text(key: str) -> bool:
    return len(key) == 1 or key in ("SPACE", "BACKSPACE")
