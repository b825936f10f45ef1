"""The table's cloth, which a revolution turns over and dyes red."""

from functools import lru_cache

import pyxel

from deckhand.gfx.palette import BLACK, CHANNELS, ORANGE, RED, WINE
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.ui.skin import Skin
from deckhand.ui.tween import ease_out

TURNING_TICKS = 56
_REDS = (BLACK, *WINE[:4], RED[1], RED[1], RED[2], RED[2], RED[3], ORANGE[3], ORANGE[4])


class Felt:
    def __init__(self) -> None:
        self.revolution = False
        self._ticks_left = 0

    def turn_over(self) -> None:
        self.revolution, self._ticks_left = not self.revolution, TURNING_TICKS

    def update(self) -> None:
        self._ticks_left = max(0, self._ticks_left - 1)

    def look(self) -> object:
        return self.revolution, self._ticks_left

    def draw(self, skin: Skin, spins: bool) -> None:
        along = ease_out(1 - self._ticks_left / TURNING_TICKS)
        cloth = _dyed(skin) if self.revolution == (along > 0.5) else skin.table
        if not (self._ticks_left and spins):
            flip = -1 if cloth is not skin.table else 1
            pyxel.blt(0, 0, cloth, 0, 0, flip * WIDTH, flip * HEIGHT)
            return
        pyxel.rect(0, 0, WIDTH, HEIGHT, WINE[0])
        angle, scale = 180 * (along + (not self.revolution)), 1 - 0.4 * pyxel.sin(180 * along)
        pyxel.blt(0, 0, cloth, 0, 0, WIDTH, HEIGHT, rotate=angle, scale=scale)


@lru_cache(maxsize=1)
def _dyed(skin: Skin) -> pyxel.Image:
    image = pyxel.Image(WIDTH, HEIGHT)
    for colour, (red, green, blue) in enumerate(CHANNELS):
        image.pal(colour, _REDS[(2 * red + 5 * green + blue) * len(_REDS) // 2048])
    image.blt(0, 0, skin.table, 0, 0, WIDTH, HEIGHT)
    return image
