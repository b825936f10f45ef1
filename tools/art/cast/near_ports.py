"""The locals of the first four ports."""

from deckhand.gfx import palette as p
from tools.art.avatars.classic import SHOULDERS
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth, nose
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dots,
    outline,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)


def barnacle(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.GOLD[3])
    body.solid(poly("13,30 29,30 26,42 16,42"), p.NAVY[3], 1)
    head.solid(blob("2,24! 6,13 20,9 34,13 38,23! 30,25 10,26"), p.GOLD[2])
    head.solid(blob("8,20! 33,20! 34,28 29,35 21,38 12,35 7,28"), p.MIST)
    head.fill(curve("11,30 12,33", "16,34 17,36", "22,34 22,36", "27,33 26,35"), p.GREY[6])
    head.model(blob("10,13 20,10 31,13 31,23 27,30 21,32 14,30 10,23"), p.SKIN[5], shine=0)
    head.solid(blob("10,10! 12,3 20,1.5 28,3 31,10!"), p.GOLD[3])
    head.fill(curve("20,2 20,7", "14,4 13,8"), p.GOLD[2])
    head.solid(blob("3,17! 8,10 20,7.5 33,10 38,16! 30,12.5 20,11.5 10,13"), p.GOLD[3], 1, cast=1)
    Eyes(21, 18, 4, 3, 3, p.BLUE[2], lid=1, brow=p.WHITE, brow_weight=2).draw(head, mood)
    head.fill(paired(curve("13,22 16,22"), 21), p.SKIN[4])
    mouth(head, mood, 21, 26)
    nose(head, oval(21, 22.5, 3, 2.5), p.SKIN[5], mood)
    head.fill(box(20, 23, 3, 1), p.RED[4])
    if mood in ("calm", "tipsy"):
        head.fill(stroke("24,28 28,30.5 33,30.5", 1.6), p.WOOD[1])
        head.solid(rounded(32, 26, 4, 6), p.WOOD[4], 1)
        head.fill(box(33, 26, 2, 1), p.ORANGE[3])


def minnow(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("7,43! 10,36 20,33 31,36 34,43!"), p.MIST)
    body.solid(paired(rounded(10, 32, 9, 12, 3), 20.5), p.ORANGE[3])
    body.fill(box(10, 37, 21, 1), p.WHITE)
    tip = {"happy": 6, "shocked": 3, "sad": 28}.get(mood, 19)
    tail = stroke(f"10,13 5,{(10 + tip) / 2 - 2} 3,{tip}", 6, 3)
    head.solid(paired(tail, 20.5), p.WOOD[3], 1)
    head.solid(oval(20.5, 18, 12, 11.5), p.WOOD[3])
    head.solid(paired(oval(9, 25, 2, 2.5), 20.5), p.SKIN[4], 1)
    head.solid(blob("11,18 21,13 30,18 31,27 27,33 21,34.5 14,33 10,27"), p.SKIN[5], shine=0)
    head.model(poly("9,21 11,12 30,12 32,21 27,15 24,17 22,14 18,17 16,15"), p.WOOD[3], 1, 0)
    head.fill(curve("13,12 15,10 18,9", "23,9 26,10"), p.WOOD[5])
    head.solid(paired(oval(10, 12, 2), 20.5), p.PINK[3], 1)
    head.fill(paired(box(12, 27, 3, 1), 21), p.RED[4])
    Eyes(21, 21, 5, 5, iris=p.TEAL[2], brow=p.WOOD[2]).draw(head, mood)
    head.fill(dots("21,26"), p.SKIN[3])
    if mood in ("calm", "happy"):
        grin = "kkkkkkkk kwwwwwwk " + "kddttddk " * (mood == "happy") + ".kdttdk. ..kkkk.."
        head.stamp(grin, 17, 28, {"k": p.WINE[1], "w": p.WHITE, "d": p.RED[1], "t": p.RED[4]})
    else:
        mouth(head, mood, 21, 28)
    head.fill(dots("9,28 32,28"), p.GOLD[3])


