"""The three tables. Each is dark, and quiet in the middle, where the cards and the text go."""

import math
from collections.abc import Callable, Sequence
from random import Random

from PIL import Image, ImageDraw

from deckhand.gfx import palette as p
from deckhand.manifest import HEIGHT, WIDTH
from tools.art.canvas import blank
from tools.art.skins.sprites import glyph, stamp_centred

_CENTRE_X, _CENTRE_Y = WIDTH // 2, 128
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def baize() -> Image.Image:
    """Green cloth under a lamp, inside a wooden rail."""
    grain = Random(1)

    def cloth(x: int, y: int) -> int:
        return _shade(p.FELT[:4], 3.3 - 2.3 * _from_centre(x, y, 260, 170) ** 1.6, x, y)

    def rail(x: int, y: int) -> int:
        return p.WOOD[1 + (math.sin(y * 1.3 + 2 * math.sin(x / 37) + grain.random()) > 0.55)]

    image = _painted(rail)
    inside = Image.new("1", image.size)
    ImageDraw.Draw(inside).rounded_rectangle((6, 19, WIDTH - 7, HEIGHT + 40), 34, 1)
    image.paste(_painted(cloth), mask=inside)
    draw = ImageDraw.Draw(image)
    for inset, colour in ((4, p.WOOD[3]), (5, p.WOOD[0]), (6, p.FELT[0]), (7, p.FELT[0])):
        box = (inset, 13 + inset, WIDTH - 1 - inset, HEIGHT + 40)
        draw.rounded_rectangle(box, 40 - inset, outline=colour)
    draw.rounded_rectangle((14, 27, WIDTH - 15, HEIGHT + 40), 26, outline=p.FELT[2])
    draw.ellipse(_around_centre(118, 58), outline=p.FELT[4])
    for step in range(120):
        draw.point(_on_ring(step / 120, 114, 54), p.FELT[4])
    for suit, (x, y) in zip("shdc", ((42, 52), (437, 52), (42, 178), (437, 178)), strict=True):
        stamp_centred(image, glyph(f"large {suit}", p.FELT[3]), x, y)
    return image


def sea_chart() -> Image.Image:
    """A night-blue chart with a compass rose, roped to a wooden deck."""

    def sea(x: int, y: int) -> int:
        height = _land_height(x, y)
        if height > 1:
            return p.TEAL[1] if height < 1.12 or (height < 2 and (x + y) % 4 == 0) else p.TEAL[0]
        depth_line = any(abs(height - level) < level / 36 for level in (0.45, 0.68))
        if depth_line and (x + y) % 2:
            return p.NAVY[3]
        return _shade(p.NAVY[:3], 2.5 - 1.6 * _from_centre(x, y, 260, 170) ** 1.6, x, y)

    image = _painted(sea)
    _draw_chart_lines(image)
    _draw_compass_rose(ImageDraw.Draw(image))
    for x, y in ((118, 66), (131, 72), (352, 170), (366, 176), (345, 70), (140, 180)):
        stamp_centred(image, glyph("ripple", p.NAVY[4]), x, y)
    _draw_roped_deck(image)
    return image


def _land_height(x: int, y: int) -> float:
    """Over 1 is dry land."""
    islands = ((24, 34, 46), (84, 22, 24), (462, 196, 48), (412, 226, 30), (424, 50, 13))
    x_bent = x + 5 * math.sin(y / 7) + 2 * math.sin(y / 2.9 + x / 11)
    y_bent = y + 4 * math.sin(x / 9) + 2 * math.sin(x / 3.7)
    return sum(
        size**2 / (1 + (x_bent - at_x) ** 2 + (y_bent - at_y) ** 2) for at_x, at_y, size in islands
    )


def _draw_chart_lines(image: Image.Image) -> None:
    lighter = dict(zip(p.NAVY[:3], p.NAVY[1:4], strict=True))
    pixels = image.tobytes()
    for y in range(HEIGHT):
        for x in range(y % 2, WIDTH, 2):
            on_grid = (x - _CENTRE_X) % 60 == 0 or (y - _CENTRE_Y) % 60 == 0
            colour = pixels[y * WIDTH + x]
            if on_grid and colour in lighter and _from_centre(x, y, 62, 62) > 1:
                image.putpixel((x, y), lighter[colour])


def _draw_compass_rose(draw: ImageDraw.ImageDraw) -> None:
    for radius in (56, 51, 30):
        draw.ellipse(_around_centre(radius, radius), outline=p.NAVY[3])
    for tick in range(48):
        draw.line([_on_ring(tick / 48, 52, 52), _on_ring(tick / 48, 55, 55)], p.NAVY[3])
    for first, length, width in ((1 / 8, 42, 9), (0, 64, 12)):
        for quarter in range(4):
            turn = first + quarter / 4
            tip = _on_ring(turn, length, length)
            for side, colour in ((-1 / 8, p.NAVY[3]), (1 / 8, p.NAVY[1])):
                shoulder = _on_ring(turn + side, width, width)
                draw.polygon([(_CENTRE_X, _CENTRE_Y), shoulder, tip], colour)


