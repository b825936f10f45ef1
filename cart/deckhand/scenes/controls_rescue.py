"""The way back from bindings that do not suit this keyboard or gamepad: hold START."""

from typing import TYPE_CHECKING

from deckhand.console.bindings import Bindings
from deckhand.console.pad import Button
from deckhand.manifest import FPS

if TYPE_CHECKING:
    from deckhand.app import App

HOLD_SECONDS = 5


class ControlsRescue:
    """Runs over every scene. Esc and a gamepad's Start are START whatever the bindings are."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._ticks_held = 0

    def update(self) -> None:
        app = self._app
        self._ticks_held = self._ticks_held + 1 if app.pad.state.buttons == Button.START else 0
        if self._ticks_held == HOLD_SECONDS * FPS and app.profile.bindings != Bindings():
            app.profile.bindings = Bindings()
            app.save()
            app.audio.play("confirm")
            app.effects.toast("The default controls are back")
