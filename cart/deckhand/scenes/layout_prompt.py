"""Leads a player to the choice of layout, where the system will not say which key is where."""

from deckhand.console.keyboard import Keyboard
from deckhand.console.keymap import AUTOMATIC
from deckhand.scenes.context import Context

PROMPT = "Keys out of place? Press Esc, and choose Controls, then Layout"


class LayoutPrompt:
    """It speaks at the first letter key, and again at each that works no control."""

    def __init__(self, ctx: Context, keyboard: Keyboard) -> None:
        self._ctx = ctx
        self._keyboard = keyboard
        self._has_spoken = False

    def update(self) -> None:
        ctx, keys = self._ctx, self._keyboard.doubtful
        if not keys or ctx.profile.bindings.layout != AUTOMATIC:
            return
        scene = ctx.nav.scene
        # In these, Esc does not open the main menu, or there is no time to read.
        if scene.in_menu or scene.wants_text or scene.realtime or scene.split_keyboard:
            return
        works = all(key and ctx.profile.bindings.control_of("keyboard", key) for key in keys)
        if not (works and self._has_spoken):
            self._has_spoken = True
            ctx.effects.toast(PROMPT)
