"""What lies about on more than one table, placed by its middle."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import Shape, moved, oval, placed, poly, ring, stroke
from tools.art.scenery import props


def bare(colour: int) -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.fill(art.whole, colour)
    return art


@contextmanager
def lying_on(art: Easel) -> Iterator[Easel]:
    """A layer that casts its shadow on the table."""
    layer = Easel(art.width, art.height)
    yield layer
    art.tint(moved(layer.painted, 2, 3), -1)
    art.paste(layer)


def slab(x: float, y: float, width: float, height: float, degrees: float) -> Shape:
    w, h = width / 2, height / 2
    return poly(placed(f"{-w},{-h} {w},{-h} {w},{h} {-w},{h}", x, y, degrees))


def coil(art: Easel, x: int, y: int, radius: int) -> None:
    for turn in range(radius, 6, -5):
        props.rope(art, ring(x, y, turn, 4), p.PAPER[2])


def mug(art: Easel, x: int, y: int, colour: int, drink: int) -> None:
    art.solid(stroke(f"{x + 8},{y + 4} {x + 16},{y + 8}", 5), colour, 1)
    art.solid(oval(x, y, 11), colour, 1)
    cup = oval(x, y, 8)
    art.fill(cup, drink)
    art.tint(cup - moved(cup, 2, 2), -1)
    art.tint(oval(x + 3, y + 3, 2, 1), 2)


def coins(art: Easel, *places: tuple[int, int]) -> None:
    for x, y in places:
        art.solid(oval(x, y, 5), p.GOLD[3], 1, cast=1)
        art.fill(ring(x, y, 3), p.GOLD[2])


def bolt(art: Easel, x: int, y: int, colour: int) -> None:
    art.solid(oval(x, y, 2.5), colour, 1, cast=1)
