"""What stands round the President table: each built-in table's room, a chair and a tankard.

A room is two pictures, one above the other: the wall, and the rail that goes in front of a sitter.
"""

import math
from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT, far_edge
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    dithered,
    dots,
    moved,
    outline,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
)
from tools.art.scenery import weather
from tools.art.skins.tables import skyline
from tools.art.title.seascape import steamer

HORIZON = 52
DUSK = (p.NAVY[1], p.NAVY[2], p.PURPLE[1], p.PINK[1], p.PINK[2], p.RED[4])
DAWN = (p.NAVY[2], p.NAVY[3], p.TEAL[1], p.TEAL[2], p.ORANGE[4])


def draw_all() -> None:
    rails = {
        "classic": (p.WOOD[0], p.WOOD[5], p.WOOD[4], p.WOOD[3], p.WOOD[3], p.WOOD[2], p.GOLD[1]),
        "harbour": (p.WOOD[0], p.WOOD[4], p.WOOD[3], p.WOOD[3], p.WOOD[2], p.WOOD[2], p.WOOD[1]),
        "neon": (p.TEAL[1], p.TEAL[4], p.TEAL[2], p.NAVY[1], p.NAVY[1], p.NAVY[1], p.PINK[2]),
    }
    for name, wall in (("classic", saloon()), ("harbour", quarterdeck()), ("neon", rooftop())):
        room(wall, rail(rails[name], roped=name == "harbour")).save(f"art/rooms/{name}.png")
    chair().save("art/chair.png")
    tankard().save("art/tankard.png")


def room(wall: Easel, edge: Easel) -> Easel:
    sheet = Easel(WIDTH, 2 * ROOM_HEIGHT)
    sheet.pixels = {(x, y): c for (x, y), c in wall.pixels.items() if y < far_edge(x)}
    sheet.paste(edge, 0, ROOM_HEIGHT)
    return sheet


def saloon() -> Easel:
    """The stern cabin: the title's evening, through a gallery of windows."""
    art = _outlook(DUSK, (p.PURPLE[1], p.NAVY[3], p.NAVY[2]))
    art.model(oval(151, 31, 7), p.PAPER[4], 2, 0)
    art.fill(oval(149, 29, 1.5) | oval(153, 33, 2, 1.5), p.PAPER[2])
    for y in range(HORIZON + 1, 62, 2):
        art.fill(box(146 + y * 7 % 5, y, 4 + y * 3 % 7, 1), p.PINK[4])
    art.model(blob("306,53! 318,48 332,47 346,53!"), p.NAVY[1], 1)
    art.model(poly("326,48 327,33 331,33 332,48"), p.GREY[7], 2, 0)
    art.fill(box(327, 37, 4, 3) | box(326, 43, 6, 2), p.RED[1])
    art.fill(poly("325,30 329,26 333,30"), p.NAVY[0])
    art.fill(box(327, 30, 4, 3), p.GOLD[4])

    panes: Shape = set()
    for x in range(6, WIDTH, 60):
        panes |= rounded(x, 19, 48, 30, 12) | box(x, 36, 48, far_edge(x + 24) - 41)
    panels = art.whole - panes
    art.gradient(panels, (p.WOOD[1], p.WOOD[2], p.WOOD[2], p.WOOD[1], p.WOOD[0]))
    art.fill(repeated(box(-1, 0, 1, ROOM_HEIGHT), 9, 60), p.WOOD[0])
    art.fill(outline(panes | outline(panes)), p.WOOD[0])
    art.fill(outline(panes), p.GOLD[1])
    art.fill(outline(panes) & moved(panes, 1, 1), p.GOLD[2])
    drape = blob("-2,12! 30,12! 24,32 9,56! 15,92! -2,92!")
    art.solid(paired(drape, WIDTH / 2), p.RED[1], 2)
    for fold in ("8,14 5,54! 7,54! 11,14!", "19,14 7,54! 8,54! 22,14!", "5,60 4,90! 7,90!"):
        art.tint(paired(poly(fold), WIDTH / 2), -1)
    art.solid(paired(box(0, 55, 11, 3), WIDTH / 2), p.GOLD[2], 1)
    for x in (120, 360):
        _lantern(art, x, 24, panels)
    return art


