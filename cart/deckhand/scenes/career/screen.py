"""Your record: three pages under tabs."""

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, FAINT, NAVY
from deckhand.gfx.still import Still
from deckhand.gfx.text import BOLD
from deckhand.scenes.career.accuracy_page import AccuracyPage
from deckhand.scenes.career.medals_page import MedalsPage, draw_new_dot
from deckhand.scenes.career.page import SHEET, SIDE, RecordPage
from deckhand.scenes.career.places_page import PlacesPage
from deckhand.scenes.context import Context
from deckhand.scenes.menus.base import MenuScene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.words import counted

TABS = [Rect(SHEET.x + 107 * index, 19, 104, 18) for index in range(3)]


class RecordScreen(MenuScene):
    name = "record"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._pages = (MedalsPage(ctx), PlacesPage(ctx), AccuracyPage(ctx))
        self._tab = 0
        self._still = Still()

    @property
    def page(self) -> RecordPage:
        return self._pages[self._tab]

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        stepped = (self._tab + pad.step(Button.L, Button.R)) % len(TABS)
        tab = next((index for index, area in enumerate(TABS) if pointer.clicked(area)), stepped)
        if pad.pressed(Button.SQUARE):
            self.back()
        elif tab != self._tab:
            self._tab = tab
            self.page.since_move = 0
            self.ctx.audio.play("page")
        else:
            self.page.since_move += 1
            self.page.update()

    def on_close(self) -> None:
        if self.page.career.unseen:
            self.page.career.unseen.clear()
            self.ctx.save()

    def draw(self) -> None:
        page = self.page
        self._still.draw((self._tab, page.cursor, page.look, page.career.games), self._paint)
        page.draw_cursor()

    def _paint(self) -> None:
        career = self.page.career
        widgets.backdrop()
        games = f"{counted(career.games, 'game')} of President" if career.games else ""
        widgets.top_bar("YOUR RECORD", " · ".join(filter(None, (self.ctx.prefs.name, games))))
        for area, page in zip(TABS, self._pages, strict=True):
            if page is self.page:
                widgets.highlight(area)
            else:
                widgets.panel(area, NAVY[0], NAVY[3])
            BOLD.centre(
                area.centre_x, area.y + 2, page.title, BLACK if page is self.page else FAINT
            )
        if career.unseen and self._tab:
            draw_new_dot(TABS[0].right - 3, TABS[0].y + 2)
        widgets.panel(SHEET)
        widgets.panel(SIDE)
        self.page.paint()

    def hints(self) -> list[Hint]:
        return [Hint(Button.L | Button.R, "Page"), *self.page.hints(), Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return {"page": self.page.title, "games": self.page.career.games, **self.page.state()}
