"""The browser's Pyxel copies and fills pixel by pixel, so large plain areas go to the page.

The page's side of this is resources/web/blitter.js. The picture is the same either way.
"""

import ctypes
from functools import lru_cache
from typing import Any

import pyxel

from deckhand.gfx import picture

# Below this many pixels, the call to the page costs more than it saves.
LARGE_AREA = 1200
NO_KEY = -1


class Blitter:
    """Stands in for Pyxel's functions of the same names, and passes on what it does not speed."""

    TAKES_OVER = ("blt", "rect", "clip", "camera", "pal", "dither")

    def __init__(self, page: Any) -> None:
        self._copier_to = lru_cache(maxsize=32)(lambda to: page.blitter(*whereabouts(to)).copy)
        self._copy_window = picture.copy_window
        self._screen = whereabouts(pyxel.screen)  # which is a new object each time it is named
        quick = page.blitter(*self._screen)
        self._copy, self._fill = quick.copy, quick.fill
        self._set_clip, self._set_camera = quick.setClip, quick.setCamera
        self._blt, self._rect, self._clip = pyxel.blt, pyxel.rect, pyxel.clip
        self._camera, self._pal, self._dither = pyxel.camera, pyxel.pal, pyxel.dither
        self._recoloured = self._dithered = False

    def take_over(self) -> None:
        for name in self.TAKES_OVER:
            setattr(pyxel, name, getattr(self, name))
        picture.copy_window = self.copy_window

    def blt(
        self,
        x: float,
        y: float,
        image: pyxel.Image,
        u: float,
        v: float,
        width: float,
        height: float,
        key: int | None = None,
        rotate: float = 0,
        scale: float = 1,
    ) -> None:
        plain = not (rotate or self._recoloured or self._dithered) and scale == 1
        if plain and width > 0 and width * height >= LARGE_AREA:
            key = NO_KEY if key is None else key
            self._copy(x, y, *whereabouts(image), u, v, width, height, key)
        else:
            self._blt(x, y, image, u, v, width, height, key, rotate, scale)

    def rect(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        if width * height < LARGE_AREA or self._recoloured or self._dithered:
            self._rect(x, y, width, height, colour)
        else:
            self._fill(x, y, width, height, colour)

    def copy_window(self, to: pyxel.Image, left: int, top: int) -> None:
        if to.width * to.height < LARGE_AREA:
            self._copy_window(to, left, top)
        else:
            area = (left, top, to.width, to.height)
            self._copier_to(to)(0, 0, *self._screen, *area, NO_KEY)

    def clip(self, *area: float) -> None:
        self._clip(*area)
        self._set_clip(*area)

    def camera(self, *corner: float) -> None:
        self._camera(*corner)
        self._set_camera(*corner)

    def pal(self, *swap: int) -> None:
        self._pal(*swap)
        self._recoloured = bool(swap)

    def dither(self, cover: float) -> None:
        self._dither(cover)
        self._dithered = cover < 1


@lru_cache(maxsize=256)
def whereabouts(image: pyxel.Image) -> tuple[int, int, int]:
    """Its address and size. The cache holds the image too, so no address in it is ever stale."""
    return ctypes.addressof(image.data_ptr()), image.width, image.height
