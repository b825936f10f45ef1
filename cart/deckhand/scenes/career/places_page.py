"""Places by rule set and level: a grid of small bar charts, and the chosen one in full."""

from collections.abc import Sequence

import pyxel

from deckhand.career.career import FIRST, OPPOSITION, PEOPLE, RULE_NAMES
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLUE, FAINT, GOLD, INK, NAVY, RED, TEAL
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.president.rules import HOUSE
from deckhand.scenes.career.page import (
    ARROWS,
    SHEET,
    SIDE,
    TEXT,
    RecordPage,
    centred,
    divider,
    gauge,
    invite,
)
from deckhand.scenes.context import Context
from deckhand.scenes.rules import presets
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import Glide
from deckhand.words import counted

ROWS = (*RULE_NAMES, None)  # None is the total
COLUMNS = (*OPPOSITION, None)
CELLS = [
    Rect(SHEET.x + 57 + 43 * column, SHEET.y + 16 + 27 * row + 2 * (not rules), 41, 25)
    for row, rules in enumerate(ROWS)
    for column in range(len(COLUMNS))
]
INVITATION = Rect(SHEET.x + 86, SHEET.y + 66, 198, 62)
BAND_NAMES = ("First", "Upper half", "Lower half", "Last")
BAND_COLOURS = (GOLD[3], TEAL[3], BLUE[2], RED[3])


class PlacesPage(RecordPage):
    title = "Places"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.cursor = len(CELLS) - 1
        self._frame = Glide(*CELLS[self.cursor][:2], rate=0.45)

    @property
    def look(self) -> object:
        return None

    def update(self) -> None:
        if self.career.games:
            self.steer(CELLS, len(COLUMNS))
        self._frame.aim(*CELLS[self.cursor][:2])
        self._frame.update()

    def paint(self) -> None:
        rules, against = _meaning(self.cursor)
        for level, area in zip(COLUMNS, CELLS, strict=False):
            colour = ACCENT if level == against else FAINT
            SMALL.centre(area.centre_x, SHEET.y + 5, (level or "all").upper(), colour)
        for name, area in zip(ROWS, CELLS[:: len(COLUMNS)], strict=True):
            label = "All" if not name else "House" if name == HOUSE else presets.look_of(name).label
            BODY.draw(SHEET.x + 7, area.y + 6, label, ACCENT if name == rules else INK)
        for index, area in enumerate(CELLS):
            _paint_cell(area, self.career.bands(*_meaning(index)), None in _meaning(index))
        if not self.career.games:
            invite(
                INVITATION,
                "A clean slate",
                "Each game that you finish raises a bar in this grid.",
            )
        self._paint_chosen(rules, against)

    def _paint_chosen(self, rules: str | None, against: str | None) -> None:
        look, x = presets.look_of(rules or "classic"), SIDE.centre_x
        presets.draw_picture(look.picture, SIDE.x, SIDE.y + 2)
        pyxel.rectb(SIDE.x, SIDE.y + 2, SIDE.width, presets.PICTURE_HEIGHT, NAVY[4])
        BOLD.centre(x, SIDE.y + 77, look.label if rules else "All rules", ACCENT)
        whom = "people only" if against == PEOPLE else f"{against} bots" if against else "anybody"
        BODY.centre(x, SIDE.y + 90, f"against {whom}", FAINT)
        divider(SIDE.y + 106)
        bands = self.career.bands(rules, against)
        if not (games := sum(bands)):
            below = centred(SIDE.y + 116, "No games here yet.")
            how = "Matches, the tour, the daily deal and Link all count."
            if against == PEOPLE:
                how = "Fill a table with friends, at Party or over Link."
            elif against:
                how = f"Take on a table whose weakest bot is {against}."
            centred(below + 8, how, FAINT)
            return
        headline(TEXT.x + 22, SIDE.y + 122, f"{round(100 * bands[FIRST] / games)}%")
        BODY.draw(TEXT.x + 48, SIDE.y + 110, "won, of", FAINT)
        BODY.draw(TEXT.x + 48, SIDE.y + 122, BODY.fit(counted(games, "game"), TEXT.width - 44))
        for band, times in enumerate(bands):
            y = SIDE.y + 141 + 21 * band
            BODY.draw(TEXT.x, y, BAND_NAMES[band], BAND_COLOURS[band] if band != 2 else BLUE[3])
            BODY.right(TEXT.right, y, str(times))
            gauge(Rect(TEXT.x, y + 12, TEXT.width, 6), times / games, BAND_COLOURS[band])

    def draw_cursor(self) -> None:
        if not self.career.games:
            return
        x, y, (_, _, width, height) = round(self._frame.x), round(self._frame.y), CELLS[0]
        pyxel.rectb(x - 1, y - 1, width + 2, height + 2, ACCENT)
        pyxel.rectb(x, y, width, height, GOLD[1])

    def hints(self) -> list[Hint]:
        return [Hint(ARROWS, "Rules and level")] if self.career.games else []

    def state(self) -> dict[str, object]:
        rules, against = _meaning(self.cursor)
        return {"rules": rules, "level": against, "places": self.career.bands(rules, against)}


def _meaning(index: int) -> tuple[str | None, str | None]:
    row, column = divmod(index, len(COLUMNS))
    return ROWS[row], COLUMNS[column]


def _paint_cell(area: Rect, bands: Sequence[int], is_total: bool) -> None:
    """The bars stand in the order of the places, so they read without their colours."""
    widgets.rounded(area, NAVY[2] if is_total else NAVY[0])
    games, floor = sum(bands), area.bottom - 3
    for band, times in enumerate(bands):
        height = max(2, 12 * times // max(bands)) if times else 1
        colour = BAND_COLOURS[band] if times else NAVY[2 + is_total]
        pyxel.rect(area.x + 5 + 8 * band, floor - height, 7, height, colour)
    if games:
        SMALL.centre(area.centre_x, area.y + 1, str(games) if games < 10**5 else "99999+")
