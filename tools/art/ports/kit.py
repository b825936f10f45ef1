"""What the ports' pictures have in common."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT, far_edge
from deckhand.ui.skin.layout import CARD_HEIGHT, CARD_WIDTH
from tools.art.paint.easel import Easel, shade
from tools.art.paint.shapes import (
    Point,
    Shape,
    blob,
    box,
    dithered,
    moved,
    outline,
    oval,
    placed,
    poly,
    threshold,
)
from tools.art.skins.cards import card_shape

# A revolution turns a cloth half round about this point, so a cloth has no up or down.
X, Y = WIDTH // 2, HEIGHT // 2
DULL_GOLD = p.nearest(128, 102, 0)  # dark enough to have light text written across it
BACK_PANEL = box(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6)


def sky(colours: Sequence[int], horizon: int) -> Easel:
    art = Easel(WIDTH, ROOM_HEIGHT)
    art.fill(art.whole, colours[-1])
    art.fill(box(0, 0, WIDTH, 14), colours[0])
    art.gradient(box(0, 14, WIDTH, horizon - 14), colours, seam=0.7)
    return art


def scattered(count: int, within: Shape, seed: int = 0) -> list[Point]:
    return Random(seed).sample(sorted(within), count)


def where(within: Shape, test: Callable[[int, int], object]) -> Shape:
    return {pixel for pixel in within if test(*pixel)}


def mesh(within: Shape, size: int) -> Shape:
    return where(within, lambda x, y: (x + y) % size == 0 or (x - y) % size == 0)


def cells(within: Shape, width: int, height: int) -> list[Shape]:
    """Uneven stones that fit together."""
    chance = Random(width)
    seeds = {
        (column, row): (
            (column + chance.uniform(0.1, 0.9)) * width,
            (row + chance.uniform(0.1, 0.9)) * height,
        )
        for column in range(-2, WIDTH // width + 3)
        for row in range(-2, HEIGHT // height + 3)
    }
    stones: dict[tuple[float, float], Shape] = {}
    for x, y in sorted(within):
        near = (seeds[x // width + a, y // height + b] for a in (-1, 0, 1) for b in (-1, 0, 1))
        _, seed = min((math.hypot((at[0] - x) / width, (at[1] - y) / height), at) for at in near)
        stones.setdefault(seed, set()).add((x, y))
    return list(stones.values())


def rock(art: Easel, area: Shape, colour: int, width: int, height: int) -> None:
    for stone in cells(area, width, height):
        art.model(stone, colour, 2)
        art.fill(stone - moved(stone, -1, -1), shade(colour, -2))


def light(art: Easel, x: float, y: float, radius: float, within: Shape) -> None:
    art.tint((oval(x, y, radius * 0.7) | dithered(oval(x, y, radius))) & within, 1)


def flame(art: Easel, x: float, foot: float, size: float) -> None:
    tongue = ((-0.4, -0.25), (-0.3, -0.7), (-0.12, -0.5), (0.05, -1.1), (0.42, -0.35), (0.2, 0))
    for scale, colour in ((1.15, p.RED[2]), (0.9, p.ORANGE[3]), (0.55, p.GOLD[4])):
        reach = size * scale
        art.fill(poly([(x + a * reach, foot + b * reach) for a, b in (*tongue, (-0.2, 0))]), colour)


def fish(x: float, y: float, length: float, degrees: float = 0) -> Shape:
    """Unturned, it swims to the left."""
    k = length / 20
    body = f"{-10 * k},0! {-4 * k},{-3.6 * k} {6 * k},{-k}! {10 * k},{-4 * k}! {9 * k},0!"
    body += f" {10 * k},{4 * k}! {6 * k},{k}! {-4 * k},{3.6 * k}"
    return blob(placed(body, x, y, degrees))


def flower(art: Easel, x: float, y: float, size: float, colour: int, heart: int) -> None:
    petals: Shape = set()
    for _, across, down in around(5, size * 0.6, size * 0.6, x, y, -90):
        petals |= oval(across, down, size * 0.46)
    art.model(petals, colour, 1)
    art.fill(oval(x, y, max(0.8, size * 0.25)), heart)


def leaf(x: float, y: float, length: float, degrees: float) -> Shape:
    half, wide = length / 2, length / 4.5
    return blob(placed(f"0,0! {half},{-wide} {length},0! {half},{wide}", x, y, degrees))


def coin(art: Easel, x: float, y: float, radius: float, colour: int = p.GOLD[2]) -> None:
    art.solid(oval(x, y, radius, radius * 0.85), colour, 1, cast=1)
    art.fill(box(int(x), int(y) - 1, 1, 2), shade(colour, -1))


def around(
    count: int, across: float, down: float, x: float = X, y: float = Y, start: float = 0
) -> Iterator[tuple[float, float, float]]:
    """The angle in degrees and the place of each of some points round an ellipse."""
    for step in range(count):
        degrees = start + 360 * step / count
        turn = math.radians(degrees)
        yield degrees, x + across * math.cos(turn), y + down * math.sin(turn)


def hoop(across: float, down: float, width: float = 1) -> Shape:
    return oval(X, Y, across, down) - oval(X, Y, across - width, down - width)


def ground(colour: int) -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.fill(art.whole, colour)
    return art


def lamplit(art: Easel) -> Easel:
    """Darker away from the middle, with a wide dithered edge."""

    def is_shaded(x: int, y: int) -> bool:
        return (math.hypot((x - X) / 215, (y - Y) / 112) - 1) * 4 > threshold(x, y)

    art.tint(where(art.whole, is_shaded), -1)
    return art


def lay_twice(art: Easel, things: Easel) -> None:
    """Things on the cloth, with their shadows, and the same again across the table."""
    turned = {(WIDTH - 1 - x, HEIGHT - 1 - y): colour for (x, y), colour in things.pixels.items()}
    shadows = moved(things.painted | set(turned), 1, 2)
    art.tint({at for at in shadows if art.pixels.get(at) != DULL_GOLD}, -1)  # it is on no ramp
    art.pixels |= things.pixels | turned


def along_rail(step: int, down: int) -> list[Point]:
    return [(x, far_edge(x) + down) for x in range(step // 2, WIDTH, step)]


def card_back(picture: Easel, paper: int, line: int) -> Easel:
    """A picture in the margin of a card."""
    art, shape = Easel(CARD_WIDTH, CARD_HEIGHT), card_shape(paper, p.GREY[1]).tobytes()
    art.pixels = {(x, y): shape[y * CARD_WIDTH + x] for x, y in art.whole}
    art.pixels |= {at: picture.pixels[at] for at in BACK_PANEL}
    art.fill(BACK_PANEL & outline(outline(BACK_PANEL)), line)
    return art


def back_panel(*colours: int) -> Easel:
    art = Easel(CARD_WIDTH, CARD_HEIGHT)
    art.gradient(BACK_PANEL, colours, seam=0.6)
    return art