def dumpling(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("-2,43! 3,33 20,28 37,33 42,43!"), p.BLUE[3])
    body.solid(paired(poly("8,31 12,31 14,37 21,37 21,43 9,43"), 20.5), p.WHITE, 1)
    head.solid(paired(blob("20,6! 16,1.5 11,2 14,6"), 21), p.RED[3], 1)
    scarf = head.solid(oval(20.5, 17, 14, 12), p.RED[3])
    head.fill(scarf & repeated(box(9, 11, 2, 2) | box(12, 7, 2, 2), 4, 7), p.WHITE)
    head.solid(blob("10,16 21,12 31,16 35,26 30,33 21,35 11,33 6,26"), p.SKIN[6], shine=0)
    head.model(paired(blob("8,21! 11,14 21,11.5! 17,15 12,17"), 20.5), p.WOOD[4], 1)
    head.solid(rounded(19, 4, 4, 3), p.RED[3], 1)
    head.fill(paired(oval(12, 26, 3, 2), 21), p.PINK[4])
    Eyes(21, 20, 4, 3, 3, p.WOOD[3], lashes=True, brow=p.WOOD[3]).draw(head, mood)
    head.fill(dots("9,27 10,26 11,27 10,28 12,28 11,29 29,25 30,26 31,25 31,27"), p.WHITE)
    nose(head, rounded(19, 23, 4, 2), p.SKIN[6], mood)
    head.fill(curve("17,32 21,33 24,32"), p.SKIN[4])
    mouth(head, mood, 21, 27, large=mood in ("calm", "happy"))


def nettle(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("6,43! 9,35 20,32 32,35 35,43!"), p.PAPER[4])
    body.solid(poly("17,29 25,29 25,34 21,38 17,34"), p.SKIN[5], 1, 0)
    body.solid(paired(box(11, 34, 3, 7), 21) | box(12, 39, 18, 3), p.GREEN[2], 1)
    head.solid(paired(poly("11,12 21,12 21,28 12,31 11,27 7,29 9,22 7,22"), 20.5), p.ORANGE[1])
    head.solid(blob("12,13! 30,13! 30,23 22,34! 20,34! 12,24"), p.SKIN[6], shine=0)
    head.model(poly("10,12 22,12 15,15 11,21"), p.ORANGE[2], 1)
    brim = head.solid(
        blob("1,13! 8,8.5 20,7 33,8 39,11! 32,13 20,12.5 8,15"), p.PAPER[3], 1, cast=1
    )
    crown = head.solid(blob("12,9! 14,2 20,1 26,2 29,9!"), p.GOLD[4])
    head.fill((brim | crown) & repeated(repeated(box(0, 3, 2, 1), 11, 4), 5, -2, 2), p.GOLD[2])
    head.fill(box(12, 7, 17, 2), p.GREEN[1])
    head.solid(poly("27,8 29,3 35,1 33,6"), p.LIME[3], 1)
    if mood == "calm":
        Eyes(21, 19, iris=p.GREEN[2], lashes=True).draw(head, "upset")
        head.fill(paired(curve("14,16 19,18"), 21), p.ORANGE[1])
        head.fill(curve("18,29 21,28 24,29"), p.WINE[2])
    else:
        Eyes(21, 19, iris=p.GREEN[2], lashes=True, brow=p.ORANGE[1]).draw(head, mood)
        mouth(head, mood, 21, 27)
    head.fill(paired(dots("14,24 16,25 18,24 15,26"), 21), p.ORANGE[2])
    head.fill(dots("21,23 22,24 22,25 21,25"), p.SKIN[4])


