"""A small handheld that shows what is being pressed, and where the stick is in its dead zone."""

from functools import cache

import pyxel

from deckhand.console import shell_art
from deckhand.console.frame import GAMEPADS
from deckhand.console.pad import CENTRE, Button, PadState
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FAINT, GREY, INK, NAVY, TEAL
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.scenes.context import Context

AREA = Rect(56, 20, 368, 104)
DISPLAY = Rect(146, 30, 188, 68)
DPAD_CENTRE, FACE_CENTRE = (102, 82), (377, 82)
GAUGE_CENTRE, GAUGE_RADIUS = (180, 63), 28
KEYS = {
    Button.UP: Rect(93, 51, 19, 24),
    Button.DOWN: Rect(93, 90, 19, 24),
    Button.LEFT: Rect(71, 73, 24, 19),
    Button.RIGHT: Rect(110, 73, 24, 19),
    Button.TRIANGLE: Rect(366, 49, 23, 23),
    Button.CROSS: Rect(366, 93, 23, 23),
    Button.SQUARE: Rect(344, 71, 23, 23),
    Button.CIRCLE: Rect(388, 71, 23, 23),
}
PILLS = {
    Button.L: Rect(80, 28, 45, 14),
    Button.R: Rect(355, 28, 45, 14),
    Button.SELECT: Rect(192, 103, 45, 14),
    Button.START: Rect(243, 103, 45, 14),
}


def draw_live(ctx: Context) -> None:
    state = ctx.pad.state
    pyxel.blt(AREA.x, AREA.y, _at_rest(), *AREA, CLEAR)
    for button, area in (KEYS | PILLS).items():
        if state.buttons & button:
            radius = min(area.width, area.height) // 2 if area.width == area.height else 5
            shell_art.rounded(pyxel.screen, area.inset(-2), radius + 2, ACCENT)
            _paint(pyxel.screen, button, pressed=True)
    _draw_gauge(state, ctx.profile.bindings.dead_zone / 100)

    x, y = GAUGE_CENTRE[0] + GAUGE_RADIUS + 12, DISPLAY.y + 6
    BOLD.draw(x, y, device_name(ctx.input.device), ACCENT)
    held = " ".join(name.title() for name in held_names(state))
    BODY.draw(
        x, y + 17, BODY.fit(held or "No button", DISPLAY.right - x - 4), INK if held else FAINT
    )
    BODY.draw(x, y + 31, f"Nub {state.x}, {state.y}", INK if ctx.pad.tilt else FAINT)
    SMALL.draw(x, y + 48, "THE DISC IS THE DEAD ZONE", TEAL[3])


def held_names(state: PadState) -> list[str]:
    return [button.name.lower() for button in Button if state.buttons & button]


def device_name(device: str) -> str:
    return f"Gamepad {GAMEPADS.index(device) + 1}" if device in GAMEPADS else device.title()


def _draw_gauge(state: PadState, dead_zone: float) -> None:
    x, y = GAUGE_CENTRE
    pyxel.circ(x, y, round(dead_zone * GAUGE_RADIUS), TEAL[1])
    pyxel.circb(x, y, round(dead_zone * GAUGE_RADIUS), TEAL[3])
    across, down = (state.x - CENTRE) / CENTRE, (state.y - CENTRE) / CENTRE
    if tilt := (across**2 + down**2) ** 0.5:
        # The nub's travel begins at the dead zone's edge.
        reach = (dead_zone + (1 - dead_zone) * min(1, tilt)) * GAUGE_RADIUS / tilt
        x, y = x + round(across * reach), y + round(down * reach)
    pyxel.circ(x, y, 3, BLACK)
    pyxel.circ(x, y, 2, ACCENT if tilt else INK)


def _paint(image: pyxel.Image, button: Button, pressed: bool) -> None:
    if button in KEYS:
        shell_art.paint_key(image, KEYS[button], button, pressed)
    else:
        shell_art.paint_pill(image, PILLS[button], button.name, pressed)


@cache
def _at_rest() -> pyxel.Image:
    image = pyxel.Image(AREA.right, AREA.bottom)
    image.cls(CLEAR)
    for inset, colour in enumerate((BLACK, GREY[6], BLACK, GREY[1])):
        shell_art.rounded(image, AREA.inset(inset), 30 - inset, colour)
    for x, y in (DPAD_CENTRE, FACE_CENTRE):
        image.circ(x, y, 35, GREY[2])
    image.rect(*DISPLAY.inset(-2), BLACK)
    image.rect(*DISPLAY, NAVY[1])
    x, y = GAUGE_CENTRE
    image.circ(x, y, GAUGE_RADIUS, NAVY[0])
    image.line(x - GAUGE_RADIUS, y, x + GAUGE_RADIUS, y, NAVY[2])
    image.line(x, y - GAUGE_RADIUS, x, y + GAUGE_RADIUS, NAVY[2])
    image.circb(x, y, GAUGE_RADIUS, NAVY[4])
    for button in KEYS | PILLS:
        _paint(image, button, pressed=False)
    return image
