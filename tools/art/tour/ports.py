"""The nine ports, each drawn about the middle of its foot."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dithered,
    dots,
    moved,
    oval,
    paired,
    poly,
    repeated,
    rounded,
    stroke,
)
from tools.art.tour.buildings import boat, fir, flag, house, jetty, land, palm, tree

SKULL = ".#####. ####### #..#..# #..#..# ###.### .#####. .#.#.#."

# Where each meets the sea, from which the shallows are drawn.
COASTS = {
    "shingle": "-44,-26! -24,-24 -8,-17 14,-15 28,-6 27,6 32,16 46,24 50,34! -44,34!",
    "market": "-37,0 -30,-11 -10,-16 14,-15 32,-10 38,0 26,7 4,8 -22,8",
    "cutlass": "-35,2 -28,-10 0,-14 26,-10 34,2 26,10 13,8 7,2 -5,2 -12,8 -26,10",
    "cinder": "-37,1 -28,-9 0,-13 28,-9 37,0 28,6 4,7 -24,7",
    "locks": "-35,0 -31,-15 -14,-24 10,-24 29,-17 35,-2 27,7 0,8 -24,7",
    "frost": "-37,0! -28,-10! 0,-14! 30,-10! 37,-1! 27,5! 12,4! 2,8! -14,5! -26,7!",
    "lantern": "-31,0 -25,-12 0,-17 22,-12 30,-1 22,7 0,8 -22,7",
    "beacon": "-23,-2! -15,-9! 6,-11! 22,-7! 27,0! 14,3! 0,2! -14,4!",
    "crown": "44,-30! 20,-28 -8,-21 -28,-13 -35,2 -27,14 -18,24 -20,42! 44,42!",
}


def coast(port: str) -> Shape:
    return blob(COASTS[port])


def shingle(art: Easel) -> None:
    beach = land(art, coast("shingle"), p.PAPER[3], p.PAPER[1], 1)
    art.fill({(x, y) for x, y in beach if (x * 5 + y * y) % 9 == 0}, p.GREY[6])
    land(art, beach & moved(beach, -6, 0) & moved(beach, -8, -2), p.LIME[2], p.WOOD[4], 1)
    art.fill(stroke("-38,14 -22,8 -4,5 20,5", 3), p.PAPER[2])
    for x, y in ((-31, -20), (-21, -16), (-33, -8)):
        tree(art, x, y, 5)
    art.solid(poly("-9,-3 -9,-21 -1,-29 7,-21 7,-3"), p.RED[2], 3, cast=1)
    art.tint(repeated(box(-7, -20, 1, 17), 5, 3), -1)
    art.solid(stroke("-11,-20 -1,-30! 9,-20", 2.6), p.GREY[5], 1)
    art.inked(box(-3, -21, 4, 4), p.GOLD[3], p.PAPER[4])
    art.inked(box(-4, -10, 6, 7), p.WOOD[1], p.PAPER[4])
    art.fill(
        {(x, y) for x, y in blob("9,-15! 16,-13 24,-15! 24,-5! 16,-3 9,-5!") if (x + y) % 2},
        p.TEAL[0],
    )
    art.fill(box(24, -17, 1, 15), p.WOOD[1])
    art.fill(repeated(box(11, -15, 2, 2), 3, 5), p.ORANGE[3])
    house(art, -19, 1, 13, p.BLUE[2])
    house(art, -28, 22, 12, p.ORANGE[2])
    house(art, 11, 6, 12, p.TEAL[2])
    jetty(art, 23, 4, 12)
    tree(art, 27, 27)
    boat(art, 29, -20, p.ORANGE[3])


def market(art: Easel) -> None:
    land(art, coast("market"), p.LIME[3], p.ORANGE[3], 3)
    art.model(oval(0, -1, 29, 7), p.PAPER[3], 1, 0)
    tree(art, -30, -5)
    tree(art, 31, -5)
    house(art, -15, -10, 14, p.ORANGE[2], p.GOLD[4], 9)
    house(art, 16, -10, 14, p.RED[2], p.PINK[4], 9)
    art.solid(box(-5, -28, 11, 19), p.PAPER[3], 2)
    art.solid(poly("-7,-28 0.5,-37 8,-28"), p.TEAL[2], 2)
    art.inked(oval(0.5, -22.5, 3.2), p.WHITE, p.WOOD[2])
    art.fill(dots("0,-23 0,-24 0,-25 1,-23 2,-23"), p.BLACK)
    for x, y, stripe in ((-28, 3, p.RED[3]), (12, 3, p.GREEN[2]), (-8, 6, p.BLUE[2])):
        art.fill(box(x + 1, y - 8, 14, 6), p.WOOD[1])
        art.solid(box(x + 1, y - 2, 14, 2), p.WOOD[4], 0)
        for at, fruit in enumerate((p.ORANGE[3], p.LIME[3], p.RED[3], p.GOLD[3])):
            art.fill(box(x + 2 + 3 * at, y - 4, 3, 2), fruit)
        awning = moved(poly("2,-13 14,-13 17,-7 -1,-7"), x, y)
        art.inked(awning, p.WHITE, p.WOOD[1])
        art.fill({(px, py) for px, py in awning if (px - x + 1) % 4 < 2}, stripe)


def cutlass(art: Easel) -> None:
    land(art, coast("cutlass"), p.GOLD[4], p.WOOD[5], 1)
    crags = poly("-30,-1 -27,-14 -21,-22 -17,-13 15,-12 21,-20 27,-11 29,-1")
    art.solid(crags, p.GREY[4], 4)
    rock = blob("-14,2! -15,-9 -20,-16 -17,-29 0,-36 17,-29 20,-16 15,-9 14,2!")
    art.solid(rock, p.GREY[6], 4, 2)
    art.solid(rock & blob("-20,-25 -11,-30 -5,-28 2,-32 12,-29 20,-28 0,-44"), p.GREEN[2], 1)
    art.fill(paired(blob("-13,-23! -3,-20! -5,-15 -11,-15"), 0), p.GREY[1])
    art.fill(paired(box(-8, -19, 2, 2), 0), p.ORANGE[3])
    art.fill(poly("0,-17 3,-12 -3,-12") | rounded(-10, -9, 20, 12, 3), p.GREY[1])
    art.fill(oval(0, 3, 8, 6) & box(-10, -9, 20, 12), p.ORANGE[1])
    art.model(oval(0, 3, 6, 4) & box(-10, -9, 20, 12), p.GOLD[3], 1)
    art.fill(repeated(poly("-9,-10 -6,-10 -7.5,-5"), 4, 5), p.MIST)
    art.fill(paired(box(-17, -3, 1, 8), 0), p.WOOD[1])
    palm(art, -27, 6, -3)
    art.solid(box(20, 2, 9, 5), p.WOOD[3], 1)
    art.fill(box(21, 1, 7, 2) | box(24, 4, 1, 2), p.GOLD[3])
    art.fill(box(23, -34, 1, 18), p.WOOD[1])
    art.fill(box(24, -34, 11, 9), p.BLACK)
    art.stamp(SKULL, 26, -33, {"#": p.WHITE})


def cinder(art: Easel) -> None:
    land(art, coast("cinder"), p.GREY[3], p.WINE[3], 3)
    cone = blob("-30,-2! -16,-14 -7,-33! 7,-33! 15,-15 30,-3! 0,3")
    art.solid(cone, p.WINE[4], 0)
    art.tint(cone & poly("2,-34 4,-20 10,-12 9,4 32,4 32,-34"), -1)
    art.tint(cone & curve("-6,-26 -11,-13 -20,-4", "8,-18 15,-8 22,-3", "-8,-10 -11,0"), -1)
    flow = stroke("-2,-33 -3,-23 1,-15 -2,-7 2,1 1,10", 3, 4) | stroke("4,-33 7,-22 12,-14", 3, 1)
    flow |= stroke("-3,-22 -9,-15 -12,-8", 2, 1) | oval(0, -33, 7, 2.4)
    art.inked(flow, p.ORANGE[3], p.RED[2])
    art.fill(curve("-2,-32 -3,-23 0,-15 -2,-7 1,1") | oval(0, -33, 4, 1.2), p.GOLD[4])
    art.solid(box(23, -15, 4, 10), p.RED[1], 1)
    house(art, 20, 4, 16, p.GREY[4], p.GREY[6], 7)
    art.inked(rounded(18, -1, 7, 5), p.GOLD[3], p.ORANGE[2])
    art.stamp("######### .#######. ...###... ..#####..", -26, 0, {"#": p.GREY[7]})


def locks(art: Easel) -> None:
    ground = land(art, coast("locks"), p.LIME[2], p.WOOD[4], 3)
    for step in range(4):
        half, top = 3 + step, -24 + 9 * step
        art.solid(box(-half - 2, top, 2 * half + 4, 9), p.PAPER[2], 1)
        art.fill(box(-half, top, 2 * half, 9), p.BLUE[3])
        art.fill(box(-half, top + 1, 2 * half, 2), p.BLUE[4])
        art.fill(box(-half - 1, top - 2, 2 * half + 2, 3), p.WOOD[1])
        art.fill(paired(box(-half - 6, top - 2, half + 5, 1), 0), p.WHITE)
    art.solid(rounded(-2, -5, 5, 8), p.RED[2], 1)
    art.fill(box(-1, -3, 3, 3), p.GOLD[3])
    art.fill({(x, y) for x, y in ground if abs(x) > 12 and (x * x + y * 7) % 31 == 0}, p.GOLD[4])
    art.solid(poly("15,-11 17,-27 23,-27 25,-11"), p.PAPER[3], 2, cast=1)
    art.solid(oval(20, -27, 4, 3), p.RED[2], 1)
    art.fill(box(19, -15, 2, 4), p.WOOD[2])
    house(art, 21, 4, 12, p.ORANGE[2])
    for x, y in ((-19, -13), (-24, 4)):
        art.fill(box(x - 1, y - 6, 2, 6), p.WOOD[2])
        hair = oval(x, y - 9, 8, 8) & box(x - 9, y - 18, 18, 9)
        for across in range(-8, 8):
            hair |= box(x + across, y - 10, 1, 4 + across * 2 % 5)
        art.solid(hair, p.GREEN[3], 2)
        art.tint({(px, py) for px, py in hair if px % 3 == 0 and py > y - 14 + px % 2}, -1)


def frost(art: Easel) -> None:
    land(art, coast("frost"), p.WHITE, p.BLUE[3], 4)
    for x, half, top in ((-18, 12, -24), (17, 14, -26), (-2, 15, -34)):
        peak = poly([(x - half, -7), (x - 4, top + 8), (x, top), (x + 5, top + 9), (x + half, -7)])
        art.solid(peak, p.BLUE[4], 0)
        art.fill(peak & poly([(x, top), (x - 2, top + 13), (x + 3, -6), (x + 30, -6)]), p.BLUE[3])
        art.fill(
            peak & poly([(x, top), (x - 1, top + 10), (x - 9, top + 15), (x - 9, top)]), p.WHITE
        )
    art.fill(dithered(oval(4, 2, 26, 2)), p.BLUE[4])
    dome = art.solid(oval(0, 3, 11, 13) & box(-12, -11, 24, 14), p.MIST, 3)
    joints = {(x, y) for x, y in dome if y % 4 == 2 or (x + (y + 1) // 4 * 3) % 6 == 0}
    art.fill(joints, p.BLUE[3])
    art.inked(oval(0, 3, 3.5, 6) & dome, p.GOLD[3], p.ORANGE[1])
    fir(art, -27, 2)
    fir(art, -19, 4)
    fir(art, 29, 0)
    colours = {"k": p.NAVY[0], "w": p.WHITE, "o": p.ORANGE[3]}
    art.stamp(".kk. okkk .wkk kwwk kwwk .oo.", 17, -3, colours)
    for x, y in ((-41, 9), (40, -10), (-31, 16)):
        land(art, moved(poly("-4,0 -1,-2 4,-1 3,2 -2,2"), x, y), p.WHITE, p.BLUE[3], 2)


def lantern(art: Easel) -> None:
    land(art, coast("lantern"), p.GREEN[3], p.GREY[6], 3)
    tree(art, -17, -10, 6, p.PINK[3])
    tree(art, 17, -9, 6, p.PINK[3])
    art.fill(box(0, -39, 1, 8), p.GOLD[3])
    for half, foot in ((8, 1), (6, -10), (4, -20)):
        art.solid(box(-half, foot - 8, 2 * half + 1, 8), p.RED[2], 1, 0)
        art.fill(
            repeated(box(2 - half, foot - 5, 1, 4) | box(3 - half, foot - 5, 1, 4), half // 2, 4),
            p.GOLD[4],
        )
        eaves = f"{-half - 7},-3 {-half - 2},-2 {2 - half},-5 1,-6 1,0 {-half - 4},0"
        art.solid(moved(paired(poly(eaves), 0.5), 0, foot - 7), p.TEAL[1], 1)
        art.fill(paired(box(-half - 5, foot - 6, 2, 3), 0.5), p.ORANGE[3])
    art.fill(poly("-2,2 3,2 5,8 -4,8"), p.PAPER[3])
    tree(art, -24, 4, 5, p.PINK[4])
    art.solid(
        repeated(box(17, -2, 2, 10), 2, 8) | box(14, -4, 16, 2) | box(16, 0, 12, 1), p.RED[3], 0, 0
    )
    art.fill(dots("-13,4 -10,6 -16,6 9,5 12,3 -29,-14 27,-18 -8,3"), p.PINK[4])
    for x, y in ((-29, 16), (-24, 21), (25, 18), (31, 22)):
        art.inked(box(x, y, 2, 2), p.GOLD[4], p.ORANGE[2])


def beacon(art: Easel) -> None:
    for x, y in ((-29, 3), (32, 0), (-34, -6)):
        art.solid(moved(poly("-4,3 -1,-6 2,-2 4,3"), x, y), p.GREY[4], 2)
        art.fill(box(x - 6, y + 3, 12, 1), p.WHITE)
    land(art, coast("beacon"), p.FELT[5], p.GREY[4], 7)
    tower = art.solid(poly("-7,-2 -4,-29 4,-29 7,-2"), p.WHITE, 3, 0, cast=1)
    art.model(tower & repeated(box(-8, -25, 16, 5), 2, 0, 11), p.RED[2], 3, 0)
    art.inked(box(-3, -35, 6, 5), p.GOLD[4], p.GREY[1])
    art.solid(poly("-5,-36 0,-41 5,-36"), p.RED[2], 1)
    art.fill(box(-6, -30, 12, 2) | box(-1, -6, 2, 4) | box(-1, -18, 1, 2), p.GREY[1])
    house(art, 15, -1, 11, p.GREY[4])
    art.fill(dithered(blob("-27,10 -25,2 -20,8 -10,11 0,9 16,10 27,5 29,10 0,13"), 0.7), p.WHITE)


def crown(art: Easel) -> None:
    land(art, coast("crown"), p.GREEN[2], p.PAPER[2], 3)
    tree(art, 31, -20, 5, p.GREEN[3])
    art.model(poly("-5,0 5,0 9,38 -9,38"), p.PAPER[3], 1, 0)
    palace(art)
    for x, y in ((26, 14), (34, 20), (-12, 35)):
        tree(art, x, y, 4, p.GREEN[3])
    house(art, 22, 35, 13, p.RED[2])


def palace(art: Easel) -> None:
    art.solid(oval(0, -24, 10, 11) & box(-11, -36, 22, 14), p.GOLD[3], 3, 2)
    art.stamp("#.#.# ##### .###.", -2, -39, {"#": p.GOLD[3]})
    art.solid(box(-10, -23, 20, 8), p.PAPER[4], 2)
    art.fill(repeated(box(-7, -21, 2, 3), 4, 4), p.BLUE[1])
    art.solid(box(-22, -12, 44, 14), p.PAPER[4], 1, cast=1)
    art.solid(box(-22, -15, 44, 3), p.BLUE[2], 1)
    art.fill(paired(repeated(repeated(box(-18, -9, 2, 3), 2, 4), 2, 0, 5), 0), p.BLUE[1])
    for x in (-24, 24):
        art.solid(box(x - 4, -19, 8, 22), p.PAPER[4], 2)
        art.solid(moved(blob("0,-10! 5,-3 4,0! -4,0! -5,-3"), x, -19), p.GOLD[3], 2)
        art.fill(repeated(box(x - 1, -15, 2, 4), 2, 0, 8), p.BLUE[1])
        flag(art, x, -29, p.RED[3])
    art.fill(box(-9, -9, 18, 12), p.PAPER[0])
    art.fill(repeated(box(-9, -9, 2, 12), 5, 4), p.WHITE)
    art.solid(poly("-12,-9 0,-17 12,-9"), p.WHITE, 1)
    art.fill(box(-1, -13, 2, 2), p.GOLD[2])
    art.solid(box(-11, 3, 22, 3), p.MIST, 1)
    art.fill(box(-3, -3, 6, 10), p.RED[2])


PAINTERS = (shingle, market, cutlass, cinder, locks, frost, lantern, beacon, crown)
