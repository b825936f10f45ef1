"""The three whom a player can be."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth, nose
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dots,
    moved,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)


def wick(art: Easel, mood: Mood) -> None:
    jersey = art.solid(blob("11,68! 15,56 31,50 46,56 50,68!"), p.MIST, 4)
    art.fill(jersey & repeated(stroke("8,57 31,59 54,57", 2), 2, 0, 4), p.NAVY[4])
    art.solid(blob("26,46! 37,46! 38,53 32,56 25,53"), p.SKIN[4], shine=0)
    art.solid(poly("14,26 49,26 51,38 47,36 47,43 18,44 13,42 15,38 11,37"), p.GOLD[2])
    art.solid(oval(16.5, 39, 3, 4), p.SKIN[5], 1)
    art.fill(dots("16,38 16,39 17,40"), p.SKIN[3])
    art.solid(blob("18,28 33,22 46,28 47,41 43,48 34,51 24,48 18,41"), p.SKIN[6], 2, 0, cast=2)
    art.fill(box(21, 42, 4, 2) | box(42, 42, 3, 2), p.RED[4])
    Eyes(34, 34, 6, 6, 3, p.BLUE[2], brow=p.GOLD[1]).draw(art, mood)
    art.solid(poly("17,26 47,24 47,32 43,28 37,28 34,31 32,28 24,29 21,33 19,37"), p.GOLD[3], 1)
    cap = art.solid(blob("13,24 9,14 14,6 30,3 44,8 50,20 32,24"), p.RED[3], 4)
    ribs = curve("18,22 16,13 19,6", "25,20 23,11 24,5", "32,19 31,10 29,4", "39,19 38,11 34,5")
    art.tint(cap & (ribs | curve("45,19 43,12 39,7")), -1)
    cuff = art.solid(blob("12,22! 30,17 51,19! 52,26! 31,25 13,31!"), p.RED[2], cast=1)
    art.tint(cuff & repeated(box(14, 0, 1, 40), 13, 3), 1)
    art.solid(oval(8, 11, 5.5) | oval(6, 14, 4), p.PAPER[3])
    art.fill(dots("5,10 8,8 9,12 6,14"), p.PAPER[1])
    art.fill(dots("35,41 36,41 36,40"), p.SKIN[4])
    mouth(art, mood, 35, 43, large=True)
    art.fill(ring(55, 47, 4), p.GOLD[1])
    art.solid(rounded(50, 50, 10, 11, 2), p.GOLD[4], 1)
    art.fill(blob("55,52! 57.5,57 55,60 52.5,57"), p.ORANGE[3])
    art.fill(box(54, 57, 2, 2), p.WHITE)
    art.solid(poly("49,51 52,47 58,47 61,51") | box(49, 61, 12, 3), p.GOLD[2], 1)


def marlo(art: Easel, mood: Mood) -> None:
    art.solid(stroke("50,62 58,42", 7), p.PAPER[3])
    art.fill(curve("56,41 59,41 59,43 57,43"), p.PAPER[0])
    art.fill(stroke("53,48 58,50", 2), p.RED[2])
    curls = [
        (13, 36),
        (11, 27),
        (14, 17),
        (21, 10),
        (31, 8),
        (41, 10),
        (48, 17),
        (50, 27),
        (48, 37),
    ]
    art.fill(oval(31, 28, 18, 19), p.GREY[1])
    for x, y in [(17, 43), (45, 43), *curls]:
        _curl(art, x, y, 6)
    art.solid(blob("9,68! 13,56 31,50 48,56 53,68!"), p.PAPER[3], 3)
    art.solid(poly("26,43 37,43 37,53 32,60 26,53"), p.SKIN[3], 1, 0)
    art.solid(paired(poly("17,54 23,52 31,65 16,65"), 32), p.TEAL[2])
    art.solid(paired(poly("25,49 30,57 24,57 22,53"), 32), p.PAPER[4], 1)
    art.solid(blob("19,23 32,15 45,23 45,36 41,44 34,48 25,44 19,35"), p.SKIN[4], 2, 0, cast=2)
    for x, y in ((43, 19), (20, 21), (35, 15), (26, 16)):
        _curl(art, x, y, 5)
    art.inked(stroke("9,22 18,33", 2.6), p.GOLD[3], p.GOLD[0])
    art.fill(oval(9, 22, 1.6), p.PINK[3])
    art.solid(oval(17.5, 35, 2.5, 3.5), p.SKIN[4], 1)
    art.fill(box(17, 38, 2, 2), p.TEAL[3])
    Eyes(34, 29, 6, 5, 3, p.WOOD[4], lashes=True, brow=p.GREY[1]).draw(art, mood)
    art.fill(dots("35,35 36,36 35,37 34,37 23,37 25,38 27,37 41,37 43,36"), p.SKIN[2])
    mouth(art, mood, 34, 40, large=True)


def _curl(art: Easel, x: int, y: int, radius: int) -> None:
    art.solid(oval(x, y, radius), p.GREY[2], 2, 0, cast=1)
    turn = oval(x, y, radius - 2)
    art.fill(turn - moved(turn, 1, 1), p.NAVY[4])


def bilge(art: Easel, mood: Mood) -> None:
    art.solid(stroke("46,66 56,58 59,45", 9, 2), p.WOOD[2])
    art.solid(blob("12,68! 17,50 22,38 42,38 46,52 50,68!"), p.WOOD[3], 4)
    art.model(blob("23,68! 24,52 33,44 41,52 42,68!"), p.PAPER[2], 2, 0)
    art.solid(oval(14, 20, 4.5) | oval(48, 18, 4), p.WOOD[3])
    art.fill(oval(14, 21, 2) | oval(48, 19, 2), p.WOOD[1])
    art.solid(blob("17,42! 32,44 46,41! 45,49 34,56! 19,50"), p.BLUE[2])
    art.solid(poly("19,46 8,43 11,49 18,48 11,55 18,55"), p.BLUE[2], 1)
    art.fill(dots("23,49 28,51 33,53 33,49 38,50 42,47 12,46 15,53"), p.WHITE)
    skull = "12,29 17,17 27,12! 28,8! 31,11! 35,8! 35,12! 46,17 52,29 48,40 33,45 17,41"
    head = art.solid(blob(skull), p.WOOD[3], 3, cast=1)
    art.model(head & blob("11,33 22,31 29,27 35,25 41,27 53,31 50,46 16,46"), p.PAPER[3], 3, 0)
    art.fill(curve("19,19 23,16 27,15"), p.WOOD[4])
    Eyes(35, 22, 5, 5, 5, p.WOOD[1], brow=p.WOOD[5]).draw(art, mood)
    if mood != "calm":
        mouth(art, mood, 35, 36, large=True)
    muzzle = paired(oval(31, 33, 4.6, 3.4), 35)
    art.fill(moved(muzzle, 0, 1) | box(34, 31, 2, 5), p.WOOD[2])
    art.fill(muzzle - box(34, 31, 2, 6), p.PAPER[4])
    nose(art, blob("31,28 35,27 39,28 37,31 33,31"), p.GREY[3], mood)
    art.fill(paired(dots("29,33 31,34"), 35), p.PAPER[0])
    art.fill(
        curve("24,33 15,32 7,34", "24,36 16,37 10,41", "46,32 53,31 59,33", "46,35 57,38"), p.MIST
    )
    shell = art.solid(blob("33,65! 26,59 29,55 33,54 37,55 40,59"), p.PINK[4], 1)
    art.fill(shell & curve("32,63 29,56", "33,63 33,55", "34,63 37,56"), p.PINK[3])
    art.solid(paired(stroke("18,64 25,61", 7, 6), 33), p.WOOD[3], 1)
