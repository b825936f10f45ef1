"""The tables above decks: a hatch cover, the diving stage and the chart table."""

from random import Random

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dithered,
    moved,
    outline,
    oval,
    paired,
    placed,
    poly,
    rays,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)
from tools.art.scenery import props
from tools.art.tables.things import bare, bolt, coil, lying_on, mug, slab


def deck() -> Easel:
    """A tarpaulin laced over the main hatch, where the mate was having a nap."""
    art = bare(p.WOOD[4])
    props.planks(art, art.whole, p.WOOD[4], 17)
    art.solid(box(58, -4, 364, 280), p.WOOD[2], 2, cast=4)
    sheet = art.solid(box(68, -4, 344, 280), p.FELT[3], 2)
    art.tint(paired(repeated(box(76, 0, 1, 3), 46, 0, 6), 240), 1)
    for y in (93, 176):
        art.tint(sheet & box(0, y, 480, 1), -1)
        art.tint(sheet & repeated(box(70, y + 2, 3, 1), 57, 6), 1)
    for x, y, degrees in ((124, 128, -8), (364, 146, 12)):
        art.model(slab(x, y, 34, 26, degrees), p.FELT[4], 1, 0)
        hem = outline(slab(x, y, 28, 20, degrees))
        art.fill({(px, py) for px, py in hem if (px + py) % 4 < 2}, p.FELT[2])
    for y in range(6, 272, 26):
        art.solid(paired(oval(72, y, 2.5), 240), p.GOLD[2], 1)
        lace = stroke(f"72,{y} 60,{y + 13}! 72,{y + 26}", 2.2)
        props.rope(art, paired(lace, 240), p.PAPER[2])
    with lying_on(art) as top:
        props.lifebuoy(top, 20, 46, 32)
        _pillow(top, 26, 128)
        mug(top, 74, 106, p.MIST, p.WOOD[2])
        coil(top, 462, 236, 34)
        props.rope(top, stroke("440,212 424,196 440,182 484,186", 4), p.PAPER[2])
        _pail(top, 456, 128)
    with lying_on(art) as top:
        _gull(top, 420, 160)
    return art


