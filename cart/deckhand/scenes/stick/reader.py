"""The picture of the stick in its reader: it slides out, its switch moves, its label is a gauge."""

from functools import cache
from math import ceil

import pyxel

from deckhand.console.stick.usage import (
    CRASH_REPORT,
    KEPT,
    OTHER_FILES,
    OTHER_PAGES,
    PUZZLES,
    SAVES,
    SKINS,
    SNAPSHOTS,
    TRIFLE,
    Usage,
    size_in_words,
)
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    BLACK,
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    GREY,
    MIST,
    ORANGE,
    PAPER,
    PINK,
    RED,
    WHITE,
)
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.ui import widgets
from deckhand.ui.tween import Glide

HOUSING = Rect(0, 165, 50, 86)
SEATED = Rect(22, 172, 204, 72)  # the stick, when it is in
TRAVEL = 36
# These are measured from the stick's own corner.
LABEL = Rect(62, 5, 130, 62)
GAUGE = Rect(67, 35, 120, 9)
SWITCH = Rect(38, 26, 14, 30)
KNOB_HEIGHT = 13
SHARES = {
    SAVES: ("Saves", GREEN[2]),
    SNAPSHOTS: ("Photos", ORANGE[2]),
    SKINS: ("Skins", PINK[2]),
    KEPT: ("Kept", BLUE[3]),
    PUZZLES: ("Puzzles", BLUE[3]),
    CRASH_REPORT: ("Report", BLUE[3]),
    OTHER_FILES: ("Other", BLUE[3]),
    OTHER_PAGES: ("Site", GREY[5]),
}
NAMED_SHARES = 3


class StickReader:
    def __init__(self, inserted: bool, protected: bool) -> None:
        self.usage: Usage | None = None  # as last seen
        self._stick = Glide(0, 0, rate=0.2)
        self._knob = Glide(0, 0, rate=0.4)
        self.update(inserted, protected)
        self._stick.arrive()
        self._knob.arrive()

    @property
    def body(self) -> Rect:
        return SEATED.moved(round(self._stick.x), 0)

    @property
    def switch(self) -> Rect:
        return SWITCH.moved(self.body.x, self.body.y).inset(-6)

    def update(self, inserted: bool, protected: bool) -> None:
        self._stick.aim(0 if inserted else TRAVEL, 0)
        self._knob.aim(0, 0 if protected else SWITCH.height - KNOB_HEIGHT - 2)
        self._stick.update()
        self._knob.update()

    def draw(self, lamp_lit: bool, trouble: str = "") -> None:
        """`trouble` is written in place of the free room."""
        x, y, width, height = self.body
        widgets.rounded(self.body.moved(2, 3), BLACK)
        pyxel.blt(x, y, _stick_art(), 0, 0, width, height, CLEAR)
        self._draw_knob(SWITCH.moved(x, y))
        _draw_gauge(GAUGE.moved(x, y), self.usage, trouble)
        pyxel.blt(HOUSING.x, HOUSING.y, _housing_art(), 0, 0, HOUSING.width, HOUSING.height, CLEAR)
        lamp = ORANGE[2:] if lamp_lit else (BLACK, ORANGE[0], ORANGE[1])
        for radius, colour in zip((5, 4, 1), lamp, strict=True):
            pyxel.circ(HOUSING.x + 19, HOUSING.y + 20, radius, colour)

    def _draw_knob(self, track: Rect) -> None:
        knob = Rect(track.x + 1, track.y + 1 + round(self._knob.y), track.width - 2, KNOB_HEIGHT)
        pyxel.rect(*knob, GREY[7])
        pyxel.rect(knob.x, knob.y, knob.width, 1, WHITE)
        for y in range(knob.y + 3, knob.bottom - 2, 3):
            pyxel.rect(knob.x + 2, y, knob.width - 4, 1, GREY[5])
        pyxel.rect(knob.x, knob.bottom - 1, knob.width, 1, GREY[5])


def _draw_gauge(gauge: Rect, usage: Usage | None, trouble: str) -> None:
    if not usage:
        BODY.draw(gauge.x, gauge.y - 13, "Not read yet", BLACK)
        return
    BOLD.right(gauge.right, gauge.y - 29, size_in_words(usage.capacity), GOLD[3])
    free = f"{size_in_words(usage.free)} free" if usage.free else "Room for saves only"
    BODY.draw(gauge.x, gauge.y - 13, trouble or free, RED[1] if trouble else BLACK)
    _draw_bar(gauge.inset(1), usage)
    for column, kind in enumerate(_named_kinds(usage)):
        name, colour = SHARES[kind]
        x = gauge.x + column * 42
        pyxel.rect(x, gauge.bottom + 4, 4, 5, colour)
        SMALL.draw(x + 6, gauge.bottom + 2, name, GREY[3])
        SMALL.draw(x, gauge.bottom + 11, size_in_words(usage.kinds.get(kind, 0)), GREY[3])


