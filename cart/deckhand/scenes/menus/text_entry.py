"""Entering a name: letter by letter on the pad, typed, pasted, or on the keys on screen."""

from collections.abc import Callable, Sequence

from deckhand.console.frame import BACKSPACE
from deckhand.console.pad import Button
from deckhand.gfx.palette import ACCENT, BAD, FAINT
from deckhand.gfx.text import BODY, LARGE, STAND_IN, can_draw, headline
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.menus.key_pages import PAGES, KeyPage
from deckhand.scenes.menus.screen_keys import (
    CANCEL_KEY,
    CASE_KEY,
    DELETE_KEY,
    DONE_KEY,
    PASTE_KEY,
    ScreenKeys,
)
from deckhand.scenes.menus.text_cells import TextCells
from deckhand.scenes.menus.text_field import TextField
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.words import NAME_LENGTH, composed

PASTE_FAULTS = {
    "empty": "There is no text on the clipboard",
    "refused": "The clipboard cannot be read here: enter it by hand",
}


class TextEntry(DraftScene):
    """Closes itself, then hands the text to `on_accept`.

    It accepts nothing blank, and nothing for which `check` raises a ValueError,
    whose words it shows.
    """

    name = "text_entry"
    wants_text = True
    unsaved_title = "Use what you entered?"
    keep_label = "Use it"
    pages: Sequence[KeyPage] = PAGES

    def __init__(
        self,
        ctx: Context,
        prompt: str,
        text: str,
        on_accept: Callable[[str], object],
        detail: str = "",
        length: int = NAME_LENGTH,
        check: Callable[[str], object] = str,
    ) -> None:
        super().__init__(ctx)
        self.prompt = prompt
        self.detail = detail
        self.field = TextField(text, length)
        self.cells = TextCells(self.field)
        self.keys = ScreenKeys(self.pages)
        self.keys.follow(self.field.char)
        self.complaint = ""
        self._select_is_down = False
        self._opened_with = self.field.text
        self._on_accept = on_accept
        self._check = check

    @property
    def _square_cancels(self) -> bool:
        return self.in_menu and not self.field.text

    @property
    def edited(self) -> bool:
        return self.field.text not in ("", self._opened_with)

    @property
    def warning(self) -> str:
        """About text that is accepted all the same."""
        lacking = [char for char in self.field.text if not (char.isascii() or can_draw(char))]
        if len(lacking) > 1:
            return f"{len(lacking)} characters cannot be drawn. They stay, and show as {STAND_IN}"
        return f"One character cannot be drawn. It stays, and shows as {STAND_IN}" * len(lacking)

    @property
    def _tip(self) -> str:
        if self.ctx.input.on_keyboard:
            return "Just type, paste, or use the arrows"
        return f"{self.keys.page.name} keys. Hold SELECT to paste" * (len(self.pages) > 1)

    def on_reveal(self) -> None:
        self.ctx.nav.clipboard.cancel_paste()

    def on_close(self) -> None:
        self.ctx.nav.clipboard.cancel_paste()

    def on_start(self) -> None:
        """To somebody typing, Esc means this entry and not every menu behind it."""
        if self.in_menu and self.ctx.input.on_keyboard:
            self.unless_edited(self.back)
        else:
            super().on_start()

    def update(self) -> None:
        cancelled = self.in_menu and self.ctx.pointer.clicked(CANCEL_KEY)
        if cancelled or (self._square_cancels and self.ctx.pad.pressed(Button.SQUARE)):
            self.unless_edited(self.back)
            return
        self._follow_keyboard()
        self._follow_pad()
        self._follow_select()
        self._follow_pointer()
        if self.ctx.pad.pressed(Button.CIRCLE) or self.ctx.pointer.clicked(DONE_KEY):
            self.keep()

    def _follow_keyboard(self) -> None:
        if pasted := self.ctx.input.pasted:
            self.paste(pasted)  # on some layouts the shortcut types its letter too
        elif fault := self.ctx.nav.clipboard.paste_fault:
            self.ctx.nav.clipboard.cancel_paste()
            self.refuse(PASTE_FAULTS[fault])
        else:
            for char in self.ctx.input.typed:
                if char == BACKSPACE:
                    self._deleted(self.field.backspace())
                for each in self.tidy(char):
                    self._added(self.field.insert(each))

    def tidy(self, text: str) -> str:
        """Every kind of space as the plain one, and nothing that does not print."""
        spaced = (" " if char.isspace() else char for char in text)
        return "".join(filter(str.isprintable, spaced))

    def paste(self, text: str) -> None:
        if text := " ".join(composed(self.tidy(text)).split()):
            self._added(self.field.fill(text))
        else:
            self.refuse(PASTE_FAULTS["empty"])

    def _follow_select(self) -> None:
        """A page turns as the button is let go, since a long press pastes."""
        pad = self.ctx.pad
        pastes = pad.long_pressed if len(self.pages) > 1 else pad.pressed
        if pastes(Button.SELECT):
            self._select_is_down = False
            self._ask_to_paste()
        elif pad.pressed(Button.SELECT):
            self._select_is_down = True
        elif self._select_is_down and not pad.held(Button.SELECT):
            self._select_is_down = False
            self.keys.turn()
            self._changed("toggle")

    def _ask_to_paste(self) -> None:
        self._changed("cursor")
        self.ctx.nav.clipboard.ask_to_paste()

    def _follow_pad(self) -> None:
        pad, field, page = self.ctx.pad, self.field, self.keys.page
        if step := page.columns * pad.step(Button.L, Button.R) - pad.step_y():
            field.spin(step, page)
            self._changed("type")
        elif step := pad.step_x():
            field.move(step)
            self._changed("cursor")
        elif pad.pressed(Button.CROSS):
            self._added(field.duplicate(page))
        elif pad.pressed(Button.SQUARE):
            self._deleted(field.delete())
        elif pad.pressed(Button.TRIANGLE):
            field.switch_case()
            self._changed("toggle")

    def _follow_pointer(self) -> None:
        pointer, field = self.ctx.pointer, self.field
        if not pointer.down:
            return
        if char := self.keys.clicked_key(pointer, field.capitals):
            self._added(field.insert(char))
        elif page := self.keys.clicked_tab(pointer):
            self.keys.choose(page)
            self._changed("toggle")
        cell = self.cells.area(field.cursor)
        if step := pointer.clicked(cell.moved(0, -30)) - pointer.clicked(cell.moved(0, 30)):
            field.spin(step, self.keys.page)
            self._changed("type")
        if cells := [n for n in self.cells.shown if pointer.clicked(self.cells.area(n))]:
            field.move_to(cells[0])
            self._changed("cursor")
        if pointer.clicked(CASE_KEY):
            field.capitals = not field.capitals
            self._changed("toggle")
        elif pointer.clicked(DELETE_KEY):
            self._deleted(field.backspace())
        elif pointer.clicked(PASTE_KEY):
            self._ask_to_paste()

    def _added(self, done: bool) -> None:
        if done:
            self._changed("type")
        else:
            self.refuse(f"There is room for {self.field.length} characters")

    def _deleted(self, done: bool) -> None:
        if done:
            self._changed("lower")
        else:
            self.refuse("There is nothing to delete")

    def _changed(self, sound: str) -> None:
        self.complaint = ""
        self.keys.follow(self.field.char)
        self.ctx.nav.clipboard.cancel_paste()
        self.ctx.audio.play(sound)

    def refuse(self, reason: str) -> None:
        self.complaint = reason
        self.ctx.audio.play("refuse")

    def keep(self) -> None:
        text = self.field.text.strip()
        if not text:
            self.refuse("Enter at least one character")
            return
        try:
            self._check(text)
        except ValueError as error:
            self.refuse(str(error))
            return
        self.ctx.audio.play("confirm")
        self.ctx.nav.pop()
        self._on_accept(text)

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.UP | Button.DOWN, "Letter"),
            Hint(Button.LEFT | Button.RIGHT, "Move"),
            Hint(Button.CROSS, "Add"),
            Hint(Button.SQUARE, "Cancel" if self._square_cancels else "Delete"),
            Hint(Button.TRIANGLE, "Case"),
            Hint(Button.L | Button.R, "Row"),
            Hint(Button.SELECT, "Keys" if len(self.pages) > 1 else "Paste"),
            Hint(Button.CIRCLE, "Done"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "prompt": self.prompt,
            "detail": self.detail,
            "text": self.field.text,
            "cursor": self.field.cursor,
            "complaint": self.complaint,
            "warning": self.warning,
            "page": self.keys.page.name,
        }

    def draw(self) -> None:
        field = self.field
        widgets.backdrop(self.age)
        headline(WIDTH // 2, 19 if self.detail else 27, LARGE.fit(self.prompt, WIDTH - 20))
        BODY.centre(WIDTH // 2, 32, BODY.fit(self.detail, WIDTH - 20))
        self.cells.draw(self.age)
        lines = ((self.complaint, BAD), (self.warning, ACCENT), (self._tip, FAINT))
        text, colour = next((line for line in lines if line[0]), lines[0])
        BODY.centre(WIDTH // 2, 107, BODY.fit(text, WIDTH - 8), colour)
        self.keys.draw(field.char, field.capitals, can_cancel=self.in_menu)
