"""The manager's buttons, and the cursor that moves among them and the profiles."""

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, FAINT, GREY, INK, NAVY
from deckhand.gfx.text import BOLD, SMALL
from deckhand.scenes.context import Context
from deckhand.ui import widgets
from deckhand.ui.menu import Item, moved

AREA = Rect(270, 167, 206, 87)
GAP = 5
WIDTHS = {1: (206,), 2: (103, 103), 3: (54, 61, 91)}  # by the number in a row
MOST_ROWS = 3


def boxes(count: int) -> list[Rect]:
    """Two to a row. The last row takes what is left."""
    rows = min(MOST_ROWS, -(-count // 2))
    height = AREA.height // rows
    laid = []
    for row in range(rows):
        x = AREA.x
        for width in WIDTHS[2 if row < rows - 1 else count - 2 * row]:
            laid.append(Rect(x, AREA.y + row * height, width - GAP, height - GAP))
            x += width
    return laid


def move_cursor(ctx: Context, boxes: list[Rect], index: int) -> int:
    """Left and right go along the boxes in order; up and down to the nearest of the next row."""
    before = index
    index = moved(index, len(boxes), ctx.pad.step_x(), ctx.pad)
    if step := ctx.pad.step_y():
        here, rows = boxes[index], sorted({box.y for box in boxes})
        y = rows[(rows.index(here.y) + step) % len(rows)]
        in_row = (other for other, box in enumerate(boxes) if box.y == y)
        index = min(in_row, key=lambda other: abs(boxes[other].centre_x - here.centre_x))
    for other, box in enumerate(boxes):
        if ctx.pointer.hovered(box) or ctx.pointer.clicked(box):
            index = other
    if index != before:
        ctx.audio.play("cursor")
    return index


def draw(box: Rect, item: Item, current: bool) -> None:
    widgets.panel(box, NAVY[1], NAVY[3])
    colours = (INK, FAINT) if item.enabled else (GREY[5], GREY[5])
    if current:
        widgets.highlight(box)
        colours = (BLACK if item.enabled else GREY[4], GREY[3])
    BOLD.centre(box.centre_x, box.centre_y - 12, item.label, colours[0])
    SMALL.centre(box.centre_x, box.centre_y + 2, item.note, colours[1])
