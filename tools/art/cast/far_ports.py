"""The locals of the last five ports."""

from deckhand.gfx import palette as p
from tools.art.avatars.classic import SHOULDERS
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


def latch(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.FELT[3])
    body.solid(rounded(15, 30, 13, 6, 2), p.PAPER[3], 1)
    for x, y in ((28, 39), (29, 36), (27, 33), (28, 30)):
        head.solid(oval(x, y, 2.8, 2.4), p.GREY[7], 1)
    head.solid(blob("8,20 9,9 20,4 31,9 33,20 28,25 13,25"), p.GREY[6])
    head.solid(
        blob("11,15 17,11 21,9! 25,11 30,15 30,25 26,31 21,32 15,31 11,25"), p.SKIN[2], shine=0
    )
    for x, y in ((9, 12), (11, 8), (15, 5), (20, 4), (25, 5), (29, 8), (32, 12)):
        head.solid(oval(x, y, 3, 2.6), p.GREY[7], 1)
    Eyes(21, 18, 4, 4, 2, p.GOLD[2], lid=1, lashes=True, brow=p.GREY[7]).draw(head, mood)
    head.fill(paired(dots("14,23 15,23 16,26"), 21), p.SKIN[1])
    nose(head, rounded(19, 22, 4, 2), p.SKIN[3], mood)
    mouth(head, mood, 21, 26)
    key = ring(8.5, 23.5, 2.5) | box(8, 26, 1, 7) | dots("7,30 6,30 7,32 6,32")
    head.inked(paired(key, 21), p.GOLD[3], p.WOOD[1])


def skein(body: Easel, head: Easel, mood: Mood) -> None:
    robe = body.solid(blob("1,43! 5,33 20,29 36,33 40,43!"), p.TEAL[1])
    net = repeated(curve("-12,30 0,42", "0,30 -12,42"), 8, 4)
    body.fill(robe & net & box(0, 0, 14, 40), p.PAPER[3])
    head.solid(paired(oval(9.5, 20, 2, 3), 20.5), p.SKIN[3], 1)
    head.solid(blob("11,12 21,8 30,12 30,25 21,31 11,25"), p.SKIN[3], shine=0)
    head.solid(blob("10,21! 14,25 21,24 27,25 31,21! 31,30 27,37 21,42! 14,37 10,30"), p.GREY[3])
    head.fill(curve("13,28 15,34 18,38", "19,33 20,39", "24,33 23,38", "28,29 26,35"), p.GREY[6])
    head.solid(
        blob("9,18! 6,10 11,3 21,1 30,3 35,10 32,18! 27,13 21,10! 15,13"), p.ORANGE[3], cast=1
    )
    head.fill(
        curve("21,10 26,5 29,3", "8,13 16,7 24,2", "8,8 13,4", "24,8 33,13", "28,5 33,9"),
        p.ORANGE[1],
    )
    Eyes(21, 18, 4, 3, 2, p.WOOD[2], brow=p.GREY[6]).draw(head, mood)
    head.fill(rounded(17, 26, 8, 4), p.SKIN[3])
    mouth(head, mood, 21, 26)
    tip = 29 if mood == "sad" else 23
    head.fill(paired(stroke(f"20,25 16,26 12,{tip}", 2.4, 1.4), 21), p.GREY[6])
    nose(head, blob("20,19! 22,19! 23.5,23 21,24 19,23"), p.SKIN[4], mood)


def floe(body: Easel, head: Easel, mood: Mood) -> None:
    coat = body.solid(blob("0,43! 4,33 20,29 36,33 40,43!"), p.BLUE[1])
    body.fill(coat & repeated(dots("0,38 1,37 2,36 3,37"), 10, 4), p.WHITE)
    head.solid(star(20.5, 19, 18, 15, 20), p.PAPER[4], 3)
    head.fill(star(20.5, 19.5, 14, 11.5, 16), p.PAPER[2])
    head.solid(oval(21, 20.5, 10, 11), p.SKIN[4], shine=0)
    head.model(blob("12,15! 14,10.5 21,9 28,10.5 30,15! 21,12"), p.GREY[2], 1)
    head.fill(paired(box(13, 24, 3, 2), 21), p.RED[4])
    # The goggles hide a poker face, and are pushed up when it cracks.
    top = 16 if mood == "calm" else 8
    if mood != "calm":
        Eyes(21, 19, 4, 3, iris=p.BLUE[2], brow=p.GREY[2]).draw(head, mood)
    head.fill(box(9, top + 2, 24, 2), p.WOOD[2])
    head.solid(paired(rounded(12, top, 9, 6, 2), 21), p.WOOD[4], 1)
    head.fill(paired(rounded(13, top + 1, 7, 4), 21), p.TEAL[3])
    head.fill(repeated(curve(f"14,{top + 3} 16,{top + 1}"), 2, 9), p.WHITE)
    head.fill(dots("20,24 21,24 22,23"), p.SKIN[2])
    if mood == "calm":
        head.fill(box(18, 27, 6, 1), p.WINE[1])
    else:
        mouth(head, mood, 21, 26)


