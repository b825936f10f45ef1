"""Reminders of which button does what, for the device that a player holds."""

from functools import partial

import pyxel

from deckhand.console import symbols
from deckhand.console.frame import GAMEPADS, KEYBOARDS, TOUCH
from deckhand.console.key_layout import KeyLayout, key_layout
from deckhand.console.pad import Button
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FAINT
from deckhand.gfx.text import BODY, SMALL
from deckhand.onetwo import Duel
from deckhand.onetwo.aids import SLOT_BUTTONS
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
_PAD_NAMES = {
    Button.LEFT: "←",
    Button.RIGHT: "→",
    Button.L: "L",
    Button.R: "R",
} | symbols.CHARACTERS


def play_hints(duel: Duel, cursor: int, slot_keys: bool = False) -> list[Hint]:
    if slot_keys:
        return [
            Hint(sum(SLOT_BUTTONS), "Play a slot"),
            Hint(Button.L | Button.R, "Hold for a pile"),
        ]
    refills = duel.hands[0][cursor] is None and duel.stocks[0]
    return [
        Hint(Button.LEFT | Button.RIGHT, "Slot"),
        Hint(PLAY_LEFT, "Fill" if refills else "Left"),
        Hint(PLAY_RIGHT, "Fill" if refills else "Right"),
    ]


def layout_for(ctx: Context, device: str) -> KeyLayout:
    """The keys as they lie in a race in which somebody has that part of the keyboard."""
    return key_layout(ctx.profile.bindings, device in KEYBOARD_HALVES, ctx.input.slot_keys)


def half_keys(ctx: Context, half: str) -> list[str]:
    buttons = SLOT_BUTTONS if ctx.input.slot_keys else (*SLOT_BUTTONS[:2], Button.L, Button.R)
    return [layout_for(ctx, half).label(half, button) for button in buttons]


def draw_legend(ctx: Context, device: str, x: int, y: int) -> None:
    """Three rows, with the jobs to the left of x and their buttons to the right."""
    for row, (job, keys) in enumerate(legend(ctx, device).items()):
        BODY.right(x - 4, y + row * BODY.height, job, FAINT)
        BODY.draw(x + 4, y + row * BODY.height, BODY.fit(keys, 36))


def legend(ctx: Context, device: str) -> dict[str, str]:
    slot_keys = ctx.input.slot_keys
    if device == TOUCH:
        return dict.fromkeys(("Play", "Fill") if slot_keys else ("Slot", "Left", "Right"), "Tap it")
    key = _PAD_NAMES.__getitem__
    if device not in GAMEPADS:
        key = partial(layout_for(ctx, device).label, device)
    left, right = key(Button.L), key(Button.R)
    if slot_keys:
        slots = "".join(map(key, SLOT_BUTTONS))
        return {"Play": slots, "Left": f"Hold {left}", "Right": f"Hold {right}"}
    if device not in KEYBOARD_HALVES:
        left, right = f"{key(Button.SQUARE)} or {left}", f"{key(Button.CIRCLE)} or {right}"
    cursor = "D-pad" if device in GAMEPADS else f"{key(Button.LEFT)} {key(Button.RIGHT)}"
    return {"Slot": cursor, "Left": left, "Right": right}


def draw_pile_buttons(ctx: Context, layout: Layout) -> None:
    """Beside each pile, the button that plays on it; or on each slot, its own."""
    if ctx.input.slot_keys:
        for slot, button in enumerate(SLOT_BUTTONS):
            place = layout.slot(0, slot)
            draw_slot_key(ctx, button, place.centre_x, place.bottom - 9)
        return
    for pile, button in enumerate((Button.SQUARE, Button.CIRCLE)):
        x = layout.pile(pile).centre_x - side(pile) * 36
        if ctx.input.on_keyboard:
            key = ctx.input.name_button(button)
            x -= side(pile) * (SMALL.width(key) // 2)
            widgets.tag(x, MIDDLE_Y - 5, key, BLACK, symbols.COLOURS[button], SMALL)
        else:
            _draw_button(button, x, MIDDLE_Y)


def draw_slot_key(ctx: Context, button: Button, x: int, y: int) -> None:
    """Centred on (x, y), for the device that was last used."""
    if ctx.input.on_keyboard:
        key = key_layout(ctx.profile.bindings, False, True).label(WHOLE_KEYBOARD, button)
        widgets.tag(x, y - 7, key, BLACK, ACCENT)
    else:
        _draw_button(button, x, y)


def _draw_button(button: Button, x: int, y: int) -> None:
    size = symbols.SIZE
    pyxel.circ(x, y, size, BLACK)
    pyxel.blt(x - 4, y - 4, symbols.symbol(button), 0, 0, size, size, CLEAR)
