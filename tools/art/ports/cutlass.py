"""Cutlass Cove: a wreckers' cave, with torches and treasure."""

from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dithered,
    outline,
    oval,
    paired,
    placed,
    poly,
    repeated,
    stroke,
)
from tools.art.ports import kit
from tools.art.scenery import props, weather


def wall() -> Easel:
    art = kit.sky((p.NAVY[1], p.NAVY[2], p.NAVY[3], p.TEAL[1]), 54)
    art.fill(set(kit.scattered(70, box(0, 16, WIDTH, 26))), p.BLUE[4])
    art.model(oval(132, 38, 12), p.PAPER[3], 2, 0)
    weather.sea(art, box(0, 54, WIDTH, 46), (p.TEAL[1], p.TEAL[0], p.NAVY[1]))
    wreck = poly("114,49 124,51 150,56 148,60 119,60") | curve("130,54 137,27", "142,56 146,39")
    wreck |= curve("128,31 144,35", "115,49 107,44") | poly(
        "128,33 143,37 140,46 137,41 133,47 131,41 126,43"
    )
    art.fill(wreck, p.BLACK)
    art.fill(repeated(box(112, 60, 6, 1), 4, 11), p.TEAL[4])

    mouth = blob("92,80! 98,46 110,26 134,20 158,27 170,48 178,80!")
    cave = art.whole - mouth
    kit.rock(art, cave, p.GREY[3], 19, 11)
    art.fill(outline(mouth) & cave, p.TEAL[2])
    for x in (22, 210, 270, 458):
        near = oval(x, 42, 17) | dithered(oval(x, 42, 26))
        for at in near & cave:
            art.pixels[at] = p.WOOD[min(4, p.GREY.index(art.pixels[at]))]
        kit.light(art, x, 40, 13, cave)
    chance = Random(3)
    for x in range(2, WIDTH, 13):
        half, tip = chance.randint(3, 6), chance.randint(19, 31)
        art.solid(poly(f"{x - half},12 {x + half},12 {x},{tip}"), p.GREY[3], 2)
    for x in (22, 210, 270, 458):
        art.solid(box(x - 1, 44, 3, 14), p.WOOD[2], 1)
        kit.flame(art, x + 0.5, 44, 13)
        art.solid(box(x - 3, 43, 7, 3), p.GREY[4], 1)
    art.inked(
        poly("332,24 369,24 367,34 370,45 360,42 352,46 342,42 331,45 334,34"), p.BLACK, p.GREY[4]
    )
    art.fill(curve("340,41 360,29", "340,29 360,41"), p.PAPER[2])
    _skull(art, 350, 32, 5.5, p.PAPER[4], p.BLACK)
    for x, y, across in ((350, 76, 44), (8, 90, 34), (474, 90, 34)):
        _hoard(art, oval(x, y, across, 18))
    props.chest(art, 350, 71, 28)
    return art


def _hoard(art: Easel, heap: Shape) -> None:
    art.solid(heap, p.GOLD[2], 3)
    for index, (x, y) in enumerate(kit.scattered(len(heap) // 12, heap)):
        art.fill(box(x, y, 2, 1), p.GOLD[(1, 3, 4, 1)[index % 4]])
    for index, (x, y) in enumerate(kit.scattered(14, heap, 1)):
        art.solid(oval(x, y, 1.8), (p.RED[3], p.GREEN[3], p.BLUE[3])[index % 3], 1)


def _skull(art: Easel, x: int, y: int, size: float, bone: int, hollow: int) -> None:
    art.fill(
        oval(x, y, size, size * 0.9)
        | paired(box(x - int(size * 0.6), y, int(size), int(size * 1.4)), x),
        bone,
    )
    art.fill(paired(oval(x - size * 0.42, y + size * 0.1, size * 0.27), x), hollow)
    art.fill(oval(x, y + size * 0.6, max(0.8, size * 0.12)), hollow)
    art.fill(paired(box(x - 1 - int(size * 0.2), y + int(size), 1, int(size * 0.5)), x), hollow)


def _sword(art: Easel, x: float, y: float, degrees: float, length: float) -> None:
    """Placed by its guard."""
    blade = f"0,-1.5! {length * 0.6},-1.5 {length},-7! {length * 0.7},3 0,2!"
    art.solid(blob(placed(blade, x, y, degrees)), p.GREY[7], 1)
    art.solid(stroke(placed("0,0 -7,0", x, y, degrees), 3), p.RED[1], 0)
    art.solid(stroke(placed("0,-4 0,4 -5,5 -8,1", x, y, degrees), 1.8), p.GOLD[2], 0)


def rail() -> Easel:
    art = rooms.rail((p.BLACK, p.WOOD[4], p.WOOD[3], p.WOOD[2], p.WOOD[2], p.WOOD[2], p.WOOD[1]))
    for x, y in kit.along_rail(40, 1):
        art.model(box(x - 3, y, 6, 7), p.GREY[4], 1)
        art.fill(box(x - 1, y + 2, 2, 2), p.GOLD[3])
    return art


def cloth() -> Easel:
    """A wreck's hatch, with a treasure map burnt into it."""
    art = kit.ground(p.WOOD[2])
    props.planks(art, art.whole, p.WOOD[2], 17)
    isle = blob(
        "128,138 146,104 190,98 246,88 330,98 354,132 338,170 290,176 250,190 204,178 152,172"
    )
    art.fill(isle, p.WOOD[2])
    art.fill(outline(isle) | outline(outline(isle)), p.WOOD[1])
    trail = curve("150,140 176,116 204,140 250,124 286,146 314,126")
    art.fill(kit.where(trail, lambda x, _: x // 4 % 2), p.WOOD[0])
    art.fill(stroke("318,114 330,126", 3) | stroke("330,114 318,126", 3), p.RED[1])
    _skull(art, 148, 126, 7, p.WOOD[1], p.WOOD[2])
    art.fill(
        curve("298,162 304,153! 310,162! 315,156! 320,162", "168,162 174,154! 180,162"), p.WOOD[1]
    )
    kit.lamplit(art)
    things = Easel(WIDTH, HEIGHT)
    _sword(things, 36, 148, -16, 50)
    for x, y in ((100, 118), (106, 124), (97, 127), (20, 126), (108, 152), (112, 194), (58, 122)):
        kit.coin(things, x, y, 3.5)
    things.solid(poly("84,150 87,146 92,146 95,150 89.5,156"), p.RED[3], 1)
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.GREY[1])
    art.fill(kit.mesh(kit.BACK_PANEL, 6), p.WINE[2])
    _sword(art, 12, 38, -40, 22)
    art.pixels |= {
        (35 - x, y): c
        for (x, y), c in art.pixels.items()
        if y > 18 and c not in (p.GREY[1], p.WINE[2])
    }
    _skull(art, 18, 16, 8, p.PAPER[4], p.BLACK)
    art.model(oval(18, 16, 8.5, 8) & box(0, 0, 36, 13) | poly("25,11 31,10 29,17"), p.RED[2], 1)
    return kit.card_back(art, p.PAPER[2], p.GOLD[2])
