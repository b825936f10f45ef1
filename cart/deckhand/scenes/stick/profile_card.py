"""One profile in the manager: its icon, name, date and size, as the stick's own files give them."""

from functools import cache, lru_cache

import pyxel

from deckhand.console.stick.device import size_in_words
from deckhand.gfx import picture, png
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, CLEAR, FAINT, GOOD, GREY, INK, MIST, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL
from deckhand.save.slot import ICON_SIZE, Slot
from deckhand.ui import widgets

WIDTH, HEIGHT = ICON_SIZE[0] + 6, 138
DETAIL_LINES = 3


def status(slot: Slot | None) -> str:
    if not slot:
        return "no stick"
    if slot.newer:
        return "newer version"
    if slot.empty:
        return "missing" if slot.lost else "empty"
    return "saved" if slot.newest else "damaged"


def draw(area: Rect, number: int, slot: Slot | None, in_play: bool, current: bool) -> None:
    if current:
        area = area.moved(0, -2)
        widgets.panel(area.inset(-1), ACCENT, ACCENT)
    widgets.panel(area, NAVY[2] if current else NAVY[1], ACCENT if current else NAVY[3])
    frame = Rect(area.x + 3, area.y + 3, *ICON_SIZE)
    words = Rect(frame.x + 3, frame.bottom + 2, frame.width - 6, area.bottom - frame.bottom)
    if slot and slot.newest and not slot.newer:
        _draw_icon(frame, slot.icon)
        _draw_label(words, slot)
    else:
        _draw_vacancy(frame, words, status(slot), in_play)
    widgets.rounded(Rect(frame.x - 1, frame.y - 1, 15, 16), ACCENT if current else NAVY[3])
    BOLD.draw(frame.x + 3, frame.y, str(number + 1), BLACK if current else INK)
    if in_play:
        widgets.tag(frame.right - 25, frame.bottom - 13, "IN PLAY", BLACK, GOOD, SMALL)


def _draw_icon(frame: Rect, icon: bytes | None) -> None:
    pyxel.rect(*frame, NAVY[0])
    if icon:
        pyxel.blt(frame.x, frame.y, _decoded(icon), 0, 0, frame.width, frame.height, CLEAR)
    else:
        BODY.centre(frame.centre_x, frame.centre_y - 6, "Icon damaged", BAD)


@lru_cache(maxsize=3)
def _decoded(icon: bytes) -> pyxel.Image:
    return picture.to_image(png.decode(icon))


def _draw_label(words: Rect, slot: Slot) -> None:
    assert slot.newest
    title, detail = (slot.label.title, slot.label.detail) if slot.label else (slot.name, "")
    BOLD.squeeze(words.x, words.y, title, words.width - 44)
    BODY.right(words.right, words.y + 1, size_in_words(slot.size), FAINT)
    BODY.draw(words.x, words.y + 13, f"{slot.newest.saved_at:%Y-%m-%d %H:%M}", ACCENT)
    lines = ["A file is damaged.", "The next save repairs it."] if slot.damage else []
    for row, line in enumerate((lines or detail.splitlines())[:DETAIL_LINES]):
        colour = BAD if slot.damage else MIST
        SMALL.draw(words.x, words.y + 26 + row * 8, SMALL.fit(line, words.width), colour)


def _draw_vacancy(frame: Rect, words: Rect, why: str, in_play: bool) -> None:
    mark, text = {
        "no stick": ("", "Insert the stick to see its saves."),
        "empty": ("+", "Saved as you play." if in_play else "Room for a new player."),
        "newer version": ("!", "Kept untouched for a newer Deckhand."),
        "missing": ("!", "Both copies of its save have gone."),
        "damaged": ("!", "Neither copy opens."),
    }[why]
    pyxel.blt(frame.x, frame.y, _dashed_frame(), 0, 0, *ICON_SIZE)
    if mark:
        pyxel.circ(frame.centre_x, frame.centre_y, 13, NAVY[2])
        LARGE.centre(frame.centre_x + 1, frame.centre_y - 7, mark, BAD if mark == "!" else GREY[7])
    BOLD.draw(words.x, words.y, why.capitalize(), BAD if mark == "!" else FAINT)
    BODY.paragraph(words.x, words.y + 14, text, words.width, FAINT)


@cache
def _dashed_frame() -> pyxel.Image:
    image = pyxel.Image(*ICON_SIZE)
    image.cls(NAVY[0])
    for x in range(5, image.width - 6, 6):
        for y in (4, image.height - 5):
            image.rect(x, y, 3, 1, NAVY[3])
    for y in range(6, image.height - 6, 6):
        for x in (4, image.width - 5):
            image.rect(x, y, 1, 3, NAVY[3])
    return image
