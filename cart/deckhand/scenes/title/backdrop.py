"""The evening sea and the logo. Both are functions of the scene's age alone."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.palette import CLEAR, GOLD, NAVY, RED, WHITE
from deckhand.gfx.text import SMALL
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.ui.tween import ease_out, lerp, overshoot, progress

HORIZON = 116
LAMP = (445, 61)
STARS = ((14, 9), (92, 16), (128, 7), (352, 12), (396, 26), (462, 14), (424, 6), (20, 70))

WAVE_HEIGHT = 24
# Each swell's top, its speed in pixels a tick, and the water below it.
SWELLS = ((132, 0.15, NAVY[2]), (170, -0.25, NAVY[1]), (214, 0.4, NAVY[0]))

LETTERS = 8
LETTER_WIDTH, LETTER_HEIGHT, LETTER_STEP = 44, 52, 38


def draw_sea(age: int) -> None:
    _draw("sky", 0, 0)
    for index, (x, y) in enumerate(STARS):
        if reach := (0, 1, 2, 1, 0, 0, 0, 0, 0, 0, 0)[(age // 8 + index * 4) % 11]:
            pyxel.line(x - reach, y, x + reach, y, WHITE)
            pyxel.line(x, y - reach, x, y + reach, WHITE)
    clouds = picture.load("art/title/clouds.png")
    _draw_looped(clouds, 0, clouds.height, age / 14, 20)
    _draw_beam(age)
    _draw("steamer", (age / 9 + 100) % (WIDTH + 64) - 64, HORIZON - 28 + age // 40 % 2)
    waves = picture.load("art/title/waves.png")
    for row, (rest, speed, water) in enumerate(SWELLS):
        top = rest + round(2 * pyxel.sin(age * 1.5 + row * 120))
        _draw_looped(waves, row * WAVE_HEIGHT, WAVE_HEIGHT, age * speed, top)
        pyxel.rect(0, top + WAVE_HEIGHT, WIDTH, HEIGHT // 7, water)


def draw_logo(age: int) -> None:
    """The letters drop in one by one, and then ride a swell."""
    top = round(lerp(-100, 2, ease_out(progress(age, 20))))
    _draw("crest", WIDTH // 2 - 100, top)
    SMALL.centre(WIDTH // 2, top + 86, "CARDS ON THE HIGH SEAS", GOLD[4], RED[0])
    sheet = picture.load("art/title/letters.png")
    left = (WIDTH - LETTER_STEP * (LETTERS - 1) - LETTER_WIDTH) // 2
    for index in range(LETTERS):
        rest = 34 + 1.6 * pyxel.sin(age * 3 - index * 40)
        y = lerp(-LETTER_HEIGHT, rest, overshoot(progress(age, 18, index * 2)))
        x, u = left + index * LETTER_STEP, index * LETTER_WIDTH
        pyxel.blt(x, y, sheet, u, 0, LETTER_WIDTH, LETTER_HEIGHT, CLEAR)


def _draw_beam(age: int) -> None:
    x, y = LAMP
    reach = 90 * pyxel.cos(age + 180)
    for length, spread, cover in ((reach, reach / 8, 0.15), (reach * 0.6, reach / 18, 0.4)):
        pyxel.dither(cover)
        pyxel.tri(x, y, x + length, y - spread, x + length, y + spread, GOLD[4])
    pyxel.dither(1)


def _draw(name: str, x: float, y: float) -> None:
    image = picture.load(f"art/title/{name}.png")
    pyxel.blt(x, y, image, 0, 0, image.width, image.height, CLEAR)


def _draw_looped(image: pyxel.Image, top: int, height: int, travelled: float, y: int) -> None:
    shift = int(travelled) % WIDTH
    pyxel.blt(-shift, y, image, 0, top, WIDTH, height, CLEAR)
    pyxel.blt(WIDTH - shift, y, image, 0, top, shift, height, CLEAR)
