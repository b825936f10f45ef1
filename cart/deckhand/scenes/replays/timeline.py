"""The bar along the foot of the viewer: where we are, and where the review has marks."""

from collections.abc import Sequence

import pyxel

from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD, GREY
from deckhand.manifest import WIDTH
from deckhand.president.review import Remark
from deckhand.scenes.replays import marks
from deckhand.ui import widgets

AREA = Rect(0, widgets.STAGE.bottom - 14, WIDTH, 14)
TRACK = Rect(10, AREA.y + 6, WIDTH - 20, 3)
MARK_REACH = 7


class Timeline:
    def __init__(self, last: int) -> None:
        self._last = last
        self._dragging = False

    def pointed_at(self, pointer: Pointer, remarks: Sequence[Remark]) -> int | None:
        """The moment that the pointer clicks or drags to. A click near a mark lands on it."""
        self._dragging = pointer.clicked(AREA) or (self._dragging and pointer.down)
        if not self._dragging or not (pointer.moved or pointer.clicked(AREA)):
            return None
        if pointer.clicked(AREA):
            counts = [remark.move_count for remark in remarks]
            near = [count for count in counts if abs(self.x(count) - pointer.x) <= MARK_REACH]
            if near:
                return min(near, key=lambda count: abs(self.x(count) - pointer.x))
        return round((pointer.x - TRACK.x) * self._last / TRACK.width)

    def draw(self, move_count: int, remarks: Sequence[Remark]) -> None:
        pyxel.rect(*AREA, GREY[1])
        pyxel.rect(*TRACK, GREY[4])
        x = self.x(move_count)
        pyxel.rect(*TRACK._replace(width=x - TRACK.x), GOLD[2])
        signed = self.with_room(remarks, move_count)
        for remark in remarks:
            if remark not in signed:
                pip = Rect(self.x(remark.move_count) - 1, AREA.y + 3, 3, 9)
                pyxel.rect(*pip, marks.colour(remark.grade))
        for remark in signed:
            edge = ACCENT if remark.move_count == move_count else BLACK
            marks.draw(self.x(remark.move_count), AREA.y + 2, remark.grade, edge)
        if all(remark.move_count != move_count for remark in remarks):
            widgets.rounded(Rect(x - 2, AREA.y + 1, 5, 13), ACCENT)

    def with_room(self, remarks: Sequence[Remark], move_count: int) -> list[Remark]:
        """Where signs would overlap, the one on show keeps its own, and then the worst."""
        kept: list[Remark] = []
        for remark in sorted(remarks, key=lambda r: (r.move_count != move_count, -r.grade)):
            x = self.x(remark.move_count)
            if all(abs(x - self.x(other.move_count)) > marks.WIDTH for other in kept):
                kept.append(remark)
        return kept

    def x(self, move_count: int) -> int:
        return TRACK.x + TRACK.width * move_count // self._last
