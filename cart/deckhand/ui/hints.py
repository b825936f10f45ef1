"""The hint bar: what each button does now. A click on a hint presses its button."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import pyxel

from deckhand.console import symbols
from deckhand.console.input import KeyNames
from deckhand.console.pad import Button
from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, CLEAR, GREY, MIST
from deckhand.gfx.text import BODY, SMALL
from deckhand.ui.widgets import HINT_BAR

NUB = 0  # in place of a button: the analog nub
MARGIN = 6
WIDEST_GAP = 14
_ORDER = (
    *(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT),
    *(Button.CROSS, Button.SQUARE, Button.CIRCLE, Button.TRIANGLE),
    *(Button.L, Button.R, Button.SELECT, Button.START),
)


class Hint(NamedTuple):
    buttons: int  # a Button, several joined with `|`, or NUB
    label: str


class Mark(NamedTuple):
    """One button as the bar shows it: its symbol, or a key cap if it has text."""

    button: Button | None
    text: str

    @property
    def width(self) -> int:
        return SMALL.width(self.text) + 5 if self.text else symbols.SIZE


# The keyboard's name for a button (None is the nub). Empty unless the keyboard is in use.
Entry = tuple[tuple[Mark, ...], str]


class HintBar:
    def __init__(self) -> None:
        self._entries: tuple[Entry, ...] = ()
        self._shown: object = None

    def show(self, hints: Sequence[Hint], key_names: KeyNames) -> None:
        if (hints, key_names) == self._shown:
            return
        self._shown = (hints, key_names)
        entries = ((_marks(hint.buttons, key_names), hint.label) for hint in hints)
        self._entries = tuple((marks, label) for marks, label in entries if marks)
        # Keys rebound to long names may leave no room. The last hint is the way out, so it stays.
        while key_names and not self.fits:
            self._entries = (*self._entries[:-2], self._entries[-1])

    @property
    def fits(self) -> bool:
        return not self._entries or _areas(self._entries)[-1].right <= HINT_BAR.right

    def clicked(self, pointer: Pointer) -> int:
        """The button that the pointer presses, or 0."""
        if pointer.clicked(HINT_BAR):
            for (marks, _), area in zip(self._entries, _areas(self._entries), strict=True):
                if pointer.over(area):
                    along = (pointer.x - area.x) // (marks[0].width + 2)
                    return marks[min(along, len(marks) - 1)].button or 0
        return 0

    def draw(self) -> None:
        pyxel.blt(0, HINT_BAR.y, _painted(self._entries), 0, 0, HINT_BAR.width, HINT_BAR.height)


def _marks(buttons: int, key_names: KeyNames) -> tuple[Mark, ...]:
    marks = _pad_marks(buttons)
    if key_names:
        return tuple(Mark(button, key) for button, _ in marks if (key := key_names[button]))
    return marks


@cache
def _pad_marks(buttons: int) -> tuple[Mark, ...]:
    if buttons == NUB:
        return (Mark(None, "NUB"),)
    named = [button for button in _ORDER if button & buttons]
    return tuple(Mark(each, "" if symbols.has_symbol(each) else each.name) for each in named)


@lru_cache(maxsize=4)
def _areas(entries: tuple[Entry, ...]) -> list[Rect]:
    widths = [sum(m.width + 2 for m in marks) + 2 + BODY.width(label) for marks, label in entries]
    spare = HINT_BAR.width - 2 * MARGIN - sum(widths)
    gap = max(3, min(WIDEST_GAP, spare // max(1, len(entries) - 1)))
    areas, x = [], MARGIN
    for width in widths:
        areas.append(Rect(x, HINT_BAR.y, width, HINT_BAR.height))
        x += width + gap
    return areas


@lru_cache(maxsize=4)
def _painted(entries: tuple[Entry, ...]) -> pyxel.Image:
    image = pyxel.Image(HINT_BAR.width, HINT_BAR.height)
    image.cls(BLACK)
    for (marks, label), area in zip(entries, _areas(entries), strict=True):
        x = area.x
        for mark in marks:
            _paint_mark(image, x, mark)
            x += mark.width + 2
        image.text(x + 2, 2, BODY.drawable(label), MIST, BODY.face)
    return image


def _paint_mark(image: pyxel.Image, x: int, mark: Mark) -> None:
    if mark.button and not mark.text:
        image.blt(x, 4, symbols.symbol(mark.button), 0, 0, symbols.SIZE, symbols.SIZE, CLEAR)
        return
    colour = symbols.COLOURS.get(mark.button, GREY[7]) if mark.button else GREY[7]
    image.rect(x + 1, 3, mark.width - 2, 11, colour)
    image.rect(x, 4, mark.width, 9, colour)
    image.text(x + 3, 4, mark.text, BLACK, SMALL.face)
