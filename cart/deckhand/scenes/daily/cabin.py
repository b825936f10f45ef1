"""Paints the cabin wall: the month's sheet, the streak's plates and a leaf of the tear-off pad."""

from datetime import date

import pyxel

from deckhand.daily.diary import Diary
from deckhand.daily.months import DayPlace, first_of, length_of
from deckhand.daily.rota import fixture_of
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    ACCENT,
    BLACK,
    FAINT,
    GOLD,
    GREY,
    INK,
    NAVY,
    PAPER,
    RED,
    TEAL,
    WHITE,
)
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL, font_to_fit, headline
from deckhand.scenes.daily import layout, sprites
from deckhand.scenes.daily.dates import WEEKDAYS, month_and_year
from deckhand.scenes.daily.layout import LEAF, SHEET
from deckhand.ui import widgets

SATURDAY = 5


def days_of(month: int) -> list[date]:
    first = first_of(month)
    return [first.replace(day=n + 1) for n in range(length_of(month))]


def cell_of(day: date) -> Rect:
    return layout.cell(day.replace(day=1).weekday() + day.day - 1)


def paint_month(diary: Diary, month: int, today: date, earlier: bool, later: bool) -> None:
    LARGE.centre(SHEET.centre_x, SHEET.y + 2, month_and_year(first_of(month)), INK, TEAL[0])
    for area, step, may in ((layout.EARLIER, -1, earlier), (layout.LATER, 1, later)):
        tip = area.centre_x + 10 * step
        widgets.arrow(tip, area.centre_y - 1, step, 0, ACCENT if may else TEAL[0], size=5)
    for column, name in enumerate(WEEKDAYS):
        cell, colour = layout.cell(column), RED[1] if column >= SATURDAY else GREY[3]
        SMALL.centre(cell.centre_x, cell.y - 10, name[:3].upper(), colour)
    for day in days_of(month):
        _paint_day(diary, day, today)


def _paint_day(diary: Diary, day: date, today: date) -> None:
    x, y, width, height = cell_of(day)
    placing, unfinished = diary.placing(day), diary.try_on(day)
    fill = GOLD[4] if day == today else PAPER[4] if day < today or placing else PAPER[3]
    pyxel.rect(x, y, width - 1, height - 1, fill)
    if placing:
        sprites.draw_small_stamp(placing, x + 9, y + 2)
    elif unfinished or day == today:
        SMALL.centre(x + width // 2, y + 14, "GO ON" if unfinished else "TODAY", RED[1])
    SMALL.draw(x + 1, y + 1, str(day.day), GREY[2] if day <= today else GREY[5])


def paint_plates(diary: Diary, today: date) -> None:
    main, *others = layout.PLATES
    headline(main.centre_x, main.y + 13, str(diary.streak(today)))
    SMALL.centre(main.centre_x, main.y + 24, "DAY STREAK", ACCENT)
    figures = (("BEST", diary.best_streak), ("DAYS", diary.days_played))
    for plate, (label, figure) in zip(others, figures, strict=True):
        SMALL.draw(plate.x + 6, plate.y + 7, label, FAINT)
        BOLD.right(plate.right - 6, plate.y + 4, str(figure))


def paint_leaf(day: date, placing: DayPlace | None) -> None:
    fixture, middle = fixture_of(day), LEAF.centre_x
    BOLD.centre(middle, LEAF.y + 4, WEEKDAYS[day.weekday()].upper(), WHITE, RED[0])
    _paint_number(day, middle - 31 * bool(placing), LEAF.y + 25)
    if placing:
        sprites.draw_large_stamp(placing, LEAF.right - 35, LEAF.y + 49)
    SMALL.centre(middle, LEAF.y + 80 - 3 * (not placing), month_and_year(day).upper(), GREY[4])
    font = font_to_fit(fixture.name, LEAF.width - 8, (LARGE, BOLD))
    font.centre(middle, LEAF.y + 101, fixture.name, NAVY[2])
    for row, line in enumerate(BODY.wrap(fixture.about, LEAF.width - 12)):
        BODY.centre(middle, LEAF.y + 121 + row * BODY.height, line, GREY[3])
    table = f"{fixture.rules.players} PLAYERS · {fixture.level.upper()}"
    SMALL.centre(middle, LEAF.bottom - 17, table, RED[1])


def _paint_number(day: date, middle: float, y: float) -> None:
    text, width = str(day.day), layout.DIGIT[0]
    for at, digit in enumerate(text):
        x = middle - len(text) * width // 2 + at * width
        sprites.draw_tile("digits", layout.DIGIT, int(digit), x, y, day.weekday() >= SATURDAY)


def draw_torn_leaf(day: date, along: float) -> None:
    """It drops off the foot of the screen."""
    dx, dy = -40 * along, 250 * along**2
    sprites.draw_whole("leaf", LEAF.x + dx, LEAF.y + dy)
    _paint_number(day, LEAF.centre_x + dx, LEAF.y + 25 + dy)


def paint_button(label: str, enabled: bool) -> None:
    area = layout.PLAY
    if enabled:
        widgets.panel(area, ACCENT, GOLD[1])
    else:
        widgets.panel(area, GREY[2], GREY[4])
    BOLD.centre(area.centre_x, area.y + 5, label, BLACK if enabled else FAINT)
