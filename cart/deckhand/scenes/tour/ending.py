"""The tour's ending: the ship in Crown Harbour, and everybody who was met on the way."""

from collections.abc import Callable

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.palette import NAVY
from deckhand.gfx.text import headline
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.ui.hints import Hint


class Homecoming(Scene):
    name = "tour_ending"

    def __init__(self, ctx: Context, stars: int, then: Callable[[], None]) -> None:
        super().__init__(ctx)
        self._stars, self._then = stars, then

    def update(self) -> None:
        if self.told_to_go_on():
            self._then()

    def draw(self) -> None:
        pyxel.cls(NAVY[0])
        headline(240, 120, f"{self._stars} OF 27 STARS")

    def hints(self) -> list[Hint]:
        return [Hint(Button.CROSS, "Go on")]
