"""Sky and sea."""

from collections.abc import Sequence
from random import Random

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import Shape, box, curve, moved, oval

DAY_SKY = (p.BLUE[2], p.BLUE[3], p.BLUE[3], p.BLUE[4])
DAY_SEA = (p.TEAL[3], p.TEAL[2], p.TEAL[2], p.TEAL[1])
DAY_CLOUD = (p.WHITE, p.MIST, p.GREY[7])
DUSK_SKY = (p.PURPLE[1], p.PURPLE[2], p.PINK[2], p.RED[3], p.ORANGE[3], p.ORANGE[4])
DUSK_SEA = (p.PINK[1], p.PURPLE[1], p.PURPLE[1], p.PURPLE[0])


def cloud(art: Easel, x: int, base: int, width: int, colours: Sequence[int] = DAY_CLOUD) -> None:
    """Banks of puffs on a flat base; the colours are its light, half-light and shadow."""
    rng = Random(x * width)
    above = box(x - width, base - width, 2 * width, width)
    for rise, spread, size in ((0.13, 0.2, 0.12), (0.05, 0.34, 0.085), (0.0, 0.46, 0.055)):
        bank: Shape = set()
        lit: Shape = set()
        across = x - width * spread
        while across < x + width * spread:
            radius = width * size * rng.uniform(0.6, 1.25)
            down = base - width * rise * rng.uniform(0.6, 1.3) - radius / 3
            bank |= oval(across, down, radius * 1.2, radius)
            lit |= oval(across - radius / 3, down - radius / 2, radius * 0.95, radius * 0.65)
            across += radius * 1.4
        bank |= moved(bank, 0, 3) | oval(x, base, width * (spread + 0.05), width * (rise + 0.04))
        art.fill(bank & above, colours[1])
        art.fill(lit & bank & above, colours[0])
    art.fill(bank & box(x - width, base - 2, 2 * width, 2), colours[2])


def sea(art: Easel, water: Shape, colours: Sequence[int] = DAY_SEA) -> None:
    """Water whose ripples lengthen as they come nearer."""
    art.gradient(water, colours)
    rng = Random(1)
    top, bottom = min(y for _, y in water), max(y for _, y in water)
    crests: Shape = set()
    troughs: Shape = set()
    for y in range(top + 1, bottom, 2):
        near = y - top
        for _ in range(max(2, 12 - near // 5)):
            x, length = rng.randrange(art.width), rng.randint(3, 7 + near // 4)
            crests |= box(x, y, length, 1)
            if near > 14:
                crests |= box(x + length // 3, y - 1, length // 3, 1)
                troughs |= box(x + 2, y + 1, length, 1)
    art.tint(crests & water, 1)
    art.tint((troughs - crests) & water, -1)


def gull(art: Easel, x: int, y: int, colour: int = p.WHITE) -> None:
    wings = f"{x - 6},{y} {x - 3},{y - 2} {x},{y + 1}! {x + 3},{y - 3} {x + 6},{y - 2}"
    art.fill(curve(wings) | box(x - 1, y + 1, 2, 1), colour)
