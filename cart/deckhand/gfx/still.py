"""A picture of the screen, kept for as long as what it shows does not change."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

import pyxel

from deckhand.gfx import picture
from deckhand.manifest import HEIGHT, SCREEN_X, SCREEN_Y, WIDTH


def screen_corner() -> tuple[int, int]:
    """Where the screen lies in the window: inside the shell, or filling it."""
    return (SCREEN_X, SCREEN_Y) if pyxel.width > WIDTH else (0, 0)


def copy_screen(to: pyxel.Image) -> None:
    picture.copy_window(to, *screen_corner())


class Still:
    """Those of one name share an image, so that each new game does not leave another behind."""

    _shown: ClassVar[dict[str, tuple[object, object, bool]]] = {}  # whose, of what, and if kept

    def __init__(self, name: str = "scene") -> None:
        self._name = name
        self._token = object()

    def draw(self, shows: object, paint: Callable[[], None]) -> None:
        """`paint` covers the screen, and `shows` is every value that its picture depends on."""
        token, showed, kept = self._shown.get(self._name, (None, None, False))
        same = token is self._token and shows == showed
        self._shown[self._name] = (self._token, shows, same)
        if same and kept:
            pyxel.blt(0, 0, _image(self._name), 0, 0, WIDTH, HEIGHT)
            return
        paint()
        # Only once it has held for a frame, so that nothing is copied while things are moving.
        if same:
            copy_screen(_image(self._name))


@cache
def _image(name: str) -> pyxel.Image:
    return pyxel.Image(WIDTH, HEIGHT)
