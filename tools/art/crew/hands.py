"""The cook, the diver and the engineer."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth, nose, sweat
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dithered,
    dots,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)


def skillet(art: Easel, mood: Mood) -> None:
    art.solid(stroke("53,66 55,46", 3), p.GREY[3], 1)
    art.solid(oval(55, 40, 7.5, 9), p.GREY[4])
    art.fill(oval(55.5, 40, 5.5, 7), p.GREY[2])
    art.fill(blob("52,38 56,35 59,39 58,44 53,44"), p.WHITE)
    art.fill(oval(56, 40, 2), p.GOLD[3])
    art.solid(blob("10,68! 13,57! 30,53 45,57! 48,68!"), p.MIST, 3)
    art.fill(paired(box(24, 61, 2, 2), 30), p.GREY[4])
    art.fill(oval(17, 62, 2.5, 1.5) | dots("20,60"), p.ORANGE[2])
    art.solid(box(27, 46, 7, 10), p.SKIN[4], 1, 0)
    art.solid(stroke("25,55 30,57 36,55", 3.5) | poly("34,56 42,58 38,62"), p.RED[2], 1)
    frizz = (
        "21,17 10,16 14,21 5,23 12,26 6,32 14,31 12,38 21,33 40,30 47,29 44,26 51,22 44,21 47,16"
    )
    art.solid(poly(frizz), p.ORANGE[2])
    art.fill(curve("11,23 18,24", "12,29 18,27"), p.ORANGE[3])
    art.solid(oval(18, 33, 3, 4.5), p.SKIN[5], 1)
    face = art.solid(blob("20,20 31,16 42,20 42,34 39,44 36,52 29,51 21,39"), p.SKIN[5], 2, 0)
    art.tint(face & dithered(oval(33, 51, 9, 4)) | curve("23,37 25,41 25,43"), -1)
    puffs = oval(19, 9, 8, 5.5) | oval(28, 6, 8, 5) | oval(37, 7, 7, 5)
    art.solid(puffs | poly("18,10 40,8 41,17 20,19"), p.WHITE, 3)
    art.fill(curve("22,9 24,15", "30,7 31,14", "37,9 36,13"), p.GREY[7])
    art.solid(poly("19,16 41,13 42,18 20,21"), p.MIST, 1, cast=1)
    Eyes(32, 27, 6, 5, 2, p.GREEN[2], brow=p.ORANGE[1]).draw(art, mood)
    art.fill(curve("25,33 28,33", "36,33 39,33"), p.SKIN[3])
    nose(art, blob("32,31! 34,31! 44,37! 37,38 32,37"), p.SKIN[5], mood)
    if mood == "calm":
        art.fill(curve("28,44 30,43 33,44 35,43 37,43"), p.WINE[1])
    else:
        mouth(art, mood, 32, 42, large=True)
    art.solid(rounded(49, 55, 9, 8, 2), p.SKIN[5], 1)
    art.fill(repeated(box(53, 57, 5, 1), 3, 0, 2), p.SKIN[3])
    if mood != "happy":
        sweat(art, 38, 19)


def fathom(art: Easel, mood: Mood) -> None:
    art.solid(blob("1,68! 4,53 24,45 44,52 50,68!"), p.FELT[5], 4)
    art.solid(blob("9,49 26,45 42,49 39,58 25,61 12,58"), p.GOLD[2])
    art.fill(dots("12,52 15,56 20,58 26,59 32,58"), p.GOLD[4])
    art.solid(oval(26, 48, 11, 5), p.NAVY[3])
    art.solid(stroke("6,5 30,11", 2), p.RED[3], 1)
    art.solid(oval(18, 11, 7, 6), p.MIST)
    art.fill(curve("14,12 16,8 21,8"), p.GREY[6])
    art.solid(blob("9,30 12,18 26,12 39,17 43,28 38,36 14,38"), p.MIST, 3)
    art.solid(oval(12.5, 35, 3, 4), p.SKIN[3], 1)
    art.fill(oval(12, 40, 1.6), p.WHITE)
    face = blob("15,30 21,23 30,19! 36,23 40,29 41,39 37,46 30,50 21,47 15,40")
    art.solid(face, p.SKIN[3], 2, 1, cast=1)
    art.fill(curve("27,15 18,19 13,28", "25,19 19,22", "32,15 38,20"), p.GREY[6])
    wrinkles = curve(
        "26,24 33,24", "24,39 22,42 23,45", "36,39 37,42", "20,36 24,37", "17,32 16,31"
    )
    art.fill(wrinkles | curve("34,37 37,36", "17,35 16,36", "28,48 31,48"), p.SKIN[2])
    Eyes(29, 31, 5, 4, 3, p.TEAL[3], lid=1, brow=p.WHITE, brow_weight=2).draw(art, mood)
    nose(art, oval(30, 37, 3, 2.4), p.SKIN[3], mood)
    mouth(art, mood, 30, 42, large=True)
    art.solid(box(48, 37, 5, 4), p.GOLD[2], 1)
    art.solid(oval(50.5, 52, 12) | box(40, 60, 22, 4), p.GOLD[2], 3, 2)
    art.fill(stroke("42,48 44,44.5 47,43", 1.6), p.GOLD[4])
    art.solid(oval(52, 53, 7.5), p.ORANGE[2], 1)
    art.inked(oval(52, 53, 4.6), p.TEAL[1], p.ORANGE[0])
    art.fill(curve("49,53 52,50"), p.TEAL[4])
    art.fill(dots("52,46 45,53 58,53 52,59"), p.GOLD[4])
    art.solid(repeated(rounded(36, 56, 7, 2), 3, 0, 3) | box(34, 57, 4, 7), p.SKIN[3], 1)


def tappet(art: Easel, mood: Mood) -> None:
    art.solid(stroke("55,66 55,42", 4) | oval(55, 38, 6) - box(53, 30, 4, 9), p.GREY[6])
    art.solid(blob("5,68! 9,55 30,49 50,55 55,68!"), p.ORANGE[2], 4)
    art.solid(blob("24,44! 38,44! 38,52 31,56 24,52"), p.SKIN[1], 1, 0)
    art.solid(paired(poly("16,52 21,51 23,60 31,60 31,66 17,66"), 31), p.BLUE[1])
    art.fill(paired(oval(20, 61, 1.6), 31), p.GOLD[3])
    art.solid(box(29, 58, 7, 6), p.BLUE[4], 1)
    art.fill(ring(32.5, 61.5, 2), p.BLUE[1])
    for x, y in ((13, 12), (47, 10)):
        art.solid(oval(x, y, 7.5), p.WINE[1], 3)
        art.fill(dots(f"{x - 4},{y - 2} {x - 3},{y - 3} {x},{y - 5} {x - 1},{y}"), p.WINE[4])
    art.solid(blob("14,32 16,15 31,9 45,15 47,30"), p.WINE[1])
    art.solid(oval(15.5, 34, 3, 4), p.SKIN[2], 1)
    art.fill(ring(15, 40, 2.4), p.GREY[7])
    face = blob("18,24 31,17 45,23 46,37 43,45 34,49 24,46 18,38")
    art.solid(face, p.SKIN[2], 2, 1, cast=1)
    art.fill(oval(25, 38, 3, 1.5) | oval(42, 38, 2, 1), p.SKIN[3])
    art.solid(stroke("15,23 30,18 46,20", 4), p.WOOD[3], 1, cast=1)
    for x in (26, 40):
        art.solid(oval(x, 17, 6), p.GOLD[2], 1)
        art.inked(oval(x, 17, 3.6), p.TEAL[3], p.GOLD[0])
        art.fill(curve(f"{x - 2},17 {x},15"), p.WHITE)
    Eyes(33, 30, 6, 5, 3, p.GOLD[2], lid=1, brow=p.BLACK).draw(art, mood)
    art.fill(curve("20,41 25,39", "22,43 26,41"), p.GREY[1])
    nose(art, rounded(32, 35, 5, 3), p.SKIN[3], mood)
    mouth(art, mood, 34, 41, large=True)
    art.solid(rounded(50, 54, 10, 9, 3), p.PAPER[1], 1)
    art.fill(repeated(box(54, 56, 6, 1), 3, 0, 2), p.WOOD[2])
