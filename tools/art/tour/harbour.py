"""Crown Harbour on the night of the homecoming, the ship dressed for it, and a rowing boat."""

from random import Random

from deckhand.gfx import palette as p
from deckhand.ui.widgets import STAGE
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    moved,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.scenery import weather
from tools.art.tour.buildings import flag, house, lay, tree

SHORE = 166
BUNTING = (p.RED[3], p.GOLD[3], p.TEAL[3], p.WHITE, p.PINK[3])


def night() -> Easel:
    art, rng = Easel(STAGE.width, STAGE.height), Random(9)
    sky = (p.NAVY[0], p.NAVY[0], p.NAVY[1], p.NAVY[2], p.PURPLE[1], p.PINK[1])
    art.gradient(box(0, 0, art.width, SHORE), sky, seam=0.7)
    for colour, count in ((p.NAVY[4], 90), (p.BLUE[4], 30)):
        art.fill({(rng.randrange(art.width), rng.randrange(110)) for _ in range(count)}, colour)
    art.model(blob("-4,167! -4,146! 40,140 110,152 190,148 260,167!"), p.NAVY[1], 0)
    art.fill({(rng.randrange(200), rng.randrange(154, 165)) for _ in range(40)}, p.GOLD[2])
    art.model(blob("200,167! 250,144 310,124 400,118 484,112! 484,167!"), p.FELT[2], 0)
    for x, y in ((284, 136), (298, 132), (452, 124), (470, 122)):
        tree(art, x, y, 7, p.FELT[4])
    palace = Easel(0, 0)
    _palace(palace)
    lay(art, palace, 376, 134)
    _town(art, rng)
    _water(art, rng)
    return art


