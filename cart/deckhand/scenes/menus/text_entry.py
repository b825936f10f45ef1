"""Entering a name: letter by letter on the pad, on the keyboard, or on the keys on screen."""

from collections.abc import Callable
from functools import cache

import pyxel

from deckhand.console.frame import BACKSPACE
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BAD, BLACK, BLUE, CLEAR, FAINT, GREEN, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, headline
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.menus.text_field import ROWS, WHEEL, TextField, cased
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.words import NAME_LENGTH

COLUMNS = len(ROWS[0])
KEYS = Rect(20, 124, 28 * COLUMNS, 21 * len(ROWS))
CASE_KEY, DELETE_KEY, CANCEL_KEY = (Rect(392, KEYS.y + 28 * row, 68, 26) for row in range(3))
DONE_KEY = Rect(392, KEYS.y + 84, 68, 42)
CELL = Rect(0, 62, 26, 30)
CELL_STEP = 29
FIRST_CELLS = 12


def key_area(place: int) -> Rect:
    row, column = divmod(place, COLUMNS)
    return Rect(KEYS.x + column * 28, KEYS.y + row * 21, 26, 19)


class TextEntry(DraftScene):
    """Closes itself, then hands the text to `on_accept`.

    It accepts nothing blank, and nothing for which `check` raises a ValueError,
    whose words it shows.
    """

    name = "text_entry"
    wants_text = True
    unsaved_title = "Use what you entered?"
    keep_label = "Use it"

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
        self.complaint = ""
        self._opened_with = self.field.text
        self._on_accept = on_accept
        self._check = check

    def cell_area(self, index: int) -> Rect:
        step = min(CELL_STEP, (WIDTH - 8) // self._cells)
        cell = CELL._replace(width=step - (CELL_STEP - CELL.width))
        return cell.moved((WIDTH - self._cells * step + step - cell.width) // 2 + index * step, 0)

    @property
    def _cells(self) -> int:
        """A long field starts as a short one, and its cells narrow as it fills."""
        return min(self.field.length, max(FIRST_CELLS, len(self.field.text) + 1))

    @property
    def _square_cancels(self) -> bool:
        return self.in_menu and not self.field.text

    @property
    def edited(self) -> bool:
        return self.field.text not in ("", self._opened_with)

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
        for char in self.ctx.input.typed:
            if char == BACKSPACE:
                self._deleted(self.field.backspace())
            elif char.isprintable():
                self._added(self.field.insert(char))
        self._follow_pad()
        self._follow_pointer()
        if self.ctx.pad.pressed(Button.CIRCLE) or self.ctx.pointer.clicked(DONE_KEY):
            self.keep()

    def _follow_pad(self) -> None:
        pad, field = self.ctx.pad, self.field
        if step := COLUMNS * pad.step(Button.L, Button.R) - pad.step_y():
            field.spin(step)
            self._changed("type")
        elif step := pad.step_x():
            field.move(step)
            self._changed("cursor")
        elif pad.pressed(Button.CROSS):
            self._added(field.duplicate())
        elif pad.pressed(Button.SQUARE):
            self._deleted(field.delete())
        elif pad.pressed(Button.TRIANGLE):
            field.switch_case()
            self._changed("toggle")

    def _follow_pointer(self) -> None:
        pointer, field = self.ctx.pointer, self.field
        if not pointer.down:
            return
        for place, char in enumerate(WHEEL):
            if pointer.clicked(key_area(place).inset(-1)):
                self._added(field.insert(cased(char, field.capitals)))
        cell = self.cell_area(field.cursor)
        if step := pointer.clicked(cell.moved(0, -30)) - pointer.clicked(cell.moved(0, 30)):
            field.spin(step)
            self._changed("type")
        for index in range(self._cells):
            if pointer.clicked(self.cell_area(index)):
                field.move_to(index)
                self._changed("cursor")
        if pointer.clicked(CASE_KEY):
            field.capitals = not field.capitals
            self._changed("toggle")
        elif pointer.clicked(DELETE_KEY):
            self._deleted(field.backspace())

    def _added(self, done: bool) -> None:
        if done:
            self._changed("type")
        else:
            self._refuse(f"There is room for {self.field.length} characters")

    def _deleted(self, done: bool) -> None:
        if done:
            self._changed("lower")
        else:
            self._refuse("There is nothing to delete")

    def _changed(self, sound: str) -> None:
        self.complaint = ""
        self.ctx.audio.play(sound)

    def _refuse(self, reason: str) -> None:
        self.complaint = reason
        self.ctx.audio.play("refuse")

    def keep(self) -> None:
        text = self.field.text.strip()
        if not text:
            self._refuse("Enter at least one character")
            return
        try:
            self._check(text)
        except ValueError as error:
            self._refuse(str(error))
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
            Hint(Button.CIRCLE, "Done"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "prompt": self.prompt,
            "detail": self.detail,
            "text": self.field.text,
            "cursor": self.field.cursor,
            "complaint": self.complaint,
        }

    # Drawing

    def draw(self) -> None:
        widgets.backdrop(self.age)
        headline(WIDTH // 2, 19 if self.detail else 27, LARGE.fit(self.prompt, WIDTH - 20))
        BODY.centre(WIDTH // 2, 32, BODY.fit(self.detail, WIDTH - 20))
        for index in range(self._cells):
            self._draw_cell(index)
        if self.complaint:
            BODY.centre(WIDTH // 2, 107, BODY.fit(self.complaint, WIDTH - 8), BAD)
        elif self.ctx.input.on_keyboard:
            BODY.centre(WIDTH // 2, 107, "Just type, or use the arrows", FAINT)
        self._draw_keys()

    def _draw_cell(self, index: int) -> None:
        field, cell = self.field, self.cell_area(index)
        char, colour = field.text[index : index + 1], INK
        if index == field.cursor:
            widgets.highlight(cell)
            colour, bob = BLACK, self.age // 20 % 2
            widgets.arrow(cell.centre_x, cell.y - 8 - bob, 0, -1, size=4)
            widgets.arrow(cell.centre_x, cell.bottom + 7 + bob, 0, 1, size=4)
        elif char:
            widgets.panel(cell, BLUE[1] if field.offered else NAVY[3])
        else:
            widgets.panel(cell, NAVY[0], NAVY[3])
        # The large font has no Greek or Cyrillic.
        font = LARGE if LARGE.drawable(char) == char and LARGE.width(char) < cell.width else BOLD
        font.centre(cell.centre_x, cell.centre_y - font.height // 2, char, colour)

    def _draw_keys(self) -> None:
        field = self.field
        pyxel.blt(KEYS.x, KEYS.y, _keyboard(field.capitals), 0, 0, KEYS.width, KEYS.height, CLEAR)
        if field.char and (place := WHEEL.find(field.char.lower())) >= 0:
            key = key_area(place)
            widgets.highlight(key)
            BOLD.centre(key.centre_x, key.y + 3, _cap(WHEEL[place], field.capitals), BLACK)
        labels = {CASE_KEY: "abc" if field.capitals else "ABC", DELETE_KEY: "Delete"}
        labels |= {CANCEL_KEY: "Cancel"} if self.in_menu else {}
        for key, label in (labels | {DONE_KEY: "Done"}).items():
            fill, edge = (GREEN[1], GREEN[2]) if key is DONE_KEY else (NAVY[3], NAVY[4])
            widgets.panel(key._replace(height=key.height - 2), fill, edge)
            BOLD.centre(key.centre_x, key.centre_y - 7, label)


def _cap(char: str, capitals: bool) -> str:
    return "spc" if char == " " else cased(char, capitals)


@cache
def _keyboard(capitals: bool) -> pyxel.Image:
    image = pyxel.Image(KEYS.width, KEYS.height)
    image.cls(CLEAR)
    for place, char in enumerate(WHEEL):
        x, y, width, height = key_area(place).moved(-KEYS.x, -KEYS.y)
        for drop, colour in ((1, BLACK), (0, NAVY[3])):
            image.rect(x + 1, y + drop, width - 2, height, colour)
            image.rect(x, y + 1 + drop, width, height - 2, colour)
        image.rect(x + 1, y, width - 2, 1, NAVY[4])
        cap = _cap(char, capitals)
        image.text(x + width // 2 - BOLD.width(cap) // 2, y + 3, cap, INK, BOLD.face)
    return image
