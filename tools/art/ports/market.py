"""Tuppence Market: a stall under striped awnings, at noon."""

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import far_edge
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    box,
    curve,
    dithered,
    moved,
    oval,
    paired,
    poly,
    repeated,
    stroke,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y
from tools.art.scenery import weather

_FRONTS = (p.ORANGE[4], p.PAPER[3], p.PINK[4], p.GOLD[4], p.TEAL[4], p.PAPER[4])


def wall() -> Easel:
    art = kit.sky(weather.DAY_SKY, 50)
    for index, x in enumerate(range(-8, WIDTH, 31)):
        _house(art, x, 38 + index * 5 % 7, _FRONTS[index % 6])
    kit.rock(art, box(0, 66, WIDTH, 34), p.PAPER[1], 7, 4)
    for x, colour in ((214, p.BLUE[2]), (266, p.GREEN[2]), (48, p.GOLD[2]), (432, p.PURPLE[3])):
        art.fill(box(x - 14, 52, 28, 20), p.WOOD[1])
        roof = art.solid(poly(f"{x - 17},55 {x - 11},47 {x + 11},47 {x + 17},55"), colour, 1)
        art.fill(kit.where(roof, lambda across, _: across // 3 % 2), p.WHITE)
    art.solid(paired(box(1, 14, 4, 80) | box(158, 14, 3, 60), X), p.WOOD[3], 1)
    heaps = ((118, p.RED[3]), (143, p.LIME[3]), (337, p.ORANGE[3]), (362, p.PURPLE[3]))
    for x, colour in (*heaps, (19, p.GOLD[3]), (461, p.RED[3])):
        _heap(art, x, far_edge(x) - 9, colour)
    for x, colour in ((12, p.PAPER[3]), (24, p.RED[2]), (456, p.ORANGE[3]), (468, p.PAPER[3])):
        art.fill(box(x, 26, 1, 12), p.WOOD[2])
        for step in range(5):
            art.solid(oval(x + step % 2 * 3 - 1, 37 + 4 * step, 2.8), colour, 1)
    _price(art, 131, 34)
    _scales(art, 350, 33)
    for index, x in enumerate(range(0, WIDTH, 16)):
        stripe, colour = (
            box(x, 0, 16, 24) | oval(x + 8, 24, 8, 5),
            (p.RED[3], p.PAPER[4])[index % 2],
        )
        art.tint(moved(stripe, 0, 2) - stripe, -1)
        art.model(stripe, colour, 1, 0)
        art.tint(box(x, 21, 16, 1) | dithered(box(x, 14, 16, 3)), -1)
    return art


def _house(art: Easel, x: int, eaves: int, colour: int) -> None:
    art.model(box(x, eaves, 31, 40), colour, 2, 0)
    roof = poly(
        f"{x - 1},{eaves + 1} {x + 8},{eaves - 7} {x + 23},{eaves - 7} {x + 32},{eaves + 1}"
    )
    art.model(roof, p.ORANGE[2], 1)
    art.tint(kit.where(roof, lambda across, _: across % 3 == 0), -1)
    windows = repeated(repeated(box(x + 4, eaves + 4, 4, 6), 3, 9), 2, 0, 11)
    art.model(windows, p.NAVY[4], 1, 0)


def _heap(art: Easel, x: int, rim: int, colour: int) -> None:
    for row in (2, 1, 0):
        for step in range(4 - row):
            across, down = x - 8 + 5.4 * step + 2.7 * row, rim - 2 - 4 * row
            art.solid(oval(across, down, 3), colour, 1)
    art.solid(box(x - 11, rim, 23, 14), p.WOOD[4], 1)
    art.fill(repeated(box(x - 11, rim + 4, 23, 1), 2, 0, 4), p.WOOD[2])


def _price(art: Easel, x: int, y: int) -> None:
    art.fill(paired(box(x - 6, 20, 1, y - 20), x), p.WOOD[1])
    art.inked(box(x - 8, y, 16, 11), p.GREY[2], p.WOOD[4])
    letters = ".###......#. #...#.....#. ...#....###. ..#....#..#. .#.....#..#. #####...###."
    art.stamp(letters, x - 6, y + 3, {"#": p.WHITE})


def _scales(art: Easel, x: int, y: int) -> None:
    cords = paired(curve(f"{x - 15},{y + 9} {x - 11},{y}! {x - 7},{y + 9}"), x)
    art.fill(cords | box(x, 20, 1, y - 20), p.WOOD[1])
    pans = paired(oval(x - 10.5, y + 9, 6, 3) & box(0, y + 9, WIDTH, 4), x)
    art.solid(pans | box(x - 11, y, 22, 1) | oval(x, y, 2), p.GOLD[2], 1)


def rail() -> Easel:
    art = rooms.rail((p.WOOD[1], p.WOOD[5], p.WOOD[5], p.WOOD[4], p.WOOD[4], p.WOOD[4], p.WOOD[2]))
    for x, y in kit.along_rail(30, 1):
        art.fill(box(x, y, 1, 5) | box(x - 3, y + 2, 1, 1) | box(x + 3, y + 2, 1, 1), p.WOOD[2])
    return art


def cloth() -> Easel:
    """Gingham, under a scalloped mat."""
    art = kit.ground(p.LIME[0])
    across = kit.where(art.whole, lambda x, _: (x + 5) // 10 % 2)
    down = kit.where(art.whole, lambda _, y: (y - 1) // 10 % 2)
    art.fill(dithered(across | down) | across & down, p.LIME[1])
    mat = oval(X, Y, 128, 56)
    for _, x, y in kit.around(56, 128, 56):
        mat |= oval(x, y, 7)
    art.inked(mat, p.LIME[0], p.LIME[1])
    art.fill(mat - oval(X, Y, 127, 55), p.LIME[1])
    for _, x, y in kit.around(56, 130, 58):
        art.fill(oval(x, y, 1.5), p.LIME[0])
    art.fill(dithered(kit.hoop(121, 50, 2)), p.LIME[1])
    things = Easel(WIDTH, HEIGHT)
    things.fill(kit.leaf(44, 132, 12, 200) | kit.leaf(44, 132, 13, 235), p.GREEN[3])
    things.solid(stroke("45,133 66,146", 7, 1.5), p.ORANGE[2], 1)
    things.solid(oval(20, 146, 5, 6) | oval(24, 146, 5, 6), p.RED[2], 2)
    things.fill(kit.leaf(22, 141, 7, -40), p.LIME[3])
    for x, y in ((84, 126), (91, 133)):
        kit.coin(things, x, y, 4.5, p.ORANGE[1])
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.RED[2])
    art.fill(kit.where(kit.BACK_PANEL, lambda x, _: (x + 1) % 8 in (1, 2, 3) and x > 4), p.PAPER[4])
    art.inked(oval(18, 25, 12), p.LIME[0], p.GOLD[2])
    art.solid(oval(15.5, 27, 5.5, 6.5) | oval(20.5, 27, 5.5, 6.5), p.LIME[3], 2)
    art.fill(kit.leaf(18, 20, 8, -35), p.GREEN[3])
    art.fill(box(17, 17, 1, 5), p.WOOD[4])
    art.fill(box(13, 24, 1, 3), p.WHITE)
    return kit.card_back(art, p.PAPER[4], p.RED[1])
