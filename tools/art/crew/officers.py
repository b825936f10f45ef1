"""The mate, the purser and the captain."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth, nose, sparkle
from tools.art.paint.shapes import (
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
    ring,
    rounded,
    star,
    stroke,
)


def dunnage(art: Easel, mood: Mood) -> None:
    jersey = art.solid(blob("1,68! 2,48 14,36 32,32 50,36 62,48 63,68!"), p.NAVY[4], 5)
    art.tint(jersey & repeated(repeated(dots("5,46 6,47 7,46"), 5, 0, 4), 10, 6), -1)
    collar = art.solid(blob("12,38 32,36 52,38 49,51 33,56 15,51"), p.NAVY[4])
    art.tint(collar & repeated(box(14, 36, 1, 22), 13, 3), -1)
    art.solid(oval(15, 27, 3, 4) | oval(49, 26, 2, 4), p.SKIN[4], 1)
    face = blob("20,14 32,9 45,14 48,26 51,39 46,48 34,51 20,48 15,39 17,26")
    art.solid(face, p.SKIN[4], 3, 1, cast=1)
    whiskers = blob("12,26! 19,27! 22,38 27,35 34,34 42,35 46,37 48,27! 54,28! 52,54! 12,54!")
    art.tint(face & dithered(whiskers), -1)
    art.fill(rounded(27, 36, 15, 9, 3), p.SKIN[4])
    art.solid(poly("17,24 18,13 44,10 47,20 42,15 26,16 21,19 20,27"), p.WOOD[2], 1)
    art.solid(blob("21,11! 19,5 31,2 43,4 42,10!"), p.MIST)
    art.solid(blob("20,10! 43,9! 46,13! 33,13 20,13!"), p.NAVY[2], 1, cast=1)
    art.fill(oval(33, 6, 2), p.GOLD[2])
    Eyes(34, 23, 6, 4, 3, p.WOOD[3], lid=2, brow=p.WOOD[2], brow_weight=2).draw(
        art, "sad" if mood == "upset" else mood
    )
    art.fill(curve("26,28 29,28", "38,28 41,28"), p.SKIN[3])
    nose(art, blob("33,27 36,27 39,32 35,34 30,32"), p.SKIN[5], mood)
    mouth(art, "sad" if mood == "upset" else mood, 34, 38, large=mood != "upset")
    if mood == "calm":
        # Bubbles of sleep, since a Z would read backwards when he faces the other way.
        for x, y, radius in ((54, 18, 1.6), (58, 10, 3.6)):
            art.solid(oval(x, y, radius), p.BLUE[4], 1)


def quill(art: Easel, mood: Mood) -> None:
    art.solid(blob("51,58! 50,44 54,33 61,26! 61,38 57,49"), p.WHITE, 2)
    art.fill(curve("50,63 54,45 59,31", "57,42 60,40", "55,48 58,46"), p.GREY[5])
    art.solid(poly("7,68 10,54 24,50 39,50 51,55 53,68"), p.PURPLE[1], 3)
    art.solid(poly("24,44 39,44 36,66 28,66"), p.MIST, 1)
    art.solid(blob("29,54! 35,54! 36,60 32,66! 28,60"), p.GREEN[2], 1)
    art.fill(box(31, 57, 2, 2), p.GOLD[3])
    art.solid(paired(poly("18,42 25,49 28,66 17,57 20,54"), 31.5), p.PURPLE[2], 1)
    art.solid(blob("15,30 14,16 11,9! 20,6 33,4 43,9 45,20 42,30"), p.GREY[2])
    art.solid(blob("15,25! 20,29 20,36 16,33"), p.SKIN[5], 1)
    face = blob("20,22 23,13! 33,17! 40,12! 43,22 43,33 39,43 34,52! 25,44 20,35")
    art.solid(face, p.SKIN[6], 2, 0, cast=1)
    art.fill(curve("30,13 26,8 19,8", "35,11 34,7"), p.GREY[4])
    art.fill(stroke("19,22 18,17 15,13", 2), p.GREY[7])
    art.fill(curve("23,35 26,38 26,41"), p.SKIN[4])
    Eyes(33, 25, 6, 5, 2, p.GREEN[2], lid=2).draw(art, mood)
    brows = ("23,20 26,20 31,24", "35,24 39,20 42,20")
    if mood != "upset":
        brows = ("23,23 26,22 30,24", "35,21 39,18 42,20")
    art.fill(curve(*brows), p.GREY[1])
    art.fill(paired(ring(27.5, 28, 5.2) - box(20, 20, 14, 7), 33), p.GOLD[1])
    art.fill(paired(box(22, 27, 2, 1), 33) | box(31, 27, 4, 1), p.GOLD[2])
    art.fill(curve("23,31 21,40 22,48"), p.GOLD[2])
    nose(art, blob("32,30! 34,30! 39,37! 36,38 33,37!"), p.SKIN[6], mood)
    if mood == "calm":
        art.fill(curve("29,43 34,43 38,41"), p.WINE[2])
    else:
        mouth(art, mood, 33, 42)
    art.fill(curve("32,40 28,40 26,39", "35,40 39,39 42,37"), p.GREY[1])


def halyard(art: Easel, mood: Mood) -> None:
    art.solid(blob("2,68! 5,53 32,46 59,53 62,68!"), p.RED[2], 4)
    art.solid(poly("24,48 42,48 39,66 27,66"), p.NAVY[3])
    art.solid(oval(33, 61, 3.5, 3), p.WHITE, 1)
    art.solid(oval(33, 57, 5, 3), p.WHITE, 1)
    art.solid(paired(stroke("22,51 26,65", 3), 33), p.GOLD[3], 1)
    art.solid(paired(box(2, 54, 12, 6), 32), p.GOLD[2], 1)
    art.fill(paired(repeated(box(3, 55, 1, 5), 6, 2), 32), p.GOLD[1])
    art.solid(paired(oval(9, 53, 8, 3), 32), p.GOLD[3], 1)
    art.solid(star(48, 61, 3.6, 1.8), p.GOLD[4], 1)
    art.solid(paired(blob("14,22 20,22 20,38 13,35"), 32), p.GREY[6])
    art.solid(blob("18,20 32,16 47,20 48,38 44,49 34,54 24,50 17,38"), p.SKIN[5], 3, 0, cast=1)
    art.fill(oval(23, 35, 3, 2) | oval(44, 35, 2.5, 2), p.RED[4])
    plume = art.solid(blob("30,12! 34,4 44,1 55,3 61,10! 53,8! 53,11! 46,9 40,14!"), p.WHITE)
    art.fill(plume & curve("35,9 44,4 55,5"), p.GREY[6])
    hat = art.solid(
        blob("1,24! 11,16 19,6 31,3 43,7 52,16 62,22! 50,23 32,20 14,24"), p.NAVY[3], 3, cast=2
    )
    art.model(hat - moved(hat, 0, 3), p.GOLD[3], 1)
    anchor = "..ggg.. ..g.g.. ...g... .ggggg. ...g... g..g..g gg.g.gg .ggggg."
    art.stamp(anchor, 29, 9, {"g": p.GOLD[3]})
    Eyes(34, 29, 5, 4, 3, p.BLUE[2], brow=p.GREY[5], brow_weight=2).draw(art, mood)
    mouth(art, mood, 34, 44, large=True)
    moustache = "34,38! 26,37 17,40 9,38 8,32! 3,37 6,44 16,47 27,44 34,42!"
    if mood == "upset":
        moustache = "34,38! 25,37 16,41 11,49 10,58! 17,52 23,46 29,43 34,42!"
    hair = art.solid(paired(blob(moustache), 33), p.MIST, 2, cast=1)
    art.fill(hair & paired(curve("29,40 22,42 15,44 9,42"), 33), p.GREY[6])
    nose(art, blob("32,32 36,32 38,37 34,39 30,37"), p.RED[4], mood)
    if mood == "happy":
        sparkle(art, 58, 28)