def _pillow(art: Easel, x: int, y: int) -> None:
    outer = "-30,-21! 0,-18 30,-21! 27,0 30,21! 0,18 -30,21! -27,0"
    case = art.solid(blob(placed(outer, x, y, -14)), p.MIST, 4, 2)
    art.fill({(px, py) for px, py in case if (px - py // 4) % 9 < 2}, p.BLUE[3])
    art.tint(dithered(oval(x + 2, y, 15, 9)) | oval(x + 2, y, 10, 6), -1)


def _pail(art: Easel, x: int, y: int) -> None:
    art.solid(oval(x, y, 21), p.GREY[6], 2)
    water = oval(x, y, 16)
    art.inked(water, p.BLUE[3], p.GREY[3])
    art.tint(water - moved(water, 3, 3), -1)
    for dx, dy, size in ((6, 6, 4), (0, 10, 3), (10, 0, 2.5), (-7, 4, 2)):
        art.model(oval(x + dx, y + dy, size), p.WHITE, 1)
    art.solid(stroke(f"{x - 2},{y - 2} {x + 30},{y - 40}", 4), p.WOOD[5], 1)


def _gull(art: Easel, x: int, y: int) -> None:
    art.fill(repeated(box(x, y + 6, 1, 7) | box(x - 2, y + 12, 3, 1), 2, 5), p.ORANGE[3])
    art.solid(poly(placed("-12,-13 -21,-10 -12,-8", x, y)), p.GOLD[3], 1)
    body = blob(placed("-11,-4 0,-7 21,-5! 8,6 -6,6", x, y)) | oval(x - 8, y - 10, 6)
    art.solid(body, p.WHITE, 2)
    art.solid(blob(placed("-3,-3 6,-5 19,-3! 6,3", x, y)), p.GREY[6], 1)
    art.fill(box(x - 10, y - 12, 2, 2), p.BLACK)


def platform() -> Easel:
    """Tread plate hung over the sea, with the diver's gear and what she brought up."""
    art, rng = bare(p.TEAL[2]), Random(3)
    for _ in range(420):
        x, y, length = rng.randrange(480), rng.randrange(272), rng.randint(5, 14)
        ripple = curve(f"{x},{y} {x + length / 2},{y + 1.5} {x + length},{y}")
        art.fill(ripple, rng.choice((p.TEAL[1], p.TEAL[3], p.TEAL[3])))
    for x, y in ((14, 104), (26, 92), (8, 86), (466, 108)):
        art.fill(blob(placed("-8,0! 0,-3 6,0! 0,3", x, y, -30)), p.TEAL[1])
        art.fill(poly(placed("4,0 11,-4 11,4", x, y, -30)), p.TEAL[1])
    art.fill({(x, y) for x, y in paired(box(44, 0, 6, 272), 240) if x % 3 + y % 7 < 5}, p.TEAL[4])
    stage = art.solid(box(50, -4, 380, 280), p.GREY[3], 1, cast=8)
    for shift, slope in ((0, 1), (8, -1)):
        stud = {(58 + shift + step, 4 + shift + slope * step) for step in range(-1, 3)}
        studs = repeated(repeated(stud, 24, 16), 17, 0, 16) & stage
        art.tint(dithered(studs, 0.9), 1)
    kerb = art.solid(paired(box(50, -4, 11, 280), 240), p.GOLD[3], 1)
    art.fill({(x, y) for x, y in kerb if (x + y) % 16 < 8}, p.GREY[1])
    for x, y in ((67, 98), (67, 170), (413, 98), (413, 170)):
        bolt(art, x, y, p.GREY[6])
    for x, y in ((112, 150), (384, 122)):
        puddle = oval(x, y, 22, 8) | oval(x + 14, y + 7, 14, 6) | oval(x - 24, y - 10, 4, 2)
        art.model(puddle, p.TEAL[1], 0)
    with lying_on(art) as top:
        top.solid(stroke("40,60 62,84 56,112 28,132 34,158 70,176", 5), p.RED[2], 1)
        _helmet(top, 34, 48)
        top.solid(star(78, 134, 14, 5.5), p.ORANGE[3])
        top.fill(props.spokes(78, 134, 4, 4.1, 5, 1.5), p.ORANGE[4])
        rails = repeated(stroke("418,196 486,196", 4), 2, 0, 34)
        top.solid(repeated(box(440, 196, 3, 34), 3, 15), p.GREY[6], 1)
        top.solid(rails, p.GREY[7], 1)
        for weed in ("428,168 438,174 434,184 446,190", "424,172 422,182 428,190"):
            top.solid(stroke(weed, 5, 2), p.GREEN[2], 1)
        _crab(top, 428, 138)
    return art


def _helmet(art: Easel, x: int, y: int) -> None:
    art.solid(oval(x, y + 22, 29, 11), p.ORANGE[2], 3)
    for dx in (-20, -8, 8, 20):
        bolt(art, x + dx, y + 29 - abs(dx) // 4, p.GOLD[3])
    art.solid(paired(rounded(x - 27, y - 8, 9, 17, 3), x) | box(x - 4, y - 27, 8, 6), p.GOLD[1], 1)
    art.solid(oval(x, y, 23), p.GOLD[2], 5, 2, cast=2)
    props.porthole(art, x, y + 1, 15)
    art.fill(oval(x, y + 1, 10) & (box(x - 4, 0, 1, 99) | box(x + 3, 0, 1, 99)), p.GOLD[1])


def _crab(art: Easel, x: int, y: int) -> None:
    legs = stroke(placed("-8,-8 -17,-10 -18,-16", x, y), 3)
    for dy in (-1, 3, 7):
        legs |= stroke(placed(f"-8,{dy} -17,{dy * 1.3} -21,{dy * 1.5 + 4}", x, y), 2)
    claw = oval(x - 16, y - 19, 5, 6) - poly(placed("-16,-18 -16,-27 -9,-25", x, y))
    art.solid(paired(legs | claw, x), p.RED[2], 1)
    art.solid(oval(x, y, 13, 9), p.RED[3], 3)
    art.inked(paired(oval(x - 4, y - 9, 2.5), x), p.WHITE, p.RED[0])
    art.fill(paired(box(x - 4, y - 10, 2, 2), x), p.BLACK)


def bridge() -> Easel:
    """The chart table, with a course laid for the next wreck."""
    art = bare(p.WOOD[2])
    props.planks(art, art.whole, p.WOOD[2], 46)
    art.model(paired(box(-2, -2, 8, 280), 240), p.GOLD[2], 2)
    chart = art.solid(box(40, -4, 400, 280), p.PAPER[1], 1, cast=3)
    grid = repeated(box(48, 0, 1, 272), 9, 48) | repeated(box(40, 39, 400, 1), 5, 0, 48)
    art.fill({(x, y) for x, y in grid if (x + y) % 2}, p.PAPER[0])
    art.fill(paired(repeated(box(45, 0, 3, 12), 12, 0, 24) | box(44, 0, 1, 272), 240), p.WOOD[2])
    for coast in (
        "49,84! 80,92 104,104 98,118 118,132 96,146 76,142 66,166 49,172!",
        "128,108 140,104 146,112 134,116",
        "380,112 396,106 412,114 402,124 386,122",
    ):
        land = blob(coast)
        shoal = outline(land | outline(land))
        art.fill(dithered(shoal | outline(land | outline(land) | shoal)) & chart, p.TEAL[2])
        art.inked(land, p.PAPER[2], p.WOOD[3])
    for x, y in ((84, 112), (94, 130), (72, 126)):
        art.fill(curve(placed("-5,3 0,-3! 5,3", x, y)), p.WOOD[3])
    course = curve("120,140 150,158 200,142 240,120 290,128 340,112 374,116")
    art.fill({(x, y) for x, y in course if x % 8 < 5}, p.RED[1])
    art.fill(stroke("392,111 400,119", 2) | stroke("400,111 392,119", 2), p.RED[2])
    art.fill(ring(372, 154, 15), p.PAPER[0])
    rose = star(372, 154, 23, 6, 4) | star(372, 154, 13, 5, 8)
    art.inked(rose, p.PAPER[2], p.PAPER[0])
    art.fill(rays(372, 154, 8, rose), p.PAPER[0])
    with lying_on(art) as top:
        _compass(top, 34, 48)
        mug(top, 22, 140, p.BLUE[2], p.WOOD[3])
        for leg in ("452,106 416,160", "452,106 446,170"):
            top.solid(stroke(leg, 5, 1.6), p.GREY[7], 1)
        top.solid(oval(452, 106, 5), p.GOLD[3], 1)
        for along, width, length, colour in (
            (-34, 9, 26, p.GOLD[3]),
            (-12, 13, 26, p.GOLD[2]),
            (18, 17, 40, p.WINE[4]),
            (40, 20, 7, p.GOLD[3]),
        ):
            top.solid(slab(456 - along * 0.26, 216 + along * 0.97, width, length, 15), colour, 3, 2)
    return art


def _compass(art: Easel, x: int, y: int) -> None:
    art.solid(ring(x + 20, y - 22, 6, 2), p.GOLD[3], 1)
    art.solid(oval(x, y, 27), p.GOLD[2], 3, 2)
    art.inked(oval(x, y, 21), p.PAPER[3], p.GOLD[0])
    art.fill(props.spokes(x, y, 17, 19, 16, 1.3) | star(x, y, 15, 3, 4), p.PAPER[1])
    art.fill(poly(placed("-4,0 0,-18 4,0", x, y, 30)), p.RED[2])
    art.fill(poly(placed("-4,0 0,18 4,0", x, y, 30)), p.NAVY[3])
    bolt(art, x, y, p.GOLD[3])
