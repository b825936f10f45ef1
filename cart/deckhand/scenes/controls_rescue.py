"""The way back from bindings that do not suit this keyboard or gamepad: hold START."""

from deckhand.console.bindings import Bindings
from deckhand.console.pad import Button
from deckhand.manifest import FPS
from deckhand.scenes.context import Context

HOLD_SECONDS = 5


class ControlsRescue:
    """Runs over every scene. Esc and a gamepad's Start are START whatever the bindings are."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._ticks_held = 0

    def update(self) -> None:
        ctx = self._ctx
        self._ticks_held = self._ticks_held + 1 if ctx.pad.state.buttons == Button.START else 0
        if self._ticks_held == HOLD_SECONDS * FPS and ctx.profile.bindings != Bindings():
            ctx.profile.bindings = Bindings()
            ctx.save()
            ctx.audio.play("confirm")
            ctx.effects.toast("The default controls are back")
