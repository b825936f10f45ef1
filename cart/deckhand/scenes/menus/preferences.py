"""The preferences menu. Changes are only a draft until ○ applies them."""

from dataclasses import fields, replace
from functools import partial
from typing import Any

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.gfx.text import BODY, BOLD
from deckhand.save.preferences import Preferences
from deckhand.scenes.context import Context
from deckhand.scenes.menus import preview
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.menus.settings import SETTINGS, Setting
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.renaming import rename_player
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.words import NAME_LENGTH

LIST = Rect(8, 18, 280, 234)
NOTE = Rect(296, 182, 176, 70)
ROW_HEIGHT = 16
FIELDS = ("name", *(setting.field for setting in SETTINGS))  # row by row


class PreferencesMenu(DraftScene):
    name = "preferences"
    unsaved_title = "These changes are not applied"
    keep_label = "Apply"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._changes: dict[str, Any] = {}
        self._tune_before = ctx.audio.tune
        note = f"What the table calls you, in up to {NAME_LENGTH} characters."
        items = [Item("Player name", self._rename, lambda: self.draft.name, note=note)]
        items += [
            Item(
                setting.label,
                value=partial(self._words, setting),
                change=partial(self._step, setting),
                note=setting.note,
            )
            for setting in SETTINGS
        ]
        self.menu = Menu(ctx, items, LIST.inset(5), ROW_HEIGHT, on_confirm=self.keep)
        self.draft = replace(ctx.prefs)

    @property
    def edited(self) -> bool:
        return bool(self._changed())

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SQUARE):
            self.cancel()
            return
        if self.ctx.pad.pressed(Button.TRIANGLE):
            self._draft_defaults()
        # The shell's volume keys change the preferences beneath the draft.
        self._redraft()
        self.menu.update()

    def on_close(self) -> None:
        self.ctx.audio.set_volumes(self.ctx.prefs.music_volume, self.ctx.prefs.effects_volume)
        self.ctx.audio.music(self._tune_before)

    def _words(self, setting: Setting) -> str:
        return setting.words(getattr(self.draft, setting.field))

    def _step(self, setting: Setting, step: int) -> None:
        # ✕ has only one direction, so it goes round; the D-pad stops at the end of a scale.
        wrap = self.ctx.pad.pressed(Button.CROSS)
        value = setting.stepped(getattr(self.draft, setting.field), step, wrap)
        self._redraft(**{setting.field: value})
        if setting.field == "music_volume":
            self.ctx.audio.music(self._tune_before or "title")

    def _rename(self) -> None:
        ctx, name = self.ctx, self.draft.name
        ctx.nav.push(TextEntry(ctx, "Your name", name, lambda new: self._redraft(name=new)))

    def _draft_defaults(self) -> None:
        self._redraft(**{f.name: f.default for f in fields(Preferences) if f.name in FIELDS[1:]})
        self.ctx.audio.play("toggle")

    def _redraft(self, **changes: object) -> None:
        self._changes |= changes
        self.draft = replace(self.ctx.prefs, **self._changes)
        self.ctx.audio.set_volumes(self.draft.music_volume, self.draft.effects_volume)

    def keep(self) -> None:
        ctx = self.ctx
        if changed := self._changed():
            for field in changed:
                setattr(ctx.prefs, field, getattr(self.draft, field))
            if "name" in changed:
                rename_player(ctx, self.draft.name)
            ctx.save()
        ctx.audio.play("confirm")
        ctx.nav.pop()

    def _changed(self) -> list[str]:
        prefs = self.ctx.prefs
        return [name for name, value in self._changes.items() if value != getattr(prefs, name)]

    def draw(self) -> None:
        changed = self._changed()
        widgets.backdrop(self.age)
        widgets.top_bar("Preferences", f"* {len(changed)} to apply" if changed else "")
        widgets.panel(LIST)
        self.menu.draw()
        for index, row in self.menu.rows():
            if FIELDS[index] in changed:
                x = row.x + 11 + BOLD.width(self.menu.items[index].label)
                BODY.draw(x, row.y + 1, "*", BLACK if index == self.menu.index else ACCENT)
        preview.draw(self.ctx.skin, self.draft, FIELDS[self.menu.index], self.age)
        widgets.panel(NOTE)
        BOLD.draw(NOTE.x + 8, NOTE.y + 6, self.menu.item.label, ACCENT)
        BODY.paragraph(NOTE.x + 8, NOTE.y + 24, self.menu.item.note, NOTE.width - 14)

    def hints(self) -> list[Hint]:
        edit = Hint(Button.LEFT | Button.RIGHT, "Change")
        return [
            edit if self.menu.item.change else Hint(Button.CROSS, "Edit name"),
            Hint(Button.TRIANGLE, "Defaults"),
            Hint(Button.CIRCLE, "Apply"),
            Hint(Button.SQUARE, "Cancel"),
        ]

    def state(self) -> dict[str, object]:
        return self.menu.state() | {"changed": self._changed()}
