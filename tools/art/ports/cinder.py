"""Cinder Isle: a forge under a volcano, on a red night."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    moved,
    outline,
    oval,
    paired,
    placed,
    poly,
    rays,
    rounded,
    stroke,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y
from tools.art.scenery import props


def wall() -> Easel:
    art = kit.sky((p.WINE[0], p.WINE[1], p.WINE[3], p.RED[1], p.RED[2], p.ORANGE[2]), 66)
    art.fill(blob("150,70! 186,46! 214,56 246,42! 286,58 320,48! 340,70!"), p.WINE[1])
    kit.light(art, 132, 32, 26, art.whole)
    for x, y, size in ((146, 20, 7), (158, 18, 8), (172, 20, 6), (186, 17, 7), (204, 19, 5)):
        art.model(oval(x, y, size * 1.4, size), p.WINE[2], 2)
    kit.flame(art, 132, 36, 17)
    cone = blob("60,84! 104,58 123,34! 132,36 141,34! 162,56 214,76!")
    art.model(cone, p.GREY[1], 5, 0)
    art.fill(cone - moved(cone, 0, 1), p.RED[2])
    for flow in (
        "128,36 124,46 127,54 116,66 112,74",
        "136,36 139,46 148,54 146,62 158,70",
        "126,52 134,60 132,72",
    ):
        art.inked(stroke(flow, 2.4, 1.4), p.ORANGE[3], p.RED[1])
    art.fill(set(kit.scattered(90, box(60, 16, 260, 40))), p.ORANGE[3])
    art.fill(set(kit.scattered(14, oval(132, 26, 20, 10))), p.GOLD[4])

    view = rounded(90, 17, 206, 90, 22)
    stone = art.whole - view
    for row, y in enumerate(range(0, ROOM_HEIGHT, 7)):
        for x in range(-8 * (row % 2), WIDTH, 16):
            art.fill(box(x, y, 16, 7) & stone, p.BLACK)
            warm = math.hypot(x - 342, y - 52) < 46 or (x * 7 + y * 3) % 11 == 0
            art.model(box(x, y, 15, 6) & stone, p.WINE[3] if warm else p.GREY[2], 1)
    art.fill(outline(view) & stone, p.ORANGE[1])
    hearth = rounded(328, 34, 44, 60, 18)
    arch = art.solid(rounded(322, 28, 56, 70, 24) - hearth, p.ORANGE[1], 1)
    art.tint(rays(350, 54, 14, arch), -1)
    art.gradient(hearth, (p.WINE[0], p.RED[1], p.RED[2], p.ORANGE[2], p.ORANGE[2]))
    for x, size in ((337, 17), (363, 19), (350, 29)):
        kit.flame(art, x, 70, size)
    art.inked(_anvil(350, 57), p.GREY[1], p.BLACK)
    art.fill(box(336, 57, 26, 1), p.ORANGE[4])
    art.solid(paired(box(0, 26, 40, 2), X), p.WOOD[3], 1)
    for x in (9, 470):
        art.solid(box(x, 29, 2, 22), p.WOOD[4], 0)
        art.solid(box(x - 4, 48, 10, 6), p.GREY[6], 1)
    art.solid(
        paired(stroke("22,30 27,48 22,58", 1.6) | stroke("28,30 23,48 28,58", 1.6), X), p.GREY[6], 0
    )
    for x in (14, 466):
        kit.flame(art, x, 78, 14)
        art.solid(poly(f"{x - 10},77 {x + 10},77 {x + 6},88 {x - 6},88"), p.GREY[3], 1)
    props.chain(art, 304, 12, 52)
    props.chain(art, 210, 12, 36)
    return art


def _anvil(x: int, y: int) -> Shape:
    return poly(placed("-15,0 12,0 12,4 5,6 5,10 9,14 -8,14 -3,10 -3,6 -9,4", x, y))


def rail() -> Easel:
    art = rooms.rail((p.BLACK, p.ORANGE[3], p.GREY[5], p.GREY[4], p.GREY[4], p.GREY[3], p.GREY[2]))
    for x, y in kit.along_rail(12, 3):
        art.model(box(x, y, 2, 2), p.GREY[6], 1, 0)
    return art


def cloth() -> Easel:
    """An iron plate on cooling lava. It is grey, so that a revolution's red is plain."""
    art = kit.ground(p.GREY[2])
    for stone in kit.cells(art.whole, 34, 22):
        art.model(stone, p.GREY[2], 3, 2)
        for x, y in stone - moved(stone, -1, -1):
            heat = math.sin(x / 31) + math.sin(y / 17 + x / 53)
            art.pixels[x, y] = (
                p.ORANGE[2] if heat > 1.2 else p.ORANGE[1] if heat > 0.3 else p.RED[0]
            )
    kit.lamplit(art)
    art.inked(oval(X, Y, 144, 70), p.GREY[3], p.BLACK)
    art.model(kit.hoop(144, 70, 9), p.GREY[4], 1, 0)
    for _, across, down in kit.around(40, 139.5, 65.5):
        art.model(oval(across, down, 1.7), p.GREY[2], 1, 0)
    for x, y in kit.scattered(150, oval(X, Y, 130, 57)):
        art.fill(box(x, y, 3, 1), p.GREY[2])
        art.fill(box(x + 1, y + 1, 2, 1), p.GREY[4])
    art.fill(kit.hoop(126, 54), p.ORANGE[1])
    things = Easel(WIDTH, HEIGHT)
    things.solid(stroke("24,150 62,130", 3.4), p.WOOD[3], 1)
    things.solid(poly(placed("-5,-9 5,-9 5,9 -5,9", 63, 130, -28)), p.GREY[5], 2)
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.WINE[1], p.RED[1], p.RED[1], p.ORANGE[1])
    art.tint(rays(18, 24, 10, kit.BACK_PANEL), 1)
    kit.flame(art, 18, 25, 15)
    art.model(poly("0,48 14,23 18,25 22,23 36,48"), p.GREY[1], 3, 0)
    art.inked(curve("17,26 15,33 18,38 14,46", "20,26 22,33 27,43"), p.GOLD[3], p.RED[2])
    return kit.card_back(art, p.GREY[3], p.ORANGE[3])