def _palace(art: Easel) -> None:
    art.solid(rounded(-3, -74, 6, 10), p.GOLD[3], 1)
    flag(art, 0, -75, p.RED[3])
    dome = art.solid(oval(0, -46, 19, 21) & box(-20, -70, 40, 24), p.GOLD[3], 5, 2)
    art.tint(dome & paired(curve("-2,-66 -9,-58 -11,-46", "-1,-66 -3,-56 -4,-46"), 0), -1)
    art.solid(box(-19, -45, 38, 16), p.PAPER[3], 4)
    art.inked(repeated(rounded(-15, -42, 3, 6), 5, 7), p.GOLD[3], p.PAPER[1])
    art.solid(box(-52, -24, 104, 24), p.PAPER[3], 1)
    art.solid(poly("-54,-24 -50,-31 50,-31 54,-24"), p.BLUE[1], 1)
    windows = repeated(repeated(rounded(-44, -20, 4, 6), 3, 8), 2, 0, 10)
    art.inked(paired(windows, 0), p.GOLD[3], p.PAPER[0])
    for x in (-56, 56):
        art.solid(box(x - 7, -38, 14, 38), p.PAPER[3], 3)
        art.solid(moved(blob("0,-18! 4,-12 9,-5 7,0! -7,0! -9,-5 -4,-12"), x, -38), p.GOLD[3], 3)
        art.inked(repeated(rounded(x - 2, -33, 4, 6), 3, 0, 11), p.GOLD[3], p.PAPER[0])
        flag(art, x, -55, p.RED[3])
    art.gradient(box(-20, -22, 40, 22), (p.ORANGE[1], p.ORANGE[2], p.ORANGE[3]))
    art.fill(rounded(-4, -15, 8, 16, 3), p.GOLD[4])
    art.solid(paired(repeated(box(-21, -22, 3, 22), 3, 7), 0), p.WHITE, 1, 0)
    art.solid(poly("-25,-22 0,-35 25,-22"), p.PAPER[4], 2)
    art.stamp("#..#..# ####### .#####.", -3, -29, {"#": p.GOLD[1]})
    for step in range(10):
        art.model(box(-22 - step, 3 * step, 44 + 2 * step, 3), p.PAPER[2], 1)
        art.model(box(-5 - step // 2, 3 * step, 10 + step // 2 * 2, 3), p.RED[2], 1)


def _town(art: Easel, rng: Random) -> None:
    town = Easel(art.width, art.height)
    for y, xs in ((148, (268, 288, 310, 330, 424, 446, 468)), (162, range(226, 480, 19))):
        for x in xs:
            if abs(x - 376) > 40:
                roof = rng.choice((p.RED[1], p.TEAL[1], p.ORANGE[1], p.PURPLE[2]))
                wall = rng.choice((p.GREY[5], p.PAPER[0], p.WINE[4]))
                house(town, x, y, rng.choice((13, 16)), roof, wall, rng.choice((7, 10)))
    town.fill({at for at, colour in town.pixels.items() if colour == p.BLUE[1]}, p.GOLD[3])
    art.paste(town)
    art.solid(box(196, SHORE - 3, 290, 5), p.GREY[5], 1)
    for x in range(202, 480, 29):
        art.glow(x + 0.5, SHORE - 12, 5)
        art.fill(box(x, SHORE - 11, 1, 8), p.BLACK)
        art.fill(oval(x + 0.5, SHORE - 12, 2), p.GOLD[4])


def _water(art: Easel, rng: Random) -> None:
    water = box(0, SHORE, art.width, art.height - SHORE) - box(195, SHORE, 290, 3)
    weather.sea(art, water, (p.PURPLE[1], p.NAVY[3], p.NAVY[2], p.NAVY[2], p.NAVY[1]))
    for x in range(202, 480, 29):
        for down in range(5, 40 if abs(x - 376) < 60 else 22, 3):
            colour = p.GOLD[3] if down < 12 else p.ORANGE[2] if down < 24 else p.ORANGE[1]
            art.fill(box(x - 3 + rng.randint(-3, 3), SHORE + down, rng.randint(3, 9), 1), colour)


def steamer() -> Easel:
    art = Easel(124, 68)
    art.solid(box(101, 10, 2, 36) | box(47, 3, 1, 14), p.WOOD[4], 0)
    for path in ("48,4 75,12 101,10", "103,10 111,26 122,37", "46,4 24,12 4,42"):
        line = curve(path)
        art.fill(line, p.GREY[6])
        for at, (x, y) in enumerate(sorted(line)[2::6]):
            art.stamp("### ### .#.", x - 1, y + 1, {"#": BUNTING[at % len(BUNTING)]})
    art.solid(poly("48,1 58,3.5 48,7"), p.RED[2], 1)
    art.solid(box(21, 17, 10, 16), p.ORANGE[3], 3)
    art.fill(box(21, 22, 10, 3), p.WHITE)
    art.solid(box(20, 15, 12, 3), p.GREY[3], 1)
    art.solid(box(36, 18, 21, 14), p.PAPER[4], 2)
    art.solid(box(34, 16, 26, 2), p.RED[2], 0)
    art.inked(repeated(box(39, 21, 4, 5), 3, 6), p.GOLD[3], p.WOOD[2])
    art.solid(box(16, 32, 45, 15), p.PAPER[4], 2)
    art.solid(box(14, 31, 49, 1), p.WOOD[4], 0)
    art.inked(repeated(oval(23, 39, 2.2), 3, 9), p.TEAL[3], p.GOLD[1])
    art.fill(ring(53, 39, 4, 2), p.RED[3])
    art.solid(stroke("70,39 92,20", 3), p.GOLD[3], 1)
    art.fill(box(92, 21, 1, 8), p.GREY[6])
    art.solid(box(89, 29, 7, 5), p.WOOD[4], 1)
    art.solid(box(66, 37, 9, 10), p.GOLD[3], 2)
    hull = art.solid(blob("2,45! 50,47 90,45 122,38! 116,54 106,66! 14,66! 6,58"), p.NAVY[4], 3)
    art.fill(hull - moved(hull, 0, 2) - box(0, 50, 124, 20), p.WHITE)
    art.model(hull & box(0, 60, 124, 8), p.RED[2], 1)
    art.fill(hull & box(0, 59, 124, 1), p.WHITE)
    art.inked(repeated(oval(20, 53, 1.8), 8, 11), p.GOLD[4], p.GOLD[1])
    art.stamp("..#.. .###. ..#.. #.#.# .###.", 107, 47, {"#": p.MIST})
    art.fill(repeated(box(9, 65, 9, 1) | box(13, 66, 8, 1), 9, 11), p.BLUE[4])
    return art


def rowing_boat() -> Easel:
    art = Easel(72, 40)
    art.solid(stroke("6,22 5,8 9,4", 1.5), p.WOOD[3], 0)
    art.solid(rounded(7, 6, 6, 7, 2), p.ORANGE[3], 1)
    art.fill(box(9, 8, 2, 3), p.GOLD[4])
    hull = art.solid(blob("1,17! 20,21 52,21 71,20! 69,37! 10,37! 3,30"), p.WOOD[2], 2)
    art.model(hull - moved(hull, 0, 3) - box(0, 25, 72, 20), p.WOOD[5], 1)
    art.fill(repeated(box(9, 37, 8, 1) | box(13, 38, 6, 1), 6, 10), p.BLUE[3])
    return art