def cleaver(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("-4,43! 0,31 20,25 40,31 44,43!"), p.SKIN[4], 3)
    apron = body.solid(paired(poly("7,28 11,28 14,36 21,36 21,43 7,43"), 20.5), p.MIST, 1)
    body.fill(apron & repeated(box(0, 0, 2, 44), 10, 4), p.BLUE[1])
    head.solid(poly("9,11 2,7 2,13") | poly("9,11 2,18 6,19"), p.BLUE[2], 1)
    head.solid(paired(oval(8, 19, 2.5, 3), 20.5), p.SKIN[3], 1)
    face = blob("10,9 20,4 31,9 32,19 34,28 29,33 21,34 12,33 7,28 9,19")
    head.solid(face, p.SKIN[4], 3, 0)
    head.tint(face & blob("4,23! 13,25 21,23 29,25 37,23! 32,38 9,38"), -1)
    head.fill(dots("11,28 13,30 15,32 19,32 23,32 27,31 29,28 13,27 30,30"), p.SKIN[1])
    scarf = head.solid(blob("8,12! 11,4 20,2 29,4 32,11! 20,10"), p.BLUE[2], cast=1)
    head.fill(scarf & repeated(dots("12,8 15,5"), 4, 5), p.WHITE)
    head.fill(curve("30,18 29,21 28,25"), p.SKIN[6])
    head.fill(curve("31,18 30,21 29,25") | dots("28,20 29,20 27,23 28,23 30,23"), p.WINE[3])
    Eyes(21, 16, 4, 3, 3, p.WOOD[1], brow=p.GREY[1], brow_weight=2).draw(head, mood)
    nose(head, rounded(18, 19, 6, 4), p.SKIN[4], mood)
    if mood == "calm":
        head.stamp(".......kk kkkkkkkwk kwwywwwk. .kkkkkk..", 17, 25, _TEETH)
    else:
        mouth(head, mood, 21, 26, large=mood == "happy")
    head.solid(box(36, 34, 2, 8), p.WOOD[3], 1)
    head.solid(box(32, 25, 6, 10), p.GREY[6], 1)
    head.fill(box(32, 25, 2, 10), p.WHITE)
    head.fill(dots("36,27"), p.GREY[1])


def magpie(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.NAVY[2])
    body.solid(poly("15,31 27,31 21,43"), p.WHITE, 1)
    body.inked(box(9, 36, 2, 2) | box(30, 37, 2, 2), p.GOLD[3], p.GOLD[0])
    head.solid(paired(poly("12,14 6,17 9,19 5,23 9,24 8,28 14,26"), 20.5), p.GREY[2], 1)
    head.fill(curve("10,17 8,22"), p.WHITE)
    head.solid(blob("11,14! 30,14! 30,25 26,32 21,35 15,32 11,25"), p.SKIN[5], shine=0)
    tip = "38,12" if mood in ("sad", "drunk") else "37,1"
    head.solid(stroke(f"28,10 33,5 {tip}", 5, 2), p.TEAL[3], 1)
    head.fill(curve(f"28,10 33,5 {tip}"), p.WHITE)
    head.solid(poly("11,1 29,1 28,12 13,12"), p.GREY[3], 3)
    head.fill(box(14, 2, 2, 6), p.GREY[5])
    head.model(box(13, 8, 15, 3), p.PURPLE[3], 1)
    head.solid(stroke("6,10.5 10,12.5 20,13 30,12.5 35,10.5", 2.6), p.GREY[3], 1, cast=1)
    drop = 7 if mood == "shocked" else 0
    head.fill(oval(26 + drop, 21.5 + drop, 4), p.BLUE[4])
    Eyes(21, 20, 4, 3, 3, p.GOLD[2], brow=p.GREY[1]).draw(head, mood)
    head.fill(ring(26 + drop, 21.5 + drop, 4.6), p.GOLD[3])
    head.fill(curve("30,24 32,30 29,35"), p.GOLD[2])
    mouth(head, "tipsy" if mood == "calm" else mood, 21, 28)
    nose(head, poly("20,21 22,21 22,26 17,27"), p.SKIN[5], mood)


