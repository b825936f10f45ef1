"""The picker's two lists: the skins, and what is wrong with the player's own."""

from collections.abc import Callable
from dataclasses import replace

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, FAINT, GOLD, GOOD, INK, NAVY, RED
from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.context import Context
from deckhand.scenes.skins import own
from deckhand.ui import widgets
from deckhand.ui.menu import Item, Menu
from deckhand.ui.skin.folders import Fault

PAGE = Rect(4, 50, 472, 202)
FAULT_HEIGHT = 42
STARTER = Rect(PAGE.right - 128, PAGE.y + 5, 120, 16)


def draw_padlock(x: int, y: int, colour: int) -> None:
    pyxel.rectb(x + 1, y, 5, 5, colour)
    for left, top, width, height in ((0, 4, 7, 2), (0, 6, 3, 2), (4, 6, 3, 2), (0, 8, 7, 1)):
        pyxel.rect(x + left, y + top, width, height, colour)


class SkinList(Menu):
    """A tick marks the picked skin, a padlock one yet to be won, and a "!" one with a problem."""

    def __init__(self, ctx: Context, area: Rect, on_confirm: Callable[[], None]) -> None:
        super().__init__(ctx, [], area, on_confirm=on_confirm)
        self.picked: int | None = 0
        self.locked: list[bool] = []
        self.faulty: list[bool] = []

    def draw(self) -> None:
        super().draw()
        for index, row in self.rows():
            x, y, current = row.right - 13, row.centre_y, index == self.index
            if index == self.picked:
                for down in range(-1, 2):
                    colour = BLACK if current else GOOD
                    pyxel.line(x, y - 1 + down, x + 2, y + 1 + down, colour)
                    pyxel.line(x + 2, y + 1 + down, x + 7, y - 4 + down, colour)
            elif self.locked[index]:
                draw_padlock(x, y - 5, BLACK if current else GOLD[1])
            elif self.faulty[index]:
                BOLD.draw(x + 1, y - 7, "!", RED[1] if current else BAD)

    def draw_row(self, item: Item, row: Rect, current: bool) -> None:
        super().draw_row(replace(item, label=BOLD.fit(item.label, row.width - 24)), row, current)


class FaultList(Menu):
    def __init__(self, ctx: Context, on_confirm: Callable[[], None]) -> None:
        area = Rect(PAGE.x + 6, PAGE.y + 66, PAGE.width - 12, 3 * FAULT_HEIGHT)
        super().__init__(ctx, [], area, FAULT_HEIGHT, on_confirm=on_confirm)
        self.how_to, self.starter = own.how_to(ctx), own.starter_label(ctx)

    def show(self, faults: list[Fault]) -> None:
        listed = [Item(fault.file, note=fault.cause) for fault in faults]
        self.items = listed or [Item("No problems", note="Any are listed here, file by file.")]

    def draw(self) -> None:
        widgets.panel(PAGE)
        BOLD.draw(PAGE.x + 14, PAGE.y + 6, "Make your own skins", ACCENT)
        BODY.paragraph(PAGE.x + 14, PAGE.y + 24, self.how_to, PAGE.width - 28, FAINT)
        widgets.panel(STARTER, NAVY[2], NAVY[4])
        BODY.centre(STARTER.centre_x, STARTER.y + 2, self.starter, ACCENT)
        super().draw()

    def draw_row(self, item: Item, row: Rect, current: bool) -> None:
        widgets.rounded(row._replace(height=row.height - 2), NAVY[3] if current else NAVY[0])
        x, width = row.x + 8, row.width - 16
        BOLD.draw(x, row.y + 1, BOLD.fit(item.label, width), INK)
        for number, line in enumerate(BODY.wrap(item.note, width)[:2]):
            BODY.draw(x, row.y + 14 + number * BODY.height, line)