def jinx(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.PINK[1])
    curls = ((7, 26), (34, 26), (5, 19), (35, 19), (7, 12), (33, 12), (12, 7), (28, 7), (20, 6))
    head.solid(oval(20, 17, 13, 11), p.PURPLE[2])
    for x, y in curls:
        head.solid(oval(x + 0.5, y + 0.5, 4.1, 3.8), p.PURPLE[3], 1)
        head.stamp(".ll. l... ...d .dd.", x - 2, y - 2, {"l": p.PURPLE[4], "d": p.PURPLE[1]})
    body.solid(star(20.5, 33, 13, 7, 10) & box(0, 30, 40, 10), p.GOLD[3], 1)
    head.solid(blob("11,15 21,10 30,15 30,24 26,30 21,33 15,30 11,24"), p.SKIN[5], shine=0)
    mask = head.solid(blob("21,14! 26,12 30,12 35,9! 32,18 29,24 25,25 22,22!"), p.WHITE, 1)
    head.fill(mask & (poly("25.5,12 28,18 23,18") | poly("23,22 28,22 25.5,26")), p.PINK[3])
    head.solid(stroke("21,9 16,11 13,14", 5, 2), p.PURPLE[3], 1)
    Eyes(21, 18, 5, 4, iris=p.LIME[3], lid=1, lashes=True, brow=p.PURPLE[1]).draw(head, mood)
    head.fill(dots("14,25"), p.WINE[1])
    if mood == "calm":
        head.stamp(
            "d........d .dddddddd. ..dwwwwd.. ...dddd...", 16, 26, {"d": p.RED[1], "w": p.WHITE}
        )
    else:
        mouth(head, mood, 21, 26)


def kiku(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.RED[2])
    body.fill(paired(dots("8,37 7,38 9,38 8,39 11,35"), 20.5), p.GOLD[4])
    body.fill(poly("16,29 26,29 21,38"), p.SKIN[5])
    body.solid(stroke("15,32 22,39", 2.6), p.PAPER[4], 1)
    body.solid(stroke("27,32 18,41", 2.6), p.PAPER[4], 1)
    head.inked(paired(curve("5,2 16,7", "3,8 14,9"), 20.5), p.GOLD[3], p.WOOD[1])
    head.solid(paired(oval(5, 2.5, 1.8), 20.5), p.RED[3], 1)
    head.solid(oval(20.5, 5, 6, 4), p.GREY[2])
    head.solid(blob("6,20 9,11 20,7 32,11 35,20 30,25 11,25"), p.GREY[2], 3)
    head.fill(curve("9,17 11,12 16,10", "25,10 29,12", "17,4 19,3"), p.GREY[5])
    head.model(rounded(16, 6, 9, 2), p.RED[3], 1)
    head.solid(blob("12,17 16,13 21,13.5! 26,13 30,17 29,26 21,33 13,27"), p.SKIN[6], shine=0)
    head.solid(star(32.5, 14.5, 5.4, 2.8, 6), p.WHITE, 1)
    head.fill(oval(32.5, 14.5, 1.5), p.GOLD[3])
    head.fill(repeated(dots("33,19 35,20"), 4, 0, 2), p.PINK[4])
    head.fill(paired(box(14, 25, 2, 1), 21), p.PINK[4])
    Eyes(21, 19, 4, 4, iris=p.WOOD[2], lid=1, lashes=True, brow=p.GREY[3]).draw(head, mood)
    head.fill(dots("21,25"), p.SKIN[4])
    if mood == "calm":
        head.stamp("d.rr.d .dddd. ..rr..", 18, 27, {"r": p.RED[3], "d": p.RED[1]})
    else:
        mouth(head, mood, 21, 27)


def heron(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("6,43! 10,36 20,34 31,36 35,43!"), p.GREY[5])
    body.solid(box(18, 26, 6, 12), p.SKIN[4], 1, 0)
    body.solid(paired(poly("11,30 17,33 21,41 13,38"), 21), p.BLUE[1], 1)
    head.solid(paired(oval(11.5, 18, 2, 4), 21), p.SKIN[4], 1)
    head.solid(blob("12,9 15,3 21,1.5 27,3 30,9 29,20 27,28 21,32 15,28 13,20"), p.SKIN[5], shine=0)
    head.fill(blob("15,6 18,3 21,4 17,7"), p.SKIN[6])
    head.fill(curve("17,8 21,7 25,8", "18,10 24,10", "15,21 16,24", "26,21 25,24"), p.SKIN[4])
    Eyes(21, 15, 4, 3, iris=p.BLUE[2], lid=1).draw(head, mood)
    tip = {"happy": 9, "shocked": 3, "sad": 28}.get(mood, 22)
    brow = stroke(f"18,12.5 12,11 7,{(13 + tip) / 2 - 3} 5,{tip}", 2.8, 1.3)
    head.inked(paired(brow, 21), p.WHITE, p.GREY[5])
    head.solid(stroke("21,32.5 21,35 23,39", 3.6, 1.5), p.WHITE, 1)
    mouth(head, mood, 21, 25)
    nose(head, poly("20,15 22,15 24,21 21,23.5 19,21"), p.SKIN[5], mood)


