"""The title's pictures of the tour, the daily deal, the puzzles and the record."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.faces import sparkle
from tools.art.paint.shapes import (
    box,
    curve,
    oval,
    paired,
    placed,
    poly,
    rays,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)
from tools.art.scenery import weather
from tools.art.title import logo
from tools.art.title.tiles import WIDTH, columns
from tools.art.tour import ports, sprites
from tools.art.tour.buildings import lay


def sheet() -> Easel:
    return columns(_tour, _daily, _puzzles, _record)


def _tour(art: Easel, chosen: bool) -> None:
    art.gradient(box(0, 0, WIDTH, 34), weather.DAY_SKY)
    if chosen:
        art.tint(rays(70, 36, 12, art.whole), 1)
    weather.cloud(art, 70, 20, 44)
    weather.sea(art, box(0, 34, WIDTH, 38), (p.BLUE[2], p.BLUE[1], p.BLUE[1]))
    for painter, x, y in ((ports.cinder, 26, 42), (ports.beacon, 114, 43)):
        port = Easel(0, 0)
        painter(port)
        lay(art, port, x, y)
    course = curve("6,62 30,67 70,62 100,66 126,63")
    art.fill(repeated({(x, y) for x, y in course if x % 6 < 3}, 2, 0, 1), p.GOLD[3])
    art.solid(stroke("126,60 133,67", 2.5) | stroke("133,60 126,67", 2.5), p.RED[3], 1)
    art.paste(sprites.ship(), 68 if chosen else 56, 43)
    if chosen:
        art.solid(oval(28, 3, 6, 3) | oval(37, 1, 5, 3), p.GREY[6], 1)
        for x, y in ((54, 27), (66, 23), (78, 27)):
            art.paste(sprites.star(True), x, y)


def _card(art: Easel, x: int, y: int, tilt: float, colour: int = p.PAPER[4]) -> None:
    art.solid(poly(placed("-12,-17 12,-17 12,17 -12,17", x, y, tilt)), colour, 1, cast=1)


def _daily(art: Easel, chosen: bool) -> None:
    art.gradient(art.whole, (p.PINK[2], p.RED[4], p.ORANGE[3], p.ORANGE[4]))
    sun = 30 if chosen else 46
    art.tint(rays(104, sun, 12, art.whole if chosen else oval(104, sun, 36)), 1)
    art.solid(oval(104, sun, 18), p.GOLD[3], 3)
    eye = curve(placed("-9,-3 -7,-5 -5,-3" if chosen else "-9,-4 -7,-2 -5,-4", 104, sun))
    art.fill(paired(eye, 104.5) | curve(placed("-5,3 0,6 5,3", 104, sun)), p.ORANGE[0])
    weather.sea(art, box(0, 56, WIDTH, 16))
    art.solid(rounded(12, 10, 54, 56, 2), p.PAPER[4], 2, cast=2)
    art.model(box(12, 10, 54, 12), p.RED[2], 1)
    art.solid(repeated(rounded(21, 5, 3, 10), 4, 11), p.GREY[7], 1)
    today = 13 if chosen else 12
    for day in range(20):
        x, y = 15 + day % 5 * 10, 25 + day // 5 * 10
        art.fill(box(x, y, 8, 8), p.GREEN[2] if day < today else p.PAPER[2])
        if day < today:
            art.fill(curve(placed("1,4 3,6! 6,1", x, y)), p.WHITE)
        elif day == today:
            art.solid(star(x + 4, y + 4, 7, 3.2), p.GOLD[3], 1)
    _card(art, 70, 54, 12)
    art.fill(logo.heart(70, 53, 6), p.RED[2])


def _puzzles(art: Easel, chosen: bool) -> None:
    art.gradient(art.whole, (p.TEAL[0], p.TEAL[1], p.TEAL[1], p.TEAL[2]))
    art.tint(rays(70, 34, 12, art.whole) if chosen else oval(70, 40, 44, 36), 1)
    for x, y, colour in ((7, 12, p.PINK[3]), (117, 14, p.ORANGE[3])):
        piece = box(x, y, 15, 15) | oval(x + 7.5, y - 2.5, 3.2) | oval(x + 17.5, y + 7.5, 3.2)
        art.solid(piece - oval(x + 7.5, y + 13, 3) - oval(x + 2, y + 7.5, 3), colour, 1, cast=1)
    art.solid(oval(70, 80, 92, 20), p.WOOD[3])
    art.solid(oval(70, 82, 88, 19), p.FELT[4], 0)
    for x, y, tilt, pip, colour in (
        (31, 55, -24, logo.club, p.GREY[2]),
        (109, 55, 24, logo.diamond, p.RED[2]),
        (49, 48, -12, logo.heart, p.RED[2]),
        (91, 48, 12, logo.spade, p.GREY[2]),
    ):
        _card(art, x, y, tilt)
        art.fill(pip(x + tilt // 8, y, 5), colour)
    y = 27 if chosen else 40
    _card(art, 70, y, 0, p.GOLD[3] if chosen else p.PURPLE[2])
    mark = "0,-11 0,3" if chosen else "-5,-6 -3,-10 3,-10 5,-5 0,0 0,3"
    sign = stroke(placed(mark, 70, y), 4) | oval(70, y + 10, 2.3)
    art.solid(sign, p.RED[2] if chosen else p.GOLD[3], 1)
    if chosen:
        sparkle(art, 49, 14)
        sparkle(art, 92, 11)


def _record(art: Easel, chosen: bool) -> None:
    art.gradient(art.whole, (p.NAVY[2], p.NAVY[3], p.NAVY[4]))
    if chosen:
        art.tint(rays(70, 30, 12, art.whole), 1)
    art.solid(box(5, 15, 38, 36), p.WOOD[4], 1, cast=1)
    art.fill(box(8, 18, 32, 30), p.PAPER[4])
    art.fill(repeated(box(8, 24, 32, 1), 4, 0, 6), p.PAPER[2])
    art.fill(stroke(f"10,44 18,35! 25,40! 37,{21 if chosen else 28}", 2.2), p.RED[2])
    for x, y, ribbon, metal in ((109, 36, p.RED[2], p.GOLD[3]), (128, 28, p.TEAL[3], p.GREY[7])):
        art.solid(poly(placed("-6,-40 6,-40 6,-12 0,-6 -6,-12", x, y)), ribbon, 1)
        art.fill(box(x - 1, 0, 2, y - 8), p.WHITE)
        art.solid(oval(x, y, 8), metal, 2, cast=1)
        art.tint(star(x, y, 6, 2.6), -2)
    art.solid(box(-2, 63, WIDTH + 4, 12), p.WOOD[4])
    art.solid(paired(ring(55, 24, 8, 3), 70), p.GOLD[2], 1)
    bowl = oval(70, 16, 15, 25) & box(50, 14, 40, 30)
    art.solid(bowl | box(67, 38, 6, 12) | poly("60,54 66,47 74,47 80,54"), p.GOLD[3], 4, 2)
    art.solid(rounded(53, 11, 34, 4), p.GOLD[3], 1)
    art.fill(logo.spade(69, 25, 5), p.GOLD[1])
    art.solid(box(56, 54, 28, 11), p.WOOD[2], 2, cast=1)
    art.fill(box(63, 57, 14, 4), p.GOLD[2])
    if chosen:
        sparkle(art, 48, 8)
        sparkle(art, 93, 44)
