"""What the page copies and fills for the cart is, pixel for pixel, what Pyxel would have."""

import pytest

from tools.bench.slowed import bring_tools
from tools.web.chromium import python, switch_on

pytestmark = pytest.mark.browser

COMPARE = """
import pyxel
from deckhand.console import browser_blitter
from deckhand.gfx.still import Kept

def differs(draw):
    pictures = []
    for browser_blitter.LARGE_AREA in (10**9, 1):
        Kept._shown.clear()
        pyxel.cls(3)
        draw()
        pictures.append(bytes(pyxel.screen.data_ptr()))
    return pictures[0] != pictures[1]
"""
RANDOM_CALLS = """
from random import Random
from deckhand.gfx import picture

def scribble(seed):
    luck, image = Random(seed), picture.load("art/title/letters.png")
    def number(low, high):
        return luck.randint(low, high) + luck.choice([0, 0, 0.5, 0.49999999, luck.random()])
    def area():
        return number(-60, 650), number(-60, 330), number(0, 400), number(0, 200)
    if seed % 2:
        pyxel.clip(number(-9, 99), number(-9, 99), number(1, 700), number(1, 400))
        pyxel.camera(number(-90, 90), number(-90, 90))
    pyxel.dither(luck.choice([1, 1, 1, 0.5]))
    if seed % 7 == 0:
        pyxel.pal(9, 20)
    pyxel.rect(*area(), 9)
    x, y, width, height = area()
    pyxel.blt(x, y, image, number(-9, 99), number(-9, 30), width, height, luck.choice([None, 0]))
    pyxel.clip(), pyxel.camera(), pyxel.pal(), pyxel.dither(1)
    picture.copy_window(spare, 80, 20)
    pyxel.blt(3, 5, spare, 0, 0, spare.width, spare.height)

spare = pyxel.Image(200, 100)
str([seed for seed in range(1500) if differs(lambda: scribble(seed))])
"""
EVERY_SCENE = """
from tools.bench import live_walk

live_walk.LiveWalk(iter(()))
str([stop.name for stop in live_walk.every_stop() if differs(stop.driver.app.draw)])
"""


def test_random_copies_and_fills_and_every_scene(new_page, site):
    page = new_page()
    switch_on(page, site)
    bring_tools(page)
    assert python(page, COMPARE + RANDOM_CALLS) == "[]"
    assert python(page, EVERY_SCENE) == "[]"
