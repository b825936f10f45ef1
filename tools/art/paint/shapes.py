"""Shapes are sets of pixels, so `|`, `&` and `-` join, clip and cut them.

A path is written "x,y x,y ...". Curves pass through every point; "x,y!" makes a corner.
"""

import cmath
import math
from itertools import pairwise, product

from PIL import Image, ImageDraw

Point = tuple[int, int]
Shape = set[Point]
Path = list[tuple[float, float]]

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_OVERSAMPLE = 8
_CURVE_STEPS = 12


def box(x: int, y: int, width: int, height: int) -> Shape:
    return set(product(range(x, x + width), range(y, y + height)))


def rounded(x: int, y: int, width: int, height: int, radius: int = 1) -> Shape:
    if radius == 1:
        return box(x + 1, y, width - 2, height) | box(x, y + 1, width, height - 2)
    shape = box(x + radius, y, width - 2 * radius, height)
    shape |= box(x, y + radius, width, height - 2 * radius)
    for corner in product((x + radius, x + width - radius), (y + radius, y + height - radius)):
        shape |= oval(*corner, radius)
    return shape


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse by its centre and radii; a circle if only one is given."""
    down = down or across
    around = box(int(x - across) - 1, int(y - down) - 1, int(2 * across) + 4, int(2 * down) + 4)
    return {
        (px, py)
        for px, py in around
        if math.hypot((px + 0.5 - x) / across, (py + 0.5 - y) / down) <= 1
    }


def ring(x: float, y: float, radius: float, width: float = 1) -> Shape:
    return oval(x, y, radius) - oval(x, y, radius - width)


def dots(path: str) -> Shape:
    return {(int(x), int(y)) for x, y in _points(path)}


def poly(path: str | Path) -> Shape:
    points = _points(path) if isinstance(path, str) else path
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = math.ceil(max(xs)) - left + 1, math.ceil(max(ys)) - top + 1
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    corners = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    ImageDraw.Draw(mask).polygon(corners, fill=255)
    cover = mask.reduce(_OVERSAMPLE).tobytes()
    return {(left + i % width, top + i // width) for i, part in enumerate(cover) if part > 140}


def blob(path: str) -> Shape:
    """The inside of a closed curve."""
    return poly(_spline(path, closed=True))


def stroke(path: str, width: float, end_width: float | None = None) -> Shape:
    """A thick curve, tapering if the two widths differ."""
    points = _closely(_spline(path, closed=False))
    taper = (width if end_width is None else end_width) - width
    shape: Shape = set()
    for index, (x, y) in enumerate(points):
        shape |= oval(x, y, (width + taper * index / len(points)) / 2)
    return shape


def curve(*paths: str) -> Shape:
    """Curves one pixel thick, with no doubled corners."""
    shape: Shape = set()
    for path in paths:
        trail: list[Point] = []
        for x, y in _closely(_spline(path, closed=False)):
            pixel = (math.floor(x + 0.5), math.floor(y + 0.5))
            if len(trail) > 1 and math.dist(pixel, trail[-2]) < 1.5:
                trail.pop()
            if pixel not in trail[-1:]:
                trail.append(pixel)
        shape.update(trail)
    return shape


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Shape:
    corners = []
    for index in range(2 * points):
        angle, reach = index * math.pi / points, inner if index % 2 else outer
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return poly(corners)


def rays(x: float, y: float, count: int, within: Shape) -> Shape:
    """Every other wedge of a sunburst."""
    return {
        (px, py)
        for px, py in within
        if (math.atan2(py + 0.5 - y, px + 0.5 - x) * count / math.tau + 0.25) % 1 < 0.5
    }


def placed(path: str, x: float, y: float, degrees: float = 0) -> str:
    """A path drawn about 0,0, turned clockwise and put at x,y. Turned pixels would fray."""
    turn = cmath.rect(1, math.radians(degrees))
    points = (complex(x, y) + complex(*point) * turn for point in _points(path))
    return " ".join(
        f"{at.real:.2f},{at.imag:.2f}{'!' * word.endswith('!')}"
        for at, word in zip(points, path.split(), strict=True)
    )


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def repeated(shape: Shape, count: int, dx: int, dy: int = 0) -> Shape:
    return {(x + step * dx, y + step * dy) for step in range(count) for x, y in shape}


def paired(shape: Shape, axis: float) -> Shape:
    """The shape and its mirror image."""
    return shape | {(round(2 * axis) - 1 - x, y) for x, y in shape}


def outline(shape: Shape) -> Shape:
    return {(x + dx, y + dy) for x, y in shape for dx, dy in SIDES} - shape


_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def threshold(x: int, y: int) -> float:
    """The share of cover at which an ordered dither reaches this pixel."""
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def dithered(shape: Shape, cover: float = 0.5) -> Shape:
    return {pixel for pixel in shape if threshold(*pixel) < cover}


def _points(path: str) -> Path:
    pairs = (word.rstrip("!").split(",") for word in path.split())
    return [(float(x), float(y)) for x, y in pairs]


def _spline(path: str, closed: bool) -> Path:
    """A Catmull-Rom curve, whose ends and corners point straight at their neighbours."""
    points = [complex(*point) for point in _points(path)]
    corners = [word.endswith("!") for word in path.split()]
    count = len(points)
    if not closed:
        corners[0] = corners[-1] = True
    trail = []
    for index in range(count if closed else count - 1):
        after = (index + 1) % count
        start, end = points[index], points[after]
        leave = end - start if corners[index] else (end - points[index - 1]) / 2
        arrive = end - start if corners[after] else (points[(after + 1) % count] - start) / 2
        for step in range(_CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            blend = t * t * (3 - 2 * t)
            at = start + (end - start) * blend + t * (1 - t) * (leave * (1 - t) - arrive * t)
            trail.append((at.real, at.imag))
    return trail


def _closely(path: Path) -> Path:
    """The same path with its points under half a pixel apart."""
    points = []
    for (x, y), (to_x, to_y) in pairwise(path):
        steps = math.ceil(math.hypot(to_x - x, to_y - y) * 3)
        points += [(x + (to_x - x) * i / steps, y + (to_y - y) * i / steps) for i in range(steps)]
    return [*points, path[-1]]
