"""What the app asks of a scene."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from deckhand.console.pad import Button
from deckhand.scenes import routes
from deckhand.ui.hints import Hint
from deckhand.ui.widgets import STAGE

if TYPE_CHECKING:
    from deckhand.app import App

GO_ON = Button.CROSS | Button.CIRCLE
DEAF_TICKS = 15


class Scene(ABC):
    """Only the scene on top of the stack is updated, once a tick."""

    name: str  # as a script's `state` reports it
    overlay = False  # the scene beneath shows through
    dims_beneath = False  # an overlay that greys that scene out
    moves_beneath = False  # an overlay that keeps that scene moving
    in_menu = False  # START closes it, with every other menu
    realtime = False  # nothing may open over it unasked
    secret = False  # never drawn beneath an overlay
    wants_text = False  # letter keys type, instead of working the pad
    wants_keys = False  # host keys are reported by name, for rebinding
    split_keyboard = False  # the keyboard is two players' pads

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0  # ticks spent on top

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self) -> None:
        """Paint the screen, whose corner is (0, 0), and change nothing."""

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    def state(self) -> dict[str, object]:
        """What the scene shows, as plain JSON values."""
        return {}

    def muted_devices(self) -> set[str]:
        """Those that may press nothing but START. A question keeps those of the scene beneath."""
        scenes = self.app.scenes
        if self.overlay and not self.in_menu and (place := scenes.index(self)):
            return scenes[place - 1].muted_devices()
        return set()

    def told_to_go_on(self, buttons: int = GO_ON) -> bool:
        """By a press or a click, and not by one that was meant for the scene before."""
        pressed = self.app.pad.pressed(buttons) or self.app.pointer.clicked(STAGE)
        return pressed and self.age > DEAF_TICKS

    def on_start(self) -> None:
        """START was pressed. The scene is not updated in that tick."""
        if any(scene.in_menu for scene in self.app.scenes):
            routes.close_menus(self.app)
        else:
            routes.open_main_menu(self.app)

    def on_interrupt(self) -> None:  # noqa: B027
        """The machine stalled, a pad was unplugged or the game was hidden."""

    def on_reveal(self) -> None:  # noqa: B027
        """The scene is on top: for the first time, or again because the one above has closed."""

    def on_close(self) -> None:  # noqa: B027
        """The scene has left the stack, for whatever reason."""
