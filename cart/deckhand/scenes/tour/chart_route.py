"""Where the ports lie on the screen, and the sea route that joins them."""

import math
import tomllib
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.manifest import RESOURCES, WIDTH

AREA = Rect(0, 14, WIDTH, 162)
Point = tuple[int, int]


class Route(NamedTuple):
    places: dict[str, Point]  # by port id, in the tour's order
    track: list[Point]  # about a pixel apart
    berths: list[int]  # how far along the track each port is


@cache
def route() -> Route:
    ports = tomllib.loads((RESOURCES / "art/tour/map.toml").read_text("utf-8"))["port"]
    track: list[Point] = []
    berths = []
    for port in ports:
        way = [complex(x, y + AREA.y) for x, y in port["way"]]
        if track:
            way = _evenly(_rounded([complex(*track[-1]), *way]))
        track += [(round(at.real), round(at.imag)) for at in way]
        berths.append(len(track) - 1)
    places = {port["id"]: (port["place"][0], port["place"][1] + AREA.y) for port in ports}
    return Route(places, track, berths)


def _rounded(way: list[complex]) -> list[complex]:
    """Chaikin's corner cutting, which keeps both ends."""
    for _ in range(3):
        cut = [a + (b - a) * share for a, b in pairwise(way) for share in (0.25, 0.75)]
        way = [way[0], *cut, way[-1]]
    return way


def _evenly(way: list[complex]) -> list[complex]:
    points, covered = [], 0.0
    for a, b in pairwise(way):
        length = abs(b - a)
        steps = range(math.floor(covered) + 1, math.floor(covered + length) + 1)
        points += [a + (b - a) * (step - covered) / length for step in steps]
        covered += length
    return [*points, way[-1]]
