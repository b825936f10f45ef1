"""The race table from above: quiet in the middle, so that cards and words stand out."""

from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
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
    ring,
    star,
    stroke,
)
from tools.art.scenery import props

BOARD = 34


def lid() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.fill(art.whole, p.WOOD[1])
    rng = Random(7)
    for y in range(0, HEIGHT, BOARD):
        _board(art, y, rng)
    stencil = Easel(WIDTH, HEIGHT)
    props.anchor(stencil, 240, 180, 100, p.WOOD[2])
    art.tint(dithered(stencil.painted | ring(240, 130, 74, 4), 0.5), -1)
    art.solid(paired(box(-2, -2, 14, HEIGHT + 4), 240), p.WOOD[2], 2)
    art.fill(paired(repeated(box(5, 16, 2, 2), 8, 0, BOARD), 240), p.GREY[5])
    art.solid(paired(poly("-2,-2 30,-2 30,8 12,12 8,30 -2,30"), 240), p.GREY[3], 1, cast=1)
    art.vignette(240, 132, 270, 190)
    salvage = Easel(WIDTH, HEIGHT)
    _salvage(salvage)
    art.tint(moved(salvage.painted, 2, 3), -1)
    salvage.tint(salvage.painted, -1)
    art.paste(salvage)
    return art


def _board(art: Easel, top: int, rng: Random) -> None:
    art.fill(box(0, top, WIDTH, 2), p.WOOD[0])
    art.fill(dithered(box(0, top + 2, WIDTH, 1), 0.9), p.WOOD[2])
    for _ in range(7):
        x, y, length = (
            rng.randrange(-40, WIDTH),
            top + rng.randrange(6, BOARD - 2),
            rng.randint(30, 110),
        )
        grain = curve(f"{x},{y} {x + length / 2},{y + rng.choice((-1, 1))} {x + length},{y}")
        art.fill({pixel for pixel in grain if pixel[0] % 9}, rng.choice((p.WOOD[0], p.WOOD[2])))
    x, y = rng.randrange(WIDTH), top + rng.randrange(10, 26)
    art.fill(oval(x, y, 8, 3.5) - oval(x, y, 6.5, 2.5) | oval(x, y, 3, 1), p.WOOD[0])


def _salvage(art: Easel) -> None:
    props.rope(art, stroke("-4,70 10,100 6,150 16,200 4,236", 5), p.WOOD[5])
    for radius in (30, 24, 18, 12):
        props.rope(art, ring(0, 256, radius, 5), p.WOOD[5])
    props.rope(art, stroke("484,40 470,70 475,110 484,130", 5), p.WOOD[5])
    art.solid(star(464, 238, 15, 5.5), p.RED[3])
    art.fill(props.spokes(464, 238, 3, 3.1, 5, 1.5), p.RED[4])
    for x, y in ((470, 172), (462, 182), (473, 188), (20, 48)):
        art.solid(oval(x, y, 5), p.GOLD[3], 1)
        art.fill(ring(x, y, 3), p.GOLD[2])
