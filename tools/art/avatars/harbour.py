"""Sea creatures and ship's animals."""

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
    rounded,
    star,
    stroke,
)

SHOULDERS = blob("4,43! 8,34 20,30 32,34 36,43!")


def cat(body: Easel, head: Easel, mood: Mood) -> None:
    shirt = body.solid(SHOULDERS, p.MIST)
    body.fill(shirt & repeated(box(0, 34, 40, 2), 2, 0, 4), p.BLUE[1])
    tip = "2,11" if mood in ("sad", "drunk") else "6,3"
    ear = poly(f"7,18 {tip} 17,10")
    head.solid(paired(ear, 20), p.ORANGE[3], 1)
    head.fill(paired(ear & moved(ear, 1, 2) & moved(ear, -2, 1), 20), p.PINK[3])
    face = blob("8,15 20,9 32,15 34,22! 37,25! 33,26! 30,31 20,33 10,31 7,26! 3,25! 6,22!")
    head.solid(face, p.ORANGE[3], 3)
    head.fill(repeated(box(17, 11, 1, 4), 3, 3) | paired(box(7, 21, 3, 1), 20), p.ORANGE[1])
    head.model(blob("21,21 27,26 26,31 20,33 14,30 15,25"), p.PAPER[4], 1)
    head.solid(blob("14,9! 13,5 20,2.5 27,5 26,9!"), p.MIST)
    head.fill(box(14, 8, 12, 2), p.BLUE[1])
    Eyes(21, 18, 5, 5, 3, p.LIME[2]).draw(head, mood)
    head.fill(paired(curve("12,27 5,29", "13,29 8,32"), 21), p.PAPER[4])
    if mood == "calm":
        head.fill(paired(dots("20,26 19,27 18,27 17,26"), 21), p.WINE[1])
    else:
        mouth(head, mood, 21, 27)
    head.fill(box(19, 24, 4, 1) | box(20, 25, 2, 1), p.PINK[2])


def octopus(body: Easel, head: Easel, mood: Mood) -> None:
    tip = {"happy": 16, "shocked": 13, "sad": 33}.get(mood, 24)
    body.solid(paired(stroke(f"14,32 6,35 2.5,29 4,{tip}", 6, 2), 20), p.PINK[2], 1)
    body.solid(paired(stroke("16,30 15,37 9,40", 7, 4), 20), p.PINK[2], 1)
    body.fill(paired(dots("4,33 7,36 3,30 13,38 16,37"), 20), p.PINK[4])
    mantle = head.solid(
        blob("6,14 10,5 20,2 30,5 34,14 30,25 29,31 20,34 11,31 10,25"), p.PINK[3], 3
    )
    scarf = head.solid(mantle & blob("0,17! 0,0! 40,0! 40,12! 22,10"), p.NAVY[4], 3, cast=1)
    head.fill(scarf & repeated(box(11, 7, 2, 2) | box(15, 4, 2, 2), 3, 8), p.MIST)
    head.solid(poly("7,14 1,11 2,17") | poly("7,14 3,21 7,20"), p.NAVY[4], 1)
    Eyes(21, 17, 6, 6, 2, p.PURPLE[2], lid=1, lashes=True).draw(head, mood)
    mouth(head, mood, 21, 26)


def walrus(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("-3,43! 2,29 20,24 38,29 43,43!"), p.NAVY[3])
    body.fill(paired(box(2, 33, 5, 2), 20), p.GOLD[3])
    head.solid(blob("9,11 20,5 31,11 35,25 31,33 20,35 9,33 5,25"), p.WOOD[4], 3)
    head.solid(blob("10,8! 7,3 20,1 33,3 30,8!"), p.MIST)
    head.solid(blob("9,8! 31,8! 30,10 21,11 11,10"), p.GREY[2], 1, cast=1)
    head.fill(rounded(19, 3, 4, 4), p.GOLD[2])
    Eyes(21, 15, 4, 3, 4, p.WOOD[0], brow=p.PAPER[3]).draw(head, mood)
    mouth(head, mood, 21, 28)
    head.solid(paired(stroke("14.5,27 14,33 15.5,38", 3.6, 1.5), 21), p.PAPER[4], 1)
    head.solid(paired(oval(16, 24, 6, 3.6), 21), p.WOOD[5], 1)
    head.fill(paired(dots("12,24 14,22 15,25 17,23 18,25"), 21), p.WOOD[3])
    nose(head, rounded(18, 19, 6, 3), p.GREY[2], mood)