def quarterdeck() -> Easel:
    """In the open, at first light, under a line of signal flags."""
    art = _outlook(DAWN, (p.TEAL[1], p.NAVY[3], p.NAVY[2]))
    art.paste(steamer(), 128, HORIZON - 28)
    weather.cloud(art, 330, 42, 60, (p.ORANGE[4], p.TEAL[2], p.TEAL[1]))
    handrail = {(x, far_edge(x) - 13 + down) for x in range(WIDTH) for down in range(3)}
    for x in range(6, WIDTH, 13):
        art.solid(box(x, far_edge(x) - 11, 3, 14), p.WOOD[2], 1)
    art.solid(handrail, p.WOOD[3], 1)

    def sag(x: int) -> int:
        return 14 + round(7 * abs(math.sin(math.pi * x / 160)))

    art.fill({(x, sag(x)) for x in range(WIDTH)}, p.PAPER[1])
    for index, x in enumerate(range(5, WIDTH, 16)):
        flag = poly([(x - 4, sag(x - 4) + 1), (x + 5, sag(x + 4) + 1), (x + 0.5, sag(x) + 10)])
        art.model(flag, (p.RED[2], p.PAPER[3], p.GOLD[2], p.BLUE[2])[index % 4], 1, 0)
    return art


def rooftop() -> Easel:
    art, city = Easel(WIDTH, ROOM_HEIGHT), skyline().tobytes()
    art.pixels = {(x, y): city[y * WIDTH + x] for x, y in art.whole}
    return art


def chair() -> Easel:
    art = Easel(48, 48)
    art.solid(rounded(3, 5, 42, 50, 9) | oval(24, 8, 12, 6), p.WOOD[2], 1)
    cushion = rounded(6, 8, 36, 50, 7) | oval(24, 10, 10, 5)
    art.inked(cushion, p.TEAL[1], p.TEAL[0])
    art.fill(dithered(cushion - moved(cushion, 3, 3)), p.TEAL[0])
    art.fill(paired(repeated(dots("4,16"), 5, 0, 7), 24), p.GOLD[2])
    return art


def tankard() -> Easel:
    art = Easel(18, 18)
    art.solid(ring(12.5, 10.5, 4, 2), p.GREY[7], 1, 0)
    art.solid(rounded(2, 5, 10, 12), p.GOLD[2], 2)
    art.fill(repeated(box(4, 8, 1, 6), 2, 3), p.GOLD[4])
    art.solid(oval(4, 4, 3, 2.5) | oval(9, 3.5, 3.5, 2.5) | box(2, 5, 2, 4), p.WHITE, 1, 0)
    return art


def _outlook(sky: tuple[int, ...], water: tuple[int, int, int]) -> Easel:
    art, chance = Easel(WIDTH, ROOM_HEIGHT), Random(5)
    art.fill(art.whole, sky[0])
    art.gradient(box(0, 14, WIDTH, HORIZON - 14), sky, seam=0.7)
    art.fill({(chance.randrange(WIDTH), chance.randrange(16, 32)) for _ in range(50)}, p.BLUE[4])
    weather.sea(art, box(0, HORIZON, WIDTH, ROOM_HEIGHT - HORIZON), water)
    return art


def _lantern(art: Easel, x: int, y: int, lit: Shape) -> None:
    art.tint((oval(x, y + 7, 11) | dithered(oval(x, y + 7, 17))) & lit, 1)
    art.fill(box(x - 1, 14, 1, y - 14), p.GOLD[1])
    art.inked(rounded(x - 4, y + 2, 7, 10), p.GOLD[3], p.WOOD[0])
    art.fill(oval(x - 0.5, y + 7.5, 1.6, 3), p.WHITE)
    art.solid(box(x - 3, y, 5, 2) | box(x - 3, y + 12, 5, 1), p.GOLD[1], 0)


def rail(rows: tuple[int, ...], roped: bool = False) -> Easel:
    art = Easel(WIDTH, ROOM_HEIGHT)
    for x in range(WIDTH):
        top = far_edge(x)
        for down, colour in enumerate((*rows, p.BLACK)):
            art.pixels[x, top + down] = colour
        art.fill(dithered(box(x, top + len(rows) + 1, 1, 2)), p.BLACK)
        if roped:
            art.tint({(x, top + down) for down in range(1, 7) if (x + down) % 5 == 0}, -2)
    return art
