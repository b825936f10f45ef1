"""The ship in section, bow to the right: the map on which rivals are met."""

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    dithered,
    moved,
    oval,
    poly,
    repeated,
    ring,
    rounded,
    stroke,
)
from tools.art.scenery import props, weather

HORIZON, WATERLINE, DECK = 128, 170, 126


def ship() -> Easel:
    art = Easel(WIDTH, HEIGHT)
    art.gradient(box(0, 0, WIDTH, HORIZON), weather.DAY_SKY)
    for x, base, width in ((40, HORIZON, 110), (440, HORIZON, 120), (440, 46, 64), (250, 40, 56)):
        weather.cloud(art, x, base, width)
    weather.sea(art, box(0, HORIZON, WIDTH, WATERLINE - HORIZON + 4), weather.DAY_SEA[:3])
    _depths(art)
    for x, y in ((372, 30), (392, 38), (30, 62)):
        weather.gull(art, x, y)
    art.paste(vessel(cut_away=True))
    _foam(art)
    return art


def vessel(cut_away: bool) -> Easel:
    art = Easel(WIDTH, HEIGHT)
    _rigging(art)
    _deckhouse(art)
    _crane(art)
    _hull(art)
    _dive_platform(art)
    if cut_away:
        _engine_room(art)
        _hold(art)
        _galley(art)
    else:
        art.inked(repeated(oval(104, 146, 3.5), 10, 30), p.GOLD[4], p.GOLD[1])
    return art


def _depths(art: Easel) -> None:
    deep = box(0, WATERLINE, WIDTH, HEIGHT - WATERLINE)
    art.gradient(deep, (p.TEAL[1], p.TEAL[1], p.TEAL[0], p.NAVY[1], p.NAVY[0]))
    for x in range(10, WIDTH, 90):
        art.tint(dithered(poly([(x, 172), (x + 22, 172), (x + 50, 240), (x + 36, 240)]), 0.25), 1)
    art.fill(blob("0,272! 0,252! 70,258 150,250 260,262 380,248 480,256! 480,272!"), p.GREY[1])
    for x, y in ((452, 184), (463, 190), (444, 194), (20, 192), (32, 198)):
        art.stamp("#..###. ####### #..###.", x, y, {"#": p.TEAL[3]})


def _foam(art: Easel) -> None:
    """The surface, drawn in front of the hull but not of the rooms."""
    rooms = box(91, 130, 294, 60)
    water = box(0, WATERLINE - 2, WIDTH, 6) - repeated(oval(0, WATERLINE - 3, 9, 4.5), 31, 16)
    art.fill(water - rooms, p.TEAL[2])
    art.fill(water - moved(water, 0, 2) - rooms, p.TEAL[3])
    art.fill(water - moved(water, 0, 1) - rooms, p.WHITE)
    spray = oval(424, 168, 8, 3) | oval(431, 165, 4, 3) | oval(438, 168, 5, 2) | oval(439, 161, 1)
    art.model(spray, p.WHITE, 1)


def _hull(art: Easel) -> None:
    art.solid(stroke("94,180 76,180", 2) | oval(76, 175, 2, 5) | oval(76, 185, 2, 5), p.GOLD[2], 1)
    outline = (
        "70,118! 110,123 240,126 380,120 452,102! 440,138 420,172 392,189! 108,189! 88,172 74,156"
    )
    hull = art.solid(blob(outline), p.NAVY[3], 4)
    art.tint(hull & repeated(box(84, 100, 1, 90), 16, 24), -1)
    art.model(hull & box(0, 163, WIDTH, 30), p.RED[2], 4, 0)
    art.fill(hull & box(0, 161, WIDTH, 2), p.PAPER[3])
    art.model(hull - moved(hull, 0, 6), p.PAPER[3], 1)
    art.model(hull - moved(hull, 0, 2), p.WOOD[4], 1)
    art.fill(oval(420, 126, 3), p.BLACK)
    props.anchor(art, 420, 148, 22, p.GREY[7])
    art.solid(ring(81, 138, 6, 3), p.GREY[2], 1)
    props.porthole(art, 397, 140, 5)


