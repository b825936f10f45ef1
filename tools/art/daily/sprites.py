"""The leaf and its numerals, a stamp for each place, the boats, the streak's lamp and a buoy."""

import math

from deckhand.gfx import palette as p
from deckhand.scenes.daily import layout
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import (
    Shape,
    blob,
    box,
    curve,
    moved,
    outline,
    oval,
    poly,
    ring,
    rounded,
    star,
    stroke,
)

# Strokes on a grid of 30 by 46.
NUMERALS = (
    ("15,5 7,11 5.5,23 7,35 15,41", "15,5 23,11 24.5,23 23,35 15,41"),
    ("7,12 16,5! 16,41!", "8,41 24,41"),
    ("6,13 9,7 15,5 22,8 23,16 15,27 6,41! 24,41!",),
    ("6,10 14,5 22,8 22,17 13,22! 22,26 23,36 14,41 5,36",),
    ("20,41! 20,5! 4,31! 26,31!",),
    ("23,5! 9,5! 7,21! 15,19 23,24 23,35 15,41 6,37",),
    ("21,6 13,7 7,17 6,31 10,39 16,41 23,36 23,25 16,20 7,25",),
    ("5,5! 24,5! 16,22 12,41",),
    ("15,22 8,16 8,9 15,5 22,9 22,16 15,22 6,29 7,37 15,41 23,37 24,29 15,22",),
    ("9,40 17,39 23,29 24,15 20,7 14,5 7,10 7,21 14,26 23,21",),
)
# By place: a ramp, and how many points or corners the stamp has, so that colour is not all.
INKS = (
    (p.GOLD, 12),
    (p.BLUE, 0),
    (p.GREEN, 6),
    (p.PURPLE, 4),
    *[(p.RED, 5)] * (layout.STAMPED_PLACES - 4),
)
SAILS = (p.GOLD[3], p.LIME[3], p.BLUE[3], p.RED[3], p.PURPLE[3])  # the player's, then each level's


def _numeral(digit: int, width: float, scale: float = 1, x: float = 0, y: float = 0) -> Shape:
    def point(word: str) -> str:
        across, down = map(float, word.rstrip("!").split(","))
        return f"{x + across * scale},{y + down * scale}{'!' * word.endswith('!')}"

    paths = (" ".join(map(point, path.split())) for path in NUMERALS[digit])
    return set().union(*(stroke(path, width) for path in paths))


def digits() -> Easel:
    """A row for weekdays, and a red one for the weekend."""
    width, height = layout.DIGIT
    art = Easel(10 * width, 2 * height)
    for row, colour in enumerate((p.NAVY[2], p.RED[2])):
        for digit in range(10):
            shape = _numeral(digit, 7.8, x=digit * width, y=row * height)
            art.fill(moved(shape, 1, 1), p.PAPER[2])
            art.fill(shape, colour)
    return art


def leaf() -> Easel:
    _, _, width, height = layout.LEAF
    art = Easel(width, height)
    art.fill(art.whole, p.PAPER[4])
    art.model(box(0, 0, width, layout.LEAF_HEAD), p.RED[2], 1)
    rule = box(12, 92, 45, 1) | box(width - 57, 92, 45, 1) | star(width / 2, 92.5, 5, 2, 4)
    art.fill(rule, p.PAPER[1])
    art.fill(poly([(width, height - 11), (width, height), (width - 11, height)]), p.PAPER[1])
    curl = poly([(width, height - 11), (width - 9, height - 9), (width - 11, height)])
    art.fill(curl, p.PAPER[2])
    return art


def _seal(centre: float, radius: float, corners: int) -> Shape:
    if corners > 6:
        return star(centre, centre, radius + 0.5, radius * 0.8, corners)
    if not corners:
        return oval(centre, centre, radius * 0.92)
    turns = ((n + 0.5 * (corners == 4)) * math.tau / corners for n in range(corners))
    reach = radius * (1.16 if corners == 4 else 1.02)
    return poly([(centre + reach * math.sin(t), centre - reach * math.cos(t)) for t in turns])


