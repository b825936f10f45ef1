"""Reminders of which button does what, for the device that a player holds."""

import pyxel

from deckhand.console import symbols
from deckhand.console.frame import GAMEPADS, KEYBOARDS, TOUCH
from deckhand.console.pad import Button
from deckhand.gfx.palette import BLACK, CLEAR, FAINT
from deckhand.gfx.text import BODY, SMALL
from deckhand.manifest import BINDINGS
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import PLAY_LEFT, PLAY_RIGHT
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.layout import MIDDLE_Y, Layout, side
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

WHOLE_KEYBOARD, *KEYBOARD_HALVES = KEYBOARDS
DEVICE_NAMES = {
    WHOLE_KEYBOARD: "Keyboard",
    "keys_left": "Left of the keyboard",
    "keys_right": "Right of the keyboard",
    TOUCH: "Mouse or touch",
} | {device: f"Gamepad {number}" for number, device in enumerate(GAMEPADS, start=1)}


def play_hints(duel: Duel, cursor: int) -> list[Hint]:
    refills = duel.hands[0][cursor] is None and duel.stocks[0]
    return [
        Hint(Button.LEFT | Button.RIGHT, "Slot"),
        Hint(PLAY_LEFT, "Fill" if refills else "Left"),
        Hint(PLAY_RIGHT, "Fill" if refills else "Right"),
    ]


def half_keys(half: str) -> list[str]:
    return [BINDINGS[half][control][0] for control in ("left", "right", "l", "r")]


def draw_legend(ctx: Context, device: str, x: int, y: int) -> None:
    """Three rows, with the jobs to the left of x and their buttons to the right."""
    for row, (job, keys) in enumerate(
        zip(("Slot", "Left", "Right"), _keys(ctx, device), strict=True)
    ):
        BODY.right(x - 4, y + row * BODY.height, job, FAINT)
        BODY.draw(x + 4, y + row * BODY.height, BODY.fit(keys, 60))


def draw_pile_buttons(ctx: Context, layout: Layout) -> None:
    """Beside each pile, the button that plays on it."""
    for pile, button in enumerate((Button.SQUARE, Button.CIRCLE)):
        x = layout.pile(pile).centre_x - side(pile) * 36
        if ctx.input.on_keyboard:
            key = ctx.input.name_button(button)
            x -= side(pile) * (SMALL.width(key) // 2)
            widgets.tag(x, MIDDLE_Y - 5, key, BLACK, symbols.COLOURS[button], SMALL)
        else:
            size = symbols.SIZE
            pyxel.circ(x, MIDDLE_Y, size, BLACK)
            pyxel.blt(x - 4, MIDDLE_Y - 4, symbols.symbol(button), 0, 0, size, size, CLEAR)


def _keys(ctx: Context, device: str) -> tuple[str, str, str]:
    if device in KEYBOARD_HALVES:
        left, right, play_left, play_right = half_keys(device)
        return f"{left} {right}", play_left, play_right
    if device == WHOLE_KEYBOARD:
        key = ctx.profile.bindings.key_label
        return (
            f"{key(Button.LEFT)} {key(Button.RIGHT)}",
            f"{key(Button.SQUARE)} or {key(Button.L)}",
            f"{key(Button.CIRCLE)} or {key(Button.R)}",
        )
    return ("Tap it", "Tap it", "Tap it") if device == TOUCH else ("D-pad", "□ or L", "○ or R")
