"""Lantern Bay: a tea house, with paper lanterns and blossom."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    outline,
    oval,
    paired,
    placed,
    poly,
    repeated,
    stroke,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y
from tools.art.scenery import weather


def wall() -> Easel:
    art = kit.sky((p.PURPLE[0], p.PURPLE[1], p.PURPLE[2], p.PINK[2], p.ORANGE[4]), 56)
    peak = blob("300,57! 332,44 345,31! 355,31! 368,44 400,57!")
    art.model(peak, p.PURPLE[1], 4, 0)
    art.model(kit.where(peak, lambda x, y: y < 38 + abs(x % 6 - 3)), p.PINK[4], 2, 0)
    weather.sea(art, box(0, 56, WIDTH, 44), weather.DUSK_SEA)
    for x, y in kit.scattered(34, box(90, 58, 300, 10)):
        art.model(box(x, y, 2, 2), p.GOLD[3], 0)
        art.fill(box(x, y + 3, 2, 1), p.ORANGE[2])
    art.model(oval(132, 42, 13), p.GOLD[4], 0)
    for tier in range(3):
        y, half = 54 - 7 * tier, 13 - 2.5 * tier
        art.fill(box(126 + tier, y, 12 - 2 * tier, 6), p.RED[1])
        art.fill(box(131, y + 1, 2, 3), p.GOLD[3])
        art.fill(
            poly(placed(f"{-half},-3 -6,-2 0,-6 6,-2 {half},-3 {half - 3},1 {3 - half},1", 132, y)),
            p.NAVY[0],
        )
    art.fill(box(131, 28, 2, 8) | oval(132, 62, 20, 3), p.NAVY[0])

    screens = paired(box(0, 14, 92, 86), X)
    art.gradient(screens, (p.ORANGE[4], p.PAPER[3], p.PAPER[2], p.PAPER[1]))
    for x in (14, 27):
        bamboo = curve(f"{x},90 {x + 3},30")
        for y in range(38, 80, 13):
            bamboo |= kit.leaf(x + 2, y, 10, -30) | kit.leaf(x + 2, y + 5, 9, 205)
        art.tint(paired(bamboo, X), -1)
    lattice = repeated(box(7, 14, 1, 86), 7, 14) | repeated(box(0, 28, 92, 1), 6, 0, 12)
    art.fill(paired(lattice, X), p.WOOD[3])
    art.solid(paired(box(91, 14, 5, 80), X) | box(0, 12, WIDTH, 5), p.RED[1], 1)
    boughs = paired(
        stroke("96,30 112,23 140,21 166,25", 3, 1) | stroke("240,17 214,23 190,21", 3, 1), X
    )
    art.fill(boughs, p.WOOD[0])
    for index, (x, y) in enumerate(kit.scattered(120, boughs)):
        colour = (p.PINK[3], p.PINK[4], p.PINK[4])[index % 3]
        kit.flower(art, x + index % 5 - 2, y + index * 3 % 8 - 4, 2.6, colour, p.PINK[2])
    art.fill(set(kit.scattered(36, box(96, 30, 288, 28))), p.PINK[4])
    for x, y, colour in (
        (18, 36, p.RED[3]),
        (108, 40, p.ORANGE[3]),
        (156, 38, p.RED[3]),
        (210, 40, p.GOLD[3]),
    ):
        for across in (x, WIDTH - x):
            art.fill(box(across, 17, 1, y - 17), p.BLACK)
            _lantern(art, across, y, 6, colour)
    return art


def _lantern(art: Easel, x: int, y: int, size: int, colour: int) -> None:
    paper = art.solid(oval(x, y, size, size * 1.25), colour, 1, 0)
    art.tint(oval(x, y, size * 0.55, size * 0.9), 1)
    art.tint(kit.where(paper, lambda _, down: (down - y) % 3 == 0), -1)
    reach = round(size * 1.25)
    art.fill(
        box(x - size // 2, y - reach - 1, size, 2) | box(x - size // 2, y + reach - 1, size, 2),
        p.BLACK,
    )
    art.fill(box(x - 1, y + reach + 1, 2, 4), p.GOLD[2])


def _waves(within: Shape, radius: int) -> Shape:
    """Rows of overlapping fans, each of three arcs."""

    def is_arc(x: int, y: int) -> bool:
        rise = radius // 2
        for row in range(y // rise + 2, y // rise - 1, -1):
            across = (x + row % 2 * radius) % (2 * radius) - radius + 0.5
            if (reach := math.hypot(across, y - row * rise)) < radius:
                return (radius - reach) % (radius / 3) < 1
        return False

    return kit.where(within, is_arc)


def rail() -> Easel:
    art = rooms.rail((p.BLACK, p.RED[3], p.RED[2], p.RED[1], p.RED[1], p.GREY[1], p.GOLD[2]))
    for x, y in kit.along_rail(24, 2):
        art.stamp(".#. #.# .#.", x, y, {"#": p.GOLD[3]})
    return art


def cloth() -> Easel:
    """Indigo, printed with waves and strewn with petals."""
    art = kit.ground(p.NAVY[2])
    art.fill(_waves(art.whole - oval(X, Y, 132, 62), 16), p.NAVY[4])
    art.fill(kit.hoop(133, 63), kit.DULL_GOLD)
    art.fill(kit.hoop(129, 59), p.NAVY[3])
    petals: Shape = set()
    for degrees, x, y in kit.around(5, 28, 28, start=-90):
        petals |= blob(placed("-24,0! 2,-15 20,-6! 15,0! 20,6! 2,15", x, y, degrees))
    art.fill(outline(petals), p.NAVY[3])
    kit.lamplit(art)
    things = Easel(WIDTH, HEIGHT)
    for x, y in kit.scattered(14, box(0, 96, 112, 70)):
        things.model(kit.leaf(x, y, 6, x * 37), p.PINK[3], 1)
    things.solid(oval(52, 138, 12, 10), p.RED[1], 1)
    things.solid(oval(52, 137, 8, 7), p.PAPER[3], 1)
    things.model(oval(52, 137, 5.5, 4.5), p.LIME[2], 1)
    for x, y in ((106, 128), (112, 156), (22, 130)):
        kit.flower(things, x, y, 5, p.PINK[4], p.PINK[2])
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.PURPLE[1])
    art.fill(_waves(kit.BACK_PANEL, 8), p.PURPLE[2])
    art.fill(box(17, 3, 2, 12), p.BLACK)
    _lantern(art, 18, 24, 10, p.RED[3])
    for x, y in ((8, 9), (28, 41), (8, 41), (28, 9)):
        kit.flower(art, x, y, 3.4, p.PINK[4], p.PINK[2])
    return kit.card_back(art, p.PAPER[4], p.PINK[2])
