"""The bridge, where the captain keeps his wheel and his trophies."""

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    moved,
    outline,
    oval,
    paired,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.scenery import props, weather


def bridge() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.gradient(box(0, 0, WIDTH, 92), (p.BLUE[2], p.BLUE[3], p.BLUE[4], p.ORANGE[4]))
    for x, base, width in ((130, 92, 120), (370, 92, 100), (280, 50, 54)):
        weather.cloud(art, x, base, width, (p.WHITE, p.PAPER[3], p.ORANGE[4]))
    weather.sea(art, box(0, 92, WIDTH, 40))
    windows = rounded(176, 24, 128, 96, 9) | paired(rounded(70, 24, 94, 96, 9), 240)
    view = {pixel: art.pixels[pixel] for pixel in windows}
    props.planks(art, box(0, 0, WIDTH, 174), p.WOOD[2], 11)
    props.floor(art, 174, p.WOOD[3])
    art.solid(oval(240, 226, 170, 38), p.RED[1], 0, 0)
    art.fill(oval(240, 226, 162, 34) - oval(240, 226, 158, 32), p.GOLD[2])
    frame = windows
    for _ in range(3):
        frame = frame | outline(frame)
    art.solid(frame, p.GOLD[2], 1, cast=2)
    art.fill(outline(windows), p.GOLD[0])
    art.pixels.update(view)
    glint = stroke("84,60 108,30", 4) | stroke("88,68 118,30", 1.5)
    art.tint(windows & (glint | moved(glint, 106, 0) | moved(glint, 246, 0)), 1)
    art.solid(repeated(box(6, 140, 48, 27), 8, 60), p.WOOD[3], 1)
    art.solid(box(-2, 127, WIDTH + 4, 6), p.WOOD[4], 2, cast=3)
    art.solid(box(-2, -2, WIDTH + 4, 12), p.WOOD[3], 3, cast=3)
    props.gauge(art, 34, 40, 16)
    art.solid(box(10, 70, 48, 36), p.PAPER[2], 1, cast=2)
    art.fill(blob("14,76 26,74 28,84 18,90") | blob("40,92 52,86 54,100 44,102"), p.LIME[1])
    art.fill(curve("24,96 34,88 44,78", "46,74 50,78", "50,74 46,78"), p.RED[2])
    for foot, x in ((54, 436), (54, 462), (100, 448)):
        art.solid(box(420, foot, 56, 3), p.WOOD[4], 1, cast=2)
        _trophy(art, x, foot - 1)
    _trophy(art, 322, 126)
    art.solid(poly("346,122 364,122 364,126 346,126"), p.GOLD[2], 1)
    art.solid(box(362, 120, 18, 6), p.GOLD[3], 1)
    art.solid(box(378, 118, 20, 8), p.WINE[3], 2)
    art.solid(box(397, 117, 3, 9), p.GOLD[3], 1)
    art.solid(poly("152,184 156,140 166,140 170,184"), p.GOLD[2], 4, 2)
    art.solid(stroke("161,126 146,100", 3) | oval(145, 98, 4), p.RED[2], 1)
    props.gauge(art, 161, 128, 17)
    art.solid(poly("222,190 228,124 252,124 258,190"), p.WOOD[2], 5, 2)
    art.solid(props.spokes(240, 122, 50, 58, 8, 8), p.WOOD[5])
    props.wheel(art, 240, 122, 44, p.WOOD[4], handles=1.2)
    art.fill(ring(240, 122, 40.5), p.GOLD[3])
    art.vignette(240, 100, 260, 150)
    return art


def _trophy(art: Easel, x: int, foot: int) -> None:
    art.solid(paired(ring(x - 7, foot - 17, 4, 1.5), x), p.GOLD[2], 1)
    bowl = oval(x, foot - 20, 7, 11) & box(x - 8, foot - 22, 16, 20)
    art.solid(bowl | box(x - 1, foot - 10, 3, 7) | box(x - 5, foot - 3, 11, 3), p.GOLD[3], 2)
