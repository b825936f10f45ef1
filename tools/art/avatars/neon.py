"""Robots and the folk of an all-night arcade."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Eyes, Mood, mouth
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
    stroke,
)

SHOULDERS = blob("3,43! 7,35 20,31 33,35 37,43!")

# What a display shows for an eye and for a mouth.
_LIT_EYES: dict[Mood, str] = {
    "calm": ".###. .###. .###. .###. .###.",
    "happy": "..... ..#.. .###. ##.## #...#",
    "shocked": ".###. #...# #.#.# #...# .###.",
    "sad": "..... ##### ..#.. ..#.. ..... ..#..",
    "tipsy": "..... ..... ##### ..### ..##.",
    "drunk": "#...# .#.#. ..#.. .#.#. #...#",
}
_LIT_MOUTHS: dict[Mood, str] = {
    "calm": "........ .#....#. ..####..",
    "happy": "######## ######## .######. ..####..",
    "shocked": "..####.. ..#..#.. ..#..#.. ..####..",
    "sad": "........ ..####.. .#....#. #......#",
    "tipsy": ".......# #.....#. .#####..",
    "drunk": ".#...#.. #.#.#.#. ...#...#",
}


def _light_eyes(head: Easel, mood: Mood, columns: tuple[int, int], y: int, colour: int) -> None:
    for x in columns:
        head.stamp(_LIT_EYES[mood], x, y, {"#": colour})


def gamer(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.GOLD[3])
    body.solid(blob("9,30 20,31 31,30 28,35 20,37 12,35"), p.GOLD[2], 1)
    body.fill(paired(box(16, 37, 1, 3), 20), p.WHITE)
    head.solid(blob("10,13 20,9 30,13 30,24 26,30 21,32 15,30 10,24"), p.SKIN[4], shine=0)
    fringe = "9,20! 9,9 20,4 31,9 31,19! 28,13! 25,16! 22,12! 18,16! 16,13! 12,16!"
    head.solid(blob(fringe), p.TEAL[3], cast=1)
    head.fill(curve("13,10 16,8 21,7"), p.TEAL[4])
    head.solid(stroke("7,18 9,7 20,2.5 31,7 33,18", 2.4), p.GREY[7], 1)
    head.solid(paired(rounded(4, 16, 6, 11, 2), 20), p.PINK[2], 1)
    head.fill(paired(box(6, 19, 1, 5), 20), p.PINK[4])
    Eyes(21, 18, 5, 5, iris=p.TEAL[2]).draw(head, mood)
    head.fill(dots("21,24 22,24"), p.SKIN[2])
    mouth(head, mood, 21, 26)


def monitor(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(SHOULDERS, p.NAVY[4])
    body.solid(poly("15,30 25,30 23,42 17,42"), p.MIST, 1)
    body.solid(poly("19,34 21,34 22,42 18,42"), p.PINK[2], 1)
    head.fill(curve("19,7 13,2", "21,7 28,1"), p.GREY[7])
    head.fill(box(12, 1, 2, 2) | box(28, 1, 2, 2), p.RED[3])
    head.solid(rounded(4, 7, 32, 25, 3), p.PAPER[2])
    ramp = {"shocked": p.RED, "sad": p.BLUE, "tipsy": p.PINK, "drunk": p.PURPLE}.get(mood, p.GREEN)
    screen = rounded(8, 10, 24, 17, 3)
    head.inked(screen, ramp[0], p.GREY[1])
    head.fill(screen & repeated(box(0, 11, 40, 1), 8, 0, 2) & oval(16, 14, 12, 9), ramp[1])
    _light_eyes(head, mood, (12, 23), 13, ramp[4])
    head.stamp(_LIT_MOUTHS[mood], 16, 21, {"#": ramp[4]})
    head.fill(repeated(box(8, 29, 1, 2), 4, 2), p.PAPER[0])
    head.fill(box(29, 29, 2, 1), p.RED[3])


def tin_toy(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(rounded(5, 35, 30, 9, 3), p.RED[2])
    body.solid(box(16, 29, 8, 5), p.GREY[5], 1)
    body.fill(repeated(box(15, 37, 2, 2), 3, 4), p.GOLD[3])
    x, y = {"sad": (27, 4), "drunk": (25, 3)}.get(mood, (20, 3))
    head.fill(curve(f"20,9 20,5 {x},{y}"), p.GREY[7])
    head.solid(oval(x, y, 2), p.GOLD[3], 1)
    head.solid(paired(box(4, 16, 4, 7), 20), p.RED[3], 1)
    head.solid(rounded(8, 8, 24, 27, 8) & box(0, 0, 40, 26), p.GREY[7], 3)
    head.solid(paired(oval(15, 18, 4.6), 20), p.GOLD[3], 1)
    Eyes(20, 16, 4, 4, 3, p.RED[2], brow=p.GREY[2]).draw(head, mood)
    gape = {"happy": 2, "shocked": 5, "tipsy": 1, "drunk": 3}.get(mood, 0)
    head.fill(box(10, 26, 20, gape + 1), p.BLACK)
    head.solid(rounded(8, 27 + gape, 24, 5), p.GREY[6], 1)
    head.fill(repeated(box(13, 24, 2, 2) | box(13, 27 + gape, 2, 2), 5, 3), p.WHITE)
    head.fill(paired(dots(f"10,{29 + gape} 17,10"), 20), p.GREY[4])


def visitor(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("7,43! 10,36 20,33 30,36 33,43!"), p.GREY[7])
    body.solid(blob("9,31! 20,35 31,31! 26,38 14,38"), p.PURPLE[3], 1)
    body.solid(box(18, 29, 5, 6), p.LIME[3], 1)
    x, y = (3, 12) if mood in ("sad", "drunk") else (7, 3)
    head.solid(paired(stroke(f"14,10 10,5 {x},{y}", 2), 20), p.LIME[2], 1)
    head.solid(paired(oval(x, y, 2.2), 20), p.PINK[3], 1)
    head.solid(blob("6,16 11,8 20,6 29,8 34,16 30,26 21,33 11,26"), p.LIME[3], 3)
    Eyes(20, 18, 6, 5, 3, p.PURPLE[2]).draw(head, mood)
    third = mood if mood in ("happy", "shocked") else "calm"
    Eyes(0, 10, 4, 4, iris=p.PURPLE[2]).draw_one(head, third, 18, outward=-1)
    mouth(head, mood, 20, 26)


def punk(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("0,43! 4,34 20,30 36,34 40,43!"), p.GREY[3])
    body.solid(paired(poly("3,35 3,29 7,34") | poly("8,33 9,28 12,33"), 20), p.GREY[7], 1)
    body.solid(poly("15,29 26,29 25,37 20,40 16,37"), p.SKIN[2], 1, 0)
    head.solid(paired(oval(9, 21, 2, 3), 20), p.SKIN[2], 1)
    head.solid(blob("10,14 14,8 21,7 28,9 30,15 30,27 25,33! 17,33! 11,27"), p.SKIN[3], shine=0)
    crest = "17,12 11,3 16,5 17,-1 21,3 25,-1 25,5 30,3 24,12 21,14"
    if mood in ("sad", "drunk"):
        crest = "17,12 16,5 22,2 30,4 36,11 30,9 32,15 26,11 21,14"
    head.solid(poly(crest), p.PINK[3], cast=1)
    head.inked(rounded(10, 16, 22, 7), p.NAVY[0], p.TEAL[2])
    _light_eyes(head, mood, (14, 23), 17, p.TEAL[4])
    head.fill(dots("20,25 21,25 22,25"), p.SKIN[1])
    head.fill(dots("8,24 8,25"), p.GOLD[3])
    mouth(head, mood, 21, 27)


def jelly(body: Easel, head: Easel, mood: Mood) -> None:
    body.solid(blob("0,42! 3,36 10,33 30,33 37,36 40,42!"), p.BLUE[2])
    tip = "31,8!" if mood in ("sad", "drunk") else "23,2!"
    head.solid(blob(f"4,30 7,17 15,9 {tip} 27,11 33,18 36,30 31,37 20,38 9,37"), p.BLUE[3], 4)
    head.fill(stroke("9,22 11,16 15,12", 2) | box(8, 25, 2, 2), p.WHITE)
    head.solid(oval(29.5, 32, 2.5, 3), p.GOLD[3], 1)
    head.fill(oval(11, 32, 2) | oval(15, 35, 1), p.BLUE[4])
    eye = Eyes(0, 15, 10, 9, iris=p.PINK[2], brow=p.BLUE[0])
    eye.draw_one(head, mood, 16, outward=-1)
    mouth(head, mood, 21, 28)


def fox(body: Easel, head: Easel, mood: Mood) -> None:
    jacket = body.solid(SHOULDERS, p.PURPLE[2])
    body.fill(jacket & paired(stroke("5,37 20,41", 2), 20), p.TEAL[3])
    tip = "1,5" if mood in ("sad", "drunk") else "6,1"
    ear = poly(f"7,17 {tip} 18,9")
    head.solid(paired(ear, 20.5), p.ORANGE[2], 1)
    head.fill(paired(ear & moved(ear, 1, 3) & moved(ear, -2, 1), 20.5), p.WINE[1])
    cheeks = "34,20! 39,24! 34,25! 35,28! 28,30 21,35! 13,30 6,28! 7,25! 2,24! 7,20!"
    face = head.solid(blob(f"9,12 20,8 32,12 {cheeks}"), p.ORANGE[2], 3)
    head.model(face & paired(blob("0,23! 12,22.5 18,24 21,27! 21,38! 0,38!"), 21), p.WHITE, 1, 0)
    head.solid(face & box(0, 11, 40, 3), p.TEAL[3], 1)
    head.fill(face & box(0, 12, 40, 1), p.PINK[3])
    Eyes(21, 18, 5, 4, 3, p.GOLD[3], lid=1).draw(head, mood)
    mouth(head, mood, 21, 28)
    head.fill(box(19, 24, 4, 2) | box(20, 26, 2, 1), p.GREY[1])
    head.fill(dots("20,24"), p.GREY[5])


def ghost(body: Easel, head: Easel, mood: Mood) -> None:
    tip = {"happy": 17, "shocked": 15, "sad": 34}.get(mood, 23)
    body.solid(paired(stroke(f"10,28 3.5,{tip}", 6, 4), 20), p.MIST, 1)
    hem = "33,37! 29,34! 25,38! 20,34! 16,38! 11,34! 6,37!"
    sheet = head.solid(blob(f"8,20 11,9 20,5 29,9 32,20 {hem}"), p.WHITE, 3)
    head.fill(sheet - moved(sheet, -2, -2), p.PURPLE[4])
    head.solid(poly("27,8 20,1 19,10") | poly("27,8 36,4 34,14"), p.PINK[2], 1, cast=1)
    head.solid(oval(27, 8, 2), p.PINK[3], 1)
    head.fill(paired(rounded(10, 23, 4, 2), 20), p.PINK[4])
    head.fill(paired(rounded(12, 15, 7, 8, 2), 20), p.PURPLE[4])
    Eyes(20, 16, 5, 6, 2, p.BLUE[2], lashes=True, brow=p.PURPLE[3]).draw(head, mood)
    mouth(head, mood, 20, 25)


CAST = (
    (gamer, p.PURPLE[1]),
    (monitor, p.PINK[1]),
    (tin_toy, p.TEAL[1]),
    (visitor, p.NAVY[2]),
    (punk, p.BLUE[1]),
    (jelly, p.WINE[2]),
    (fox, p.FELT[3]),
    (ghost, p.GREY[2]),
)
