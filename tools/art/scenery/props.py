"""Things found all over a ship. Whatever stands is placed by the middle of its foot."""

import math
from random import Random

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel, shade
from tools.art.paint.shapes import (
    Shape,
    box,
    curve,
    moved,
    oval,
    paired,
    poly,
    rays,
    repeated,
    ring,
    rounded,
    stroke,
)


def planks(art: Easel, area: Shape, colour: int, height: int) -> None:
    """Level boards with butt joints, nails and grain."""
    rng = Random(height)
    art.fill(area, colour)
    for y in range(0, art.height, height):
        art.fill(area & box(0, y, art.width, 1), shade(colour, -1))
        for x in range(-rng.randrange(150), art.width, 170):
            nails = repeated(box(x - 3, y + 3, 1, 1), 2, 6)
            art.fill(
                area & (box(x, y, 1, height) | repeated(nails, 2, 0, height - 5)), shade(colour, -1)
            )
            art.fill(area & box(x + 1, y + 1, rng.randint(20, 90), 1), shade(colour, 1))
        for _ in range(height // 2):
            grain = box(
                rng.randrange(art.width), y + rng.randrange(3, height), rng.randint(4, 26), 1
            )
            art.fill(area & grain, shade(colour, -1))


def floor(art: Easel, top: int, colour: int) -> None:
    """Boards that run towards the viewer."""
    area = box(0, top, art.width, art.height - top)
    art.fill(area, colour)
    rng = Random(top)
    for board in range(-13, 13):
        far, near = 240 + board * 20, 240 + board * 46
        seam = curve(f"{far},{top} {near},{art.height}")
        face = poly([(far, top), (far + 20, top), (near + 46, art.height), (near, art.height)])
        art.fill(area & moved(seam, 1, 0), shade(colour, 1))
        joint = face & box(0, rng.randrange(top + 8, art.height), art.width, 1)
        art.fill(area & (seam | joint), shade(colour, -1))
    art.tint(box(0, top, art.width, 5), -1)


def plates(art: Easel, area: Shape, colour: int) -> None:
    """Riveted iron."""
    art.fill(area, colour)
    for row, y in enumerate(range(-10, art.height, 44)):
        for x in range(-30 * (row % 2), art.width, 64):
            art.model(area & box(x, y, 64, 44), colour, depth=1)
            rivets = repeated(repeated(box(x + 4, y + 4, 2, 1), 7, 9), 2, 0, 34) & area
            art.tint(rivets, 1)
            art.tint(moved(rivets, 0, 1), -1)


def rope(art: Easel, line: Shape, colour: int = p.PAPER[1]) -> None:
    art.solid(line, colour, 1, 0)
    art.tint({(x, y) for x, y in line if (x + y) % 4 == 0}, -1)


def chain(art: Easel, x: int, top: int, bottom: int) -> None:
    for y in range(top, bottom, 8):
        art.fill(rounded(x - 2, y, 5, 7) - box(x - 1, y + 1, 3, 5), p.GREY[4])
        art.fill(box(x, y + 5, 1, 5), p.GREY[6])


def barrel(art: Easel, x: int, foot: int, height: int, colour: int = p.WOOD[3]) -> None:
    top, half = foot - height, height * 0.38
    belly = oval(x, foot - height / 2, half, height * 0.85)
    staves = belly & box(x - height, top, 2 * height, height)
    body = art.solid(staves, colour, height // 7, 1 + height // 30)
    art.tint(body & repeated(box(x - height // 2, top, 1, height), 12, max(3, height // 7)), -1)
    for share in (0.18, 0.74):
        hoop = box(x - height, top + int(height * share), 2 * height, 1 + height // 16)
        art.model(body & hoop, p.GREY[4], 1)


def crate(art: Easel, x: int, foot: int, size: int, colour: int = p.WOOD[4]) -> None:
    left, top, rail = x - size // 2, foot - size, max(2, size // 8)
    art.solid(box(left, top, size, size), colour, 1)
    panel = box(left + rail, top + rail, size - 2 * rail, size - 2 * rail)
    art.fill(panel, shade(colour, -1))
    art.tint(
        panel & repeated(box(left, top, 1, size), 12, rail + 2) | panel - moved(panel, 1, 2), -1
    )
    brace = panel & stroke(f"{left},{foot} {left + size},{top}", rail)
    art.tint(panel & moved(brace, 1, 2), -1)
    art.model(brace, colour, 1)


def chest(art: Easel, x: int, foot: int, width: int) -> None:
    """Open, and heaped with coins."""
    left, height = x - width // 2, width * 2 // 5
    rim = foot - height
    art.solid(rounded(left, rim - height, width, height + 6, width // 8), p.WOOD[3])
    art.fill(rounded(left + 2, rim - height + 2, width - 4, height, width // 8), p.WINE[2])
    heap = art.solid(oval(x, rim + 1, width * 0.46, height * 0.6), p.GOLD[3], 2)
    art.fill({(px, py) for px, py in heap if (px // 2 * 7 + py * py * 3) % 11 == 0}, p.GOLD[1])
    art.fill({(px, py) for px, py in heap if (px // 2 * 5 + py * py) % 13 == 0}, p.GOLD[4])
    body = art.solid(box(left, rim, width, height), p.WOOD[3])
    art.tint(body & repeated(box(left, rim + 4, width, 1), 9, 0, 6), -1)
    art.model(paired(box(left + width // 8, rim, 1 + width // 14, height), x), p.GOLD[2], 1)
    art.solid(oval(x, rim + height / 3, 1 + width / 20), p.GOLD[3], 1)


def lantern(art: Easel, x: int, top: int, y: int) -> None:
    art.fill(box(x, top, 1, y - top), p.BLACK)
    art.inked(rounded(x - 5, y - 6, 11, 14, 3), p.GOLD[3], p.GOLD[0])
    art.fill(oval(x + 0.5, y + 1, 3, 5), p.GOLD[4])
    art.fill(oval(x + 0.5, y + 2, 1.5, 3), p.WHITE)
    cap = poly([(x - 7, y - 5), (x - 2, y - 11), (x + 3, y - 11), (x + 8, y - 5)])
    art.solid(cap | box(x - 5, y + 8, 11, 2), p.GOLD[1], 1)


def porthole(art: Easel, x: int, y: int, radius: int) -> None:
    art.solid(oval(x, y, radius), p.GOLD[2], 2, cast=2)
    glass = oval(x, y, radius * 0.72)
    art.inked(glass, p.BLUE[3], p.GOLD[0])
    art.gradient(glass, (p.BLUE[3], p.BLUE[4], p.TEAL[2], p.TEAL[1]), seam=0)
    art.tint(glass - moved(glass, 2, 2), -1)
    art.fill(spokes(x, y, radius * 0.86, radius * 0.87, 8, 2), p.GOLD[0])


def lifebuoy(art: Easel, x: int, y: int, radius: int) -> None:
    tube = art.solid(ring(x, y, radius, radius * 0.45), p.MIST, 2, cast=1)
    red = rays(x, y, 4, tube)
    art.fill(red, p.RED[3])
    art.fill(red - moved(tube, -2, -1), p.RED[2])


def spokes(x: float, y: float, inner: float, outer: float, count: int, width: float) -> Shape:
    shape: Shape = set()
    for index in range(count):
        dx, dy = math.cos(index * math.tau / count), math.sin(index * math.tau / count)
        shape |= stroke(
            f"{x + dx * inner},{y + dy * inner} {x + dx * outer},{y + dy * outer}", width
        )
    return shape


def wheel(art: Easel, x: int, y: int, radius: int, colour: int, handles: float = 1) -> None:
    """`handles` is how far the spokes reach, as a share of the radius."""
    weight = max(1.6, radius / 9)
    art.solid(spokes(x, y, 0, radius * handles - weight, 8, weight), colour, 1)
    art.solid(ring(x, y, radius, weight * 1.7), colour, 1 + radius // 30)
    art.solid(oval(x, y, weight * 1.7), p.GOLD[2], 1 + radius // 30)


def gauge(art: Easel, x: int, y: int, radius: int) -> None:
    art.solid(oval(x, y, radius), p.GOLD[2], 1, cast=1)
    art.inked(oval(x, y, radius - 3), p.PAPER[3], p.GOLD[0])
    art.fill(spokes(x, y, radius - 5.5, radius - 4, 8, 1.3), p.GREY[4])
    art.fill(curve(f"{x},{y} {x + radius / 3},{y - radius / 2}"), p.RED[2])


def anchor(art: Easel, x: int, foot: int, height: int, colour: int) -> None:
    top, reach, weight = foot - height, height * 0.4, max(2, height / 11)
    tip = foot - height * 0.34
    arm = stroke(
        f"{x},{foot - weight / 2} {x - reach * 0.7},{foot - height * 0.14} {x - reach},{tip}",
        weight,
    )
    arm |= poly(
        [
            (x - reach, tip - 2 * weight),
            (x - reach - weight, tip + weight),
            (x - reach + 2 * weight, tip + weight / 2),
        ]
    )
    arm |= stroke(
        f"{x},{top + height * 0.27} {x - reach * 0.6},{top + height * 0.27}", weight * 0.9
    )
    shank = stroke(f"{x},{top + 3 * weight} {x},{foot - weight / 2}", weight)
    art.solid(
        paired(arm, x) | shank | ring(x, top + weight, weight * 1.5, weight * 0.7),
        colour,
        1 + height // 50,
    )


def card(art: Easel, x: int, y: int, colour: int) -> None:
    """A playing card seen from afar."""
    art.inked(box(x, y, 7, 10), p.WHITE, p.GREY[3])
    art.stamp(".#. ### ### .#.", x + 2, y + 3, {"#": colour})
