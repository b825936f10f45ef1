"""Sky and sea."""

from collections.abc import Sequence
from random import Random

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import Shape, box, curve, moved, oval

DAY_SKY = (p.BLUE[2], p.BLUE[3], p.BLUE[3], p.BLUE[4])
DAY_SEA = (p.TEAL[3], p.TEAL[2], p.TEAL[2], p.TEAL[1])
DAY_CLOUD = (p.WHITE, p.MIST, p.BLUE[4])
DUSK_SKY = (p.PURPLE[1], p.PURPLE[2], p.PINK[2], p.RED[3], p.ORANGE[3], p.ORANGE[4])
DUSK_SEA = (p.PINK[1], p.PURPLE[1], p.PURPLE[1], p.PURPLE[0])


def cloud(art: Easel, x: int, base: int, width: int, colours: Sequence[int] = DAY_CLOUD) -> None:
    """Puffs on a flat base; the colours are its lit rim, body and shadow."""
    rng = Random(x * width)
    above = box(x - width, base - width, 2 * width, width)
    for height in (0.24, 0.12, 0.02):
        for step in range(-3, 4):
            swell = 1 - abs(step) / 4.2
            radius = width * (0.05 + 0.08 * swell) * rng.uniform(0.8, 1.2)
            across = x + step * width * (0.15 - height / 4) + rng.uniform(-3, 3)
            puff = oval(across, base - width * height * swell, radius * 1.3, radius)
            art.fill(puff & above, colours[2])
            art.fill(puff & moved(puff, -2, -3) & moved(above, 0, -3), colours[1])
            art.fill((puff - moved(puff, 2, 3)) & moved(above, 0, -4), colours[0])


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
