"""The races on the stick, as a list to choose a replay from."""

from collections.abc import Sequence
from functools import lru_cache, partial

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BAD, BLACK, FAINT, GOOD, INK
from deckhand.gfx.text import BODY, BOLD
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.marks import RaceReview, seconds
from deckhand.onetwo.practice import KeptRace
from deckhand.onetwo.reel import RaceReel
from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.replay import RaceReplay
from deckhand.ui import widgets
from deckhand.ui.menu import Item, Menu

ROW_HEIGHT = 18
COLUMNS = {"Result": 166, "Time": 212, "Missed": 256, "To see": 300}  # their right edges


class KeptRaces(Menu):
    def __init__(self, ctx: Context, area: Rect) -> None:
        self.races = list(ctx.profile.practice.races)
        self.focused = False
        self._cells: list[Sequence[str]] = []
        items = [Item(_label(race), partial(_watch, ctx, race)) for race in self.races]
        super().__init__(ctx, items, area, ROW_HEIGHT)

    @property
    def reviewed(self) -> int:
        return len(self._cells)

    def review_another(self) -> None:
        """One race a tick: all at once would stall a browser."""
        if self.reviewed < len(self.races):
            self._cells.append(_cells(self.races[self.reviewed].reel))

    def draw(self) -> None:
        for label, x in COLUMNS.items():
            BODY.right(self.area.x + x, self.area.y - 15, label, FAINT)
        BODY.draw(self.area.x + 6, self.area.y - 15, "Newest first", FAINT)
        for index, row in self.rows():
            current = self.focused and index == self.index
            if current:
                widgets.highlight(row)
            label = BOLD.fit(self.items[index].label, 126)
            BOLD.draw(row.x + 6, row.y + 2, label, BLACK if current else INK)
            cells = self._cells[index] if index < self.reviewed else ()
            for x, cell in zip(COLUMNS.values(), cells, strict=False):
                colour = {"Won": GOOD, "Lost": BAD}.get(cell, INK)
                BODY.right(row.x + x, row.y + 3, cell, BLACK if current else colour)


def _watch(ctx: Context, race: KeptRace) -> None:
    ctx.nav.push(RaceReplay(ctx, race))


def _label(race: KeptRace) -> str:
    first, second = (sailor(key).name for key in race.sailors)
    names = {"endless": "Endless", "trial": "Time trial", "two players": f"{first} v {second}"}
    return names.get(race.kind, second)


@lru_cache(maxsize=16)
def _cells(reel: RaceReel) -> tuple[str, ...]:
    review = RaceReview(reel)
    result = "-" if reel.solo else {0: "Won", 1: "Lost", "draw": "Draw", None: "-"}[review.result]
    to_see = "-" if review.median is None else seconds(review.median)
    return result, format_time(reel.ticks), str(review.count("missed")), to_see
