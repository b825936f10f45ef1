"""A text field on the screen: a cell for each character."""

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BAD, BLACK, BLUE, INK, NAVY, RED
from deckhand.gfx.text import BOLD, LARGE, can_draw
from deckhand.manifest import WIDTH
from deckhand.scenes.menus.text_field import TextField
from deckhand.ui import widgets

CELL = Rect(0, 62, 26, 30)
CELL_STEP = 29
FIRST_CELLS, MOST_CELLS = 12, 52


class TextCells:
    """A long field starts as a short one. Its cells narrow as it fills, and at last they scroll."""

    def __init__(self, field: TextField) -> None:
        self._field = field

    @property
    def shown(self) -> range:
        field = self._field
        count = min(field.length, max(FIRST_CELLS, len(field.text) + 1), MOST_CELLS)
        first = max(0, field.cursor + 2 - count) if field.length > count else 0
        return range(first, first + count)

    def area(self, index: int) -> Rect:
        shown = self.shown
        step = min(CELL_STEP, (WIDTH - 8) // len(shown))
        cell = CELL._replace(width=step - (CELL_STEP - CELL.width))
        left = (WIDTH - len(shown) * step + step - cell.width) // 2
        return cell.moved(left + (index - shown.start) * step, 0)

    def draw(self, age: int) -> None:
        for index in self.shown:
            self._draw_cell(index, age)

    def _draw_cell(self, index: int, age: int) -> None:
        field, cell = self._field, self.area(index)
        char, colour = field.text[index : index + 1], INK
        if index == field.cursor:
            widgets.highlight(cell)
            colour, bob = BLACK, age // 20 % 2
            widgets.arrow(cell.centre_x, cell.y - 8 - bob, 0, -1, size=4)
            widgets.arrow(cell.centre_x, cell.bottom + 7 + bob, 0, 1, size=4)
        elif not char:
            widgets.panel(cell, NAVY[0], NAVY[3])
        elif char.isascii() or can_draw(char):
            widgets.panel(cell, BLUE[1] if field.offered else NAVY[3])
        else:
            widgets.panel(cell, RED[1], BAD)
        font = LARGE if LARGE.width(char) < cell.width else BOLD
        font.centre(cell.centre_x, cell.centre_y - font.height // 2, char, colour)
