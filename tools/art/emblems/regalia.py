"""What the first and the last of a game are handed."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import blob, box, curve, dots, oval, paired, poly, repeated, stroke


def crown() -> Easel:
    art = Easel(48, 36)
    art.solid(blob("9,26 9,14 16,9 24,8 32,9 39,14 39,26"), p.RED[2], 4, 2)
    points = paired(blob("8,29! 4,10! 11,19! 14,8! 19,17! 24,5! 24,30!"), 24)
    art.solid(points, p.GOLD[3], 2)
    art.tint(points & box(33, 0, 15, 36), -1)
    art.fill(points & stroke("12,21 13,27", 2), p.GOLD[4])
    for x, y, radius in ((4, 9, 2), (44, 9, 2), (14, 7, 2), (34, 7, 2), (24, 4, 2.8)):
        art.solid(oval(x, y, radius), p.PAPER[4], 1)
    art.solid(poly("24,15 28,20.5 24,26 20,20.5"), p.RED[3], 2)
    art.solid(paired(oval(15, 23, 1.8, 2.2), 24), p.BLUE[2], 1)
    art.fill(dots("23,18 22,19"), p.WHITE)
    art.solid(stroke("9,30 24,32 39,30", 6), p.WHITE, 2)
    art.fill(paired(dots("11,29 11,30 19,31 19,32"), 24), p.GREY[2])
    return art


def broom() -> Easel:
    art = Easel(24, 40)
    art.solid(box(11, 1, 3, 22), p.WOOD[4], 1)
    straw = blob("9,21! 16,21! 20,29 23,38! 18,37! 16,39! 12,38! 8,39! 6,37! 1,38! 5,29")
    art.solid(straw, p.GOLD[3], 3)
    art.fill(curve("8,29 6,36", "11,30 10,37", "14,29 15,37", "17,30 19,36"), p.GOLD[1])
    art.fill(straw & repeated(box(0, 24, 24, 1), 2, 0, 2), p.RED[2])
    art.solid(box(9, 20, 7, 2), p.GREY[6], 1)
    return art