def _draw_bar(bar: Rect, usage: Usage) -> None:
    named = _named_kinds(usage)
    sizes = {kind: size for kind, size in usage.kinds.items() if size >= TRIFLE or kind in named}
    parts = [(sizes.get(kind, 0), colour) for kind, (_, colour) in SHARES.items()]
    parts.insert(1, (usage.held_back, GREEN[4]))
    whole = max(1, usage.capacity, sum(size for size, _ in parts))
    filled_to = bar.x
    for size, colour in parts:
        width = min(ceil(bar.width * size / whole), bar.right - filled_to)
        pyxel.rect(filled_to, bar.y, width, bar.height, colour)
        filled_to += width


def _named_kinds(usage: Usage) -> list[str]:
    """The saves and the two that take most, in the bar's order. Trifles give way to the usual."""
    weighty = [kind for kind, size in usage.kinds.items() if size >= TRIFLE]
    named = list(dict.fromkeys((SAVES, *weighty, SNAPSHOTS, SKINS)))[:NAMED_SHARES]
    return [kind for kind in SHARES if kind in named]


@cache
def _stick_art() -> pyxel.Image:
    width, height = SEATED.width, SEATED.height
    image = pyxel.Image(width, height)
    image.cls(BLACK)
    image.rect(1, 1, width - 2, height - 2, BLUE[3])
    image.rect(2, 2, width - 3, height - 3, BLUE[0])
    image.rect(2, 2, width - 4, height - 5, BLUE[1])
    for x in (0, width - 1):
        for y in (0, height - 1):
            image.pset(x, y, CLEAR)
    for corner, colour in ((12, BLUE[3]), (11, BLACK), (10, CLEAR)):  # the clipped corner
        image.tri(0, 0, corner, 0, 0, corner, colour)
    image.line(0, 11, 0, 14, BLACK)
    image.line(11, 0, 14, 0, BLACK)

    image.rect(1, 14, 23, 51, BLUE[0])
    for y in range(15, 64, 5):  # the ten contacts
        image.rect(3, y, 19, 4, GOLD[1])
        image.rect(3, y, 18, 3, GOLD[3])
        image.rect(4, y, 8, 1, GOLD[4])
    for x in (195, 198):  # ribs to grip it by
        image.rect(x, 10, 1, height - 21, BLUE[0])
        image.rect(x + 1, 10, 1, height - 21, BLUE[2])

    image.text(SWITCH.centre_x - 10, SWITCH.y - 16, "LOCK", MIST, SMALL.face)
    tip_x, tip_y = SWITCH.centre_x, SWITCH.y - 7
    image.tri(tip_x, tip_y, tip_x - 3, tip_y + 3, tip_x + 3, tip_y + 3, MIST)
    image.rect(*SWITCH.moved(0, 1), BLUE[2])
    image.rect(*SWITCH, BLACK)
    image.rect(SWITCH.x + 2, SWITCH.centre_y, SWITCH.width - 4, SWITCH.height // 2 - 2, RED[2])

    image.rect(*LABEL.inset(-1), BLUE[0])
    image.rect(*LABEL, PAPER[4])
    image.rect(*LABEL._replace(height=15), GREY[1])
    image.rect(LABEL.x, LABEL.y + 15, LABEL.width, 1, GOLD[2])
    image.text(GAUGE.x, LABEL.y + 4, "MEMORY STICK", MIST, SMALL.face)
    image.rect(*GAUGE, GREY[3])
    image.rect(*GAUGE.inset(1), PAPER[2])
    for eighth in range(1, 8):
        image.rect(GAUGE.x + eighth * GAUGE.width // 8, GAUGE.bottom - 3, 1, 2, PAPER[0])
    return image


@cache
def _housing_art() -> pyxel.Image:
    width, height = HOUSING.width, HOUSING.height
    image = pyxel.Image(width, height)
    image.cls(CLEAR)
    for inset, colour in ((0, BLACK), (1, GREY[6]), (2, GREY[3]), (3, GREY[2])):
        image.rect(0, inset, width - inset - 2, height - 2 * inset, colour)
        image.rect(0, inset + 2, width - inset, height - 2 * inset - 4, colour)
    image.rect(width - 8, 6, 8, height - 12, BLACK)  # the mouth
    image.rect(width - 7, 7, 4, height - 14, GREY[4])
    image.rect(width - 7, 7, 1, height - 14, GREY[6])
    image.circ(19, 20, 7, GREY[3])
    image.text(5, 30, "ACCESS", GREY[6], SMALL.face)
    for y in range(48, 74, 5):
        image.rect(6, y, 27, 2, BLACK)
        image.rect(6, y + 2, 27, 1, GREY[3])
    return image
