"""Draws pictures larger. Pyxel's own scaling is slow, so a steady size is made once and kept."""

from functools import lru_cache

import pyxel

from deckhand.gfx.palette import CLEAR

Area = tuple[int, int, int, int]  # a negative width mirrors it


def draw_scaled(image: pyxel.Image, area: Area, x: float, y: float, scale: float) -> None:
    """Like `pyxel.blt`: (x, y) is the corner at scale 1, and it grows about its centre."""
    if scale <= 1 or scale != int(scale):
        pyxel.blt(x, y, image, *area, CLEAR, scale=scale)
        return
    large = _enlarged(image, area, int(scale))
    left, top = x - (large.width - abs(area[2])) // 2, y - (large.height - area[3]) // 2
    pyxel.blt(left, top, large, 0, 0, large.width, large.height, CLEAR)


@lru_cache(maxsize=32)
def _enlarged(image: pyxel.Image, area: Area, scale: int) -> pyxel.Image:
    u, v, width, height = area
    small = pyxel.Image(abs(width), height)
    small.blt(0, 0, image, u, v, width, height)
    # Each column and then each row is copied `scale` times: exact, where sampling would round.
    wide = pyxel.Image(small.width * scale, height)
    for x in range(wide.width):
        wide.blt(x, 0, small, x // scale, 0, 1, height)
    large = pyxel.Image(wide.width, height * scale)
    for y in range(large.height):
        large.blt(0, y, wide, 0, y // scale, wide.width, 1)
    return large
