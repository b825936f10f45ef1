"""The keyboard on the screen: a page of keys, a tab for each page, and the keys that act."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, GREEN, INK, MIST, NAVY
from deckhand.gfx.text import BOLD
from deckhand.scenes.menus.key_pages import LATIN, PAGES, KeyPage, cased, key_face
from deckhand.ui import widgets

KEYS = Rect(50, 124, 364, 126)
WIDE_KEYS = KEYS._replace(x=6, width=KEYS.right - 6)  # where there are no tabs
CASE_KEY, DELETE_KEY, PASTE_KEY, CANCEL_KEY = (
    Rect(418, KEYS.y + 24 * row, 56, 23) for row in range(4)
)
DONE_KEY = Rect(418, KEYS.y + 96, 56, 30)


def key_area(place: int, page: KeyPage = LATIN, keys: Rect = KEYS) -> Rect:
    row, column = divmod(place, page.columns)
    left, right = (keys.width * edge // page.columns for edge in (column, column + 1))
    top, bottom = (keys.height * edge // len(page.rows) for edge in (row, row + 1))
    return Rect(keys.x + left, keys.y + top, right - left - 2, bottom - top - 2)


def tab_area(page: KeyPage) -> Rect:
    return Rect(6, KEYS.y + 21 * PAGES.index(page), 38, 19)


class ScreenKeys:
    """The page follows the text's cursor, until the player has chosen one."""

    def __init__(self, pages: Sequence[KeyPage]) -> None:
        self.pages = pages
        self.page = pages[0]
        self._chosen = False
        self._area = KEYS if self._tabs else WIDE_KEYS

    def follow(self, char: str) -> None:
        if not self._chosen:
            holding = (page for page in (self.page, *self.pages) if page.place_of(char) is not None)
            self.page = next(holding, self.page)

    def choose(self, page: KeyPage) -> None:
        self.page, self._chosen = page, True

    def turn(self) -> None:
        self.choose(self.pages[(self.pages.index(self.page) + 1) % len(self.pages)])

    def clicked_key(self, pointer: Pointer, capitals: bool) -> str:
        """What it types, or ""."""
        for place, key in enumerate(self.page.wheel):
            if pointer.clicked(key_area(place, self.page, self._area).inset(-1)):
                return key_face(key, capitals)
        return ""

    def clicked_tab(self, pointer: Pointer) -> KeyPage | None:
        return next((tab for tab in self._tabs if pointer.clicked(tab_area(tab).inset(-1))), None)

    @property
    def _tabs(self) -> Sequence[KeyPage]:
        return self.pages if len(self.pages) > 1 else ()

    def draw(self, char: str, capitals: bool, can_cancel: bool) -> None:
        """The key of `char` is lit."""
        page, (x, y, width, height) = self.page, self._area
        pyxel.blt(x, y, _painted(page, capitals, self._area), 0, 0, width, height, CLEAR)
        if (place := page.place_of(char)) is not None:
            key = key_area(place, page, self._area)
            widgets.highlight(key)
            cap = _cap(page.wheel[place], capitals, key)
            BOLD.centre(key.centre_x, key.centre_y - 6, cap, BLACK)
        for tab in self._tabs:
            area, is_open = tab_area(tab), tab is page
            widgets.panel(area.inset(1), *((NAVY[3], ACCENT) if is_open else (NAVY[0], NAVY[3])))
            BOLD.centre(area.centre_x, area.y + 3, tab.tab, ACCENT if is_open else MIST)
        other_case = "".join(cased(letter, not capitals) for letter in page.tab)
        labels = {CASE_KEY: other_case, DELETE_KEY: "Delete", PASTE_KEY: "Paste"}
        labels |= {CANCEL_KEY: "Cancel"} if can_cancel else {}
        for key, label in (labels | {DONE_KEY: "Done"}).items():
            fill, edge = (GREEN[1], GREEN[2]) if key is DONE_KEY else (NAVY[3], NAVY[4])
            widgets.panel(key._replace(height=key.height - 2), fill, edge)
            BOLD.centre(key.centre_x, key.centre_y - 7, label)


def _cap(key: str, capitals: bool, area: Rect) -> str:
    space = "spc" if BOLD.width("spc") < area.width - 2 else "sp"
    return space if key == " " else BOLD.drawable(key_face(key, capitals))


@lru_cache(maxsize=4)
def _painted(page: KeyPage, capitals: bool, keys: Rect) -> pyxel.Image:
    image = pyxel.Image(keys.width, keys.height)
    image.cls(CLEAR)
    for place, key in enumerate(page.wheel):
        x, y, width, height = area = key_area(place, page, keys._replace(x=0, y=0))
        for drop, colour in ((1, BLACK), (0, NAVY[3])):
            image.rect(x + 1, y + drop, width - 2, height, colour)
            image.rect(x, y + 1 + drop, width, height - 2, colour)
        image.rect(x + 1, y, width - 2, 1, NAVY[4])
        cap = _cap(key, capitals, area)
        image.text(area.centre_x - BOLD.width(cap) // 2, area.centre_y - 6, cap, INK, BOLD.face)
    return image
