"""The demo that the title shows when it is left alone."""

from typing import Protocol

from deckhand.console.frame import Frame
from deckhand.console.pad import Button
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.gfx.text import BOLD
from deckhand.manifest import FPS, WIDTH
from deckhand.scenes.base import BaseScene
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.effects import Effects
from deckhand.ui.hints import Hint

LENGTH = 45 * FPS


class DemoConsole(Protocol):
    effects: Effects

    @property
    def scene(self) -> BaseScene: ...

    def tick(self, frame: Frame) -> None: ...
    def draw_scenes(self) -> None: ...


class Attract(Scene):
    """A second console plays inside this one, on a stick of its own, so nothing can be changed."""

    name = "attract"

    def __init__(self, ctx: Context, console: DemoConsole) -> None:
        super().__init__(ctx)
        self._console = console

    def update(self) -> None:
        ctx = self.ctx
        if self.age > LENGTH or ctx.pad.pressed() or ctx.pointer.clicked(widgets.STAGE):
            ctx.nav.open_title()
        else:
            self._console.tick(Frame({}))

    def think_ahead(self) -> bool:
        return self._console.scene.think_ahead()

    def on_start(self) -> None:
        self.ctx.nav.open_title()

    def draw(self) -> None:
        self._console.draw_scenes()
        self._console.effects.draw()
        widgets.tag(WIDTH - 28, 0, "DEMO", BLACK, ACCENT, BOLD)

    def hints(self) -> list[Hint]:
        return [Hint(Button.CROSS | Button.CIRCLE | Button.START, "Play it yourself")]

    def state(self) -> dict[str, object]:
        return {"showing": self._console.scene.name}
