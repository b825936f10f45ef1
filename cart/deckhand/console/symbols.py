"""The marks on the pad's buttons, shared by the shell and the hint bar."""

from functools import cache

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.palette import BLUE, CLEAR, GREEN, GREY, PINK, RED

SIZE = 9
COLOURS = {
    Button.TRIANGLE: GREEN[3],
    Button.CIRCLE: RED[3],
    Button.CROSS: BLUE[3],
    Button.SQUARE: PINK[3],
}
CHARACTERS = dict(zip(COLOURS, "△○✕□", strict=True))
_ARROWS = {
    Button.UP: (4, 2, 0, 6, 8, 6),
    Button.DOWN: (4, 6, 0, 2, 8, 2),
    Button.LEFT: (2, 4, 6, 0, 6, 8),
    Button.RIGHT: (6, 4, 2, 0, 2, 8),
}


def has_symbol(button: Button) -> bool:
    return button in COLOURS or button in _ARROWS


@cache
def symbol(button: Button) -> pyxel.Image:
    image = pyxel.Image(SIZE, SIZE)
    image.cls(CLEAR)
    colour = COLOURS.get(button, GREY[7])
    if button is Button.TRIANGLE:
        for row, spread in enumerate((0, 1, 1, 2, 2, 3, 3, 4)):
            image.pset(4 - spread, row, colour)
            image.pset(4 + spread, row, colour)
        image.line(0, 7, 8, 7, colour)
    elif button is Button.CIRCLE:
        image.circb(4, 4, 4, colour)
    elif button is Button.CROSS:
        image.line(0, 0, 8, 8, colour)
        image.line(8, 0, 0, 8, colour)
    elif button is Button.SQUARE:
        image.rectb(0, 0, SIZE, SIZE, colour)
    else:
        image.tri(*_ARROWS[button], colour)
    return image
