"""stamps.png: the emblem that lands on the pile when a house rule strikes."""

from functools import partial

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, mouth, sparkle
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dots,
    moved,
    outline,
    oval,
    paired,
    placed,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.title import logo

SIZE = 64


def sheet() -> Easel:
    stamps = (_revolution, _eight_cut, _spade_three, _lock, _foul, _downfall, _jack_back)
    art = Easel(SIZE * len(stamps), SIZE)
    for index, paint in enumerate(stamps):
        tile = Easel(SIZE, SIZE)
        paint(tile)
        # A light rim for dark tables, and a dark one round that for cards.
        tile.fill(outline(tile.painted), p.PAPER[4])
        tile.fill(outline(tile.painted), p.BLACK)
        tile.fill(moved(tile.painted, 0, 1) - tile.painted, p.BLACK)
        art.paste(tile, index * SIZE)
    return art


def jesters_cap(art: Easel, x: int, brim: int) -> None:
    """About 44 pixels wide and 26 high."""
    at = partial(placed, x=x, y=brim)
    art.solid(blob(at("-7,0! -5,-12 1,-21! 6,-12 7,0!")), p.GOLD[3])
    art.solid(blob(at("-11,0! -13,-8 -19,-6! -17,-14 -9,-15 -3,-9 0,0!")), p.RED[3])
    art.solid(blob(at("11,0! 13,-8 19,-6! 17,-14 9,-15 3,-9 0,0!")), p.GREEN[3])
    art.solid(rounded(x - 12, brim - 2, 24, 5, 2), p.PURPLE[3], 1)
    for dx, dy in ((-19, -4), (19, -4), (1, -21)):
        art.solid(oval(x + dx, brim + dy, 2.6), p.GOLD[3], 1)


def _revolution(art: Easel) -> None:
    art.solid(stroke("9,9 13,57", 4), p.WOOD[4], 1)
    cloth = blob("11,11! 23,7 38,10 50,9 59,6! 56,25! 60,43! 50,47 38,47 25,44 14,47!")
    art.solid(cloth, p.RED[2], 2)
    art.tint(cloth & stroke("22,7 23,25 25,45", 9), 1)
    art.tint(cloth & stroke("47,8 46,28 49,48", 5), -1)
    arrows: Shape = set()
    for degrees in (0, 180):
        at = partial(placed, x=35, y=27.5, degrees=degrees)
        arrows |= stroke(at("-13,-3 -8,-10 0,-12 7,-9"), 4) | poly(at("2,-4 12,-15 14,-2"))
    art.fill(outline(arrows), p.RED[0])
    art.model(arrows, p.GOLD[3], 1)
    art.solid(oval(9, 7.5, 3.6), p.GOLD[3], 1)


def _eight_cut(art: Easel) -> None:
    eight = (oval(32, 19, 14, 13) | oval(32, 43, 16, 14)) - oval(32, 18, 5) - oval(32, 44, 6)
    above = poly("0,0 64,0 64,18 0,46")
    for half in (moved(eight & above, -3, -2), moved(eight - above, 3, 1)):
        art.solid(half, p.RED[3], 3, 2)
    at = partial(placed, x=32, y=33, degrees=-24)
    blade = art.solid(blob(at("-15,-3! 4,-2 19,-4! 22,-7! 29,-8! 22,2 6,4.5 -15,3!")), p.MIST, 1)
    art.fill(blade & stroke(at("-14,-2 4,-1 19,-3"), 2.4), p.GREY[6])
    art.solid(stroke(at("-26,0 -16,0"), 4.4), p.WOOD[3], 1)
    guard = stroke(at("-15,-7 -15,3 -18,8 -24,7 -27,1"), 3) | stroke(at("-27,0 -27,1"), 5)
    art.solid(guard, p.GOLD[3], 1)
    sparkle(art, 52, 11)


def _spade_three(art: Easel) -> None:
    jesters_cap(art, 34, 28)
    spade = paired(blob("32,15! 26,27 15,37 13,46 20,52 29,48! 27,55 23,58! 32,58!"), 32)
    art.solid(spade, p.NAVY[3], 3, 2, cast=1)
    art.fill(stroke("17,43 19,37 24,32", 1.6), p.BLUE[3])
    three = stroke("28,33 32,31.5 36,34 32,38.5! 37,42 33,46.5 27.5,45", 3.4)
    art.inked(three, p.WHITE, p.NAVY[0])


