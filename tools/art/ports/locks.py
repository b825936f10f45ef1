"""Seven Locks: a canal barge under willows, on a green afternoon."""

import math
from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    dithered,
    moved,
    outline,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.ports import kit
from tools.art.ports.kit import X
from tools.art.scenery import weather


def wall() -> Easel:
    art = kit.sky((p.BLUE[3], p.BLUE[4], p.BLUE[4], p.LIME[4]), 44)
    weather.cloud(art, 138, 30, 44)
    weather.cloud(art, 346, 27, 40)
    art.model(blob("-9,60! 0,36 70,40 150,37 230,42 320,36 400,40 490,34 490,60!"), p.LIME[3], 0)
    for x, y in kit.scattered(46, box(0, 40, WIDTH, 6)):
        art.model(oval(x, y, 7, 5), p.GREEN[2], 2)
    art.gradient(box(0, 47, WIDTH, 8), (p.LIME[3], p.LIME[2]))
    art.fill(set(kit.scattered(90, box(0, 47, WIDTH, 6))), p.GOLD[4])
    art.fill(box(0, 54, WIDTH, 1), p.WOOD[3])
    weather.sea(art, box(0, 55, WIDTH, 45), (p.TEAL[2], p.FELT[5], p.FELT[4]))
    _lock(art, 131)
    _bridge(art, 350)
    for x in (210, 272):
        art.solid(oval(x, 60, 4, 2) | oval(x - 3, 56.5, 1.8), p.WHITE, 1, 0)
        art.fill(box(x - 7, 56, 2, 1), p.ORANGE[3])
    art.solid(
        paired(stroke("12,80 16,54 8,30", 11, 6) | stroke("16,52 34,26", 5, 3), X), p.WOOD[2], 3
    )
    _willows(art)
    for x, colour in ((14, p.RED[2]), (466, p.BLUE[1])):
        for across, down in kit.scattered(12, oval(x, 69, 10, 5), x):
            art.fill(kit.leaf(across, down + 3, 6, across * 70), p.GREEN[1])
            kit.flower(art, across, down, 2.6, p.PINK[3] if across % 2 else p.WHITE, p.GOLD[3])
        art.solid(poly(f"{x - 9},76 {x + 9},76 {x + 7},90 {x - 7},90"), colour, 2)
        art.fill(box(x - 8, 78, 16, 1), p.GOLD[3])
    return art


def _lock(art: Easel, x: int) -> None:
    kit.rock(art, paired(box(x - 28, 44, 12, 20), x), p.PAPER[1], 6, 4)
    gates = art.solid(box(x - 16, 44, 32, 18), p.WOOD[1], 1)
    art.fill(gates & repeated(box(x - 16, 44, 1, 18), 8, 4), p.BLACK)
    art.fill(box(x - 16, 51, 32, 1), p.WOOD[3])
    art.inked(paired(box(x - 30, 40, 29, 2), x), p.GREY[2], p.BLACK)
    art.fill(
        paired(
            box(x - 30, 40, 8, 2) | box(x - 14, 34, 13, 1) | repeated(box(x - 14, 34, 1, 5), 3, 6),
            x,
        ),
        p.WHITE,
    )
    art.model(paired(stroke(f"{x - 8},54 {x - 9},62", 2, 5), x), p.BLUE[4], 1)
    art.fill(dithered(oval(x, 64, 18, 2.5), 0.7), p.WHITE)


def _bridge(art: Easel, x: int) -> None:
    hollow = oval(x, 60, 17, 16) & box(0, 0, WIDTH, 61)
    art.fill(hollow & box(0, 50, WIDTH, 6), p.TEAL[3])
    hump = blob(f"{x - 46},61! {x - 44},45! {x},35 {x + 44},45! {x + 46},61!")
    bricks = art.solid(hump - hollow, p.ORANGE[1], 1)
    art.tint(kit.where(bricks, lambda a, b: b % 3 == 0 or (a + b // 3 * 3) % 6 == 0), -1)
    art.fill(hump - moved(hump, 0, 2) | ring(x, 60, 19, 2.5) & bricks, p.PAPER[2])
    art.tint(dithered(box(x - 44, 62, 88, 6)), -1)


def _willows(art: Easel) -> None:
    chance = Random(2)
    for colour, longest in ((p.GREEN[1], 1.0), (p.LIME[2], 0.85), (p.LIME[3], 0.55)):
        for x in range(chance.randrange(3), WIDTH, 3):
            reach = max(8, 54 - min(x, WIDTH - x) * 0.42, 26 - abs(x - X) * 0.3)
            for down in range(int(reach * longest * chance.uniform(0.55, 1))):
                sway = round(1.5 * math.sin(down / 9 + x / 40))
                art.fill(box(x + sway, 13 + down, 1 + ((down + x) % 4 < 2), 1), colour)


def rail() -> Easel:
    art = rooms.rail((p.BLACK, p.GOLD[3], p.RED[2], p.RED[2], p.RED[2], p.RED[1], p.GOLD[2]))
    for x, y in kit.along_rail(10, 2):
        art.stamp(".##. #### .##.", x - 2, y, {"#": (p.PAPER[4], p.BLUE[3])[x // 10 % 2]})
    return art


def _rose(art: Easel, x: float, y: float, size: float, colour: int) -> None:
    for degrees, across, down in kit.around(3, size * 0.7, size * 0.7, x, y, x):
        art.model(kit.leaf(across, down, size * 1.4, degrees), p.LIME[2], 1)
    art.solid(oval(x, y, size), colour, 1)
    art.tint(
        ring(x, y - 1, size * 0.72) - box(int(x), 0, 2, int(y)) | oval(x, y - 1.5, size * 0.25), -1
    )


def cloth() -> Easel:
    """Green boards, painted with a bargee's roses."""
    art = kit.ground(p.GREEN[1])
    boards = repeated(box(0, 0, 1, HEIGHT), 24, 20)
    art.fill(boards | dithered(moved(boards, 1, 0)), p.GREEN[0])
    for x, y in kit.scattered(160, art.whole):
        art.fill(dithered(box(x, y, 1, 14)), p.GREEN[0])
    art.inked(rounded(104, 72, 272, 128, 34), p.FELT[2], kit.DULL_GOLD)
    art.fill(outline(rounded(109, 77, 262, 118, 30)), p.RED[1])
    for _, across, down in kit.around(7, 92, 40, start=-90):
        x, y = round(across), round(down)
        key = ring(x - 7, y, 4.5, 2) | box(x - 3, y - 1, 14, 2)
        art.fill(key | repeated(box(x + 5, y, 2, 4), 2, 4), p.FELT[4])
    things = Easel(WIDTH, HEIGHT)
    for x, y, size, colour in (
        (48, 139, 6, p.GOLD[2]),
        (80, 139, 6, p.PAPER[2]),
        (64, 134, 8, p.RED[2]),
    ):
        _rose(things, x, y, size, colour)
    for x, y in ((30, 134), (94, 126), (64, 152), (96, 152)):
        kit.flower(things, x, y, 3.4, p.BLUE[3], p.GOLD[3])
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.GREEN[0])
    for y, colour in ((11, p.GOLD[3]), (39, p.PAPER[3])):
        _rose(art, 18, y, 4.5, colour)
        for x in (8, 28):
            kit.flower(art, x, y, 2.6, p.BLUE[3], p.WHITE)
    _rose(art, 18, 25, 7, p.RED[3])
    return kit.card_back(art, p.RED[2], p.GOLD[3])
