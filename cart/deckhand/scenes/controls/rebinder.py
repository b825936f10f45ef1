"""A grid of the pad's controls: pick one, then press the key or button that should work it."""

import pyxel

from deckhand.console import symbols
from deckhand.console.bindings import NUB_SIDES, is_fixed
from deckhand.console.keys import GAMEPAD_PREFIX, LABELS
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, CLEAR, FAINT, GREY, INK, NAVY, RED
from deckhand.gfx.text import BODY, SMALL
from deckhand.manifest import FPS
from deckhand.scenes.context import Context
from deckhand.scenes.controls.screen import PANEL, ControlsScreen
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved

COLUMNS = 4
LISTENING_TICKS = 5 * FPS
CONTROLS = (
    *("up", "down", "left", "right"),
    *("cross", "circle", "square", "triangle"),
    *("l", "r", "select", "start"),
    *("analog_up", "analog_down", "analog_left", "analog_right"),
)
NAMES = {control: control.replace("analog_", "nub ").capitalize() for control in CONTROLS}
NOUNS = {"keyboard": "key", "gamepad": "gamepad button"}


class Rebinder(ControlsScreen):
    name = "controls_rebind"

    def __init__(self, ctx: Context, kind: str) -> None:
        super().__init__(ctx)
        self.kind = kind
        self.heading = kind.title()
        self.controls = [control for control in CONTROLS if control in self.bindings.table(kind)]
        self.index = 0
        self.message = f"Pick a control, then press its new {NOUNS[kind]}."
        self._listening = 0  # ticks left
        self._contested: str | None = None  # a key in use, which a second press will trade

    @property
    def control(self) -> str:
        return self.controls[self.index]

    @property
    def conflict(self) -> str | None:
        """The control that has the key just pressed."""
        return self.bindings.control_of(self.kind, self._contested) if self._contested else None

    @property
    def asking(self) -> bool:
        return self._listening > 0

    def update(self) -> None:
        if self._listening:
            self._listen()
        elif not self.back_pressed():
            self._browse()

    def on_start(self) -> None:
        if self._listening:
            self._cancel()
        else:
            super().on_start()

    def _browse(self) -> None:
        pad, pointer, before = self.ctx.pad, self.ctx.pointer, self.index
        row, column = divmod(self.index, COLUMNS)
        row = moved(row, len(self.controls) // COLUMNS, pad.step_y(), pad)
        self.index = row * COLUMNS + (column + pad.step_x()) % COLUMNS
        for index in range(len(self.controls)):
            if pointer.hovered(self._cell(index)) or pointer.clicked(self._cell(index)):
                self.index = index
        if self.index != before:
            self.ctx.audio.play("cursor")
        if pad.pressed(Button.CROSS | Button.CIRCLE) or pointer.clicked(self._cell(self.index)):
            self._choose()

    def _choose(self) -> None:
        key = self.bindings.table(self.kind)[self.control][0]
        if is_fixed(self.kind, key):
            self._refuse(key)
            return
        self.ctx.audio.play("confirm")
        self.message = f"Press the {NOUNS[self.kind]} for {NAMES[self.control]}."
        self._set_listening(LISTENING_TICKS)

    def _set_listening(self, ticks: int) -> None:
        self._listening, self._contested = ticks, None
        # With both, the hint bar names Esc, since Space may be the very key that is wanted.
        self.wants_keys = self.wants_text = ticks > 0

    def _listen(self) -> None:
        if key := self._key_pressed():
            self._consider(key)
        elif self._listening == 1 or self.ctx.pointer.clicked(widgets.STAGE):
            self._cancel()
        else:
            self._listening -= 1

    def _key_pressed(self) -> str | None:
        for name in self.ctx.input.keys:
            kind = "gamepad" if name.startswith(GAMEPAD_PREFIX) else "keyboard"
            if kind == self.kind and (key := name.removeprefix(GAMEPAD_PREFIX)) in LABELS[kind]:
                return key
        return None

    def _consider(self, key: str) -> None:
        label, other = (
            self.bindings.labels(self.kind)[key],
            self.bindings.control_of(self.kind, key),
        )
        if is_fixed(self.kind, key):
            self._set_listening(LISTENING_TICKS)
            self._refuse(key)
        elif other is None or other == self.control:
            self._bind(key, f"{NAMES[self.control]} is now {label}.")
        elif key == self._contested:
            given = self.bindings.label(self.kind, self.control)
            self._bind(key, f"{NAMES[self.control]} is now {label}, and {NAMES[other]} is {given}.")
        else:
            self.ctx.audio.play("refuse")
            self.message = f"{label} is in use for {NAMES[other]}. Press it again to trade them."
            self._listening, self._contested = LISTENING_TICKS, key

    def _refuse(self, key: str) -> None:
        self.ctx.audio.play("refuse")
        control = NAMES[str(self.bindings.control_of(self.kind, key))]
        self.message = f"{LABELS[self.kind][key]} cannot be rebound: it is always {control}."

    def _bind(self, key: str, message: str) -> None:
        self.bindings.bind(self.kind, self.control, key)
        self.ctx.save()
        self._finish("toggle", message)

    def _cancel(self) -> None:
        self._finish("back", "Nothing was changed.")

    def _finish(self, sound: str, message: str) -> None:
        self.ctx.audio.play(sound)
        self.message = message
        self._set_listening(0)

    def _cell(self, index: int) -> Rect:
        row, column = divmod(index, COLUMNS)
        pitch = 92 // (len(self.controls) // COLUMNS)
        return Rect(PANEL.x + 7 + column * 111, PANEL.y + 7 + row * pitch, 109, pitch - 2)

    def draw_panel(self) -> None:
        for index, control in enumerate(self.controls):
            self._draw_cell(self._cell(index), control)
        colour = BAD if self.conflict else ACCENT if self._listening else FAINT
        BODY.centre(PANEL.centre_x, PANEL.bottom - 19, self.message, colour)
        left = (PANEL.width - 14) * self._listening // LISTENING_TICKS
        pyxel.rect(PANEL.centre_x - left // 2, PANEL.bottom - 5, left, 2, colour)

    def _draw_cell(self, cell: Rect, control: str) -> None:
        label, colour = self.bindings.label(self.kind, control), INK
        if control == self.control:
            widgets.highlight(cell)
            label, colour = "Press it…" if self._listening else label, BLACK
        elif control == self.conflict:
            widgets.rounded(cell, RED[2])
            label = f"{label} !"
        else:
            widgets.rounded(cell, NAVY[2])
        x = _draw_chip(cell.x + 3, cell.centre_y, control) + 5
        BODY.draw(x, cell.centre_y - 6, BODY.fit(label, cell.right - x - 2), colour)

    def hints(self) -> list[Hint]:
        if self._listening:
            return [Hint(Button.START, "Cancel")]
        return [
            Hint(Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, "Rebind"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        return super().state() | {
            "kind": self.kind,
            "control": self.control,
            "bindings": {each: self.bindings.label(self.kind, each) for each in self.controls},
            "listening": self._listening > 0,
            "conflict": self.conflict,
            "message": self.message,
        }


def _draw_chip(x: int, y: int, control: str) -> int:
    """A control's mark on a key of its own. Returns the key's right edge."""
    button = Button[control.removeprefix("analog_").upper()]
    has_symbol = symbols.has_symbol(button)
    text = "NUB" if control in NUB_SIDES else "" if has_symbol else button.name
    width = max(15, SMALL.width(text) + (symbols.SIZE + 1) * has_symbol + 5)
    chip = Rect(x, y - 8, width, 15)
    widgets.rounded(chip, GREY[1])
    SMALL.draw(
        x + (3 if has_symbol else (width + 1 - SMALL.width(text)) // 2), y - 5, text, GREY[7]
    )
    if has_symbol:
        size = symbols.SIZE
        pyxel.blt(chip.right - size - 3, y - 5, symbols.symbol(button), 0, 0, size, size, CLEAR)
    return chip.right
