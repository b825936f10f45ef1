"""The tables below decks: a chopping block, an engine casing and the purser's counting cloth."""

from random import Random

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dithered,
    moved,
    oval,
    paired,
    placed,
    poly,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)
from tools.art.scenery import props
from tools.art.tables.things import bare, bolt, coins, lying_on, slab


def galley() -> Easel:
    """The chopping block on its tiled counter, with supper pushed aside."""
    art, rng = bare(p.TEAL[1]), Random(5)
    for x in range(-6, 480, 18):
        for y in range(-4, 272, 18):
            art.model(box(x, y, 17, 17), p.TEAL[2], 1)
    block = art.solid(rounded(52, 10, 376, 252, 14), p.WOOD[4], 4, 2, cast=5)
    for x in range(52, 428, 47):
        art.tint(dithered(block & box(x, 0, 1, 272), 0.6), -1)
    groove = rounded(61, 8, 358, 256, 12) - rounded(63, 6, 354, 260, 12)
    art.fill(groove & block, p.WOOD[3])
    for _ in range(60):
        at = (rng.randrange(84, 396), rng.randrange(30, 240), rng.randint(-40, 40))
        art.tint(curve(placed(f"0,0 0,{rng.randint(5, 14)}", *at)), rng.choice((-1, -1, 1)))
    with lying_on(art) as top:
        _frying_pan(top, 28, 48)
        _onion(top, 20, 122, p.PURPLE[2], -20)
        _onion(top, 44, 146, p.ORANGE[3], 30)
        for x, y, size in ((74, 122, 9), (86, 132, 7), (72, 146, 5)):
            top.solid(ring(x, y, size, 3), p.PURPLE[4], 1)
        _fish(top, 452, 138)
        _cleaver(top, 408, 134)
        for leaf in ("452,198 444,178", "452,198 456,176", "452,198 466,182"):
            top.solid(stroke(leaf, 2, 6), p.GREEN[3], 1)
        carrot = top.solid(stroke("452,202 440,246", 13, 3), p.ORANGE[2], 3)
        top.tint(carrot & repeated(box(448, 206, 12, 1), 6, -2, 7), -1)
        for x, y in ((470, 220), (462, 240), (476, 244)):
            top.solid(oval(x, y, 5), p.ORANGE[2], 1)
            top.fill(oval(x, y, 2), p.ORANGE[4])
    return art


def _frying_pan(art: Easel, x: int, y: int) -> None:
    art.solid(stroke(f"{x + 12},{y + 28} {x + 24},{y + 54}", 7, 9), p.WOOD[2], 2)
    art.solid(oval(x, y, 34), p.ORANGE[2], 2, 2)
    inside = oval(x, y, 29)
    art.inked(inside, p.GREY[2], p.ORANGE[0])
    art.tint(inside - moved(inside, 4, 4), -1)
    art.model(blob(placed("-16,-6 -6,-17 10,-14 19,0 10,14 -2,12 -14,12", x, y)), p.WHITE, 2)
    art.solid(oval(x + 1, y - 2, 7), p.GOLD[3], 2)


def _onion(art: Easel, x: int, y: int, colour: int, degrees: int) -> None:
    art.solid(blob(placed("0,-21! 6,-11 14,0 9,12 -9,12 -14,0 -6,-11", x, y, degrees)), colour, 3)
    for dx in (-7, 0, 7):
        art.tint(curve(placed(f"0,-14 {dx},0 {dx / 3},11", x, y, degrees)), -1)


def _fish(art: Easel, x: int, y: int) -> None:
    art.solid(oval(x, y, 24, 36), p.MIST, 2)
    art.fill(oval(x, y, 21, 33) - oval(x, y, 20, 32), p.BLUE[2])
    art.solid(poly(placed("0,16 10,33 0,29 -10,33", x, y, 10)), p.BLUE[2], 1)
    art.solid(blob(placed("0,-30! 10,-12 8,8 0,23! -8,8 -10,-12", x, y, 10)), p.BLUE[3], 4, 2)
    art.fill(curve(placed("-8,-13 0,-10 8,-13", x, y, 10)), p.BLUE[1])
    art.fill(repeated(curve(placed("-3,-3 0,-1 3,-3", x, y)), 3, -1, 6), p.BLUE[2])
    art.fill(oval(x + 2, y - 20, 2.5), p.WHITE)
    art.fill(box(x + 1, y - 21, 2, 2), p.BLACK)