def sable(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.WINE[3])
    body.solid(paired(stroke("12,33 16,41", 2), 21), p.GOLD[3], 1)
    body.solid(poly("17,30 25,30 24,41 18,41"), p.WHITE, 1)
    head.solid(paired(blob("10,12! 21,12! 21,28! 13,30 9,36 4,33 7,27 5,21"), 20.5), p.GREY[1])
    head.fill(paired(curve("8,19 9,26 7,32"), 20.5), p.GREY[4])
    head.solid(blob("12,13! 30,13! 30,24 26,30 21,33 16,30 12,24"), p.SKIN[3], shine=0)
    head.fill(box(11, 12, 20, 3), p.RED[2])
    hat = "1,6! 9,6 14,2 21,1 27,2 32,6 40,6! 35,13 28,12 21,14! 13,12 6,13"
    head.solid(blob(hat), p.GREY[2], cast=1)
    head.fill(paired(curve("2,6 9,7 15,8 20,12"), 20.5), p.GOLD[3])
    head.stamp("y.y.y yyyyy yyryy", 18, 3, {"y": p.GOLD[3], "r": p.RED[3]})
    eyes = Eyes(21, 19, 5, 4, iris=p.TEAL[3], lashes=True, brow=p.BLACK)
    eyes.draw_one(head, mood, 14, outward=-1)
    head.fill(curve("18,14 24,18 30,22") | rounded(23, 18, 6, 6, 2), p.BLACK)
    head.fill(dots("24,19 25,19"), p.GREY[4])
    head.fill(dots("20,25 21,25"), p.SKIN[2])
    head.fill(ring(10.5, 27.5, 2.5), p.GOLD[3])
    if mood == "calm":
        head.stamp("......d .rrrdd. dddddr. ..rrr..", 18, 26, {"r": p.RED[2], "d": p.RED[0]})
    else:
        mouth(head, mood, 21, 27)


def regent(body: Easel, head: Easel, mood: Mood) -> None:
    coat = body.solid(blob("0,43! 3,33 20,29 37,33 40,43!"), p.BLUE[1])
    body.solid(coat & stroke("9,31 27,43", 5), p.RED[3], 1)
    body.solid(paired(rounded(0, 33, 8, 3), 20), p.GOLD[3], 1)
    body.solid(star(30, 37, 3.6, 2), p.GOLD[4], 1)
    body.solid(poly("17,31 25,31 24,37 18,37"), p.WHITE, 1)
    head.solid(blob("11,12 21,8 30,12 31,25 28,31 21,34 13,31 10,25"), p.SKIN[5], shine=0)
    lift = 2 if mood == "shocked" else 0
    for x, y in ((7, 27), (6, 22), (7, 17), (8, 12)):
        head.solid(paired(oval(x, y - lift, 4.4, 2.8), 20.5), p.MIST, 1)
        head.fill(paired(box(x - 1, y - lift, 2, 1), 20.5), p.GREY[6])
    head.solid(blob("9,11 11,4 20,1.5 30,4 32,11 27,11 21,10 14,11"), p.WHITE, cast=1)
    head.fill(paired(curve("18,9 17,5 19,3", "14,9 13,6"), 20.5), p.GREY[7])
    head.fill(paired(box(12, 23, 3, 2), 21), p.RED[4])
    Eyes(21, 17, 5, 4, iris=p.BLUE[2], lid=1, brow=p.GREY[3]).draw(head, mood)
    nose(head, blob("20,18! 22,18! 24,23 21,24.5 19,23"), p.SKIN[5], mood)
    head.fill(curve("17,31 21,32 25,31"), p.SKIN[3])
    head.fill(dots("27,26"), p.WINE[0])
    if mood == "calm":
        head.stamp(".dddd. d.rr.d", 18, 27, {"r": p.RED[4], "d": p.WINE[2]})
    else:
        mouth(head, mood, 21, 26)


CAST = (
    (latch, p.GREEN[2]),
    (skein, p.BLUE[1]),
    (floe, p.NAVY[3]),
    (jinx, p.TEAL[2]),
    (kiku, p.PINK[2]),
    (heron, p.FELT[2]),
    (sable, p.GOLD[1]),
    (regent, p.PURPLE[1]),
)
