"""What the controls screens share: the live handheld, above a panel of each screen's own."""

from abc import abstractmethod

from deckhand.console.bindings import Bindings
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.scenes.controls.live import device_name, draw_live, held_names
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets

PANEL = Rect(12, 130, 456, 120)


class ControlsScreen(Scene):
    in_menu = True
    heading = ""

    @property
    def bindings(self) -> Bindings:
        return self.ctx.profile.bindings

    @abstractmethod
    def draw_panel(self) -> None: ...

    def back_pressed(self) -> bool:
        """Leaves the screen if □ was pressed."""
        if pressed := self.ctx.pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.pop()
        return pressed

    def draw(self) -> None:
        widgets.backdrop(self.ctx.input.frames)
        widgets.top_bar("Controls", self.heading)
        draw_live(self.ctx)
        widgets.panel(PANEL)
        self.draw_panel()

    def state(self) -> dict[str, object]:
        pad = self.ctx.pad.state
        return {
            "device": device_name(self.ctx.input.device),
            "held": held_names(pad),
            "nub": [pad.x, pad.y],
        }
