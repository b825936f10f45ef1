"""Frostwick: an ice hut under the aurora."""

import math

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT
from tools.art import rooms
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    box,
    curve,
    dithered,
    dots,
    moved,
    outline,
    oval,
    paired,
    placed,
    poly,
    ring,
    rounded,
    threshold,
)
from tools.art.ports import kit
from tools.art.ports.kit import X, Y
from tools.art.scenery import props


def wall() -> Easel:
    art = kit.sky((p.NAVY[0], p.NAVY[1], p.NAVY[1], p.NAVY[2]), 58)
    art.fill(set(kit.scattered(120, box(0, 15, WIDTH, 36))), p.BLUE[4])
    _aurora(art, 33, 2.0, (p.PINK[3], p.PURPLE[3], p.PURPLE[2], p.PURPLE[1]))
    _aurora(art, 42, 0.0, (p.GREEN[4], p.GREEN[3], p.TEAL[2], p.TEAL[1], p.TEAL[0]))
    for x, top in ((104, 45), (160, 47), (212, 46), (262, 43), (322, 47), (384, 44)):
        art.fill(poly(f"{x - 26},60 {x},{top} {x + 26},60"), p.BLUE[2])
        art.fill(poly(f"{x - 26},60 {x},{top} {x - 2},53 {x + 4},60"), p.BLUE[4])
    art.gradient(box(0, 58, WIDTH, 42), (p.BLUE[4], p.BLUE[3], p.BLUE[3]))
    bear = oval(350, 57, 9, 5) | oval(340, 55, 4, 3) | box(334, 55, 4, 2) | box(341, 51, 2, 2)
    art.solid(bear | box(343, 59, 3, 6) | box(355, 59, 3, 6), p.PAPER[4], 1, 0)
    art.fill(dots("334,55 339,54"), p.BLACK)
    for x, foot in ((118, 66), (129, 63), (146, 65)):
        for tier in range(3):
            y, half = foot - 4 * tier, 6 - tier * 1.3
            art.fill(poly(f"{x - half},{y} {x},{y - 8} {x + half},{y}"), p.TEAL[0])
            art.fill(curve(f"{x - half + 1},{y - 2} {x - 1},{y - 7}"), p.MIST)

    view = rounded(72, 18, 336, 120, 46)
    ice = art.whole - view
    art.fill(ice, p.BLUE[1])
    for row, y in enumerate(range(-4, ROOM_HEIGHT, 11)):
        for x in range(-12 * (row % 2), WIDTH, 24):
            art.model(rounded(x, y, 23, 10) & ice, p.BLUE[3], 2)
            art.fill(curve(f"{x + 4},{y + 6} {x + 7},{y + 3}") & ice, p.WHITE)
    art.fill(outline(view) & ice, p.WHITE)
    for x in range(84, 400, 7):
        top = min(y for y in range(ROOM_HEIGHT) if (x, y) in view) - 1
        art.model(poly(f"{x - 2},{top} {x + 2},{top} {x},{top + 4 + x * x % 9}"), p.BLUE[4], 1)
    for x in (18, 461):
        kit.light(art, x, 44, 20, ice)
        props.lantern(art, x, 14, 44)
        pelt = art.solid(oval(x, 86, 24, 14), p.WOOD[4], 2)
        for across, down in kit.scattered(90, pelt):
            art.fill(box(across, down - 1, 1, 3), p.WOOD[3 + across % 2 * 2])
    return art


def _aurora(art: Easel, hem: int, phase: float, colours: tuple[int, ...]) -> None:
    for x in range(WIDTH):
        foot = round(hem + 6 * math.sin(x / 27 + phase) + 2.5 * math.sin(x / 9 + phase))
        height = 16 + 4 * math.sin(x / 1.7) + 4 * math.sin(x / 13)
        for up in range(int(height)):
            band = int(up / height * len(colours) + threshold(x, foot - up) - 0.3)
            if band < len(colours):
                art.pixels[x, foot - up] = colours[band]


def _snowflake(x: float, y: float, size: float) -> Shape:
    flake: Shape = set()
    for degrees in range(30, 390, 60):
        twigs = [
            f"{size * (at + 0.17)},{-size / 5} {size * at},0! {size * (at + 0.17)},{size / 5}"
            for at in (0.4, 0.68)
        ]
        flake |= curve(*(placed(path, x, y, degrees) for path in (f"0,0 {size},0", *twigs)))
    return flake


def rail() -> Easel:
    art = rooms.rail((p.BLUE[1], p.WHITE, p.WHITE, p.MIST, p.BLUE[4], p.BLUE[4], p.BLUE[3]))
    for x, y in kit.along_rail(9, 6):
        art.model(poly(f"{x - 2},{y} {x + 2},{y} {x},{y + 3 + x * x % 5}"), p.BLUE[4], 1, 0)
    return art


def cloth() -> Easel:
    """A slab of lake ice, with fish beneath it."""
    art = kit.ground(p.BLUE[0])
    for x in range(-120, WIDTH, 130):
        glint = poly(f"{x + 170},0 {x + 192},0 {x + 22},{HEIGHT} {x},{HEIGHT}")
        art.fill(glint | dithered(moved(glint, 12, 0)), p.NAVY[3])
    for x, y, degrees in (
        (60, 136, 170),
        (90, 150, 190),
        (30, 152, 180),
        (420, 124, 0),
        (386, 118, 10),
        (160, 130, 200),
        (320, 142, 20),
    ):
        art.fill(kit.fish(x, y, 26, degrees), p.NAVY[1])
    rim = art.whole - oval(X, Y, 132, 60)
    for floe in kit.cells(art.whole, 52, 34):
        art.fill((floe - moved(floe, 1, 1)) & rim, p.NAVY[4])
    flake = _snowflake(X, Y, 50)
    art.fill(flake | moved(flake, 1, 0), p.NAVY[4])
    art.fill(kit.hoop(132, 60) | dithered(kit.hoop(129, 57, 2)), p.NAVY[4])
    for x, y in kit.scattered(40, rim):
        art.fill(ring(x, y, 2), p.NAVY[4])
    art.fill(
        kit.where(
            rim, lambda x, y: (math.hypot((x - X) / 225, (y - Y) / 130) - 1) * 3 > threshold(x, y)
        ),
        p.NAVY[4],
    )
    things = Easel(WIDTH, HEIGHT)
    things.fill(_snowflake(20, 128, 11) | _snowflake(100, 122, 8), p.BLUE[3])
    kit.lay_twice(art, things)
    return art


def back() -> Easel:
    art = kit.back_panel(p.NAVY[1], p.BLUE[0], p.BLUE[0], p.TEAL[1], p.TEAL[2])
    art.fill(set(kit.scattered(14, kit.BACK_PANEL - oval(18, 25, 14))), p.BLUE[4])
    art.inked(
        paired(kit.where(_snowflake(17, 25, 14), lambda x, _: x < 18), 18), p.WHITE, p.BLUE[1]
    )
    return kit.card_back(art, p.BLUE[4], p.WHITE)
