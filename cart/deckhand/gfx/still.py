"""Pictures of the screen or a part of it, kept for as long as what they show does not change."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import CLEAR
from deckhand.manifest import HEIGHT, SCREEN_X, SCREEN_Y, WIDTH


def screen_corner() -> tuple[int, int]:
    """Where the screen lies in the window: inside the shell, or filling it."""
    return (SCREEN_X, SCREEN_Y) if pyxel.width > WIDTH else (0, 0)


def copy_screen(to: pyxel.Image, x: int = 0, y: int = 0) -> None:
    left, top = screen_corner()
    picture.copy_window(to, left + x, top + y)


class Kept:
    """Those of one name share an image, so that each new game does not leave another behind."""

    _shown: ClassVar[dict[str, tuple[object, object]]] = {}  # whose, and of what

    def __init__(self, name: str = "scene") -> None:
        self._name = name
        self._token = object()

    def _holds(self, shows: object) -> bool:
        return self._shown.get(self._name) == (self._token, shows)

    def _note(self, shows: object) -> None:
        self._shown[self._name] = (self._token, shows)


class Still(Kept):
    def draw(self, shows: object, paint: Callable[[], None]) -> None:
        """`paint` covers the screen, and `shows` is every value that its picture depends on."""
        image = _image(self._name, WIDTH, HEIGHT)
        if self._holds(shows):
            pyxel.blt(0, 0, image, 0, 0, WIDTH, HEIGHT)
            return
        paint()
        copy_screen(image)
        self._note(shows)


class Cutout(Kept):
    """One thing without its background, for when what is round it changes more than it does."""

    def draw(self, area: Rect, shows: object, paint: Callable[[], None]) -> None:
        """`paint` stays within `area`, and reads nothing from the screen."""
        x, y, width, height = area
        image = _image(self._name, width, height)
        if not self._holds((area, shows)):
            background = _image("background", width, height)
            copy_screen(background, x, y)
            pyxel.rect(x, y, width, height, CLEAR)
            paint()
            copy_screen(image, x, y)
            pyxel.blt(x, y, background, 0, 0, width, height)
            self._note((area, shows))
        pyxel.blt(x, y, image, 0, 0, width, height, CLEAR)


@cache
def _image(name: str, width: int, height: int) -> pyxel.Image:
    return pyxel.Image(width, height)
