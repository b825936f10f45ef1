"""The places under the open sky."""

from random import Random

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dithered,
    oval,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.scenery import cutaway, props, weather


def deck() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.gradient(box(0, 0, WIDTH, 104), weather.DAY_SKY)
    for x, base, width in ((170, 104, 190), (400, 104, 110), (330, 62, 56)):
        weather.cloud(art, x, base, width)
    _lighthouse(art, 322, 104)
    weather.sea(art, box(0, 104, WIDTH, 50))
    weather.gull(art, 270, 52)
    weather.gull(art, 290, 62)
    props.floor(art, 168, p.WOOD[4])
    art.solid(box(-2, 140, WIDTH + 4, 28), p.PAPER[2])
    art.solid(repeated(box(14, 140, 6, 29), 10, 50), p.PAPER[3], 2)
    art.solid(box(-2, 134, WIDTH + 4, 6), p.WOOD[4], 2, cast=3)
    props.lifebuoy(art, 190, 148, 15)
    props.plates(art, box(0, 0, 70, 182), p.PAPER[2])
    art.solid(box(68, 0, 5, 183), p.PAPER[1])
    props.porthole(art, 32, 44, 18)
    for x, colour in zip(
        range(88, 400, 24), (p.RED[3], p.GOLD[3], p.WHITE, p.TEAL[3]) * 4, strict=False
    ):
        y = 27 - (x - 240) ** 2 / 1400
        art.solid(poly([(x - 7, y), (x + 7, y), (x, y + 15)]), colour, 2)
    art.fill(curve("73,7 156,22 240,26 324,22 420,3"), p.NAVY[1])
    art.solid(repeated(stroke("416,-4 412,184", 7), 2, 36), p.GOLD[3])
    for y in range(0, 170, 34):
        art.solid(stroke(f"419,{y} 446,{y + 17}! 418,{y + 34}", 3), p.GOLD[2], 1)
    art.solid(box(400, 170, 62, 18), p.GREY[4], 3)
    props.chain(art, 372, -2, 62)
    art.solid(oval(372, 68, 7, 9), p.RED[3])
    art.solid(stroke("372,78 372,85 378,92 373,99 366,94", 4, 2.5), p.GREY[6], 1)
    art.tint(oval(270, 192, 46, 7) | oval(123, 187, 26, 6), -1)
    props.crate(art, 262, 192, 44)
    props.barrel(art, 306, 192, 34)
    props.card(art, 250, 137, p.RED[2])
    props.card(art, 264, 137, p.BLACK)
    for y in (184, 179, 174):
        props.rope(art, oval(120, y, 22, 6) - oval(120, y - 2, 14, 2.5), p.PAPER[2])
    _perched_gull(art, 226, 133)
    return art


def _lighthouse(art: Easel, x: int, shore: int) -> None:
    art.model(oval(x, shore, 36, 8) | oval(x - 22, shore, 30, 4), p.FELT[5], 2)
    tower = poly([(x - 4, shore - 6), (x - 2, shore - 28), (x + 3, shore - 28), (x + 5, shore - 6)])
    art.model(tower, p.WHITE, 2)
    art.fill(
        tower & repeated(box(x - 5, shore - 23, 11, 4), 2, 0, 9)
        | oval(x + 0.5, shore - 31, 3.5, 2),
        p.RED[3],
    )
    art.fill(box(x - 2, shore - 30, 5, 2), p.GOLD[3])


def _perched_gull(art: Easel, x: int, foot: int) -> None:
    art.fill(repeated(box(x - 1, foot - 4, 1, 4), 2, 3), p.ORANGE[2])
    art.solid(oval(x, foot - 8, 7, 4.5) | oval(x + 5, foot - 14, 3.4), p.WHITE, 1)
    art.solid(poly([(x + 2, foot - 10), (x, foot - 6), (x - 12, foot - 9)]), p.GREY[6], 1)
    art.stamp("k..... ..oooo ..oo..", x + 6, foot - 15, {"k": p.BLACK, "o": p.ORANGE[3]})


