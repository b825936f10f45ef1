"""What every scene starts from: a context, and the usual answer to START."""

from deckhand.console.pad import Button
from deckhand.scenes.base import BaseScene
from deckhand.scenes.context import Context
from deckhand.ui.widgets import STAGE

GO_ON = Button.CROSS | Button.CIRCLE
DEAF_TICKS = 15


class Scene(BaseScene):
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    def muted_devices(self) -> set[str]:
        """A question keeps those of the scene beneath."""
        scenes = self.ctx.nav.scenes
        if self.overlay and not self.in_menu and (place := scenes.index(self)):
            return scenes[place - 1].muted_devices()
        return set()

    def told_to_go_on(self, buttons: int = GO_ON) -> bool:
        """By a press or a click, and not by one that was meant for the scene before."""
        pressed = self.ctx.pad.pressed(buttons) or self.ctx.pointer.clicked(STAGE)
        return pressed and self.age > DEAF_TICKS

    def on_start(self) -> None:
        if any(scene.in_menu for scene in self.ctx.nav.scenes):
            self.ctx.nav.close_menus()
        else:
            self.ctx.nav.open_main_menu()
