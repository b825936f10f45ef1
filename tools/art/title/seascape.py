"""The title's evening sea, in layers that the scene moves at different speeds."""

import math
from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import blob, box, curve, dithered, moved, oval, poly, repeated
from tools.art.scenery import weather

HORIZON = 116
SKY_HEIGHT = 150
WAVE_HEIGHT = 24


def sky() -> Easel:
    art = Easel(WIDTH, SKY_HEIGHT)
    rng = Random(2)
    dusk = (p.NAVY[0], p.NAVY[1], p.NAVY[2], p.NAVY[2], p.PURPLE[1], p.PINK[1], p.PINK[2], p.RED[4])
    art.gradient(box(0, 0, WIDTH, HORIZON), dusk, seam=0.7)
    for colour, count in ((p.NAVY[4], 80), (p.BLUE[4], 30)):
        art.fill({(rng.randrange(WIDTH), rng.randrange(70)) for _ in range(count)}, colour)
    art.tint(dithered(oval(44, 36, 27), 0.25) | oval(44, 36, 22), 1)
    art.model(oval(44, 36, 16), p.PAPER[4], 4, 0)
    art.fill(oval(39, 31, 3) | oval(49, 41, 4, 3) | oval(50, 29, 2) | oval(38, 42, 1.5), p.PAPER[2])
    weather.sea(
        art, box(0, HORIZON, WIDTH, SKY_HEIGHT - HORIZON), (p.PURPLE[1], p.NAVY[3], p.NAVY[3])
    )
    for y in range(HORIZON + 1, SKY_HEIGHT, 2):
        art.fill(box(38 + rng.randint(-10, 10), y, rng.randint(4, 14), 1), p.PINK[4])
    art.model(blob("396,117! 414,109 430,101 452,99 468,105 484,104! 484,117!"), p.NAVY[1], 2)
    tower = poly("438,101 441,66 449,66 452,101")
    art.model(tower, p.GREY[7], 4, 0)
    art.model(tower & repeated(box(430, 73, 30, 7), 2, 0, 14), p.RED[1], 3, 0)
    art.fill(box(441, 58, 8, 7), p.GOLD[4])
    art.fill(
        box(438, 64, 14, 2)
        | poly("438,58 445,51 452,58")
        | poly("454,106 454,96 461,91 468,96 468,106"),
        p.NAVY[0],
    )
    art.fill(repeated(box(458, 97, 2, 2), 2, 5), p.GOLD[3])
    return art


def clouds() -> Easel:
    art = Easel(WIDTH, 44)
    for x, base, width in ((70, 42, 100), (230, 26, 64), (380, 38, 120)):
        weather.cloud(art, x, base, width, (p.NAVY[4], p.NAVY[3], p.PURPLE[2]))
    return art


def steamer() -> Easel:
    """The Second Helping, far off."""
    art = Easel(64, 32)
    art.fill(oval(10, 6, 3, 2) | oval(4, 4, 4, 2.5), p.PURPLE[3])
    art.fill(
        curve("30,21 47,4", "30,22 47,5", "28,13 47,4", "28,13 28,22", "47,5 47,13"), p.NAVY[0]
    )
    art.fill(curve("55,10 55,23", "55,11 63,20") | box(45, 13, 5, 3) | box(26, 19, 7, 6), p.NAVY[0])
    art.model(box(11, 10, 4, 8), p.ORANGE[1], 1, 0)
    art.model(box(9, 17, 16, 8) | box(17, 10, 8, 8), p.GREY[6], 1, 0)
    art.fill(box(16, 9, 10, 1) | box(11, 9, 4, 2), p.NAVY[0])
    art.model(blob("3,23! 34,25 64,20! 58,32! 7,32!"), p.NAVY[1], 1)
    lamps = repeated(box(12, 27, 1, 1), 8, 6) | repeated(box(11, 20, 2, 2), 3, 4)
    art.fill(lamps | box(19, 12, 5, 2) | box(55, 9, 1, 1), p.GOLD[3])
    return art


def waves() -> Easel:
    """Three swells that repeat across the screen, the farthest at the top."""
    art = Easel(WIDTH, 3 * WAVE_HEIGHT)
    for row, (length, rise, colour) in enumerate(((40, 5, 2), (60, 8, 1), (96, 12, 0))):
        top = row * WAVE_HEIGHT
        dips = [round(rise * abs(math.sin(math.pi * x / length))) for x in range(WIDTH)]
        water = {(x, top + y) for x, dip in enumerate(dips) for y in range(dip, WAVE_HEIGHT)}
        art.fill(water, p.NAVY[colour])
        art.fill(
            dithered(water - moved(water, 0, 6)) | water - moved(water, 0, 3), p.NAVY[colour + 1]
        )
        art.fill(water - moved(water, 0, 1), p.NAVY[4])
        art.fill(water & box(0, top, WIDTH, 2), p.BLUE[3])
    return art