def _deckhouse(art: Easel) -> None:
    for x, y, radius in ((104, 46, 4), (96, 40, 6), (83, 35, 7), (68, 33, 5)):
        art.model(oval(x, y, radius * 1.3, radius), p.MIST, 2)
    funnel = art.solid(poly("96,52 114,52 117,94 99,94"), p.ORANGE[3], 5, 2)
    art.model(funnel & box(0, 52, WIDTH, 6), p.GREY[2], 1)
    art.model(funnel & box(0, 64, WIDTH, 7), p.PAPER[4], 1)
    art.solid(box(92, 90, 104, 36), p.PAPER[3], 4)
    art.solid(box(88, 87, 114, 3), p.WOOD[4], 1, cast=3)
    for x in (106, 124, 142):
        props.porthole(art, x, 106, 6)
    art.solid(rounded(176, 99, 13, 30, 3), p.WOOD[3], 1)
    art.fill(oval(182.5, 106, 2.5), p.GOLD[4])
    props.lifebuoy(art, 162, 107, 7)
    art.solid(poly("122,48 182,48 178,86 122,86"), p.PAPER[3], 2)
    cabin = _room(art, poly("126,52 178,52 175,83 126,83"), p.WOOD[3])
    art.inked(repeated(box(130, 56, 12, 11), 3, 15), p.BLUE[4], p.WOOD[1])
    art.tint(cabin & box(0, 72, WIDTH, 12), -1)
    art.fill(box(165, 74, 3, 9), p.WOOD[1])
    props.wheel(art, 166, 71, 6, p.WOOD[5], handles=1.6)
    art.solid(poly("117,48 121,43 183,43 188,48"), p.RED[2], 1, cast=1)
    art.solid(box(150, 22, 2, 20) | box(144, 29, 14, 1), p.PAPER[2], 1)
    art.solid(blob("149,22! 142,21 132,24! 142,27 149,27!"), p.RED[3], 1)
    art.solid(box(170, 36, 7, 6), p.GOLD[3], 1)
    art.fill(box(181, 78, 20, 1) | repeated(box(185, 78, 1, 8), 4, 5), p.WHITE)


def _rigging(art: Easel) -> None:
    art.fill(curve("388,58 420,84 450,102", "388,58 372,120"), p.NAVY[2])
    art.solid(box(387, 52, 3, 70) | box(378, 66, 21, 2), p.WOOD[4], 1)
    art.solid(oval(388.5, 50, 2.5), p.GOLD[4], 1)
    flags = ((398, 68), (408, 76), (418, 84), (428, 90), (438, 96))
    for index, (x, y) in enumerate(flags):
        art.fill(
            poly([(x - 2, y - 1), (x + 5, y + 4), (x - 2, y + 8)]),
            (p.RED[3], p.GOLD[3], p.WHITE)[index % 3],
        )
    art.fill(repeated(box(200, 116, 1, 10), 17, 10) | box(197, 115, 170, 1), p.NAVY[4])
    props.crate(art, 258, DECK, 16)
    props.barrel(art, 316, DECK - 1, 16)
    props.crate(art, 358, DECK - 3, 18, p.TEAL[2])
    props.barrel(art, 404, 116, 13, p.RED[2])


def _crane(art: Easel) -> None:
    art.fill(curve("212,62 330,27", "212,62 207,98"), p.NAVY[1])
    art.solid(stroke("218,100 212,62", 3), p.GOLD[2], 1)
    lattice = " ".join(f"{228 + 7 * n},{92 - 4.5 * n + n % 2 * (8 - n / 3)}!" for n in range(14))
    art.fill(repeated(curve(lattice), 2, 0, 1), p.GOLD[1])
    art.solid(stroke("226,92 330,26", 2.4) | stroke("230,101 331,30", 2.4), p.GOLD[3], 1)
    art.solid(box(213, 112, 16, 14), p.GREY[4])
    art.solid(rounded(205, 94, 30, 19, 3), p.GOLD[3], 3)
    art.inked(box(221, 98, 10, 7), p.BLUE[4], p.GOLD[0])
    art.fill(repeated(curve("207,111 209,108"), 6, 4), p.GOLD[0])
    art.solid(oval(331, 28, 4), p.RED[3], 1)
    art.fill(curve("334,30 334,58", "334,58 322,78", "334,58 346,78"), p.NAVY[1])
    art.solid(oval(334.5, 57, 2.5, 3.5), p.GREY[6], 1)
    props.chest(art, 334, 88, 24)
    art.fill(curve("325,86 324,93 326,97", "343,87 344,92"), p.GREEN[2])
    art.fill(repeated(box(333, 93, 1, 2), 3, 2, 6), p.WHITE)


