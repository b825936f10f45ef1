"""How the wireless shows itself: bars in the top bar, and waves on the Link screens."""

import pyxel

from deckhand.gfx.palette import BLACK, GOOD, GREY, ORANGE
from deckhand.gfx.text import BOLD
from deckhand.link.radio import Light
from deckhand.manifest import WIDTH
from deckhand.ui import widgets

LOST = "The link is lost. Your seat is kept. Calling again…"
LONG_LOST = "Still no answer. Wait, or leave by This table in the menu."
HOPEFUL_SECONDS = 30
BARS = 4
WAVE_GAP = 26


def draw_status(light: Light, seconds_lost: float, age: int) -> None:
    """In the top bar, since a phone shows no shell and so no lamp."""
    if light != "on":
        pyxel.rect(*widgets.TOP_BAR._replace(width=WIDTH - 24), ORANGE[4])
        BOLD.draw(6, 0, LOST if seconds_lost < HOPEFUL_SECONDS else LONG_LOST, BLACK)
    lit = BARS if light == "on" else age // 10 % (BARS + 1)
    for bar in range(BARS):
        colour = GREY[3] if bar >= lit else GOOD if light == "on" else ORANGE[3]
        pyxel.rect(WIDTH - 20 + 4 * bar, 9 - 2 * bar, 3, 3 + 2 * bar, colour)


def draw_waves(x: int, y: int, reach: int, age: int, colours: tuple[int, ...]) -> None:
    """Rings that spread from a point, and fade through `colours`."""
    for radius in range(age // 3 % WAVE_GAP, reach, WAVE_GAP):
        pyxel.circb(x, y, radius, colours[radius * len(colours) // reach])
