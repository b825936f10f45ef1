"""Draws the handheld around the screen. All that never moves is painted once and kept."""

from functools import cache

import pyxel

from deckhand.console import symbols
from deckhand.console.pad import CENTRE, Button, PadState
from deckhand.console.shell import (
    CONTROLS,
    DPAD_CENTRE,
    FACE_CENTRE,
    NUB,
    NUB_TRAVEL,
    SystemKey,
)
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, CLEAR, GREEN, GREY, MIST, ORANGE, WHITE
from deckhand.gfx.text import BOLD, SMALL
from deckhand.manifest import HEIGHT, SCREEN_X, SCREEN_Y, TITLE, WIDTH, WINDOW_HEIGHT, WINDOW_WIDTH

DESK = GREY[3]
BODY = Rect(1, 7, WINDOW_WIDTH - 2, WINDOW_HEIGHT - 9)
SCREEN = Rect(SCREEN_X, SCREEN_Y, WIDTH, HEIGHT)
STICK_LIGHT = (30, 258)
LINK_LIGHT = (30, 268)
POWER_LIGHT = (611, 222)
LABELS: dict[Button | SystemKey, str] = {
    SystemKey.HOME: "HOME",
    SystemKey.VOLUME_DOWN: "-",
    SystemKey.VOLUME_UP: "+",
    Button.SELECT: "SELECT",
    Button.START: "START",
}


def draw_shell(pad: PadState, system_key: SystemKey | None, stick_light: bool) -> None:
    """The whole window, with a hole where the screen is to be drawn."""
    pyxel.blt(0, 0, _painted(pressed=False), 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT)
    if pad.buttons or system_key:
        for control, area in CONTROLS.items():
            if control is system_key or (isinstance(control, Button) and pad.buttons & control):
                pyxel.blt(area.x, area.y, _painted(pressed=True), *area)
    x, y = (round((axis - CENTRE) * NUB_TRAVEL / CENTRE) for axis in (pad.x, pad.y))
    nub = nub_image()
    pyxel.blt(NUB.x + 4 + x, NUB.y + 4 + y, nub, 0, 0, nub.width, nub.height, CLEAR)
    if stick_light:
        _light(pyxel.screen, *STICK_LIGHT, ORANGE[3], ORANGE[4])


def draw_link_on(lit: bool) -> None:
    _slide_switch(pyxel.screen, on=True)
    if lit:
        _light(pyxel.screen, *LINK_LIGHT, GREEN[3], GREEN[4])


@cache
def _painted(pressed: bool) -> pyxel.Image:
    image = pyxel.Image(WINDOW_WIDTH, WINDOW_HEIGHT)
    image.cls(DESK)
    for shoulder in (Button.L, Button.R):
        _shoulder(image, shoulder, pressed)
    _body(image)
    _markings(image)
    for control, area in CONTROLS.items():
        if control in LABELS:
            paint_pill(image, area, LABELS[control], pressed)
        elif isinstance(control, Button) and symbols.has_symbol(control):
            paint_key(image, area, control, pressed)
    image.rect(*SCREEN, CLEAR)
    return image


def _outline(image: pyxel.Image, area: Rect, colour: int) -> None:
    """The body's shape: a straight top and bottom between two bowed ends."""
    half = area.height / 2
    for row in range(area.height):
        height = abs(row + 0.5 - half) / half
        inset = round(22 * height**2.2 + 40 * (1 - (1 - height**14) ** 0.5))
        image.rect(area.x + inset, area.y + row, area.width - 2 * inset, 1, colour)


