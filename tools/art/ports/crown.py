"""Crown Harbour: the governor's marble hall, with fireworks."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import far_edge
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    box,
    curve,
    dithered,
    outline,
    oval,
    paired,
    placed,
    poly,
    rays,
    repeated,
    rounded,
    star,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y

_FIREWORKS = (
    (124, 35, 14, p.PINK),
    (145, 45, 9, p.TEAL),
    (354, 34, 14, p.GOLD),
    (335, 45, 9, p.GREEN),
    (216, 36, 11, p.ORANGE),
    (264, 34, 11, p.BLUE),
    (56, 36, 12, p.GOLD),
    (424, 36, 12, p.RED),
)


def wall() -> Easel:
    art = kit.sky((p.NAVY[0], p.NAVY[1], p.NAVY[2], p.PURPLE[1]), 60)
    for x, y, size, ramp in _FIREWORKS:
        kit.light(art, x, y, size + 2, art.whole)
        for reach, colour in ((1, ramp[3]), (0.55, ramp[4])):
            for degrees in range(0 if reach == 1 else 15, 360, 30):
                art.fill(
                    curve(placed(f"{size * reach * 0.6},0 {size * reach},0", x, y, degrees)), colour
                )
        art.fill(box(x, y, 1, 1), p.WHITE)
    for x in range(0, WIDTH, 7):
        top = 53 + x * x % 5
        art.fill(box(x, top, 7, 50), p.NAVY[0])
        art.fill(box(x + 3, top + 2, 1, 2), p.GOLD[3])
    for x, y in kit.along_rail(6, -8):
        art.model(box(x, y, 2, 10) | oval(x + 1, y + 5, 2), p.GREY[7], 1)
    art.model({(x, far_edge(x) - down) for x in range(WIDTH) for down in (9, 10)}, p.MIST, 1, 0)

    arches = paired(rounded(104, 19, 56, 99, 24) | rounded(36, 21, 44, 99, 20), X) | rounded(
        196, 19, 88, 99, 26
    )
    marble = art.whole - arches
    art.gradient(marble, (p.PAPER[2], p.PAPER[3], p.PAPER[3], p.PAPER[2]))
    for x, y in kit.scattered(60, marble):
        art.tint(curve(f"{x},{y} {x + 4},{y + 2} {x + 6},{y + 7}") & marble, -1)
    art.fill(outline(arches | outline(arches)) & marble, p.GOLD[1])
    art.fill(outline(arches) & marble, p.GOLD[3])
    for x in (92, 178, 302, 388):
        art.solid(box(x - 6, 22, 12, 70), p.MIST, 3)
        art.fill(repeated(box(x - 4, 24, 1, 70), 3, 3), p.GREY[7])
        art.solid(box(x - 8, 18, 16, 4) | paired(oval(x - 7, 22, 2.5), x), p.GOLD[2], 1)
    for x in (17, 463):
        art.solid(poly(placed("-12,0 12,0 12,52 0,62 -12,52", x, 14)), p.RED[1], 2, cast=2)
        art.fill(curve(placed("-10,2 -10,51! 0,59! 9,51! 9,2", x, 14)), p.GOLD[2])
        _crown(art, x, 44, 7)
    art.solid(box(0, 12, WIDTH, 4), p.GOLD[2], 1)
    art.fill(repeated(box(1, 14, 2, 1), 120, 4), p.GOLD[0])
    return art


def _coronet(x: int, y: int, size: float) -> Shape:
    points = ((0, 0.6), (-0.8, 0.6), (-1, -0.5), (-0.45, 0), (0, -0.8))
    half = poly([(x + across * size, y + down * size) for across, down in points])
    pearls = oval(x - size, y - size * 0.6, size / 6) | oval(x, y - size * 0.9, size / 6)
    return paired(half | pearls, x)


def _crown(art: Easel, x: int, y: int, size: int) -> None:
    art.solid(_coronet(x, y, size), p.GOLD[3], 1)
    art.fill(box(x - 1, y + 1, 2, 2), p.RED[2])
    art.fill(paired(box(x - size // 2 - 1, y + 2, 2, 1), x), p.BLUE[2])


def rail() -> Easel:
    art = rooms.rail((p.GOLD[0], p.GOLD[3], p.WHITE, p.MIST, p.MIST, p.GREY[7], p.GOLD[2]))
    for x, y in kit.along_rail(17, 2):
        art.fill(curve(f"{x},{y} {x + 2 + x % 3},{y + 2}"), p.GREY[6])
    return art


def cloth() -> Easel:
    """Quilted velvet, with a wreath in gold thread."""
    art = kit.ground(p.PURPLE[1])
    rim = art.whole - oval(X, Y, 146, 76)
    art.fill(kit.mesh(rim, 32), p.PURPLE[0])
    for y in range(0, HEIGHT, 16):
        for x in range(16 - y % 32, WIDTH + 1, 32):
            art.fill(_coronet(x, y, 5) & rim, p.PURPLE[2])
            art.fill(box(x + 15, y - 1, 2, 2) & rim, p.PURPLE[2])
    art.fill(kit.hoop(146, 76), kit.DULL_GOLD)
    art.fill(kit.hoop(143, 73), p.PURPLE[0])
    for degrees, across, down in kit.around(60, 134, 66):
        turn = math.radians(degrees)
        heading = math.degrees(math.atan2(66 * math.cos(turn), -134 * math.sin(turn)))
        leaves = kit.leaf(across, down, 9, heading - 32) | kit.leaf(across, down, 9, heading + 32)
        art.fill(leaves, kit.DULL_GOLD)
    art.fill(dithered(kit.hoop(118, 52, 2)), p.PURPLE[2])
    emblem = _coronet(X, Y - 4, 32)
    art.inked(emblem, p.PURPLE[1], p.PURPLE[2])
    art.fill(dithered(emblem), p.PURPLE[0])
    return kit.lamplit(art)


def back() -> Easel:
    art = kit.back_panel(p.PURPLE[1])
    art.fill(rays(18, 25, 12, kit.BACK_PANEL), p.PURPLE[2])
    art.inked(oval(18, 25, 12, 14), p.PURPLE[0], p.GOLD[2])
    _crown(art, 18, 26, 8)
    art.fill(paired(star(7.5, 7.5, 3.5, 1.2, 4) | star(7.5, 42.5, 3.5, 1.2, 4), 18), p.GOLD[4])
    return kit.card_back(art, p.GOLD[3], p.GOLD[1])