def stamps() -> Easel:
    """The large ones, and beneath them the small."""
    large, small = layout.LARGE_STAMP, layout.SMALL_STAMP
    art = Easel(large * len(INKS), large + small)
    for index, (ramp, corners) in enumerate(INKS):
        for size, top in ((large, 0), (small, large)):
            tile, centre = Easel(size, size), size / 2
            tile.solid(_seal(centre, centre - 2, corners), ramp[3 if index == 0 else 2], size // 20)
            scale = size / (88 if size == large else 76)
            if size == large:
                inner = oval(centre, centre, 19) if index == 0 else _seal(centre, 23, corners)
                tile.fill(outline(inner), ramp[1 if index == 0 else 4])
            figure = _numeral(index + 1, size / 11, scale, centre - 15 * scale, centre - 23 * scale)
            tile.fill(moved(figure, 0, 1), ramp[4 if index == 0 else 0])
            tile.fill(figure, p.RED[1] if index == 0 else p.WHITE)
            art.paste(tile, index * size, top)
    return art


def boats() -> Easel:
    """Each level carries more sail than the last."""
    width, height = layout.BOAT
    art = Easel(width * len(SAILS), height)
    for index, colour in enumerate(SAILS):
        boat, top = Easel(width, height), (3, 11, 8, 5, 3)[index]
        boat.fill(box(20, top - 2, 1, 27 - top), p.WOOD[0])
        main = boat.solid(blob(f"19,{top}! 11,{top + 8} 6,23! 19,23!"), colour, 2)
        boat.fill(main & box(0, 18, width, 2), p.WHITE)
        if index != 1:
            boat.solid(blob(f"22,{top + 2}! 30,{top + 10} 34,23! 22,23!"), p.WHITE, 1)
        if index in (0, 4):
            boat.fill(poly("21,0 29,2 21,4"), p.RED[3] if index == 0 else p.GOLD[3])
        hull = boat.solid(blob("3,25! 38,24! 32,31! 7,31!"), p.RED[2] if index == 0 else p.WOOD[3])
        boat.fill(hull & box(0, 26, width, 1), p.PAPER[4])
        boat.fill(box(1, 31, 12, 1) | box(16, 32, 10, 1) | box(28, 31, 9, 1), p.TEAL[4])
        art.paste(boat, index * width)
    return art


def lamps() -> Easel:
    """Out, and then two frames of its flame."""
    width, height = layout.LAMP_SIZE
    art = Easel(3 * width, height)
    for frame in range(3):
        lamp = Easel(width, height)
        lamp.solid(ring(22, 8, 5, 2), p.GOLD[2], 1)
        glass = blob("13,19! 9,33 13,48! 31,48! 35,33 31,19!")
        lamp.solid(glass, p.ORANGE[3] if frame else p.NAVY[3], 2)
        if frame:
            tip = 18 + 3 * frame
            lamp.fill(oval(22, 36, 10, 11) & glass, p.ORANGE[4])
            lamp.inked(blob(f"{tip},23! 28,37 22,45 16,37"), p.GOLD[3], p.ORANGE[2])
            lamp.fill(blob(f"{tip},31! 25,39 22,44 19,39"), p.WHITE)
        else:
            lamp.fill(curve("13,34 13,28 15,23"), p.BLUE[3])
        lamp.fill(box(21, 43, 2, 5), p.WOOD[0])
        lamp.fill(curve("11,19 6,33 11,49", "32,19 37,33 32,49"), p.GOLD[1])
        lamp.solid(poly("9,20 17,12 27,12 35,20"), p.GOLD[2], 2)
        lamp.solid(rounded(9, 48, 26, 7, 2), p.GOLD[2], 2)
        art.paste(lamp, frame * width)
    return art


def buoy() -> Easel:
    art = Easel(*layout.BUOY)
    art.fill(box(10, 12, 2, 8), p.WOOD[0])
    art.solid(blob("4,24! 6,19 11,17 16,19 18,24!"), p.RED[3], 2)
    art.fill(box(2, 24, 18, 1), p.TEAL[4])
    art.solid(rounded(1, 1, 20, 12), p.PAPER[4], 1)
    return art