def puffin(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("2,43! 7,32 18,27 29,32 34,43!"), p.GOLD[3])
    body.solid(poly("15,32 23,32 22,42 17,42"), p.MIST, 1)
    crest = poly("12,8 8,2 15,5 16,1 20,6") if mood in ("shocked", "drunk") else set()
    head.solid(blob("5,18 9,7 18,4 27,8 30,18 27,30 17,33 8,29") | crest, p.GREY[2])
    head.model(blob("9,18 13,11 21,10 27,15 26,26 17,29 11,25"), p.WHITE)
    Eyes(0, 15, 5, 5, iris=p.ORANGE[2], brow=p.GREY[4]).draw_one(head, mood, 14, outward=-1)
    gape = {"happy": 4, "shocked": 7, "tipsy": 2, "drunk": 5}.get(mood, 0)
    droop = 3 if mood == "sad" else 0
    head.fill(poly(f"23,21 34,21 33,{23 + gape} 23,25"), p.RED[1])
    head.solid(blob(f"23,23! 35,{23 + gape + droop}! 30,{27 + gape} 24,28!"), p.ORANGE[2], 1)
    beak = head.solid(blob(f"25,11! 33,14 38,{22 + droop}! 23,22!"), p.RED[3], 1)
    head.fill(beak & stroke("26,10 27,16 26,23", 6), p.GREY[5])
    head.fill(beak & stroke("28,11 29.5,17 29,23", 2), p.GOLD[3])


def crab(body: Easel, head: Easel, mood: Mood) -> None:
    lift = {"happy": -9, "shocked": -6, "sad": 5}.get(mood, 0)
    body.solid(paired(stroke("12,33 7,36 6,41", 3) | stroke("16,34 13,41", 3), 20), p.RED[2], 1)
    head.solid(paired(stroke("15,22 14,13", 3), 20), p.RED[3], 1)
    head.solid(blob("5,27 10,20 20,18 30,20 35,27 29,35 20,37 11,35"), p.RED[3], 3)
    head.model(blob("11,33! 20,32 29,33! 20,37"), p.ORANGE[4], 1)
    head.fill(dots("13,22 16,21 11,24 25,21"), p.RED[4])
    head.solid(paired(oval(14, 10, 5, 6), 20), p.RED[3], 1)
    Eyes(20, 8, 6, 6, 3, p.TEAL[2], brow=p.RED[0]).draw(head, mood)
    mouth(head, mood, 20, 25)
    claw = oval(4, 27, 5, 6.5) - poly("4,28 2,19 7,19") | stroke("4,32 8,35", 3)
    head.solid(paired(moved(claw, 0, lift), 20), p.RED[3])


def puffer(body: Easel, head: Easel, mood: Mood) -> None:
    size = {"shocked": 17, "sad": 12}.get(mood, 14)
    body.solid(stroke("3,42 5,36 2,31", 3, 1) | stroke("36,42 34,37 37,32", 3, 1), p.GREEN[2], 1)
    head.solid(star(20, 21, size + (6 if mood == "shocked" else 3.5), size - 2, 14), p.PAPER[3], 1)
    head.solid(paired(poly("9,24 0,19 2,24 1,29"), 20), p.ORANGE[3], 1)
    fish = head.solid(oval(20, 21, size, size - 1), p.GOLD[3], 3)
    head.model(fish & oval(21, 36, 18, 12), p.PAPER[4], 3, 0)
    head.fill(fish & repeated(box(13, 11, 2, 1) | box(16, 9, 2, 1), 3, 6), p.GOLD[1])
    Eyes(21, 16, 6, 6, 3, p.BLUE[2]).draw(head, mood)
    if mood == "calm":
        head.solid(rounded(18, 25, 6, 4), p.RED[4], 1)
        head.fill(box(20, 26, 2, 2), p.RED[0])
    else:
        mouth(head, mood, 21, 25)


