"""What is on each medal: shapes and their colours, back to front, in a square of 32."""

from deckhand.gfx import palette as p
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dots,
    oval,
    paired,
    placed,
    poly,
    rays,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)

Parts = list[tuple[Shape, int]]

GOLD, STEEL, PAPER, WOOD = p.GOLD[3], p.GREY[7], p.PAPER[4], p.WOOD[4]
RED, SEA, DARK, SKIN = p.RED[3], p.TEAL[3], p.GREY[1], p.SKIN[5]


def _person(x: int, y: int, coat: int) -> Parts:
    return [(oval(x, y + 9, 5, 6) & box(0, 0, 32, y + 10), coat), (oval(x, y, 3.2), SKIN)]


def _card(x: int, y: int, pip: int) -> Parts:
    face = rounded(x, y, 8, 11)
    return [(rounded(x - 1, y - 1, 10, 13), DARK), (face, PAPER), (oval(x + 4, y + 4, 1.8), pip)]


# fmt: off
EMBLEMS: dict[str, Parts] = {
    "chair": [
        (rounded(10, 6, 12, 15, 4), GOLD), (rounded(12, 8, 8, 11, 2), p.BLUE[2]),
        (paired(box(7, 15, 3, 6) | box(9, 21, 3, 5), 16), GOLD), (box(10, 18, 12, 4), p.BLUE[3]),
    ],
    "dynasty": [
        (poly("8,22 6,10 12,15 16,7 20,15 26,10 24,22"), GOLD), (box(8, 21, 16, 3), PAPER),
        (oval(16, 17, 2), p.BLUE[2]), (repeated(dots("10,22"), 4, 4), DARK),
    ],
    "rise": [
        (poly("16,4 25,15 20,15 20,21 12,21 12,15 7,15"), p.LIME[3]),
        (box(12, 22, 8, 2) | box(12, 25, 8, 1), p.LIME[4]),
    ],
    "giant": [
        (poly("26,6 25,11 15,21 11,17 21,7"), STEEL), (curve("14,17 23,8"), p.WHITE),
        (stroke("12,20 8,24", 3), WOOD), (stroke("9,15 17,23", 2.6) | oval(8, 24, 2), GOLD),
    ],
    "compass": [
        (oval(16, 16, 10), PAPER), (star(16, 16, 10, 3, 4), p.NAVY[3]),
        (poly("16,6 19,16 13,16"), RED), (oval(16, 16, 1.6), GOLD),
    ],
    "quill": [
        (blob("25,5! 22,14 13,20! 15,11"), PAPER), (curve("11,22 17,13 23,7"), p.PAPER[0]),
        (rounded(7, 22, 9, 5) | box(9, 20, 5, 2), p.BLUE[2]),
    ],
    "crowd": [*_person(10, 11, SEA), *_person(22, 11, p.LIME[3]), *_person(16, 16, GOLD)],
    "anchor": [
        (ring(16, 8, 3.4, 2) | box(15, 10, 2, 15) | box(11, 13, 10, 2), STEEL),
        (stroke("8,19 11,23 16,25 21,23 24,19", 2.6) | paired(poly("6,15 11,19 6,21"), 16), STEEL),
    ],
    "flag": [
        (blob("11,8! 16,7 20,9 26,8! 25,18! 20,19 16,17 11,18!"), RED),
        (box(9, 7, 2, 20), WOOD), (oval(10, 6, 2) | star(17, 13, 3.6, 1.6), GOLD),
    ],
    "counter": [
        (poly("11,6 17,14 13,14 13,24 9,24 9,14 5,14"), PAPER),
        (poly("21,26 27,18 23,18 23,8 19,8 19,18 15,18"), RED),
    ],
    "spade": [
        (rounded(8, 6, 16, 21, 2), PAPER), (poly("16,18 19,24 13,24"), DARK),
        (poly("16,9 21,17 11,17") | paired(oval(13.5, 18, 3), 16), DARK),
    ],
    "stairs": [*_card(6, 14, RED), *_card(12, 10, RED), *_card(18, 6, RED)],
    "scissors": [
        (paired(stroke("13,20 22,6", 3.4, 1.4), 16), STEEL),
        (paired(ring(11, 22, 4, 2), 16), p.ORANGE[3]), (box(15, 15, 2, 2), DARK),
    ],
    "circle": [
        (ring(16, 16, 9, 3), GOLD), (oval(16, 8, 3.4) | oval(16, 24, 3.4), RED),
        (paired(oval(8, 16, 3.4), 16), PAPER),
    ],
    "topple": [
        (poly(placed("-7,5 -9,-7 -4,-2 0,-9 4,-2 9,-7 7,5", 17, 15, 35)), GOLD),
        (poly(placed("-7,4 7,4 7,7 -7,7", 17, 15, 35)), PAPER),
        (curve("19,12 15,14 16,17 13,20"), DARK),
    ],
    "wave": [
        (blob("6,23! 9,12 17,7 24,11 23,15! 19,13 17,17 21,21 26,21! 22,26 11,26"), p.BLUE[3]),
        (stroke("10,12 17,8 23,11 23,14", 3), p.WHITE), (curve("11,22 12,17 15,13"), p.BLUE[4]),
    ],
    "sail": [
        (poly("17,5 25,19 17,19") | poly("15,8 15,19 7,19"), PAPER), (box(15, 5, 2, 16), WOOD),
        (poly("6,21 26,21 22,26 10,26"), RED),
    ],
    "lighthouse": [
        (paired(poly("14,10 5,7 5,14"), 16), p.GOLD[4]), (poly("13,12 19,12 21,27 11,27"), PAPER),
        (box(12, 16, 8, 3) | box(12, 22, 8, 3) | poly("16,3 21,8 11,8"), RED),
        (box(13, 8, 6, 4), GOLD), (box(12, 12, 8, 1), DARK),
    ],
    "stars": [(star(16, 14, 10, 4.6), GOLD), (paired(star(8, 23, 4, 2), 16), p.GOLD[4])],
    "sunrise": [
        (rays(16, 19, 12, ring(16, 19, 12, 4) & box(0, 0, 32, 19)), p.GOLD[4]),
        (oval(16, 19, 7) & box(0, 0, 32, 20), p.ORANGE[3]),
        (box(6, 20, 20, 2) | box(9, 23, 14, 1) | box(12, 25, 8, 1), SEA),
    ],
    "flame": [
        (blob("17,4! 20,11 24,18 21,25 12,26 8,19 10,11! 13,14!"), p.ORANGE[2]),
        (blob("16,14! 20,21 17,25 12,23"), p.GOLD[4]),
    ],
    "calendar": [
        (rounded(7, 8, 18, 17), PAPER), (box(7, 8, 18, 5), RED),
        (paired(box(11, 6, 2, 4), 16), STEEL),
        (repeated(repeated(box(9, 15, 2, 2), 4, 4), 3, 0, 3), p.NAVY[3]), (box(17, 18, 2, 2), RED),
    ],
    "key": [
        (ring(11, 12, 5.5, 3) | stroke("14,15 23,24", 3), GOLD),
        (stroke("19,20 22,17", 2.4) | stroke("22,23 25,20", 2.4), GOLD),
    ],
    "chest": [
        (rounded(7, 8, 18, 12, 4) | box(7, 15, 18, 9), WOOD), (box(7, 15, 18, 1), p.WOOD[1]),
        (paired(box(9, 9, 2, 15), 16) | box(14, 13, 4, 6), GOLD), (box(15, 15, 2, 2), DARK),
    ],
    "glass": [
        (stroke("18,18 24,24", 4), WOOD), (oval(14, 14, 8), GOLD), (oval(14, 14, 6), p.BLUE[3]),
        (curve("10,14 11,11 14,10"), p.WHITE),
    ],
    "hourglass": [
        (paired(poly("16,8 10,8 11,13 15,16 11,19 10,24 16,24"), 16), p.BLUE[4]),
        (poly("12,12 20,12 16,17") | poly("16,19 21,24 11,24"), p.ORANGE[2]),
        (repeated(box(8, 6, 16, 2), 2, 0, 18), WOOD),
    ],
    "target": [
        (oval(15, 17, 9), RED), (oval(15, 17, 6.5), PAPER), (oval(15, 17, 3.6), RED),
        (stroke("15,17 23,9", 1.8), DARK), (poly("21,7 24,4 25,7 28,8 25,11 22,10"), GOLD),
    ],
    "bolt": [(poly("15,5 23,5 18,13 24,13 11,28 14,18 8,18"), GOLD)],
    "wheel": [
        (box(15, 5, 2, 22) | box(5, 15, 22, 2) | paired(stroke("8,8 24,24", 2), 16), p.WOOD[5]),
        (ring(16, 16, 8.5, 2.6), WOOD), (oval(16, 16, 3), GOLD),
    ],
    "watch": [
        (box(13, 5, 6, 2) | box(15, 6, 2, 4) | oval(16, 18, 9), STEEL), (oval(16, 18, 7), PAPER),
        (oval(16, 18, 6) & poly("16,18 16,8 26,12"), RED), (box(15, 12, 1, 7), DARK),
    ],
    "chain": [
        (ring(11.5, 18, 6.5, 3), GOLD), (ring(20.5, 14, 6.5, 3), SEA),
        (ring(11.5, 18, 6.5, 3) & box(12, 8, 8, 8), GOLD),
    ],
    "cup": [
        (paired(ring(9, 12, 4, 1.6), 16) | box(15, 17, 2, 6), p.GOLD[2]),
        (oval(16, 9, 6.5, 10) & box(0, 7, 32, 13), GOLD), (box(11, 22, 10, 4), WOOD),
        (star(16, 12, 3.2, 1.5), PAPER),
    ],
}
# fmt: on
