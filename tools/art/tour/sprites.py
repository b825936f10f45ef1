"""What moves over the map: the ship, clouds, stars, the marker, a windmill's sails, a serpent."""

from random import Random

from deckhand.gfx import palette as p
from deckhand.scenes.tour import chart_sprites as places
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dots,
    moved,
    outline,
    oval,
    placed,
    poly,
    repeated,
    stroke,
)

STAR = """
....a.... ...aab... ...abb... aaaabbbbc .abbbbbc. ..bbbbc.. ..bbbbc.. .bbc.bcc. .bc...cc.
"""


def sheet() -> Easel:
    art = Easel(*places.SHEET)
    art.paste(ship(), *places.SHIP[:2])
    art.paste(_marker(), *places.MARKER[:2])
    for frame in (0, 1):
        art.paste(_cloud(frame), *places.CLOUDS[frame][:2])
        art.paste(star(bool(frame)), *places.STARS[frame][:2])
        art.paste(_serpent(frame), *places.SERPENT[frame][:2])
        art.paste(_sails(frame), *places.SAILS[frame][:2])
    return art


def ship() -> Easel:
    art = Easel(30, 24)
    art.fill(box(5, 4, 4, 7), p.ORANGE[3])
    art.fill(box(5, 6, 4, 1), p.WHITE)
    art.fill(box(5, 3, 4, 1), p.GREY[2])
    art.model(box(4, 10, 12, 6) | box(10, 6, 6, 5), p.PAPER[4], 1, 0)
    art.fill(box(10, 5, 7, 1) | box(13, 1, 3, 2), p.RED[2])
    art.fill(box(12, 1, 1, 4), p.PAPER[2])
    art.fill(box(12, 7, 3, 2) | repeated(box(5, 12, 2, 2), 3, 3), p.BLUE[2])
    art.fill(stroke("18,14 25,6", 2) | box(17, 12, 3, 4), p.GOLD[3])
    hull = poly("1,15 20,15 29,12 25,22 4,22")
    art.fill(hull, p.NAVY[1])
    art.fill(hull - moved(hull, 0, 1), p.WHITE)
    art.fill(hull & box(0, 20, 30, 2), p.RED[2])
    art.fill(repeated(dots("7,17"), 5, 4), p.GOLD[3])
    art.fill(outline(art.painted), p.BLACK)
    art.fill(box(1, 22, 27, 1) | dots("0,21 1,21 27,21 28,20"), p.WHITE)
    return art


def star(lit: bool) -> Easel:
    art = Easel(11, 11)
    colours = (p.GOLD[4], p.GOLD[3], p.GOLD[2]) if lit else (p.GREY[5], p.GREY[4], p.GREY[4])
    art.stamp(STAR, 1, 1, dict(zip("abc", colours, strict=True)))
    art.fill(outline(art.painted), p.ORANGE[0] if lit else p.NAVY[0])
    return art


def _marker() -> Easel:
    art = Easel(15, 12)
    art.model(poly("1.5,2 13.5,2 13.5,3 7.5,10.5 1.5,3"), p.GOLD[3], 2)
    art.fill(outline(art.painted), p.BLACK)
    art.fill(outline(art.painted), p.WHITE)
    return art


def _cloud(seed: int) -> Easel:
    art, rng = Easel(56, 32), Random(seed + 3)
    for y, xs, size in ((11, (21, 33), 8), (16, (12, 43, 27), 7.5), (20, (8, 48, 19, 37, 28), 5.5)):
        for x in xs:
            radius, down = size * rng.uniform(0.85, 1.1), y + rng.randint(-1, 1)
            puff = oval(x, down, radius * 1.2, radius)
            art.fill(puff, p.BLUE[3] if y > 18 else p.BLUE[4])
            art.fill(puff & moved(puff, 0, -1), p.BLUE[4])
            art.fill(puff & moved(puff, -1, -3), p.MIST)
            art.fill(puff & moved(puff, -2, -5), p.WHITE)
    return art


def _serpent(frame: int) -> Easel:
    art = Easel(56, 32)
    coils = (
        f"14,30 17,20 15,{11 + frame} 10,{9 + frame}",
        f"23,30 25,{21 - frame} 30,{18 - frame} 35,{21 - frame} 37,30",
    )
    tail = stroke(f"43,30 45,22 {49 + frame},17", 5, 2)
    above = box(0, 0, 56, 28)
    fins: Shape = poly(placed("-4,-4 0,-2 4,-6 2,2 -2,2", 49 + frame, 16))
    for x, y in ((14, 6 + frame), (19, 10 + frame), (21, 16), (25, 17 - frame), (31, 14 - frame)):
        fins |= poly(placed("-3,3 2,-4 3,3", x, y))
    art.solid(fins, p.PINK[3], 1)
    head = blob(placed("-8,1 -4,-3 2,-4 5,0 1,4 -6,4", 10, 9 + frame))
    body = (stroke(coils[0], 7, 6) | stroke(coils[1], 5) | tail | head) & above
    art.solid(body, p.GREEN[3], 2)
    art.fill(curve("13,16 13,21 11,27"), p.LIME[4])
    art.stamp("ww wk", 8, 7 + frame, {"w": p.WHITE, "k": p.BLACK})
    art.fill(box(3, 11 + frame, 6, 1), p.GREEN[0])
    if frame:
        art.fill(dots("2,13 1,13 0,14"), p.RED[3])
    for x, width in ((8, 12), (19, 9), (33, 15)):
        art.fill(box(x + frame, 28, width - 1, 1) | box(x + 2 - frame, 30, width - 5, 1), p.WHITE)
    return art


def _sails(frame: int) -> Easel:
    art = Easel(21, 21)
    for turn in range(45 * frame, 360, 90):
        art.inked(poly(placed("0,-2 0,-9 3.4,-9 3.4,-3", 10.5, 10.5, turn)), p.PAPER[4], p.WOOD[2])
    art.fill(oval(10.5, 10.5, 1.6), p.WOOD[1])
    return art
