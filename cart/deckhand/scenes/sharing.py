"""Copying a code for a friend, and saying how that went."""

from typing import NamedTuple

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.ui.hints import Hint

REFUSED = "Not copied: the clipboard cannot be used here"


class Shared(NamedTuple):
    noun: str
    text: str

    @classmethod
    def deal(cls, code: str) -> "Shared | None":
        return cls("deal code", code) if code else None

    @classmethod
    def rules(cls, rules: Rules) -> "Shared":
        return cls("rules code", rules.code)


class CopyButton:
    """A browser answers some frames later, so a scene updates this in every tick."""

    def __init__(self, ctx: Context, button: int = Button.SELECT) -> None:
        """`button` is 0 where a menu's item does its work."""
        self._ctx, self._button = ctx, button
        self._waiting: Shared | None = None

    def update(self, shared: Shared | None, area: Rect | None = None) -> bool:
        """True if it took this tick's press, or a click on `area`, where the code is shown."""
        ctx = self._ctx
        asked = ctx.pad.pressed(self._button) or bool(area and ctx.pointer.clicked(area))
        if shared and asked:
            self.copy(shared)
        elif self._waiting:
            self._report(self._waiting)
        return bool(shared and asked)

    def copy(self, shared: Shared) -> None:
        self._waiting = shared
        self._ctx.nav.clipboard.copy(shared.text)
        self._report(shared)

    def hints(self, shared: Shared | None, label: str = "") -> list[Hint]:
        return [Hint(self._button, label or f"Copy {shared.noun}")] if shared else []

    def _report(self, shared: Shared) -> None:
        ctx = self._ctx
        if (copied := ctx.nav.clipboard.copied()) is not None:
            self._waiting = None
            ctx.effects.toast(f"Copied the {shared.noun}: {shared.text}" if copied else REFUSED)
            ctx.audio.play("confirm" if copied else "refuse")
