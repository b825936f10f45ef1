"""A picture of the screen, kept for as long as what it shows does not change."""

from collections.abc import Callable
from functools import cached_property

import pyxel

from deckhand.manifest import HEIGHT, SCREEN_X, SCREEN_Y, WIDTH


def copy_screen(to: pyxel.Image) -> None:
    """From wherever the screen lies in the window: inside the shell, or filling it."""
    left, top = (SCREEN_X, SCREEN_Y) if pyxel.width > WIDTH else (0, 0)
    to.blt(0, 0, pyxel.screen, left, top, to.width, to.height)


class Still:
    def __init__(self) -> None:
        self._shows: object = None
        self._kept = False

    @cached_property
    def _image(self) -> pyxel.Image:
        return pyxel.Image(WIDTH, HEIGHT)

    def draw(self, shows: object, paint: Callable[[], None]) -> None:
        """`paint` covers the screen, and `shows` is every value that its picture depends on."""
        same, self._shows = shows == self._shows, shows
        if same and self._kept:
            pyxel.blt(0, 0, self._image, 0, 0, WIDTH, HEIGHT)
            return
        paint()
        # Only once it has held for a frame, so that nothing is copied while things are moving.
        self._kept = same
        if same:
            copy_screen(self._image)