def _lock(art: Easel) -> None:
    shackle = rounded(16, 4, 32, 44, 16) - rounded(23, 11, 18, 40, 9)
    art.solid(shackle, p.GREY[6], 2)
    art.fill(stroke("19,24 20,15 26,8.5", 1.8), p.WHITE)
    body = art.solid(rounded(9, 27, 46, 32, 5), p.GOLD[3], 3, 2)
    art.fill(body & repeated(box(9, 33, 46, 1), 2, 0, 19), p.GOLD[1])
    art.fill(body & poly("14,52 22,34 26,34 18,52"), p.GOLD[4])
    art.fill(repeated(repeated(box(14, 30, 2, 1), 2, 34), 2, 0, 24), p.GOLD[0])
    art.solid(oval(32, 43, 11), p.GOLD[2], 1, cast=1)
    keyhole = logo.spade(32, 42, 6.5)
    art.fill(moved(keyhole, 1, 1), p.GOLD[4])
    art.fill(keyhole, p.GREY[1])


def _foul(art: Easel) -> None:
    at = partial(placed, x=38, y=28, degrees=13)
    face = poly(at("-13,-21 13,-21 15,-19 15,19 13,21 -13,21 -15,19 -15,-19"))
    art.solid(face, p.RED[2], 2, 2)
    art.fill(face & poly(at("-13,-4 3,-19 10,-19 -13,3")), p.RED[3])
    mark = stroke(at("0,-12 0,3"), 7, 4) | stroke(at("0,11 0,11.5"), 6)
    art.solid(mark, p.WHITE, 1, cast=1)
    art.solid(ring(7.5, 43, 3.6, 1.8), p.GOLD[3], 1)
    whistle = oval(18, 49, 9.5) | poly("17,39.5 42,44 41,51 22,50")
    art.solid(whistle, p.GREY[7], 2, cast=1)
    art.fill(poly("24,41 29,42 28.5,45 23.5,44"), p.GREY[2])
    art.fill(ring(17.5, 49.5, 5), p.GREY[5])
    art.fill(stroke("11.5,47 14,43", 1.6), p.WHITE)


def _downfall(art: Easel) -> None:
    """The crown has tipped over, and split from its middle point to its band."""
    crack = "0,-19 -3,-9 2,-4 -3,2 2,7 -1,16"
    left = partial(placed, x=25, y=34, degrees=14)
    right = partial(placed, x=31, y=36, degrees=32)
    for at, side in ((left, -1), (right, 1)):
        half = poly(at(f"{crack} {side * 17},16 {side * 22},-13 {side * 10},-2"))
        art.solid(half, p.GOLD[3], 3)
        art.solid(stroke(at(f"{side * 22},-14 {side * 22},-14.2"), 6), p.PAPER[4], 1)
        gem = stroke(at(f"{side * 10},3.5 {side * 10},4.5"), 5)
        art.solid(gem, p.RED[3] if side < 0 else p.BLUE[2], 1)
        art.solid(stroke(at(f"{side * 4},14 {side * 15},13.5"), 7), p.WHITE, 2)
        art.fill(curve(*(at(f"{side * x},13 {side * x},14") for x in (6, 13))), p.GREY[2])
    art.solid(oval(39, 9, 3.4), p.PAPER[4], 1)
    art.solid(poly("50,10 57,13 51,18"), p.GOLD[3], 1)


def _jack_back(art: Easel) -> None:
    bend = stroke("55,52 55,26 48,12 33,7.5 19,12 13,23", 7) | poly("3,22 23,22 13,35")
    art.solid(bend, p.TEAL[3], 2)
    card = art.solid(rounded(21, 19, 27, 40, 2), p.PAPER[4], 1, cast=1)
    art.solid(card & blob("24,60! 27,52 36,49 45,52 47,60!") & box(22, 0, 25, 58), p.BLUE[2], 1)
    art.solid(rounded(27, 36, 19, 13, 4), p.GOLD[2], 1)
    art.solid(blob("30,37 36,34 43,37 43,46 36.5,51 30,46"), p.SKIN[6], 1, 0)
    art.solid(stroke("39,31 41,25 45,22", 4, 2), p.GREEN[3], 1)
    art.solid(blob("26,36! 30,31 39,30 46,34! 37,36"), p.RED[3], 1)
    Eyes(37, 40, 3, 3, 1, p.BLUE[1]).draw(art, "calm")
    mouth(art, "calm", 37, 45)
    art.fill(dots("37,44"), p.SKIN[4])
    art.stamp("..#### ...##. ...##. ...##. ##.##. #####. .###..", 23, 21, {"#": p.RED[2]})
