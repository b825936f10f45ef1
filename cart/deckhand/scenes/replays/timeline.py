"""The bar along the foot of the viewer: where we are, and where the review has marks."""

import pyxel

from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD, GREY, ORANGE, RED, WHITE
from deckhand.gfx.text import BODY
from deckhand.manifest import WIDTH
from deckhand.president.review import Remark, Review
from deckhand.ui import widgets

AREA = Rect(0, widgets.STAGE.bottom - 14, WIDTH, 14)
TRACK = Rect(10, AREA.y + 6, WIDTH - 20, 3)
MARK_REACH = 7


class Timeline:
    def __init__(self, last: int, review: Review) -> None:
        self._last = last
        self._review = review
        self._dragging = False

    def pointed_at(self, pointer: Pointer) -> int | None:
        """The moment that the pointer clicks or drags to. A click near a mark lands on it."""
        self._dragging = pointer.clicked(AREA) or (self._dragging and pointer.down)
        if not self._dragging or not (pointer.moved or pointer.clicked(AREA)):
            return None
        if pointer.clicked(AREA):
            marks = [remark.move_count for remark in self._review.remarks]
            near = [count for count in marks if abs(self._x(count) - pointer.x) <= MARK_REACH]
            if near:
                return min(near, key=lambda count: abs(self._x(count) - pointer.x))
        return round((pointer.x - TRACK.x) * self._last / TRACK.width)

    def draw(self, move_count: int) -> None:
        pyxel.rect(*AREA, GREY[1])
        pyxel.rect(*TRACK, GREY[2])
        pyxel.rect(*TRACK._replace(width=self._x(self._review.moves_seen) - TRACK.x), GREY[4])
        x = self._x(move_count)
        pyxel.rect(*TRACK._replace(width=x - TRACK.x), GOLD[2])
        widgets.rounded(Rect(x - 2, AREA.y + 1, 5, 13), ACCENT)
        for remark in self._review.remarks:
            current = remark.move_count == move_count
            draw_mark(self._x(remark.move_count), AREA.y + 2, remark, ACCENT if current else BLACK)

    def _x(self, move_count: int) -> int:
        return TRACK.x + TRACK.width * move_count // self._last


def draw_mark(x: int, y: int, remark: Remark, edge: int = BLACK) -> None:
    """As in chess: ? for a mistake, ?? for a blunder."""
    text, fill, ink = ("??", RED[2], WHITE) if remark.blunder else ("?", ORANGE[3], BLACK)
    area = Rect(x - 7, y, 15, 11)
    widgets.rounded(area.inset(-1), edge)
    widgets.rounded(area, fill)
    BODY.centre(x + 1, y - 1, text, ink)
