"""Shingle Quay: a net loft in a fishing village, in the morning."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    dots,
    moved,
    outline,
    oval,
    paired,
    poly,
    rays,
    rounded,
    star,
)
from tools.art.ports import kit
from tools.art.ports.kit import X
from tools.art.scenery import props, weather


def wall() -> Easel:
    art = kit.sky((p.BLUE[3], p.BLUE[4], p.BLUE[4], p.GOLD[4], p.ORANGE[4]), 48)
    art.fill(oval(340, 42, 9), p.GOLD[4])
    art.fill(oval(340, 42, 7), p.WHITE)
    weather.cloud(art, 250, 36, 50)
    weather.sea(art, box(0, 48, WIDTH, 52))
    for y in range(49, 62, 2):
        art.fill(box(335 + y * 7 % 5, y, 4 + y * 3 % 7, 1), p.GOLD[4])
    _village(art)
    for x, y in ((362, 56), (212, 54)):
        art.fill(poly(f"{x},{y - 20} {x + 10},{y - 4} {x},{y - 4}"), p.ORANGE[1])
        art.fill(poly(f"{x - 1},{y - 17} {x - 1},{y - 4} {x - 8},{y - 4}"), p.PAPER[4])
        art.model(
            poly(f"{x - 10},{y - 3} {x + 11},{y - 3} {x + 7},{y + 1} {x - 7},{y + 1}"), p.NAVY[3], 1
        )
    for x, y in ((328, 29), (150, 27), (272, 31)):
        weather.gull(art, x, y, p.GREY[5])

    doors = paired(box(96, 22, 72, 44), X) | box(200, 22, 80, 36)
    boards = art.whole - doors
    props.planks(art, boards, p.WOOD[2], 9)
    art.model(outline(doors | outline(doors)) | outline(doors), p.PAPER[3], 0)
    art.solid(paired(box(92, 66, 80, 2), X), p.PAPER[2], 1, cast=1)
    art.solid(paired(box(180, 14, 8, 60), X), p.WOOD[2], 2)
    art.solid(box(0, 12, WIDTH, 6), p.WOOD[2], 1, cast=2)
    _nets(art)
    for x in (184, 296):
        props.lifebuoy(art, x, 34, 8)
    for x in (14, 466):
        props.barrel(art, x, 92, 24, p.WOOD[4])
        for side in (-4, 0, 4):
            art.solid(kit.fish(x + side, 65, 11, 90 + 6 * side), p.GREY[7], 1)
    return art


def _village(art: Easel) -> None:
    art.model(blob("80,56! 84,34 120,35 150,44 178,56!"), p.LIME[2], 2)
    houses = ((98, 40, p.PAPER[4]), (116, 38, p.BLUE[4]), (106, 49, p.PINK[4]))
    for x, y, colour in (*houses, (123, 49, p.GOLD[3]), (140, 48, p.PAPER[4])):
        art.model(box(x, y, 13, 9), colour, 2, 0)
        art.fill(box(x + 9, y - 7, 2, 4), p.WOOD[2])
        art.model(
            poly(f"{x - 2},{y + 1} {x + 2},{y - 5} {x + 11},{y - 5} {x + 15},{y + 1}"), p.RED[2], 1
        )
        art.fill(box(x + 2, y + 3, 2, 2) | box(x + 7, y + 3, 2, 6), p.NAVY[3])
    quay = box(90, 57, 70, 4)
    art.model(quay, p.GREY[6], 1)
    art.tint(kit.where(quay, lambda x, y: (x + y // 2 * 3) % 6 == 0), -1)


def _nets(art: Easel) -> None:
    for net in ("-2,17! 96,17! 76,44 40,62 -2,66!", "150,17! 240,17! 226,25 190,30 166,25"):
        drape = paired(blob(net), X)
        art.tint(moved(kit.mesh(drape, 6), 1, 1), -1)
        art.fill(kit.mesh(drape, 6) | drape - moved(drape, 0, -1), p.PAPER[1])
    for index, (x, y) in enumerate(((8, 62), (26, 63), (44, 59), (68, 49), (88, 31), (16, 34))):
        for across in (x, WIDTH - x):
            art.solid(oval(across, y, 3.6), (p.ORANGE[3], p.GREEN[3], p.RED[3])[index % 3], 1)
            art.fill(box(across - 2, y - 2, 1, 1), p.WHITE)


def rail() -> Easel:
    rope = (p.WOOD[1], p.PAPER[3], p.PAPER[2], p.PAPER[2], p.PAPER[1], p.PAPER[1], p.PAPER[0])
    return rooms.rail(rope, roped=True)


def cloth() -> Easel:
    """Sailcloth, with a net thrown over each end."""
    art = kit.ground(p.TEAL[1])
    bare = rounded(100, 70, 280, 132, 34)
    net = art.whole - bare
    art.fill(kit.mesh(net, 12), p.TEAL[2])
    art.fill(moved(kit.mesh(net, 12), 0, 1) - kit.mesh(net, 12), p.TEAL[0])
    art.fill(kit.where(kit.hoop(130, 62), lambda x, y: (x + y) // 3 % 2), p.TEAL[0])
    for degrees, x, y in kit.around(12, 108, 46, start=15):
        turn = math.radians(degrees)
        heading = math.degrees(math.atan2(46 * math.cos(turn), -108 * math.sin(turn)))
        art.fill(kit.fish(x, y, 20, heading), p.TEAL[0])
    props.rope(art, rounded(97, 67, 286, 138, 37) - bare, p.WOOD[3])
    kit.lamplit(art)
    things = Easel(WIDTH, HEIGHT)
    things.solid(star(72, 140, 11, 4.5), p.ORANGE[2], 1)
    things.fill(dots("72,139 71,135 75,138 68,138 74,143 69,143"), p.ORANGE[4])
    shell = things.solid(oval(34, 128, 7, 6) | box(31, 133, 6, 3), p.PAPER[2], 1)
    things.tint(rays(34, 137, 16, shell), -1)
    for x, y in ((98, 140), (98, 114), (98, 166)):
        things.solid(rounded(x - 3, y - 4, 7, 9, 2), p.WOOD[4], 2)
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.TEAL[1])
    art.fill(kit.mesh(kit.BACK_PANEL, 6), p.TEAL[2])
    for y, degrees in ((13, 0), (25, 180), (37, 0)):
        body = art.solid(kit.fish(18, y, 24, degrees), p.MIST, 1, 0)
        art.fill(body - moved(body, 0, 2), p.BLUE[2])
        art.fill(box(26 if degrees else 9, y - 1, 1, 1), p.BLACK)
    return kit.card_back(art, p.PAPER[3], p.WOOD[3])
