"""The small menu in the table's corner: play or pass, or whom to order."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Protocol

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import FAINT
from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

Choice = tuple[str, Callable[[], object]]
ROW_HEIGHT = 18
PADDING = 4


def menu_height(rows: int) -> int:
    return ROW_HEIGHT * rows + BODY.height + 2 * PADDING


class Beneath(Protocol):
    """The table, which goes on under the menu."""

    def keep_moving(self) -> bool:
        """One tick. True if the choice has come too late."""

    def look_on(self) -> None:
        """One tick in which the game waits, and only the rules and the log can be asked for."""

    def state(self) -> dict[str, object]: ...


class ChoiceMenu(Scene):
    """Closes itself, then acts on the choice. `corner` is its bottom right.

    One that `insists` comes unasked and only once, so only a choice closes it. Its last declines.
    """

    name = "actions"
    overlay = True
    moves_beneath = True

    def __init__(
        self,
        ctx: Context,
        table: Beneath,
        title: str,
        choices: Sequence[Choice],
        corner: tuple[int, int],
        insists: bool = False,
    ) -> None:
        super().__init__(ctx)
        self._table = table
        self._title = title
        self._insists = insists
        items = [Item(label, partial(self._choose, act)) for label, act in choices]
        widest = max(BOLD.width(item.label) + 16 for item in items)
        width = max(layout.CORNER.width, widest + 2 * PADDING)
        rows = ROW_HEIGHT * len(items)
        height = menu_height(len(items))
        self._box = Rect(corner[0] - width, corner[1] - height, width, height)
        inner = self._box.inset(PADDING)
        self.menu = Menu(self.ctx, items, Rect(inner.x, inner.bottom - rows, inner.width, rows))
        self.ctx.audio.play("open")

    def select(self, row: int) -> None:
        self.menu.select(row)

    def grey_out(self, rows: Iterable[int]) -> None:
        """They can still be chosen, to be told why not."""
        for item in (self.menu.items[row] for row in rows if row < len(self.menu.items)):
            item.faint = True

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        outside = pointer.clicked(widgets.STAGE) and not pointer.over(self._box)
        if self._table.keep_moving():
            self.ctx.nav.pop()
        elif pad.pressed(Button.SELECT):
            self.ctx.nav.take_snapshot()
        elif self._insists and outside:
            self.ctx.audio.play("refuse")
        elif self._insists and pad.pressed(Button.SQUARE):
            self.ctx.audio.play("cursor")
            self.menu.select(len(self.menu.items) - 1)
        elif outside or pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.pop()
        else:
            self.menu.update()

    def draw(self) -> None:
        widgets.panel(self._box)
        BODY.draw(self._box.x + 12, self._box.y + 2, self._title, FAINT)
        self.menu.draw()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, self.menu.item.label),
            Hint(Button.SQUARE, f"Go to {self.menu.items[-1].label}" if self._insists else "Back"),
        ]

    def state(self) -> dict[str, object]:
        return self._table.state() | self.menu.state()

    def _choose(self, action: Callable[[], object]) -> None:
        self.ctx.nav.pop()
        action()
