"""The places below deck."""

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dithered,
    moved,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)
from tools.art.scenery import props

FLOOR = 172


def _beams(art: Easel) -> None:
    art.solid(box(-2, -2, WIDTH + 4, 12), p.WOOD[2], 3, cast=4)
    art.solid(repeated(box(30, -2, 16, 20), 5, 101), p.WOOD[3], 3, cast=3)


def _steam(art: Easel, x: int, y: int, drift: int) -> None:
    for step in (3, 2, 1, 0):
        puff = oval(x + drift * step + step % 2 * 4, y - step * 8, 5 + step * 2, 4 + step)
        art.fill(dithered(puff, 0.5) if step > 1 else puff, p.MIST)


def galley() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    props.planks(art, box(0, 0, WIDTH, 100), p.WOOD[3], 12)
    art.fill(box(0, 100, WIDTH, FLOOR - 100), p.TEAL[1])
    for row, y in enumerate(range(101, FLOOR, 9)):
        art.model(repeated(box(row % 2 * -8, y, 15, 8), 31, 16), p.TEAL[2], 0)
    art.fill(box(0, FLOOR, WIDTH, HEIGHT), p.PAPER[1])
    checks = {
        (x, y)
        for x, y in box(0, FLOOR, WIDTH, 100)
        if ((x - 240) * 4 // (y - 90) + 900 // (y - 90)) % 2
    }
    art.fill(checks, p.WINE[3])
    art.tint(box(0, FLOOR, WIDTH, 6), -1)
    art.solid(box(-2, 97, WIDTH + 4, 4), p.WOOD[4], 1, cast=1)
    art.glow(240, 70, 130, 80)
    _beams(art)
    props.porthole(art, 330, 60, 24)
    _stove(art)
    art.solid(box(64, 30, 126, 2), p.GREY[4], 1, cast=1)
    for x, radius, drop in ((84, 11, 60), (113, 14, 64), (144, 10, 56), (172, 8, 62)):
        art.solid(
            box(x - 1, 32, 3, drop - 32) | oval(x + 0.5, drop, radius), p.ORANGE[2], 2, cast=3
        )
        art.model(oval(x + 0.5, drop, radius - 3), p.ORANGE[1], 0, 0)
        art.fill(curve(f"{x - radius / 2},{drop} {x - 1},{drop - radius / 2}"), p.ORANGE[3])
    art.solid(box(376, 56, 96, 4), p.WOOD[4], 1, cast=3)
    for index, colour in enumerate((p.RED[3], p.LIME[2], p.GOLD[3], p.PURPLE[3], p.ORANGE[3])):
        x, height = 381 + index * 18, 15 + index * 7 % 9
        art.solid(rounded(x, 55 - height, 13, height, 3), colour)
        art.solid(box(x + 2, 52 - height, 9, 3) | box(x + 3, 45, 7, 5), p.PAPER[3], 1)
    art.fill(box(26, 10, 1, 20), p.PAPER[0])
    for y in range(24, 80, 11):
        art.solid(oval(24 + y % 2 * 5, y, 6, 5.5), p.PAPER[3], cast=1)
    art.solid(box(304, 140, 120, 40), p.WOOD[3], 3)
    art.solid(repeated(box(311, 148, 31, 27), 3, 37), p.WOOD[2], 1)
    art.fill(repeated(box(337, 159, 2, 3), 3, 37), p.GOLD[3])
    art.solid(box(299, 134, 130, 6), p.WOOD[5], 1, cast=2)
    art.solid(oval(330, 127, 17, 6) | poly("343,127 356,119 354,133"), p.BLUE[3], 3)
    art.inked(box(319, 125, 1, 1), p.BLACK, p.WHITE)
    for step in range(8):
        art.solid(rounded(372 + step * step % 5, 131 - step * 4, 26, 3), p.MIST, 1)
    for x, y in ((146, 138), (162, 138), (154, 133)):
        art.solid(oval(x, y, 6), p.RED[3])
    props.barrel(art, 154, 184, 44)
    art.vignette(240, 100, 240, 150)
    return art


def _stove(art: Easel) -> None:
    art.solid(box(252, 10, 16, 116) | box(249, 40, 22, 5), p.GREY[3], 5, 2)
    art.solid(box(192, 128, 96, 50) | repeated(box(196, 178, 8, 6), 2, 80), p.GREY[2], 4)
    art.solid(box(187, 122, 106, 6), p.GREY[4], 1, cast=2)
    fire = rounded(202, 142, 40, 28, 5)
    art.inked(fire, p.RED[1], p.GREY[5])
    art.fill(fire & star(222, 170, 26, 13, 11), p.ORANGE[3])
    art.fill(fire & star(222, 171, 16, 8, 9), p.GOLD[4])
    art.fill(fire & repeated(box(207, 142, 2, 28), 5, 7), p.GREY[1])
    art.solid(rounded(250, 142, 29, 28, 2), p.GREY[3], 1)
    art.solid(box(255, 147, 19, 2) | repeated(oval(208, 135, 2), 5, 16), p.GOLD[2], 1)
    art.solid(paired(ring(200, 100, 5, 2), 221), p.GREY[5], 1)
    art.solid(rounded(202, 92, 38, 29, 4), p.GREY[7], 8, 3)
    art.solid(oval(221, 92, 20, 4) | stroke("209,93 208,104", 5, 3), p.LIME[3], 1)
    art.solid(stroke("226,92 232,80 240,78 241,84", 6, 2), p.PINK[3], 1)
    _steam(art, 214, 80, -1)


def engine() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    props.plates(art, box(0, 0, WIDTH, FLOOR), p.WINE[2])
    art.fill(box(0, FLOOR, WIDTH, HEIGHT), p.GREY[2])
    tread = repeated(
        curve(f"2,{FLOOR + 6} 5,{FLOOR + 4}", f"8,{FLOOR + 8} 11,{FLOOR + 10}"), 40, 12
    )
    art.fill(repeated(tread, 13, 0, 8), p.GREY[3])
    art.glow(210, 140, 150, 100)
    for path, width, colour in (
        ("-4,22 484,22", 9, p.GREY[4]),
        ("-4,48 60,48! 60,176", 11, p.ORANGE[2]),
        ("230,62 300,44! 430,44! 430,176", 8, p.ORANGE[2]),
        ("20,-4 20,176", 6, p.TEAL[2]),
        ("462,-4 462,176", 10, p.TEAL[2]),
    ):
        art.solid(stroke(path.replace(" ", "! "), width), colour, 3, 2, cast=3)
    art.solid(
        repeated(box(96, 15, 5, 14), 5, 76) | repeated(box(52, 86, 16, 4), 2, 0, 56), p.GREY[5], 1
    )
    props.wheel(art, 60, 66, 13, p.RED[3])
    _boiler(art, 196)
    art.solid(poly("312,182 336,124 352,124 376,182"), p.GREEN[1], 4)
    props.wheel(art, 344, 122, 50, p.RED[2])
    art.solid(rounded(250, 138, 34, 44, 3), p.GREEN[2], 6, 2)
    art.solid(repeated(box(248, 142, 38, 3), 2, 0, 30), p.GOLD[2], 1)
    art.solid(box(264, 100, 6, 37), p.GREY[7], 2)
    art.solid(stroke("267,100 326,104", 7), p.GREY[6], 2, cast=2)
    art.solid(oval(267, 100, 5) | oval(326, 104, 5), p.GOLD[2])
    _steam(art, 292, 40, 3)
    props.lantern(art, 396, 28, 66)
    art.solid(box(90, 82, 40, 30), p.BLUE[1], 1, cast=2)
    art.fill(
        ring(102, 97, 8) | ring(116, 102, 5) | repeated(box(114, 87, 12, 1), 3, 0, 3), p.BLUE[4]
    )
    for x, y in ((118, 178), (130, 180), (106, 181), (113, 172), (124, 171), (119, 166)):
        art.solid(star(x, y, 7, 5.5, 3 + x % 3), p.GREY[3], 3)
    art.vignette(240, 105, 230, 140)
    return art


def _boiler(art: Easel, x: int) -> None:
    art.solid(box(x - 13, -2, 26, 60), p.GREY[4], 7, 3)
    shell = art.solid(rounded(x - 48, 46, 96, 170, 38) & box(0, 0, WIDTH, 182), p.GREY[4], 16, 5)
    for y in (104, 174):
        art.solid(shell & box(0, y, WIDTH, 6), p.GOLD[2], 1, cast=1)
        art.fill(repeated(box(x - 43, y + 2, 2, 2), 11, 8), p.GOLD[0])
    props.gauge(art, x - 2, 76, 16)
    props.gauge(art, x - 30, 88, 9)
    props.gauge(art, x + 27, 88, 9)
    art.solid(rounded(x - 31, 120, 62, 48, 12), p.GREY[2])
    fire = rounded(x - 26, 125, 52, 38, 9)
    art.fill(fire, p.RED[2])
    for reach, colour in ((38, p.ORANGE[2]), (28, p.ORANGE[3]), (18, p.GOLD[4])):
        art.fill(fire & star(x, 164, reach, reach * 0.6, 13), colour)
    art.fill(fire & repeated(box(x - 19, 120, 2, 48), 5, 9), p.GREY[1])


def hold() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    props.planks(art, box(0, 0, WIDTH, FLOOR), p.WOOD[1], 14)
    props.floor(art, FLOOR - 6, p.WOOD[2])
    for rib in ("24,-4 6,80 30,170", "104,-4 92,80 108,166", "184,-4 180,80 186,166"):
        art.solid(paired(stroke(rib, 11), 240), p.WOOD[2], 3, cast=2)
    art.glow(150, 70, 56)
    _beams(art)
    net = repeated(curve("290,10 350,80", "350,10 290,80"), 20, 10)
    sag = blob("330,10! 360,50 420,62 484,40! 484,10!")
    for x, y, colour in (
        (378, 42, p.TEAL[2]),
        (402, 49, p.ORANGE[2]),
        (428, 48, p.GREEN[2]),
        (414, 31, p.BLUE[2]),
    ):
        art.solid(oval(x, y, 11), colour, 3, 2)
    art.fill(net & sag | sag - moved(sag, 0, -1), p.PAPER[0])
    for x, foot, size, colour in (
        (40, 180, 62, p.WOOD[3]),
        (50, 117, 46, p.TEAL[1]),
        (100, 178, 48, p.WOOD[3]),
        (440, 182, 60, p.WOOD[3]),
        (432, 121, 42, p.RED[1]),
        (318, 172, 52, p.WOOD[3]),
    ):
        props.crate(art, x, foot, size, colour)
        art.inked(box(x + 2, foot - size + 9, 11, 7), p.PAPER[3], p.WOOD[1])
        art.fill(repeated(box(x + 4, foot - size + 11, 7, 1), 2, 0, 2), p.RED[1])
    props.barrel(art, 376, 184, 50)
    props.anchor(art, 164, 180, 84, p.TEAL[2])
    urn = paired(blob("318,78! 309,78! 313,86 304,98 312,118! 318,118!") | ring(306, 89, 6, 2), 318)
    art.solid(urn, p.ORANGE[2], 5, 2)
    art.fill(urn & repeated(curve("303,102 306,98! 309,102"), 5, 6), p.ORANGE[0])
    art.solid(box(214, -2, 62, 21), p.WOOD[3], 2)
    art.fill(repeated(repeated(box(219, 1, 8, 6), 5, 11), 2, 0, 8), p.BLUE[4])
    shaft = poly("216,20 274,20 300,186 196,186")
    art.tint(shaft | oval(248, 186, 56, 9), 1)
    art.tint(dithered(poly("226,20 262,20 280,186 214,186"), 0.25), 1)
    props.chest(art, 246, 184, 72)
    art.fill(star(228, 140, 6, 1.2, 4) | star(266, 146, 4, 1, 4), p.WHITE)
    props.lantern(art, 150, 14, 62)
    art.vignette(240, 105, 215, 140)
    return art
