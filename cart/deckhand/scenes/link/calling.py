"""The wait for a table to answer."""

from collections.abc import Callable

from deckhand.console.pad import Button
from deckhand.gfx.palette import NAVY, TEAL
from deckhand.gfx.text import headline
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.link import signal
from deckhand.scenes.menus.icons import draw_icon
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

MAST_Y = 104


class Calling(Scene):
    name = "calling"

    def __init__(
        self,
        ctx: Context,
        text: str,
        cancel: Callable[[], None],
        each_tick: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(ctx)
        self._text, self._cancel, self._each_tick = text, cancel, each_tick

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self._cancel()
        else:
            self._each_tick()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        signal.draw_waves(
            WIDTH // 2, MAST_Y, 150, 3 * self.age, (TEAL[3], TEAL[2], TEAL[1], NAVY[3])
        )
        widgets.top_bar("LINK")
        draw_icon("link", WIDTH // 2, MAST_Y + 12, scale=4)
        headline(WIDTH // 2, 190, self._text, TEAL)

    def hints(self) -> list[Hint]:
        return [Hint(Button.SQUARE, "Cancel")]

    def state(self) -> dict[str, object]:
        return {"text": self._text}
