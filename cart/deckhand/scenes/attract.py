"""The demo that the title shows when it is left alone."""

from typing import TYPE_CHECKING

from deckhand.console.frame import Frame
from deckhand.console.pad import Button
from deckhand.console.stick.store import MemoryStore
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.gfx.text import BOLD
from deckhand.manifest import FPS, WIDTH
from deckhand.scenes import routes
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

if TYPE_CHECKING:
    from deckhand.app import App

LENGTH = 45 * FPS


class Attract(Scene):
    """A second console plays inside this one, on a stick of its own, so nothing can be changed."""

    name = "attract"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        seed = app.new_seed()
        self._console = type(app)(app.host, MemoryStore(), seed, demo=True)
        self._console.profile.prefs = app.prefs
        self._console.wardrobe = app.wardrobe
        self._console.audio = app.audio
        routes.switch_on(self._console, routes.GAMES[seed % len(routes.GAMES)])

    def update(self) -> None:
        app = self.app
        if self.age > LENGTH or app.pad.pressed() or app.pointer.clicked(widgets.STAGE):
            routes.open_title(app)
        else:
            self._console.tick(Frame({}))

    def on_start(self) -> None:
        routes.open_title(self.app)

    def draw(self) -> None:
        self._console.draw_scenes()
        self._console.effects.draw()
        widgets.tag(WIDTH - 28, 18, "DEMO", BLACK, ACCENT, BOLD)

    def hints(self) -> list[Hint]:
        return [Hint(Button.CROSS | Button.CIRCLE | Button.START, "Play it yourself")]

    def state(self) -> dict[str, object]:
        return {"showing": self._console.scene.name}
