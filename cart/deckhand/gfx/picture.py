"""Moves pixels between plain bytes and Pyxel's images."""

from functools import cache

import pyxel

from deckhand.gfx import png
from deckhand.gfx.bitmap import Bitmap
from deckhand.manifest import RESOURCES


@cache
def load(path: str) -> pyxel.Image:
    """A PNG under `resources/`. Its see-through pixels are `palette.CLEAR`."""
    return to_image(png.decode((RESOURCES / path).read_bytes()))


def to_image(bitmap: Bitmap) -> pyxel.Image:
    image = pyxel.Image(bitmap.width, bitmap.height)
    _memory(image)[:] = bitmap.pixels
    return image


def to_bitmap(image: pyxel.Image, x: int, y: int, width: int, height: int) -> Bitmap:
    rows = _memory(image)[y * image.width : (y + height) * image.width]
    return Bitmap(image.width, height, bytes(rows)).crop(x, 0, width, height)


def grab(x: int, y: int, width: int, height: int) -> bytes:
    """The palette indices of a part of the window."""
    return to_bitmap(pyxel.screen, x, y, width, height).pixels


def copy_window(to: pyxel.Image, left: int, top: int) -> None:
    """Fill a plain image, with no `pal` or `clip` of its own, from that corner of the window."""
    to.blt(0, 0, pyxel.screen, left, top, to.width, to.height)


def _memory(image: pyxel.Image) -> memoryview:
    return memoryview(image.data_ptr()).cast("B")