def _cleaver(art: Easel, x: int, y: int) -> None:
    art.solid(stroke(placed("7,12 7,38", x, y, 12), 7), p.WINE[3], 2)
    art.solid(poly(placed("-12,-24 10,-24 10,14 -12,14", x, y, 12)), p.GREY[6], 1)
    art.fill(poly(placed("-12,-24 -8,-24 -8,14 -12,14", x, y, 12)), p.WHITE)
    art.fill(oval(x + 8, y - 16, 2), p.GREY[2])


def engine() -> Easel:
    """A riveted casing, between the firebox and the steam pipes."""
    art = bare(p.GREY[1])
    art.fill(repeated(repeated(box(0, 0, 4, 4), 80, 6), 46, 0, 6), p.GREY[2])
    casing = art.solid(box(58, -4, 364, 280), p.WINE[3], 3, 2, cast=4)
    for y in (93, 176):
        art.tint(casing & box(0, y, 480, 1), -2)
        art.tint(casing & box(0, y + 1, 480, 1), 1)
        rivets = repeated(repeated(box(76, y - 4, 2, 2), 28, 12), 2, 0, 8)
        art.tint(moved(rivets, 1, 1) - rivets, -1)
        art.tint(rivets, 1)
    art.solid(paired(box(58, -4, 9, 280), 240), p.GOLD[1], 1)
    for y in range(8, 272, 16):
        bolt(art, 62, y, p.GOLD[2])
        bolt(art, 418, y, p.GOLD[2])
    art.tint(oval(368, 152, 16, 7) | oval(382, 158, 10, 5) | oval(348, 144, 3, 2), -1)
    art.glow(10, 134, 78, 56)
    with lying_on(art) as top:
        _firebox(top, 0, 104)
        top.solid(box(-4, 62, 40, 10) | box(26, -4, 10, 76), p.ORANGE[2], 3, 2)
        props.gauge(top, 31, 42, 20)
        props.gauge(top, 50, 80, 11)
        top.solid(box(448, -4, 14, 280) | box(460, 166, 24, 10), p.ORANGE[2], 4, 2)
        top.solid(repeated(box(445, 96, 20, 5), 2, 0, 88), p.GOLD[2], 1)
        spanner = stroke("86,154 112,118", 6) | oval(114, 115, 9) | ring(84, 157, 7, 4)
        top.solid(spanner - slab(118, 110, 7, 14, 36) - oval(84, 157, 3), p.GREY[6], 1)
    with lying_on(art) as top:
        props.wheel(top, 452, 134, 25, p.RED[2])
        for x, y, radius, colour in ((462, 232, 26, p.GREY[5]), (428, 208, 14, p.GOLD[2])):
            teeth = props.spokes(x, y, radius - 4, radius - 1, radius // 2, 6)
            top.solid(oval(x, y, radius - 2) | teeth, colour, 2)
            top.tint(ring(x, y, radius * 0.65, radius * 0.3), -1)
            bolt(top, x, y, p.GREY[7])
    return art


def _firebox(art: Easel, x: int, y: int) -> None:
    art.solid(rounded(x - 8, y, 60, 58, 8), p.GREY[3], 2)
    fire = rounded(x - 8, y + 7, 53, 44, 5)
    art.fill(fire, p.RED[1])
    for rise, colour in ((38, p.RED[3]), (28, p.ORANGE[3]), (16, p.GOLD[4])):
        for step, left in enumerate(range(x - 6, x + 44, 11)):
            tip = (left + 7, y + 51 - rise + step % 2 * 7)
            art.fill(fire & poly([(left - 4, y + 52), tip, (left + 16, y + 52)]), colour)
    art.fill(fire & repeated(box(x + 4, y, 3, 58), 4, 11), p.GREY[1])


def hold() -> Easel:
    """A fringed cloth over the cargo, and the purser's accounts."""
    art = bare(p.WOOD[0])
    for x, colours in (
        (26, (p.WOOD[3], p.TEAL[1], p.WOOD[3], p.WOOD[2])),
        (454, (p.WOOD[2], p.WOOD[3], p.WINE[3], p.WOOD[3])),
    ):
        for row, colour in enumerate(colours):
            props.crate(art, x, 78 + 68 * row, 64, colour)
    art.fill(paired(repeated(box(50, 0, 8, 1), 91, 0, 3), 240), p.GOLD[2])
    art.solid(box(57, -4, 366, 280), p.PURPLE[1], 1, 0, cast=3)
    art.fill(paired(box(61, 0, 1, 272) | box(71, 0, 1, 272), 240), p.GOLD[1])
    art.fill(paired(repeated(star(66.5, 4.5, 4, 2.6, 4), 23, 0, 12), 240), p.GOLD[1])
    for shift in (0, 16):
        sprig = star(88.5 + shift, 7.5 + shift, 3.4, 1.4, 4)
        art.tint(repeated(repeated(sprig, 10, 32), 9, 0, 32), -1)
    with lying_on(art) as top:
        _abacus(top, 4, 24)
        _ledger(top, 40, 130)
        coins(top, (98, 150), (108, 144), (384, 118), (404, 164), (414, 156))
        top.solid(oval(446, 150, 11), p.NAVY[3], 2)
        top.inked(oval(446, 150, 5), p.BLACK, p.GREY[5])
        vane = blob(placed("0,-12! 8,-30 5,-50 -2,-58! -8,-40 -6,-22", 446, 150, 18))
        top.solid(vane, p.MIST, 2)
        top.fill(curve(placed("0,0 0,-28 -1,-50", 446, 150, 18)), p.GREY[5])
        purse = top.solid(
            blob("446,206! 436,196! 458,192! 458,204! 480,222 470,250 440,244"), p.PAPER[1], 4
        )
        top.fill(purse & stroke("440,209 462,204", 3), p.RED[2])
        coins(top, (446, 188), (434, 184), (458, 182), (426, 240), (420, 228))
        for x, y, colour in ((422, 122, p.RED[3]), (468, 170, p.GREEN[3])):
            top.solid(poly(placed("-6,-2 -3,-5 3,-5 6,-2 0,6", x, y)), colour, 2)
    return art


def _abacus(art: Easel, x: int, y: int) -> None:
    art.solid(box(x, y, 58, 54), p.WOOD[4], 1)
    art.inked(box(x + 5, y + 5, 48, 44), p.WOOD[0], p.WOOD[2])
    for row, colour in enumerate((p.RED[3], p.GOLD[3], p.TEAL[3], p.PAPER[3])):
        wire = y + 11 + 11 * row
        art.fill(box(x + 5, wire, 48, 1), p.GREY[6])
        for bead in range(5):
            art.solid(oval(x + 9 + 6 * bead + 16 * (bead > row * 3 % 4), wire, 2.6, 4), colour, 1)


def _ledger(art: Easel, x: int, y: int) -> None:
    art.solid(slab(x, y, 84, 56, -8), p.GREEN[1], 1)
    art.solid(slab(x, y, 77, 50, -8), p.PAPER[3], 2)
    art.fill(curve(placed("0,-25 0,24", x, y, -8)), p.PAPER[0])
    for row, down in enumerate(range(-18, 20, 6)):
        for left in (-34, 5):
            entry = f"{left},{down} {left + 10 + row * 5 % 9},{down}"
            figure = f"{left + 23},{down} {left + 28},{down}"
            art.fill(curve(placed(entry, x, y, -8)), p.GREY[5])
            art.fill(curve(placed(figure, x, y, -8)), p.GREY[3] if (row + left) % 3 else p.RED[2])
    art.solid(stroke(placed("1,20 3,34", x, y, -8), 3), p.RED[2], 1)
