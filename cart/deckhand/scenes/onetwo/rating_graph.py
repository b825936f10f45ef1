"""A rating's history, as a line over the bands of the titles."""

from collections.abc import Sequence
from itertools import pairwise

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, FAINT, GOLD, NAVY, RED, TEAL, WHITE
from deckhand.gfx.text import SMALL
from deckhand.onetwo.rating import TITLES

AXIS_WIDTH = 24
FEWEST_STEPS = 10  # so that a first race does not fill the whole width
MOST_DOTS = 31


def draw(area: Rect, history: Sequence[int]) -> None:
    plot = Rect(area.x + AXIS_WIDTH, area.y, area.width - AXIS_WIDTH, area.height)
    step = next(
        each for each in (100, 200, 500) if max(history) - min(history) <= 4 * each or each == 500
    )
    low, high = (min(history) - 60) // step * step, -((-max(history) - 60) // step) * step

    def y_of(points: int) -> int:
        return plot.bottom - 1 - (points - low) * (plot.height - 1) // (high - low)

    steps = max(FEWEST_STEPS, len(history) - 1)
    line = [
        (plot.x + race * (plot.width - 5) // steps, y_of(points))
        for race, points in enumerate(history)
    ]
    pyxel.rect(*plot, NAVY[0])
    edge = [
        (column, y + (next_y - y) * (column - x) // (next_x - x))
        for (x, y), (next_x, next_y) in pairwise(line)
        for column in range(x, next_x)
    ]
    for column, top in edge:
        pyxel.rect(column, top, 1, plot.bottom - top, TEAL[0])
        pyxel.rect(column, top, 1, min(6, plot.bottom - top), TEAL[1])
    for points in range(low, high + 1, step):
        pyxel.rect(plot.x, y_of(points), plot.width, 1, NAVY[2])
        SMALL.right(plot.x - 3, y_of(points) - 4, str(points), FAINT)
    for least, title in TITLES:
        if low < least < high and y_of(least) - 10 > plot.y:
            for x in range(plot.x, plot.right - 2, 6):
                pyxel.rect(x, y_of(least), 3, 1, TEAL[2])
            label = Rect(plot.x + 4, y_of(least) - 9, SMALL.width(title.upper()), SMALL.height)
            places = [label.moved(dx, 0) for dx in range(0, plot.width - label.width - 8, 16)]
            clear = (each for each in places if not any(each.inset(-3).contains(*p) for p in edge))
            if place := next(clear, None):
                SMALL.draw(place.x, place.y, title.upper(), TEAL[3])
    for (x, y), (next_x, next_y) in pairwise(line):
        pyxel.line(x, y + 1, next_x, next_y + 1, GOLD[2])
        pyxel.line(x, y, next_x, next_y, GOLD[3])
    if len(line) <= MOST_DOTS:
        for (x, y), (was, now) in zip(line[1:], pairwise(history), strict=True):
            pyxel.circ(x, y, 2, RED[3] if now < was else GOLD[4])
    for radius, colour in ((4, BLACK), (3, WHITE), (1, GOLD[2])):
        pyxel.circ(*line[-1], radius, colour)