def _dive_platform(art: Easel) -> None:
    art.solid(stroke("74,120 66,100 48,96 34,102", 3), p.GREY[6], 1)
    art.fill(curve("34,103 34,122", "70,122 16,160"), p.NAVY[1])
    art.solid(blob("25,138! 27,126 34,121 41,126 43,138!"), p.GOLD[2], 3)
    art.inked(oval(34, 130, 3), p.TEAL[3], p.GOLD[0])
    art.fill(repeated(box(18, 164, 1, 22), 2, 7) | repeated(box(18, 168, 8, 1), 5, 0, 4), p.GREY[6])
    art.solid(stroke("48,165 86,171", 2), p.WOOD[2], 1)
    art.solid(box(14, 161, 66, 4), p.WOOD[4], 1)
    art.solid(repeated(rounded(62, 147, 4, 13), 2, 5), p.GOLD[3], 1)


def _room(art: Easel, inside: Shape, wall: int) -> Shape:
    art.inked(inside, wall, p.BLACK)
    art.tint(inside - moved(inside, 2, 3), -1)
    art.fill(inside - moved(inside, 0, -3), p.WOOD[2])
    return inside


def _frame(art: Easel, x: int, width: int, wall: int) -> None:
    art.inked(rounded(x - 2, 134, width + 4, 50, 3), p.GREY[6], p.NAVY[0])
    _room(art, rounded(x, 136, width, 46, 2), wall)
    art.glow(x + width / 2, 155, width / 2 - 8, 17)
    art.solid(oval(x + width // 2, 140, 2.5), p.GOLD[4], 1)
    art.fill(box(x + width // 2 - 4, 136, 8, 3), p.GREY[2])


def _engine_room(art: Easel) -> None:
    _frame(art, 94, 84, p.WINE[2])
    art.solid(
        stroke("107,150 107,139", 5) | stroke("118,156 126,146 150,143 174,143", 3), p.ORANGE[2], 1
    )
    art.solid(rounded(97, 149, 23, 30, 6), p.GREY[4], 3)
    art.inked(rounded(102, 166, 12, 9, 2), p.ORANGE[3], p.BLACK)
    art.fill(repeated(box(104, 166, 1, 9), 3, 3), p.ORANGE[1])
    art.inked(oval(108, 157, 3), p.WHITE, p.GOLD[2])
    art.solid(repeated(box(126, 164, 7, 15), 2, 11), p.GREEN[2], 1)
    props.wheel(art, 162, 165, 13, p.RED[3])
    art.solid(stroke("128,161 160,165", 2), p.GREY[7], 1)


def _hold(art: Easel) -> None:
    _frame(art, 185, 102, p.WOOD[1])
    art.fill(repeated(box(200, 139, 2, 40), 4, 23), p.WOOD[0])
    props.crate(art, 198, 179, 20)
    props.crate(art, 196, 158, 14, p.TEAL[2])
    props.barrel(art, 217, 179, 16)
    props.chest(art, 244, 179, 22)
    props.barrel(art, 263, 179, 14, p.RED[2])
    props.crate(art, 277, 179, 16)
    props.anchor(art, 274, 161, 18, p.GREY[6])


def _galley(art: Easel) -> None:
    _frame(art, 294, 88, p.TEAL[1])
    art.solid(box(366, 138, 4, 24) | box(357, 162, 22, 17), p.GREY[3], 1)
    art.fill(box(362, 169, 12, 6), p.ORANGE[3])
    art.solid(rounded(356, 153, 11, 8), p.GREY[7], 1)
    art.fill(curve("360,150 362,147 360,143"), p.WHITE)
    art.solid(box(298, 167, 30, 2) | repeated(box(301, 169, 2, 10), 2, 22), p.WOOD[4], 1)
    art.solid(oval(307, 164, 5, 2) | oval(320, 164, 2), p.GOLD[3], 1)
    for x in (302, 312, 322):
        art.solid(oval(x, 150, 3.5) | box(x, 141, 1, 7), p.ORANGE[2], 1)
    props.barrel(art, 344, 179, 11)