def ember(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.GREY[3])
    body.solid(poly("13,31 29,31 27,35 21,40 15,35"), p.ORANGE[3], 1)
    head.solid(poly("9,11 32,11 35,20 32,20 34,27 29,25 11,28 6,28 8,23 5,22"), p.GREY[2])
    head.solid(blob("11,13 21,10 30,13 30,24 26,30 21,33 15,30 11,24"), p.SKIN[4], shine=0)
    head.model(poly("9,11 31,11 31,19 28,14 23,14 21,17 19,13 13,15 10,21"), p.GREY[2], 1)
    head.solid(box(21, 1, 2, 3), p.RED[2], 1)
    head.solid(blob("3,13 8,6 20,3 30,5 33,10 28,11 18,11 9,15"), p.RED[3], 3, cast=1)
    head.stamp("..y. .yy. .ywy yywy .yy.", 25, 5, {"y": p.GOLD[3], "w": p.WHITE})
    eyes = Eyes(21, 19, 5, 5, iris=p.ORANGE[2], brow=None if mood == "calm" else p.BLACK)
    eyes.draw(head, "upset" if mood == "calm" else mood)
    head.fill(curve("12,26 15,25", "13,27 16,26", "27,25 28,25"), p.GREY[4])
    head.fill(dots("20,24 21,24 22,23"), p.SKIN[2])
    if mood == "calm":
        head.fill(paired(curve("14,16 18,18"), 21), p.BLACK)
        head.stamp("......k kkkkkkk .kwwwwk ..kkkk.", 18, 26, _TEETH)
    else:
        mouth(head, mood, 21, 26)
    if mood in ("calm", "happy"):
        body.solid(box(33, 34, 5, 8), p.GREY[3], 1)
        body.solid(rounded(32, 28, 7, 6), p.SKIN[4], 1)
        body.fill(repeated(box(34, 28, 1, 3), 2, 2), p.SKIN[1])


def tally(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("8,43! 11,37 20,34 30,37 33,43!"), p.NAVY[3])
    body.solid(box(17, 30, 8, 7), p.WHITE, 1)
    body.fill(box(20, 36, 2, 4), p.RED[2])
    body.fill(paired(box(11, 37, 4, 1), 21), p.GOLD[3])
    head.solid(paired(oval(11, 20, 2.5, 3.5), 21), p.SKIN[5], 1)
    head.solid(blob("13,10! 29,10! 29,22 26,31 21,34 16,31 13,22"), p.SKIN[6], shine=0)
    head.fill(paired(box(13, 12, 1, 5), 21), p.GREY[4])
    head.solid(stroke("12,17 7,13 3,6", 2, 4), p.WHITE, 1)
    head.fill(curve("11,16 7,13 3,7"), p.GREY[6])
    head.solid(blob("12,9! 8,4 21,1.5 34,4 30,9!"), p.NAVY[3])
    head.fill(box(12, 8, 18, 1), p.GOLD[3])
    head.solid(blob("11,10! 31,10! 28,12.5 21,13 14,12.5"), p.GREY[2], 1, cast=1)
    head.model(star(21, 5, 3, 2, 4), p.GOLD[3], 1)
    lens = rounded(14, 17, 6, 6)
    head.fill(paired(lens, 21), p.WHITE)
    Eyes(21, 18, 4, 4, iris=p.BLUE[1], lid=1).draw(head, mood)
    head.fill(paired(outline(lens), 21) | curve("29,22 30,28 28,34"), p.GREY[4])
    nose(head, poly("20,22 22,22 23,26 20,26"), p.SKIN[6], mood)
    head.fill(paired(curve("17,28 19,27"), 21), p.GREY[3])
    if mood == "calm":
        head.fill(box(19, 30, 4, 1), p.WINE[2])
    else:
        mouth(head, mood, 21, 28)


_TEETH = {"k": p.WINE[1], "w": p.WHITE, "y": p.GOLD[3]}

CAST = (
    (barnacle, p.TEAL[1]),
    (minnow, p.BLUE[2]),
    (dumpling, p.GOLD[1]),
    (nettle, p.FELT[3]),
    (cleaver, p.WINE[3]),
    (magpie, p.LIME[1]),
    (ember, p.GREY[4]),
    (tally, p.PAPER[1]),
)
