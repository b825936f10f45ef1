"""The full-screen pictures behind One-two's scenes."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.palette import BLACK, GOLD, NAVY
from deckhand.gfx.text import headline
from deckhand.manifest import HEIGHT, WIDTH


def draw(name: str) -> None:
    """`name` is "ship", or a place such as "places/galley"."""
    pyxel.blt(0, 0, picture.load(f"art/{name}.png"), 0, 0, WIDTH, HEIGHT)


def banner(text: str, ramp: tuple[int, ...] = GOLD, scale: float = 2, height: int = 36) -> None:
    """A heading on a band across the top of the screen."""
    pyxel.rect(0, 14, WIDTH, height + 2, BLACK)
    pyxel.rect(0, 15, WIDTH, height, NAVY[1])
    headline(WIDTH // 2, 33, text, ramp, scale)
