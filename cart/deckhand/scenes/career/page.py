"""What the record's three pages have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import pyxel

from deckhand.career.career import Career
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOLD, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.context import Context
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

SHEET = Rect(8, 41, 318, 210)
SIDE = Rect(332, 19, 140, 232)
TEXT = SIDE.inset(8)
ARROWS = Button.LEFT | Button.RIGHT | Button.UP | Button.DOWN


class RecordPage(ABC):
    title: str

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.cursor = 0
        self.since_move = 0  # in ticks

    @property
    def career(self) -> Career:
        return self.ctx.profile.career

    @property
    @abstractmethod
    def look(self) -> object:
        """All that `paint` depends on, besides the cursor."""

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def paint(self) -> None:
        """What is at rest."""

    @abstractmethod
    def draw_cursor(self) -> None:
        """What moves, over that."""

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    @abstractmethod
    def state(self) -> dict[str, object]: ...

    def move_to(self, cursor: int) -> None:
        if cursor != self.cursor:
            self.cursor, self.since_move = cursor, 0
            self.ctx.audio.play("cursor")

    def steer(self, cells: Sequence[Rect], columns: int) -> None:
        """One tick of a cursor on a full grid."""
        pad, pointer = self.ctx.pad, self.ctx.pointer
        row, column = divmod(self.cursor, columns)
        cursor = ((row + pad.step_y()) * columns + (column + pad.step_x()) % columns) % len(cells)
        if pointer.moved or pointer.down:
            under = (n for n, at in enumerate(cells) if pointer.hovered(at) or pointer.clicked(at))
            cursor = next(under, cursor)
        self.move_to(cursor)


def centred(y: int, text: str, colour: int = INK, within: Rect = TEXT) -> int:
    """Wrapped text. The result is the y beneath it."""
    for line in BODY.wrap(text, within.width):
        BODY.centre(within.centre_x, y, line, colour)
        y += BODY.height
    return y


def invite(area: Rect, heading: str, text: str) -> None:
    """What an empty page says, on a panel over what it will hold."""
    widgets.panel(area, edge=GOLD[1])
    BOLD.centre(area.centre_x, area.y + 7, heading, ACCENT)
    centred(area.y + 26, text, within=area.inset(10))


def figure_row(y: int, label: str, value: str, colour: int = INK) -> None:
    BODY.draw(TEXT.x, y, label, FAINT)
    BODY.right(TEXT.right, y, value, colour)


def divider(y: int) -> None:
    pyxel.rect(TEXT.x, y, TEXT.width, 1, NAVY[3])


def gauge(area: Rect, share: float, colour: int) -> None:
    pyxel.rect(*area, BLACK)
    pyxel.rect(*area.inset(1)._replace(width=round((area.width - 2) * share)), colour)
