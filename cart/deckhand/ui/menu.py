"""A list to choose from, by pad or pointer. Every menu in the game moves like this one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from deckhand.console.pad import Button, Pad
from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GREY, INK
from deckhand.gfx.text import BODY, BOLD
from deckhand.ui import widgets
from deckhand.ui.audio import Audio
from deckhand.ui.swipe import Swipe

SHOULDER_STEP = 3
ARROW = Rect(-24, 0, 48, 9)  # the target of one that says there is more, about the list's middle


class MenuContext(Protocol):
    """All that a menu uses of its scene's context."""

    pad: Pad
    pointer: Pointer
    audio: Audio


@dataclass
class Item:
    """A plain item has an `action`. An option has a `value`, which `change` steps by -1 or 1."""

    label: str
    action: Callable[[], object] | None = None
    value: Callable[[], str] | None = None
    change: Callable[[int], object] | None = None
    note: str = ""  # a line about the item, for the scene to show where it likes
    enabled: bool = True
    faint: bool = False  # looks disabled, but still acts


def moved(index: int, count: int, step: int, pad: Pad, leap: int = SHOULDER_STEP) -> int:
    """Where a cursor goes: a step wraps round; L and R leap, and stop at the ends."""
    index = (index + step) % count
    return max(0, min(count - 1, index + leap * pad.step(Button.L, Button.R)))


@lru_cache(maxsize=8)
def _places(area: Rect, row_height: int) -> list[Rect]:
    tops = range(area.y, area.bottom - row_height + 1, row_height)
    return [Rect(area.x, top, area.width, row_height) for top in tops]


class Menu:
    """Scrolls when `area` is too short. With `on_confirm`, ○ calls that instead of the item."""

    def __init__(
        self,
        ctx: MenuContext,
        items: Sequence[Item],
        area: Rect,
        row_height: int = 18,
        value_width: int = 96,
        on_confirm: Callable[[], object] | None = None,
    ) -> None:
        self.ctx = ctx
        self.items = items
        self.area = area
        self.row_height = row_height
        self.value_width = value_width
        self.on_confirm = on_confirm
        self.index = 0
        self._first = 0
        self._swipe = Swipe()

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def rows(self) -> list[tuple[int, Rect]]:
        """The index and the place of each item in view."""
        shown = range(self._first, len(self.items))
        return list(zip(shown, _places(self.area, self.row_height), strict=False))

    def select(self, index: int) -> None:
        self.index = index
        # One row of the way ahead stays in view, so that a finger can scroll by tapping it.
        first = min(max(self._first, index + 2 - self._capacity), index - 1)
        self._first = max(0, min(first, len(self.items) - self._capacity))

    def replace_items(self, items: Sequence[Item], row_height: int, otherwise: int = 0) -> None:
        """The cursor stays with its label, or goes to `otherwise` if that has gone."""
        chosen, labels = self.item.label if self.items else "", [item.label for item in items]
        self.items, self.row_height = items, row_height
        self.select(labels.index(chosen) if chosen in labels else otherwise)

    def update(self) -> None:
        pad, before = self.ctx.pad, self.index
        has_options = any(item.change for item in self.items)
        step = pad.step_y() or (0 if has_options else pad.step_x())
        index = moved(self.index, len(self.items), step, pad) + self.ctx.pointer.wheel
        if index != before:
            self.select(max(0, min(len(self.items) - 1, index)))
        clicked = self._follow_pointer()
        if self.index != before:
            self.ctx.audio.play("cursor")
        if self.on_confirm and pad.pressed(Button.CIRCLE):
            self.on_confirm()
        elif clicked and self.item.enabled and (arrow := self._arrow_under_pointer()):
            self._change(arrow)
        elif clicked or pad.pressed(Button.CROSS | Button.CIRCLE):
            self._activate()
        elif self.item.change and pad.step_x():
            self._change(pad.step_x())

    def draw(self) -> None:
        for index, row in self.rows():
            self.draw_row(self.items[index], row, index == self.index)
        if self._first > 0:
            widgets.arrow(self.area.centre_x, self.area.y - 5, 0, -1)
        if self._first + self._capacity < len(self.items):
            widgets.arrow(self.area.centre_x, self.area.bottom + 4, 0, 1)

    def draw_row(self, item: Item, row: Rect, current: bool) -> None:
        colour = BLACK if current else INK
        if item.faint or not item.enabled:
            colour = GREY[4] if current else GREY[5]
        if current:
            widgets.highlight(row)
        y = row.centre_y
        BOLD.draw(row.x + 8, y - 7, item.label, colour)
        if item.value:
            box = self._value_box(row)
            room, ink = box.width - 18 * bool(item.change), colour if current else ACCENT
            BODY.squeeze(box.centre_x, y - 6, item.value(), room, ink, centred=True)
            if item.change and item.enabled:
                tint = BLACK if current else FAINT
                widgets.arrow(box.x + 3, y - 1, -1, 0, tint)
                widgets.arrow(box.right - 4, y - 1, 1, 0, tint)

    def state(self) -> dict[str, object]:
        values = {item.label: item.value() for item in self.items if item.value}
        labels = [item.label for item in self.items]
        return {"items": labels, "item": self.item.label} | ({"values": values} if values else {})

    @property
    def _capacity(self) -> int:
        return len(_places(self.area, self.row_height))

    def _value_box(self, row: Rect) -> Rect:
        return Rect(row.right - self.value_width - 4, row.y, self.value_width, row.height)

    def _follow_pointer(self) -> bool:
        """True for a click on a row."""
        pointer, area = self.ctx.pointer, self.area
        clicked = pointer.clicked(area)
        if len(self.items) > self._capacity:
            self._swipe.update(pointer, area, self.row_height)
            down = pointer.clicked(ARROW.moved(area.centre_x, area.bottom))
            up = pointer.clicked(ARROW.moved(area.centre_x, area.y - ARROW.height))
            if rows := self._swipe.rows + (down - up) * (self._capacity - 1):
                self._scroll(rows)
            clicked = self._swipe.tapped if pointer.finger else clicked
        if not pointer.over(area):
            return False
        for index, row in self.rows():
            if clicked and pointer.over(row):
                self.select(index)
                return True
            if pointer.hovered(row):
                self.index = index
        return False

    def _scroll(self, rows: int) -> None:
        """The cursor is carried along, short of the edge at which `select` would scroll back."""
        first = self._first = max(0, min(self._first + rows, len(self.items) - self._capacity))
        self.index = max(first + 1, min(self.index, first + self._capacity - 2))

    def _arrow_under_pointer(self) -> int:
        """-1, 1, or 0 for neither. Each arrow has a third of the value."""
        box, x = self._value_box(self.area), self.ctx.pointer.x
        if not self.item.change or x < box.x:
            return 0
        return (x >= box.right - box.width // 3) - (x < box.x + box.width // 3)

    def _activate(self) -> None:
        if not self.item.enabled:
            self.ctx.audio.play("refuse")
        elif self.item.action:
            self.ctx.audio.play("confirm")
            self.item.action()
        else:
            self._change(1)

    def _change(self, direction: int) -> None:
        if self.item.change and self.item.enabled:
            self.item.change(direction)
            self.ctx.audio.play("toggle")