def shark(body: Easel, head: Easel, mood: Mood) -> None:
    tip = {"happy": 22, "shocked": 20, "sad": 40}.get(mood, 35)
    body.solid(paired(blob(f"10,28! 4,{(tip + 26) / 2} 0,{tip}! 9,38!"), 20), p.GREY[5], 1)
    body.solid(blob("7,43! 8,28 32,28 33,43!"), p.GREY[5])
    body.solid(paired(poly("8,33 21,37 21,41 12,38"), 20.5), p.RED[3], 1)
    fin = "30,5!" if mood in ("sad", "drunk") else "25,1!"
    head.solid(blob(f"15,11! 18,4 {fin} 24,7 26,11!"), p.GREY[5], 1)
    face = head.solid(blob("5,24 9,13 20,8 31,13 35,24 31,33 20,36 9,33"), p.GREY[5], 3)
    head.model(face & blob("3,27! 12,24 21,21 29,24 38,27! 32,40 9,40"), p.MIST, 2, 0)
    head.fill(paired(curve("7,20 7,23", "9,21 9,23"), 20) | paired(dots("19,20"), 21), p.GREY[3])
    Eyes(21, 15, 5, 4, 4, p.GOLD[2], lid=1, brow=p.GREY[2]).draw(head, mood)
    jaws = {
        "happy": "11,25! 21,25 31,25! 27,32 21,34 15,32",
        "shocked": "15,27 21,24 27,27 26,33 21,35 16,33",
        "sad": "13,32! 16,28 21,27 26,28 29,32! 21,31",
        "tipsy": "14,28! 22,27 31,24! 28,30 21,32",
        "drunk": "11,25! 20,27 29,28! 25,33 16,32",
    }
    maw = blob(jaws.get(mood, "11,26! 21,27 31,26! 27,30 21,31.5 15,30"))
    head.inked(maw, p.RED[1], p.WINE[1])
    head.fill(maw & oval(21, 34, 4, 3), p.RED[4])
    teeth = maw - moved(maw, 0, 1) | (maw - moved(maw, 0, 3)) & repeated(box(0, 0, 1, 40), 14, 3)
    head.fill(teeth | (maw - moved(maw, 0, 2)) & repeated(box(1, 0, 1, 40), 14, 3), p.WHITE)


def turtle(body: Easel, head: Easel, mood: Mood) -> None:
    shell = body.solid(blob("0,43! 2,27 10,19 30,19 38,27 40,43!"), p.WOOD[3])
    body.fill(shell & paired(curve("1,29 6,30! 9,24", "6,30 6,37! 0,39"), 20), p.WOOD[1])
    body.solid(blob("8,43! 10,33 20,30 30,33 32,43!"), p.GOLD[3])
    body.fill(box(20, 35, 1, 5) | box(11, 37, 19, 1), p.GOLD[1])
    head.solid(stroke("30,27 35,22 35,6", 3), p.ORANGE[3], 1)
    head.solid(blob("8,17 11,8 20,5 29,8 32,17 33,25 28,31 20,33 12,31 7,25"), p.GREEN[3], 3)
    head.model(blob("12,27! 21,28 30,27! 26,32 20,33 15,31"), p.LIME[4], 1, 0)
    head.fill(paired(box(10, 23, 2, 1) | dots("12,25 9,25 19,23"), 20.5), p.GREEN[1])
    head.fill(box(9, 9, 23, 2), p.ORANGE[1])
    head.solid(rounded(12, 4, 18, 8, 3), p.ORANGE[3], 1, cast=1)
    head.fill(rounded(14, 6, 14, 4) - box(20, 9, 2, 1), p.BLUE[4])
    head.fill(dots("16,8 17,7 18,6 19,7"), p.WHITE)
    Eyes(21, 16, 6, 6, 2, p.WOOD[3], lashes=True).draw(head, mood)
    mouth(head, mood, 21, 26)


CAST = (
    (cat, p.TEAL[1]),
    (octopus, p.FELT[3]),
    (walrus, p.BLUE[2]),
    (puffin, p.TEAL[2]),
    (crab, p.NAVY[3]),
    (puffer, p.BLUE[1]),
    (shark, p.GOLD[1]),
    (turtle, p.PURPLE[2]),
)