def platform() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.gradient(box(0, 0, WIDTH, 84), (p.TEAL[2], p.TEAL[3], p.TEAL[4], p.GOLD[4]))
    for x, base, width in ((60, 84, 130), (330, 84, 100), (150, 34, 56)):
        weather.cloud(art, x, base, width, (p.WHITE, p.PAPER[3], p.PAPER[2]))
    weather.sea(art, box(0, 84, WIDTH, 100), (p.TEAL[3], p.TEAL[2], p.TEAL[1], p.TEAL[1]))
    wreck = stroke("150,90 139,48", 2.5) | stroke("128,62 156,55", 2) | curve("139,48 186,76")
    wreck |= poly("130,63 155,57 157,72 151,68 147,76 141,70 135,75")
    art.fill(wreck | blob("126,93! 160,84 188,72! 184,84 176,93!"), p.TEAL[1])
    art.fill(repeated(box(122, 93, 12, 1), 4, 16), p.TEAL[4])
    weather.gull(art, 170, 54, p.TEAL[1])
    stern = blob("390,-4! 396,80 420,176! 484,176! 484,-4!")
    art.solid(stern, p.NAVY[3])
    props.plates(art, stern, p.NAVY[3])
    art.model(stern & box(0, 128, WIDTH, 60), p.RED[1])
    art.fill(stern & box(0, 123, WIDTH, 5), p.PAPER[2])
    props.porthole(art, 442, 36, 17)
    art.solid(rounded(388, 26, 16, 30, 3), p.GREY[4], 2, cast=2)
    art.solid(stroke("396,40 350,16 290,9 246,14", 9, 6), p.GREY[5], 3)
    props.chain(art, 246, 18, 50)
    props.wheel(art, 246, 16, 9, p.RED[3])
    props.rope(art, stroke("262,64 300,62 326,96 338,146", 4), p.RED[2])
    _diving_bell(art, 246, 136)
    art.solid(repeated(stroke("150,180 150,140 157,132 164,140 164,180", 3), 2, 24), p.GREY[7], 1)
    props.floor(art, 172, p.WOOD[3])
    edge = art.solid(box(-2, 168, WIDTH + 4, 6), p.GOLD[3], 1, cast=2)
    art.fill({(x, y) for x, y in edge if (x + y) % 16 < 8}, p.GREY[2])
    art.solid(rounded(318, 144, 44, 40, 3), p.GREEN[2], 4)
    props.gauge(art, 332, 157, 9)
    props.wheel(art, 360, 164, 15, p.GOLD[2])
    art.tint(oval(246, 184, 40, 4), -1)
    return art


def _diving_bell(art: Easel, x: int, foot: int) -> None:
    art.solid(ring(x, foot - 80, 8, 3), p.GREY[5], 1)
    dome = rounded(x - 35, foot - 76, 70, 120, 34) & box(0, 0, WIDTH, foot)
    art.solid(dome, p.GOLD[2], 12, 3)
    art.fill(
        stroke(f"{x - 27},{foot - 42} {x - 22},{foot - 58} {x - 10},{foot - 68}", 3), p.GOLD[4]
    )
    art.solid(rounded(x - 39, foot - 10, 78, 11, 3), p.ORANGE[2], 3, cast=1)
    art.fill(repeated(box(x - 33, foot - 6, 2, 2), 9, 8), p.GOLD[4])
    props.porthole(art, x, foot - 40, 18)
    for dx, length in ((-28, 14), (-22, 8), (20, 17)):
        weed = f"{x + dx},{foot - 2} {x + dx - 2},{foot + length / 2} {x + dx},{foot + length}"
        art.solid(stroke(weed, 4, 1.5), p.GREEN[2], 1)
    art.fill(repeated(box(x - 6, foot + 6, 1, 3), 3, 7, 8), p.WHITE)


def sunset() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    horizon, rng = 134, Random(4)
    art.gradient(box(0, 0, WIDTH, horizon), weather.DUSK_SKY, seam=0.6)
    art.fill({(rng.randrange(WIDTH), rng.randrange(34)) for _ in range(36)}, p.PINK[4])
    art.fill(
        dithered(oval(286, horizon - 10, 54), 0.25) | dithered(oval(286, horizon - 10, 48)),
        p.GOLD[4],
    )
    art.gradient(oval(286, horizon - 10, 42), (p.PAPER[4], p.GOLD[4], p.GOLD[3], p.GOLD[3]))
    for x, base, width in ((50, horizon, 150), (440, horizon, 130), (110, 58, 80), (390, 66, 96)):
        weather.cloud(art, x, base, width, (p.PINK[3], p.PINK[2], p.ORANGE[4]))
    weather.sea(art, box(0, horizon, WIDTH, HEIGHT - horizon), weather.DUSK_SEA)
    for y in range(horizon, HEIGHT, 2):
        reach = 40 - (y - horizon) // 5
        colour = (p.GOLD[4], p.ORANGE[3], p.RED[3], p.PINK[2])[min(3, (y - horizon) // 22)]
        for _ in range(3):
            art.fill(box(278 + rng.randint(-reach, reach), y, rng.randint(5, 22), 1), colour)
    hull = distant_ship()
    art.tint({(x + 126, 200 - y // 2) for x, y in hull.painted if y % 4 == 0}, -1)
    art.paste(hull, 126, 73)
    for x, y in ((322, 58), (340, 66), (306, 70)):
        weather.gull(art, x, y, p.PURPLE[0])
    return art


def distant_ship() -> Easel:
    """The ship at half her size, against the light, with her lamps lit."""
    near = cutaway.vessel(cut_away=False)
    art = Easel(WIDTH // 2, cutaway.WATERLINE // 2)
    for (x, y), colour in sorted(near.pixels.items()):
        if y < cutaway.WATERLINE and art.pixels.get((x // 2, y // 2)) != p.GOLD[3]:
            lit = (
                colour in (p.GOLD[4], p.BLUE[4]) and y > 54 and not 200 < x < 350 - 200 * (y > 130)
            )
            dusk = p.PURPLE[1] if colour in p.PAPER else p.PURPLE[0]
            art.pixels[x // 2, y // 2] = p.GOLD[3] if lit else dusk
    return art
