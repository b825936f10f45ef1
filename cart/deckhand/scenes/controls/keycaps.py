"""The keyboard's three rows of letters as the layout has them, with the bound keys lit."""

from deckhand.console import symbols
from deckhand.console.bindings import Bindings
from deckhand.console.keys import POSITIONS
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, GREY, MIST, NAVY
from deckhand.gfx.text import BODY
from deckhand.ui import widgets

PITCH = 18
ROWS = [POSITIONS[POSITIONS.index(first) :][:10] for first in "QAZ"]
STAGGER = (0, 5, 14)


def draw_keys(bindings: Bindings, x: int, y: int) -> None:
    for row, (keys, indent) in enumerate(zip(ROWS, STAGGER, strict=True)):
        for column, key in enumerate(keys):
            cap = Rect(x + indent + column * PITCH, y + row * PITCH, PITCH - 2, PITCH - 2)
            control = bindings.control_of("keyboard", key)
            widgets.rounded(cap, _colour(control) if control else NAVY[3])
            label = bindings.keymap.labels[key]
            BODY.centre(cap.centre_x, cap.y + 2, label, BLACK if control else MIST)


def _colour(control: str) -> int:
    """As on the hint bar."""
    button = Button.__members__.get(control.upper())
    return symbols.COLOURS.get(button, GREY[7]) if button else GREY[7]
