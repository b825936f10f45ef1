"""The map: one sea under five weathers, from a fair morning to a clear night."""

import math
from collections.abc import Sequence
from random import Random

from deckhand.gfx import palette as p
from deckhand.scenes.tour.chart_route import AREA, route
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    box,
    curve,
    dithered,
    moved,
    outline,
    oval,
    placed,
    poly,
    repeated,
    ring,
    threshold,
)
from tools.art.scenery import weather
from tools.art.tour import ports
from tools.art.tour.buildings import lay

HORIZON = 32
# The x at which each ends, its sky, and the far sea under it.
WEATHERS = (
    (142, (p.BLUE[3], p.BLUE[3], p.BLUE[4], p.GOLD[4]), p.BLUE[2]),
    (238, (p.PURPLE[1], p.PINK[1], p.RED[3], p.ORANGE[3]), p.PURPLE[2]),
    (330, (p.NAVY[0], p.NAVY[1], p.NAVY[2], p.TEAL[1]), p.NAVY[3]),
    (418, (p.GREY[1], p.GREY[2], p.GREY[3], p.GREY[4]), p.NAVY[2]),
    (999, (p.NAVY[1], p.NAVY[2], p.PURPLE[1], p.PURPLE[2]), p.NAVY[3]),
)


def chart() -> Easel:
    art = Easel(AREA.width, AREA.height)
    places = {port: (x, y - AREA.y) for port, (x, y) in route().places.items()}
    _sky(art)
    _water(art)
    shores = {port: moved(repeated(ports.coast(port), 2, 0, 4), *at) for port, at in places.items()}
    rough = shores.pop("beacon") | shores.pop("cinder")
    _shallows(art, set().union(*shores.values()), rough)
    _compass(art, 23, 68)
    for painter, place in zip(ports.PAINTERS, places.values(), strict=True):
        port = Easel(0, 0)
        painter(port)
        lay(art, port, *place)
    return art


def _weather_at(x: int, y: int) -> tuple[Sequence[int], int]:
    """They meet in long level streaks, as clouds do."""
    streak = 7 * math.sin(y * 0.9) + 5 * math.sin(y * 0.31) + 14 * (threshold(x, y) - 0.5)
    return next((sky, sea) for end, sky, sea in WEATHERS if x + streak < end)


def _sky(art: Easel) -> None:
    for x, y in box(0, 0, art.width, HORIZON):
        band = int(y / HORIZON * 4 + 0.6 * (threshold(x, y) - 0.5))
        art.pixels[x, y] = _weather_at(x, y)[0][min(band, 3)]
    rng = Random(4)
    for left, right in ((246, 326), (424, 480)):
        art.fill({(rng.randrange(left, right), rng.randrange(24)) for _ in range(16)}, p.BLUE[4])
    art.glow(30, 25, 17)
    art.inked(oval(30, 25, 9), p.GOLD[3], p.GOLD[4])
    art.fill(oval(460, 12, 6) - oval(463, 10, 5), p.PAPER[4])
    for x in range(244, 328):
        hem = round(15 + 5 * math.sin(x / 8) + 2 * math.sin(x / 3.1))
        strength = min(1, (x - 242) / 10, (330 - x) / 10)
        for up, colour in enumerate((p.GREEN[4], p.GREEN[3], p.TEAL[2], p.PURPLE[2])):
            cover = strength * (1, 1, 0.8, 0.45)[up]
            art.fill(dithered(box(x, hem - 3 * up - x % 2, 1, 3 if up else 2), cover), colour)
    for x, base, width in ((62, 16, 40), (8, 31, 40), (140, 27, 50)):
        weather.cloud(art, x, base, width)
    weather.cloud(art, 236, 29, 40, (p.PINK[2], p.PINK[1], p.PURPLE[1]))
    for x, base, width in ((344, 13, 50), (404, 14, 56), (374, 7, 60)):
        weather.cloud(art, x, base, width, (p.GREY[5], p.GREY[4], p.GREY[3]))
    art.inked(poly("404,13 409,13 405,20 409,20 400,32 403,23 400,23"), p.GOLD[3], p.GREY[2])


def _water(art: Easel) -> None:
    for x, y in box(0, HORIZON, art.width, art.height - HORIZON):
        swell = y + 3 * math.sin(x / 17) + 8 * threshold(x, y)
        storm = math.hypot((x - 374) / 52, (y - 46) / 34) + 0.25 * threshold(x, y)
        art.pixels[x, y] = _weather_at(x, y)[1] if swell < 52 or storm < 1 else p.BLUE[1]
    art.tint(box(0, HORIZON, art.width, 1), 1)
    rng = Random(7)
    for y in range(HORIZON + 2, HORIZON + 12, 2):
        art.fill(box(24 + rng.randint(-6, 6), y, rng.randint(5, 12), 1), p.GOLD[4])
        art.fill(box(457 + rng.randint(-4, 3), y, rng.randint(2, 6), 1), p.BLUE[4])
    for row, y in enumerate(range(HORIZON + 5, art.height, 7)):
        for x in range(row % 2 * 13, art.width, 26):
            ripple = curve(placed("0,0 2,1 4,0! 6,1 8,0", x + rng.randint(-7, 7), y))
            art.tint(ripple, rng.choice((1, 1, -1)))


def _shallows(art: Easel, gentle: Shape, rough: Shape) -> None:
    """Bands that follow the coasts, wider than they are deep as the sea is seen aslant."""
    reach = [gentle]
    for step in range(9):
        shape = reach[-1]
        reach.append(
            shape | (outline(shape) if step % 3 < 2 else repeated(moved(shape, -1, 0), 3, 1))
        )
    water = box(0, HORIZON + 1, art.width, art.height)
    art.fill((dithered(reach[9]) | reach[7]) & water, p.TEAL[2])
    art.fill((dithered(reach[5]) | reach[4]) & water, p.TEAL[3])
    art.fill(reach[2] & water, p.TEAL[4])
    for _ in range(3):
        rough |= outline(rough)
        art.tint(rough & water, 1)


def _compass(art: Easel, x: int, y: int) -> None:
    art.fill(oval(x, y, 14), p.NAVY[2])
    art.fill(ring(x, y, 14, 1.2) | ring(x, y, 10.5), p.GOLD[2])
    for turns, reach in ((range(45, 360, 90), 12), (range(0, 360, 90), 20)):
        for turn in turns:
            light, dark = (p.RED[3], p.RED[1]) if turn == 0 else (p.GOLD[4], p.GOLD[2])
            art.fill(poly(placed(f"0,0 -3.6,-3.6 0,{-reach}", x, y, turn)), light)
            art.fill(poly(placed(f"0,0 3.6,-3.6 0,{-reach}", x, y, turn)), dark)
    art.inked(oval(x, y, 1.5), p.WHITE, p.GOLD[1])
