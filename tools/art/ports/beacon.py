"""Last Light: a lighthouse's lamp room, in a storm."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT, far_edge
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    box,
    curve,
    dithered,
    moved,
    oval,
    paired,
    poly,
    repeated,
    star,
    stroke,
    threshold,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y
from tools.art.scenery import props, weather


def wall() -> Easel:
    art = kit.sky((p.GREY[1], p.GREY[2], p.GREY[3], p.GREY[4]), 54)
    kit.light(art, 350, 36, 30, art.whole)
    for x in range(20, WIDTH, 66):
        weather.cloud(art, x, 27 + x % 7, 74, (p.GREY[4], p.GREY[3], p.GREY[1]))
    for y, colour in ((54, p.TEAL[0]), (61, p.TEAL[1]), (72, p.TEAL[0])):
        swell: Shape = set()
        for x in range(WIDTH):
            swell |= box(x, y - round(7 * ((x + 5 * y) % 34 / 34) ** 2), 1, 20)
        art.fill(swell, colour)
        art.fill(swell - moved(swell, 0, 1) | dithered(swell - moved(swell, -2, 3), 0.3), p.TEAL[4])
    art.inked(poly("353,20 358,20 351,33 357,32 343,55 348,38 343,39"), p.WHITE, p.BLUE[3])
    art.fill(curve("354,34 364,40! 362,45! 369,50", "349,28 339,32! 335,41"), p.BLUE[4])
    for x, y in kit.scattered(190, box(0, 14, WIDTH, 66)):
        art.tint(curve(f"{x},{y} {x - 3},{y + 6}"), 1)
    for x, y in art.whole:
        away = abs(x - 131)
        if abs(y - 42) < 3 + away / 9 and threshold(x, y) < 0.95 - away / 170:
            art.pixels[x, y] = p.GOLD[4] if away < 50 else p.GOLD[3]
    bars = repeated(box(-1, 14, 3, 86), 13, 40) - box(100, 0, 60, ROOM_HEIGHT)
    art.solid(bars - box(340, 0, 30, ROOM_HEIGHT), p.GREY[2], 1)
    sill = {(x, far_edge(x) - down) for x in range(WIDTH) for down in range(5)}
    art.solid(sill | box(0, 12, WIDTH, 6), p.RED[1], 1)
    art.fill(repeated(box(3, 15, 1, 1), 60, 8), p.RED[3])
    _lens(art, 131, 42)
    props.gauge(art, 459, 44, 10)
    props.lifebuoy(art, 18, 68, 10)
    return art


def _lens(art: Easel, x: int, y: int) -> None:
    glass = oval(x, y, 20, 26) & box(0, y - 21, WIDTH, 42)
    art.inked(glass, p.GOLD[3], p.GOLD[0])
    art.fill(kit.where(glass, lambda _, down: down % 3 == 0), p.GOLD[1])
    art.fill(glass - moved(glass, 3, 0) - repeated(box(0, 0, WIDTH, 1), 30, 0, 3), p.TEAL[4])
    for radius, colour in (
        (14, p.GOLD[1]),
        (13, p.GOLD[4]),
        (10, p.GOLD[2]),
        (9, p.GOLD[4]),
        (6, p.WHITE),
    ):
        art.fill(oval(x, y, radius), colour)
    art.fill(star(x, y, 19, 2.5, 4), p.WHITE)
    art.solid(
        box(x - 13, y - 24, 26, 3) | box(x - 15, y + 21, 30, 3) | box(x - 9, y + 24, 18, 8),
        p.GOLD[2],
        1,
    )


def rail() -> Easel:
    art = rooms.rail((p.GOLD[0], p.GOLD[4], p.GOLD[3], p.GOLD[2], p.GOLD[2], p.GOLD[1], p.GOLD[0]))
    for x, y in kit.along_rail(20, 3):
        art.fill(box(x, y, 2, 2), p.GOLD[0])
    return art


def cloth() -> Easel:
    """Slate, inlaid with the rings and the beams of the lamp."""
    art = kit.ground(p.TEAL[0])
    beams = kit.where(
        art.whole, lambda x, y: (math.atan2((y - Y) * 2, x - X) * 12 / math.tau + 0.25) % 1 < 0.5
    )
    art.fill(dithered(beams), p.TEAL[1])
    art.fill(oval(X, Y, 134, 66), p.TEAL[0])
    for step in range(1, 7):
        across, down = 134 - 17 * step, 66 - 8.4 * step
        art.fill(kit.hoop(across, down), p.TEAL[1])
        art.fill(dithered(kit.hoop(across - 1, down - 1, 2)), p.NAVY[0])
    art.fill(kit.hoop(141, 73) | kit.hoop(135, 67), kit.DULL_GOLD)
    for _, x, y in kit.around(64, 137.5, 69.5):
        art.fill(oval(x, y, 1.1), kit.DULL_GOLD)
    kit.lamplit(art)
    things = Easel(WIDTH, HEIGHT)
    for tube, width, colour in (
        ("60,136 78,129", 4, p.GOLD[2]),
        ("44,142 64,134", 6, p.GOLD[2]),
        ("26,149 46,141", 8, p.WOOD[3]),
    ):
        things.solid(stroke(tube, width), colour, 1)
    things.solid(oval(25, 149, 3, 4.5), p.BLUE[3], 1)
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.NAVY[0], p.NAVY[2], p.NAVY[2], p.NAVY[3])
    beam = paired(poly("18,15 0,7 0,23"), 18)
    art.fill(dithered(beam) | beam & oval(18, 15, 10), p.GOLD[3])
    tower = art.solid(paired(poly("18,19 14,19 12,44 18,44"), 18), p.WHITE, 2, 0)
    art.fill(kit.where(tower, lambda x, y: (y + x // 3) // 5 % 2), p.RED[2])
    art.fill(box(15, 12, 6, 6), p.WHITE)
    art.solid(paired(poly("18,7 13,12 18,12"), 18) | box(13, 18, 10, 1), p.RED[2], 0)
    for x in range(2, 36, 8):
        art.inked(oval(x, 46, 5, 4), p.TEAL[1], p.TEAL[4])
    return kit.card_back(art, p.MIST, p.GOLD[2])
