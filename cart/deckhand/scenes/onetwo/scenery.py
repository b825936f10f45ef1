"""The full-screen pictures behind One-two's scenes."""

import pyxel

from deckhand.gfx import picture
from deckhand.manifest import HEIGHT, WIDTH


def draw(name: str) -> None:
    """`name` is "crate", "ship", or a place such as "places/galley"."""
    pyxel.blt(0, 0, picture.load(f"art/{name}.png"), 0, 0, WIDTH, HEIGHT)