def _draw_roped_deck(image: Image.Image) -> None:
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 222, WIDTH, HEIGHT), p.WOOD[1])
    for plank, y in enumerate(range(222, HEIGHT, 11)):
        draw.line((0, y, WIDTH, y), p.WOOD[0])
        draw.line((0, y + 1, WIDTH, y + 1), p.WOOD[2])
        for x in range(plank * 53 % 120, WIDTH, 120):
            draw.line((x, y, x, y + 10), p.WOOD[0])
            draw.point([(x + side, y + down) for side in (-3, 3) for down in (3, 8)], p.WOOD[3])
            draw.line((x + 30, y + 5, x + 70, y + 5), p.WOOD[2])
    twist = (p.WOOD[1], p.WOOD[3], p.WOOD[4], p.WOOD[3], p.WOOD[2])
    rope = _painted(lambda x, y: twist[(x + y) % len(twist)])
    for box in ((0, 0, WIDTH, 18), (0, 218, WIDTH, 222), (0, 0, 4, 222), (476, 0, WIDTH, 222)):
        image.paste(rope.crop(box), box)
    draw.rectangle((4, 18, WIDTH - 5, 217), outline=p.BLACK)


def skyline() -> Image.Image:
    """A city at dusk, beyond a glowing grid."""
    horizon = 62
    chance = Random(3)

    def dusk(x: int, y: int) -> int:
        if y < horizon:
            level = 3.2 * (y / horizon) ** 1.6 - abs(x - _CENTRE_X) / 400
            return _shade((p.NAVY[0], p.PURPLE[0], p.PURPLE[1], p.PINK[1]), level, x, y)
        return _shade((p.BLACK, p.NAVY[0], p.PURPLE[0]), 2.4 - (y - horizon) / 75, x, y)

    image = _painted(dusk)
    draw = ImageDraw.Draw(image)
    for _ in range(50):
        draw.point((chance.randrange(WIDTH), chance.randrange(50)), chance.choice(p.PURPLE[1:4]))
    _draw_towers(draw, horizon, chance)
    for lane in range(-16, 17):
        draw.line((_CENTRE_X + lane * 16, horizon, _CENTRE_X + lane * 74, HEIGHT), p.PURPLE[1])
    for row in range(1, 10):
        y = horizon + round(2.2 * row**2 + row)
        draw.line((0, y, WIDTH, y), p.PURPLE[1])
    draw.line((0, horizon, WIDTH, horizon), p.PINK[1])
    # A bare stage in the middle keeps the grid from running through the text.
    draw.ellipse((106, 92, 374, 196), p.NAVY[0], p.TEAL[0], 3)
    draw.ellipse((107, 93, 373, 195), outline=p.TEAL[1])
    return image


def _draw_towers(draw: ImageDraw.ImageDraw, horizon: int, chance: Random) -> None:
    left = -4
    while left < WIDTH:
        width = chance.randrange(9, 22, 3)
        top = horizon - 5 - chance.randrange(12) - abs(left - _CENTRE_X) // chance.randint(6, 14)
        draw.rectangle((left, top, left + width, horizon), p.NAVY[0])
        if chance.random() < 0.3:
            draw.line((left + 3, top - 6, left + 3, top), p.NAVY[0])
            draw.point((left + 3, top - 7), p.PINK[2])
        for y in range(top + 3, horizon - 1, 3):
            for x in range(left + 2, left + width - 1, 3):
                if chance.random() < 0.35:
                    draw.point((x, y), chance.choice((p.TEAL[1], p.TEAL[2], p.PINK[1], p.GOLD[1])))
        left += width + chance.randrange(1, 4)


def _painted(colour_at: Callable[[int, int], int]) -> Image.Image:
    image = blank(WIDTH, HEIGHT)
    image.frombytes(bytes(colour_at(x, y) for y in range(HEIGHT) for x in range(WIDTH)))
    return image


def _shade(ramp: Sequence[int], level: float, x: int, y: int) -> int:
    """A place along a ramp: flat bands, dithered where they meet."""
    threshold = 0.5 + ((_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * 0.6
    return ramp[max(0, min(len(ramp) - 1, math.floor(level + threshold)))]


def _from_centre(x: int, y: int, across: int, down: int) -> float:
    return math.hypot((x - _CENTRE_X) / across, (y - _CENTRE_Y) / down)


def _around_centre(across: int, down: int) -> tuple[int, int, int, int]:
    return _CENTRE_X - across, _CENTRE_Y - down, _CENTRE_X + across, _CENTRE_Y + down


def _on_ring(turn: float, across: float, down: float) -> tuple[int, int]:
    angle = turn * math.tau
    return round(_CENTRE_X + across * math.sin(angle)), round(_CENTRE_Y - down * math.cos(angle))
