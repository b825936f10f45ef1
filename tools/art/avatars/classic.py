"""The regulars of a card club."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth, nose
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dots,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)

SHOULDERS = blob("3,43! 7,35 20,31 33,35 37,43!")


def newcomer(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.WOOD[3])
    body.solid(blob("11,30 20,31 29,30 29,35 20,38 11,35") | box(23, 35, 5, 6), p.RED[3])
    head.solid(blob("8,12 20,7 32,12 33,24! 28,27! 11,27! 7,24!"), p.WOOD[2])
    head.solid(paired(oval(9, 22, 2, 3), 20), p.SKIN[4], 1)
    head.solid(blob("10,13 20,9 30,13 30,24 26,30 21,32 15,30 10,24"), p.SKIN[5], shine=0)
    head.model(poly("9,11 31,11 31,19 29,14 15,14 13,17 12,15 10,21"), p.WOOD[2], 1)
    head.solid(blob("5,11 10,4 20,2 30,4 34,9 30,12 20,11 9,14"), p.NAVY[4], 3)
    head.fill(curve("19,3 14,5 11,10", "21,3 25,5 27,8"), p.NAVY[3])
    head.solid(blob("14,11! 24,8.5 35,12! 25,12.5"), p.BLUE[2], 1, cast=1)
    Eyes(21, 18, 5, 5, iris=p.WOOD[3], brow=p.WOOD[2]).draw(head, mood)
    head.fill(dots("21,24 22,24 13,24 15,25 28,24"), p.SKIN[3])
    mouth(head, mood, 21, 26)


def dowager(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.PURPLE[2])
    body.solid(blob("16,29! 25,29! 27,35 20,39 13,35"), p.SKIN[5], 1, 0)
    for x, y in ((13, 34), (16, 36), (19, 37), (22, 37), (25, 35)):
        body.inked(box(x, y, 2, 2), p.WHITE, p.GREY[5])
    head.solid(oval(19, 5, 7, 5), p.GREY[7])
    head.solid(blob("6,18 8,10 19,6 31,9 34,17 31,24 9,24"), p.GREY[7], 3)
    head.solid(blob("11,15 15,13 22,10! 26,13 30,16 29,26 21,33 13,28"), p.SKIN[6], shine=0)
    head.fill(curve("20,8 13,10 9,16", "24,8 29,11 32,17", "15,4 19,2 23,4"), p.GREY[5])
    head.fill(curve("17,8 12,9 8,13"), p.WHITE)
    head.inked(paired(box(9, 25, 2, 3), 20.5), p.TEAL[3], p.TEAL[0])
    frames = rounded(12, 17, 8, 7, 2) - rounded(13, 18, 6, 5) | dots("11,16 12,17 11,17 20,19")
    Eyes(21, 19, 4, 3, 3, p.TEAL[2], brow=p.GREY[5]).draw(head, mood)
    head.fill(paired(frames, 21), p.PINK[2])
    head.fill(dots("21,23 22,24 21,25"), p.SKIN[4])
    if mood == "calm":
        head.stamp(".rr.r. dddddd .rrrr.", 18, 27, {"r": p.RED[3], "d": p.RED[1]})
    else:
        mouth(head, mood, 21, 27)


def doorman(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("-3,43! 1,31 20,26 39,31 43,43!"), p.GREY[3])
    body.solid(poly("11,30 30,30 25,42 16,42"), p.MIST, 1)
    body.solid(paired(poly("13,35 21,38 13,41"), 21), p.RED[3], 1)
    head.solid(paired(oval(7, 18, 2.5, 3.5), 20), p.SKIN[2], 1)
    head.solid(blob("9,10 14,4 21,3 28,5 31,11 32,26 20,32 8,26"), p.SKIN[3], 3, 0)
    head.fill(blob("13,8 17,5 20,6 15,9"), p.SKIN[4])
    head.fill(dots("16,6 17,6"), p.SKIN[6])
    beard = blob("8,18! 11,22 16,22 21,21 26,22 30,22 32,18! 33,27 28,33 20,35 12,33 7,27")
    head.solid(beard, p.GREY[2])
    head.fill(dots("11,26 12,29 14,31 10,24 17,33"), p.GREY[4])
    head.fill(rounded(16, 25, 10, 5, 2), p.SKIN[3])
    Eyes(21, 15, 4, 3, 3, p.SKIN[0], brow=p.GREY[1], brow_weight=2).draw(head, mood)
    nose(head, rounded(18, 19, 6, 3), p.SKIN[3], mood)
    mouth(head, mood, 21, 25)
    head.fill(ring(6, 23, 2), p.GOLD[3])


def singer(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("6,43! 9,36 17,33! 17,28! 24,28! 24,33! 31,36 34,43!"), p.SKIN[3], shine=0)
    body.solid(paired(poly("5,42 8,35 13,34 20,42"), 20.5), p.GOLD[3], 1)
    hair = oval(20, 15, 15, 13)
    for x, y in ((7, 10), (12, 5), (20, 4), (28, 5), (33, 11), (34, 19), (6, 18), (9, 24)):
        hair |= oval(x, y, 4)
    head.solid(hair, p.WINE[1], 3)
    head.fill(repeated(dots("7,10 8,9 9,9"), 3, 5, -3) | dots("5,17 6,16 24,4 25,4"), p.WINE[4])
    head.solid(blob("12,16 21,11 30,16 30,25 25,31 21,33 16,31 12,25"), p.SKIN[3], shine=0)
    head.solid(stroke("11,16 15,11.5 22,10 30,14", 3), p.ORANGE[3], 1)
    Eyes(21, 19, 5, 4, iris=p.WOOD[4], lashes=True, brow=p.WINE[0]).draw(head, mood)
    head.fill(dots("20,25 21,25 22,24"), p.SKIN[2])
    head.fill(paired(ring(10.5, 28.5, 3.5), 21), p.GOLD[3])
    if mood == "calm":
        head.stamp("dr..rd .dddd. ..rr..", 18, 27, {"r": p.RED[2], "d": p.RED[0]})
    else:
        mouth(head, mood, 21, 27)


def dealer(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("6,43! 9,36 20,32 31,36 34,43!"), p.MIST)
    body.solid(paired(poly("11,35 15,34 20,42 10,42"), 20), p.WINE[3], 1)
    head.solid(paired(poly("12,10 6,10 8,13 4,15 8,17 7,20 12,20"), 20), p.MIST, 1)
    head.solid(paired(oval(10, 20, 2.5, 3.5), 20), p.SKIN[4], 1)
    head.solid(
        blob("11.5,10 14,4 20,2 26,4 28.5,10 28,22 26,32 21,35 15,32 12,22"), p.SKIN[5], shine=0
    )
    head.fill(blob("15,6 18,4 20,5 16,7"), p.SKIN[6])
    head.solid(blob("11,8! 20,7 29,8! 35,13! 22,12 9,13!"), p.GREEN[3], 1, cast=1)
    head.fill(curve("12,8 20,7 28,8"), p.GREEN[1])
    Eyes(21, 17, iris=p.BLUE[2], lid=1, brow=p.WHITE).draw(head, mood)
    mouth(head, mood, 21, 29)
    tip = {"sad": 32, "happy": 23, "shocked": 22}.get(mood, 30)
    head.solid(paired(stroke(f"20,26 15,26.5 11,{tip}", 4, 2), 21), p.MIST, 1)
    nose(head, blob("20,18! 22,18! 25,23 22,25.5 19,24"), p.SKIN[5], mood)


def hustler(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.GREY[2])
    body.solid(poly("16,29 25,29 25,42 16,42"), p.SKIN[5], 1, 0)
    body.fill(box(16, 37, 9, 3), p.WHITE)
    body.solid(paired(poly("9,30 15,32 17,41 11,37"), 20.5), p.GREY[4], 1)
    head.solid(oval(10, 22, 2, 3), p.SKIN[5], 1)
    head.solid(blob("11,13 21,9 30,13 30,24 22,33! 13,28 11,22"), p.SKIN[6], shine=0)
    quiff = "10,20! 8,12 10,7! 8,3! 14,4! 17,0! 21,2 30,1! 28,4! 37,5! 33,9! 35,13! 30,18! 28,12!"
    head.solid(blob(quiff + " 23,14! 22,11! 14,13"), p.ORANGE[2], cast=1)
    head.fill(curve("12,10 17,6 26,4", "18,9 24,7 31,7"), p.ORANGE[3])
    head.fill(curve("14,7 17,5"), p.ORANGE[4])
    Eyes(21, 19, iris=p.GREEN[2], lid=1, brow=p.ORANGE[1]).draw(head, mood)
    head.fill(dots("22,23 23,24 22,25 14,24 16,25 13,26 27,24"), p.SKIN[4])
    if mood == "calm":
        head.fill(curve("18,28 22,28 25,26"), p.WINE[1])
        head.fill(curve("24,28 31,30"), p.WOOD[5])
    else:
        mouth(head, mood, 21, 26)


def cook(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("0,43! 4,34 20,30 36,34 40,43!"), p.MIST)
    body.fill(paired(box(11, 37, 2, 2), 20.5), p.GREY[4])
    body.solid(blob("10,30! 31,30! 28,35 21,37 13,35") | poly("21,35 25,41 17,41"), p.BLUE[2], 1)
    head.solid(paired(oval(8, 22, 2.5, 3), 20.5), p.SKIN[3], 1)
    head.solid(blob("11,13 21,10 30,13 32,25 28,32 21,34 13,32 9,25"), p.SKIN[4], shine=0)
    head.fill(paired(box(10, 13, 2, 6), 20.5), p.GREY[2])
    head.solid(oval(11, 5.5, 6, 4) | oval(20, 4.5, 7, 4) | oval(30, 5.5, 6, 4), p.WHITE)
    head.fill(curve("15,4 16,8", "26,4 25,8"), p.GREY[7])
    head.solid(box(10, 9, 21, 4), p.WHITE, 1, cast=1)
    Eyes(21, 18, 4, 4, 3, p.WOOD[2], brow=p.GREY[1]).draw(head, mood)
    mouth(head, mood, 21, 28)
    tip = {"sad": 30, "drunk": 28}.get(mood, 23)
    head.fill(paired(stroke(f"20,26 15,26.5 12,{tip}", 2.8, 1.4), 21), p.GREY[1])
    nose(head, rounded(19, 22, 4, 3), p.SKIN[5], mood)


def student(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("5,43! 9,35 20,32 32,35 36,43!"), p.GREEN[2])
    body.solid(paired(poly("13,33 17,31 22,39 19,42"), 21), p.PAPER[4], 1)
    body.fill(poly("17,30 25,30 21,38"), p.SKIN[4])
    head.solid(blob("6,31! 6,16 10,6 20,3 30,6 34,16 35,31! 28,32 13,32"), p.GREY[2], 3)
    head.solid(blob("12,14! 30,14! 30,24 26,30 21,32 16,30 12,24"), p.SKIN[5], shine=0)
    head.fill(box(11, 11, 20, 4) - dots("16,14 25,13 25,14"), p.GREY[2])
    head.fill(stroke("10,12 14,8.5 21,7.5 26,8.5", 2) - repeated(box(14, 6, 1, 6), 3, 4), p.GREY[5])
    head.fill(curve("8,19 8,28", "33,22 33,28"), p.GREY[4])
    head.solid(star(31.5, 10.5, 5.5, 3.4), p.RED[3], 1)
    head.fill(oval(31.5, 10.5, 1.5), p.GOLD[4])
    head.fill(paired(box(13, 25, 3, 1), 21), p.RED[4])
    Eyes(21, 19, 5, 5, iris=p.PURPLE[2], lashes=True, brow=p.GREY[2]).draw(head, mood)
    head.fill(dots("21,25"), p.SKIN[3])
    mouth(head, mood, 21, 26 + (mood == "calm"))


CAST = (
    (newcomer, p.TEAL[2]),
    (dowager, p.WINE[3]),
    (doorman, p.BLUE[1]),
    (singer, p.GOLD[1]),
    (dealer, p.PURPLE[1]),
    (hustler, p.FELT[3]),
    (cook, p.ORANGE[1]),
    (student, p.PINK[2]),
)
