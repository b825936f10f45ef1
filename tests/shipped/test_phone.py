"""The picture on a phone: its size, its edges, and several fingers on it."""

import io

import pytest
from PIL import Image

from tests.shipped.browser_player import PHONE, TouchPlayer
from tests.shipped.test_page import THUMB, at_title

pytestmark = pytest.mark.browser

WATCH_POINTER = """
seen = []
def watch():
    pointer = app.input.pointer
    if pointer.held_for:
        seen.append(["lift", *pointer.origin, pointer.x, pointer.y])
    elif pointer.clicked(STAGE):
        seen.append(["press", pointer.x, pointer.y])
from deckhand.ui.widgets import STAGE
app.scene.update = watch
"""


def test_sideways_screen_only_fills_the_phone_and_leaves_a_way_back(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site)
    player.execute("app.prefs.shell = False")
    for width, height in ((844, 390), (640, 360), (667, 375)):
        assert player.resize(width, height).box("#view")["height"] == pytest.approx(height, abs=1)
        assert not player.page.is_visible("#dpad")
    assert min(player.box("#menu")[side] for side in ("width", "height")) >= THUMB
    assert player.tap("#menu").ask("app.scene.in_menu")
    player.execute("app.prefs.shell = True")
    assert player.settle().page.is_visible("#dpad")


def test_the_picture_never_gives_way_to_the_buttons(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site)
    for width, height in ((360, 640), (420, 390), (320, 400), (390, 420)):
        picture = player.resize(width, height).box("#view")
        assert picture["width"] == pytest.approx(width, abs=1)
        for name in ("l", "r", "dpad", "face", "nub", "select", "start-key"):
            box = player.box(f"#{name}")
            assert picture["bottom"] <= box["top"] < box["bottom"] <= height, (name, width)
            assert min(box["width"], box["height"]) >= THUMB, (name, width)
    assert player.press("start").ask("app.scene.in_menu")


def test_the_pointer_sees_every_fingers_press_slide_and_lift(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site)
    player.resize(960, 1400).execute(WATCH_POINTER)  # some drivers touch only whole pixels
    at = player.on_screen
    player.finger("Start", 1, at(50, 200)).stroke(at(300, 200), at(320, 90), 0.05)
    player.finger("Move", 1, at(120, 210)).settle()
    assert player.ask("[(p := app.input.pointer).x, p.y, p.down]") == [120, 210, True]
    player.finger("Move", 1, at(150, 220)).finger("End", 1, at(150, 220))
    assert player.settle().ask("seen") == [
        ["press", 50, 200],
        ["press", 300, 200],
        ["lift", 300, 200, 320, 90],
        ["lift", 50, 200, 150, 220],
    ]


def test_no_hairline_of_the_see_through_colour_rings_the_picture(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE, device_scale_factor=2.625)), site)
    for size in ((412, 915), (360, 640), (667, 375)):
        shot = Image.open(io.BytesIO(player.resize(*size).page.screenshot())).convert("RGB")
        assert (255, 0, 255) not in {colour for _, colour in shot.getcolors(1 << 24)}


def test_a_picture_is_smoothed_only_where_it_has_too_few_pixels(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site)
    player.execute("import pyxel; app.scene.draw = lambda *_: pyxel.cls(0)")
    rendering = "getComputedStyle(document.querySelector('#view canvas')).imageRendering"
    assert player.resize(480, 800).page.evaluate(rendering) == "pixelated"
    assert player.resize(360, 640).page.evaluate(rendering) == "auto"
    shot = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    box = player.box("#view")
    picture = shot.crop([round(box[side]) for side in ("left", "top", "right", "bottom")])
    width, height = picture.size
    for edge in ((0, 99), (width - 1, 99), (180, 0), (180, height - 1)):
        red, green, _ = picture.getpixel(edge)
        assert red - green < 16, "the see-through colour bleeds in"
