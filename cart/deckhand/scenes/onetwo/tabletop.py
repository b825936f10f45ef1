"""The surface under a race: a place's table, with a hollow wherever a card belongs."""

from functools import lru_cache

import pyxel

from deckhand.gfx import picture, png
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import darker
from deckhand.manifest import HEIGHT, RESOURCES, WIDTH
from deckhand.onetwo.rules import PILES, SEATS, SLOTS
from deckhand.scenes.onetwo.layout import Layout

CRATE = "crate"  # for the lesson, and for any place with no table of its own
SHADE, DEEP_SHADE = 0.62, 0.35
CORNER = (2, 1)  # how much is cut from a hollow's first rows, as from a card's


def draw(place: str, layout: Layout) -> None:
    pyxel.blt(0, 0, _table(place, layout), 0, 0, WIDTH, HEIGHT)


@lru_cache(maxsize=3)
def _table(place: str, layout: Layout) -> pyxel.Image:
    path = RESOURCES / "art" / "tables" / f"{place}.png"
    table = png.decode((path if path.is_file() else RESOURCES / "art" / "crate.png").read_bytes())
    pixels = bytearray(table.pixels)
    slots = [layout.slot(seat, slot) for seat in SEATS for slot in SLOTS]
    for hollow in (*slots, *map(layout.pile, PILES)):
        _sink(pixels, hollow)
    return picture.to_image(table._replace(pixels=bytes(pixels)))


def _sink(pixels: bytearray, hollow: Rect) -> None:
    """A hollow is the table's own colours in shade, so it suits any table."""
    cuts = (*CORNER, *[0] * (hollow.height - 2 * len(CORNER)), *reversed(CORNER))
    for row, cut in enumerate(cuts):
        start = (hollow.y + row) * WIDTH + hollow.x
        left, right = start + cut, start + hollow.width - cut
        lip = right if row < 2 else left + 2
        pixels[left:lip] = _shaded(pixels[left:lip], DEEP_SHADE)
        pixels[lip:right] = _shaded(pixels[lip:right], SHADE)


def _shaded(pixels: bytearray, brightness: float) -> bytearray:
    colours = bytes(set(pixels))
    shades = bytes(darker(colour, brightness) for colour in colours)
    return pixels.translate(bytes.maketrans(colours, shades))
