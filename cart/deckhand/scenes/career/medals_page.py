"""The achievements, as medals on shelves, with the chosen one held up beside them."""

import pyxel

from deckhand.career.achievements import Achievement, achievements, count_earned
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    ACCENT,
    BLACK,
    FAINT,
    GOLD,
    GOOD,
    INK,
    NAVY,
    RED,
    TEAL,
    WHITE,
    WOOD,
)
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.save.honours import figures_of
from deckhand.scenes.career import medal_art
from deckhand.scenes.career.page import ARROWS, SHEET, SIDE, TEXT, RecordPage, centred, gauge
from deckhand.scenes.context import Context
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import Glide, lerp, overshoot, progress

COLUMNS = 8
SHELF_HEIGHT = 51
SPOTLIGHT = Rect(SIDE.x + 1, SIDE.y + 3, SIDE.width - 2, 76)
POP_TICKS = 10


def cell(index: int) -> Rect:
    row, column = divmod(index, COLUMNS)
    return Rect(SHEET.x + 7 + 38 * column, SHEET.y + 3 + SHELF_HEIGHT * row, 38, 39)


def draw_new_dot(x: int, y: int) -> None:
    for radius, colour in ((4, BLACK), (3, WHITE), (2, RED[3])):
        pyxel.circ(x, y, radius, colour)


class MedalsPage(RecordPage):
    title = "Achievements"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._cells = [cell(index) for index in range(len(achievements()))]
        new = (n for n, each in enumerate(achievements()) if each.id in self.career.unseen)
        self.cursor = next(new, 0)
        self._frame = Glide(*self._cells[self.cursor][:2], rate=0.45)

    @property
    def chosen(self) -> Achievement:
        return achievements()[self.cursor]

    @property
    def look(self) -> object:
        return len(self.career.earned), tuple(self.career.feats.values())

    def update(self) -> None:
        self.steer(self._cells, COLUMNS)
        self._frame.aim(*self._cells[self.cursor][:2])
        self._frame.update()

    def paint(self) -> None:
        career, figures, everything = self.career, figures_of(self.ctx.profile), achievements()
        for first in range(0, len(everything), COLUMNS):
            self._paint_shelf(self._cells[first].bottom, everything[first : first + COLUMNS])
        for each, area in zip(everything, self._cells, strict=True):
            earned, done = each.id in career.earned, each.progress(figures)
            medal_art.draw(each, area.centre_x, area.y + 19, earned)
            if done and not earned:
                gauge(Rect(area.x + 6, area.bottom - 6, 26, 4), done / each.goal, TEAL[3])
            if each.id in career.unseen:
                draw_new_dot(area.right - 7, area.y + 7)
        self._paint_chosen(self.chosen.progress(figures))
        earned_count = count_earned(career)
        SMALL.draw(TEXT.x, SIDE.bottom - 21, "MEDALS", FAINT)
        SMALL.right(TEXT.right, SIDE.bottom - 21, f"{earned_count} OF {len(everything)}", ACCENT)
        whole = Rect(TEXT.x, SIDE.bottom - 12, TEXT.width, 6)
        gauge(whole, earned_count / len(everything), ACCENT)

    def _paint_shelf(self, y: int, held: tuple[Achievement, ...]) -> None:
        x, width = SHEET.x + 3, SHEET.width - 6
        pyxel.rect(x, y - 39, width, 6, NAVY[0])
        for top, height, colour in ((-3, 3, WOOD[3]), (0, 1, WOOD[4]), (1, 10, WOOD[2])):
            pyxel.rect(x, y + top, width, height, colour)
        pyxel.rect(x, y + 11, width, 1, WOOD[0])
        count = sum(each.id in self.career.earned for each in held)
        SMALL.draw(x + 6, y + 2, held[0].shelf.upper(), GOLD[4])
        SMALL.right(x + width - 6, y + 2, f"{count}/{len(held)}", GOLD[4] if count else WOOD[5])

    def _paint_chosen(self, done: int) -> None:
        chosen, fill = self.chosen, self.ctx.words.fill
        earned = chosen.id in self.career.earned
        x, y = SPOTLIGHT.centre_x, SPOTLIGHT.centre_y
        for angle in range(0, 360 if earned else 0, 30):
            tips = [(x + 66 * pyxel.cos(a), y + 38 * pyxel.sin(a)) for a in (angle - 7, angle + 7)]
            pyxel.tri(x, y, *tips[0], *tips[1], NAVY[3])
        pyxel.circ(x, y, 35, NAVY[4] if earned else NAVY[0])
        BOLD.centre(x, SPOTLIGHT.bottom, chosen.name, ACCENT if earned else INK)
        below = centred(SPOTLIGHT.bottom + 15, fill(chosen.about))
        centred(below + 4, fill(chosen.tip), FAINT)
        y = SIDE.bottom - 40
        if earned:
            is_new = chosen.id in self.career.unseen
            widgets.tag(x, y + 2, "JUST EARNED" if is_new else "EARNED", BLACK, GOOD, SMALL)
        elif chosen.goal > 1:
            gauge(Rect(TEXT.x + 12, y, TEXT.width - 24, 14), done / chosen.goal, TEAL[1])
            BODY.centre(x, y + 1, f"{done} of {chosen.goal}", INK, BLACK)
        else:
            widgets.tag(x, y + 2, "NOT YET EARNED", FAINT, NAVY[0], SMALL)

    def draw_cursor(self) -> None:
        x, y = round(self._frame.x), round(self._frame.y)
        pyxel.circb(x + 19, y + 19, 18, WHITE if self.since_move % 50 < 35 else ACCENT)
        pyxel.circb(x + 19, y + 19, 17, ACCENT)
        along = progress(self.since_move, POP_TICKS)
        scale = lerp(1.4, 2, overshoot(along)) if along < 1 else 2
        # In colour even before it is earned, to show what there is to win.
        medal_art.draw(self.chosen, SPOTLIGHT.centre_x, SPOTLIGHT.centre_y, scale=scale)

    def hints(self) -> list[Hint]:
        return [Hint(ARROWS, "Medal")]

    def state(self) -> dict[str, object]:
        chosen = self.chosen
        return {
            "medal": chosen.id,
            "progress": [chosen.progress(figures_of(self.ctx.profile)), chosen.goal],
            "earned": list(self.career.earned),
            "new": list(self.career.unseen),
        }
