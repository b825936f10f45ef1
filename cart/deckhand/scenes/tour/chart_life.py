"""What stirs on the map. Each thing is a function of the chart's age alone."""

import pyxel

from deckhand.gfx.palette import BLUE, GOLD, GREEN, GREY, ORANGE, WHITE
from deckhand.scenes.tour import chart_sprites as sprites
from deckhand.scenes.tour.chart_route import AREA, Point, route

CRESTS = ((12, 104), (120, 104), (146, 82), (212, 104), (268, 100), (350, 102), (196, 168))
SERPENT = (420, 54)


def draw(age: int) -> None:
    places = route().places
    _crests(age)
    _torches(age, places["cutlass"])
    _smoke(age, places["cinder"])
    _snow(age, places["frost"])
    _storm(age, places["beacon"])
    x, y = places["locks"]
    sprites.draw(sprites.SAILS[age // 24 % 2], x + 10, y - 36)
    sprites.draw(sprites.SERPENT[age // 40 % 2], *SERPENT)
    _gulls(age)


def _crests(age: int) -> None:
    for at, (x, y) in enumerate(CRESTS):
        phase = (age // 10 + at * 5) % 14
        if length := max(0, 4 - abs(phase - 4)):
            pyxel.rect(x + phase - length, y, 2 * length, 1, BLUE[4])
            pyxel.rect(x + phase - length // 2, y - 1, length, 1, WHITE)


def _torches(age: int, place: Point) -> None:
    x, y = place
    for side, left in enumerate((x - 18, x + 15)):
        height = 3 + (age // 9 + side) % 2
        pyxel.rect(left, y - 3 - height, 3, height, ORANGE[2])
        pyxel.rect(left + 1, y - 4 - height, 1, height, GOLD[4])


def _smoke(age: int, place: Point) -> None:
    x, y = place
    for puff in range(5):
        risen = (age + 36 * puff) % 180 / 180
        radius = 2 + 10 * risen * (1 - risen) - risen
        left, top = x + 34 * risen**2, y - 37 - 18 * risen + 6 * risen**2
        pyxel.circ(left, top, radius, GREY[4])
        pyxel.circ(left - 1, top - 1, radius - 1, GREY[6])
    for spark in (-1, 1):
        flown = (age + 13 * spark) % 50 / 50
        pyxel.pset(x + spark * 14 * flown, y - 35 - 44 * flown * (0.9 - flown), GOLD[3])


def _snow(age: int, place: Point) -> None:
    for flake in range(7):
        fallen = (age // 5 + flake * 17) % 40
        colour = WHITE if flake % 3 else GREEN[4]
        pyxel.pset(place[0] - 32 + 11 * flake - fallen // 6, AREA.y + 2 + fallen, colour)


def _storm(age: int, place: Point) -> None:
    x, y = place
    for drop in range(10):
        fallen = (age + drop * 23) % 44
        left, top = x - 30 + 8 * drop - fallen // 2, y - 44 + fallen
        pyxel.line(left, top, left - 1, top + 3, GREY[6])
    reach = 44 * pyxel.sin(age * 1.2 + 50)
    lamp = y - 33
    pyxel.dither(0.5)
    pyxel.tri(x, lamp, x + reach, lamp - 6, x + reach, lamp + 6, GOLD[4])
    pyxel.dither(1)
    pyxel.tri(x, lamp, x + reach * 0.6, lamp - 2, x + reach * 0.6, lamp + 2, GOLD[4])


def _gulls(age: int) -> None:
    for gull in range(3):
        turn = age * 0.5 + gull * 50
        x, y = 70 + 34 * pyxel.cos(turn), 96 + 4 * gull + 9 * pyxel.sin(turn)
        tip = y - 2 + (age // 14 + gull) % 2 * 2
        pyxel.line(x - 3, tip, x, y + 1, WHITE)
        pyxel.line(x + 3, tip, x, y + 1, WHITE)