def _body(image: pyxel.Image) -> None:
    _outline(image, BODY.moved(0, 2), GREY[2])
    _outline(image, BODY, BLACK)
    _outline(image, BODY.inset(1), GREY[5])
    _outline(image, BODY.inset(1)._replace(height=BODY.height - 4), MIST)
    _outline(image, BODY.inset(2), GREY[6])
    _outline(image, BODY.inset(3), BLACK)
    _outline(image, BODY.inset(4), GREY[2])
    _outline(image, BODY.inset(5).moved(0, 1), GREY[1])
    # Gloss: a slanted band of reflected light over each grip.
    for top, left, rows in ((62, 16, 26), (52, 564, 26)):
        image.dither(0.5)
        for row in range(60):
            image.rect(left + row, top - row // 2 + 8, 1, rows if row < 58 else 0, GREY[2])
        image.dither(1)
    image.rect(*SCREEN.inset(-3), BLACK)
    image.rect(SCREEN.x - 3, SCREEN.bottom + 3, WIDTH + 6, 1, GREY[2])
    for x, y in (DPAD_CENTRE, FACE_CENTRE):
        image.circ(x, y + 1, 34, GREY[3])
        image.circ(x, y - 1, 34, BLACK)
        image.circ(x, y, 33, GREY[2])
    image.circ(NUB.centre_x, NUB.centre_y + 1, 19, GREY[3])
    image.circ(NUB.centre_x, NUB.centre_y, 19, BLACK)


def _markings(image: pyxel.Image) -> None:
    for x in (66, WINDOW_WIDTH - 68):
        for y in (76, 82, 88):
            image.rect(x, y, 2, 2, BLACK)
            image.rect(x, y + 2, 2, 1, GREY[3])
    _light(image, *STICK_LIGHT, ORANGE[0], ORANGE[0])
    image.text(STICK_LIGHT[0] + 7, STICK_LIGHT[1] - 3, "STICK", GREY[5], SMALL.face)
    _light(image, *POWER_LIGHT, GREEN[3], GREEN[4])
    image.text(POWER_LIGHT[0] - 33, POWER_LIGHT[1] - 3, "POWER", GREY[5], SMALL.face)
    _light(image, *LINK_LIGHT, GREEN[0], GREEN[0])
    image.text(LINK_LIGHT[0] + 7, LINK_LIGHT[1] - 3, "LINK", GREY[5], SMALL.face)
    _slide_switch(image, on=False)
    image.text(CONTROLS[SystemKey.LINK].right + 3, 299, "LINK", GREY[5], SMALL.face)
    image.text(177, 299, "VOL", GREY[5], SMALL.face)
    name = " ".join(TITLE.upper())
    image.text(SCREEN.centre_x - BOLD.width(name) // 2, 296, name, GREY[7], BOLD.face)


def _slide_switch(image: pyxel.Image, on: bool) -> None:
    slot = CONTROLS[SystemKey.LINK].inset(2)
    rounded(image, slot, 3, BLACK)
    image.rect(*slot.inset(2), GREEN[2] if on else GREY[2])
    knob = Rect(slot.right - 12 if on else slot.x + 1, slot.y + 1, 11, slot.height - 2)
    rounded(image, knob, 2, GREY[6])
    for x in range(knob.x + 3, knob.right - 2, 2):
        image.rect(x, knob.y + 2, 1, knob.height - 4, GREY[4])


def _light(image: pyxel.Image, x: int, y: int, colour: int, glint: int) -> None:
    image.circ(x, y, 3, BLACK)
    image.circ(x, y, 2, colour)
    image.rect(x - 1, y - 1, 2, 1, glint)


def rounded(image: pyxel.Image, area: Rect, radius: int, colour: int) -> None:
    x, y, width, height = area
    image.rect(x + radius, y, width - 2 * radius, height, colour)
    image.rect(x, y + radius, width, height - 2 * radius, colour)
    for corner_x in (x + radius, area.right - radius - 1):
        for corner_y in (y + radius, area.bottom - radius - 1):
            image.circ(corner_x, corner_y, radius, colour)


def _shoulder(image: pyxel.Image, button: Button, pressed: bool) -> None:
    area = CONTROLS[button].moved(0, 3 * pressed)._replace(height=50)
    rounded(image, area, 12, BLACK)
    rounded(image, area.inset(1), 11, GREY[7] if pressed else WHITE)
    rounded(image, area.inset(2).moved(0, 1), 10, GREY[6] if pressed else GREY[7])
    x = area.x + 8 if button is Button.L else area.right - 13
    image.text(x, area.y + 5, button.name, GREY[3], SMALL.face)


def _cap(image: pyxel.Image, area: Rect, radius: int, pressed: bool) -> Rect:
    """A key standing in its socket. Returns its top face."""
    rounded(image, area, radius, BLACK)
    face = area.inset(1)
    if pressed:
        rounded(image, face, radius - 1, GREY[1])
        rounded(image, face.inset(1).moved(0, 1), radius - 2, GREY[2])
        return face.moved(0, 1)
    rounded(image, face, radius - 1, GREY[2])
    rounded(image, face._replace(height=face.height - 2), radius - 2, GREY[5])
    rounded(image, face.inset(1)._replace(height=face.height - 3), radius - 2, GREY[3])
    return face.moved(0, -1)


def paint_key(image: pyxel.Image, area: Rect, button: Button, pressed: bool) -> None:
    face = _cap(image, area, 11 if button in symbols.COLOURS else 4, pressed)
    size = symbols.SIZE
    x, y = face.centre_x - size // 2, face.centre_y - size // 2
    image.blt(x, y, symbols.symbol(button), 0, 0, size, size, CLEAR)


def paint_pill(image: pyxel.Image, area: Rect, label: str, pressed: bool) -> None:
    face = _cap(image, area, 6, pressed)
    image.text(face.centre_x - SMALL.width(label) // 2 + 1, face.y + 2, label, GREY[7], SMALL.face)


@cache
def nub_image() -> pyxel.Image:
    image = pyxel.Image(29, 29)
    image.cls(CLEAR)
    image.circ(14, 14, 14, GREY[2])
    image.circ(14, 13, 13, GREY[5])
    image.circ(14, 14, 13, GREY[3])
    for x in range(5, 24, 3):
        for y in range(5, 24, 3):
            if (x - 14) ** 2 + (y - 14) ** 2 < 110:
                image.pset(x, y, GREY[5])
                image.pset(x, y + 1, GREY[2])
    return image
