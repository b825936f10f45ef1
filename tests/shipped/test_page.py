"""The page in Chromium: loading, scaling, the touch controls, and going offline."""

import io
from itertools import combinations

import pytest
from PIL import Image

from deckhand.console.pad import Button
from deckhand.web.runtime import PUBLIC
from tests.shipped.browser_player import PHONE, KeyboardPlayer, TouchPlayer
from tests.shipped.engines import ENGINE
from tools.web.chromium import LOADING_MILLISECONDS, python, wait_for_phase
from tools.web.server import serving

pytestmark = pytest.mark.browser

THUMB = 44  # CSS pixels
NOTE_KEYS = """for (const kind of ["keydown", "keypress"]) {
  addEventListener(kind, (event) => (window.lastKey = event), { capture: true });
}"""


def at_title(player, address):
    return player.open(address).until("title")


def test_the_default_site_loads_the_runtime_from_its_public_address(
    new_page, host_address, runtime
):
    page = new_page()
    for address, file in runtime.files(PUBLIC).items():
        page.route(address, lambda route, _, file=file: route.fulfill(path=file))
    assert at_title(KeyboardPlayer(page), f"{host_address}games/public/").scene == "title"
    assert page.evaluate("progress.value") > 0.95


@pytest.mark.parametrize("missing", ["pyodide.js", "pyodide.asm.wasm", "deckhand.pyxapp"])
def test_a_failed_download_is_named(new_page, site, complaints, missing):
    page = new_page()
    page.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    page.goto(site)
    wait_for_phase(page, "failed")
    assert f"Could not download {missing}" in page.inner_text("#message")
    assert page.is_visible("#again")
    page.close()
    complaints.clear()


def test_a_browser_without_webgl_is_told_so(new_page, site):
    page = new_page()
    page.add_init_script("""{
      const plain = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === "webgl" ? null : plain.call(this, kind);
      };
    }""")
    page.goto(site)
    wait_for_phase(page, "failed")
    assert "WebGL" in page.inner_text("#message")


def test_nothing_is_downloaded_or_compiled_twice(new_page, site):
    page, asked = new_page(service_workers="block"), []
    page.on("request", lambda request: "/runtime/" in request.url and asked.append(request.url))
    page.goto(site)
    wait_for_phase(page, "ready")
    assert len(asked) == len(set(asked)) == 6
    listen = "sys.addaudithook(lambda event, about: event == 'compile' and seen.append(about[1]))"
    python(page, f"import sys; seen = []; {listen}; import colorsys")
    assert python(page, "sum('colorsys' in str(name) for name in seen)") == 1


def test_a_bad_address_is_explained_and_left_behind(new_page, site):
    page = new_page()
    page.goto(f"{site}?game=chess")
    wait_for_phase(page, "ready")
    page.click("#start")
    wait_for_phase(page, "failed")
    assert "'chess'" in page.inner_text("#message")
    page.click("#again")
    page.wait_for_url(site)


def test_it_can_be_installed_and_plays_offline(new_page, host_folder):
    page = new_page()
    with serving(host_folder) as address:
        site = f"{address}games/bundled/"
        page.goto(site)
        page.wait_for_function("navigator.serviceWorker.controller", timeout=LOADING_MILLISECONDS)
        if ENGINE == "chromium":  # the others cannot be asked
            errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}

    # The host has gone, and it let the browser's own cache keep nothing.
    assert at_title(KeyboardPlayer(page), f"{site}?seed=1").scene == "title"


def test_on_a_desktop_it_is_crisp_audible_and_keeps_its_keys(new_page, site):
    page = new_page(viewport={"width": 1400, "height": 700})
    page.add_init_script(NOTE_KEYS)
    player = at_title(KeyboardPlayer(page), site).press("start")
    page.wait_for_function("deckhand.python._module.SDL2.audioContext.state === 'running'")

    shot = Image.open(io.BytesIO(page.screenshot(clip=page.locator("#view").bounding_box())))
    assert shot.size == (1280, 640)
    halved = shot.resize((640, 320), Image.Resampling.NEAREST)
    assert halved.resize(shot.size, Image.Resampling.NEAREST).tobytes() == shot.tobytes()

    for key in ("ArrowDown", "PageDown", "Space", "Tab"):
        page.keyboard.press(key)
        assert page.evaluate("lastKey.defaultPrevented"), key
    page.keyboard.press("F2")
    assert not page.evaluate("lastKey.defaultPrevented")

    player.execute("app.prefs.shell = False")
    view = player.settle().page.locator("#view").bounding_box()
    assert view["width"] / view["height"] == pytest.approx(480 / 272, abs=0.01)
    page.click("#fullscreen")
    page.wait_for_function("document.fullscreenElement")
    player.settle().settle()
    assert player.ask("app.prefs.fullscreen")
    player.execute("app.prefs.fullscreen = False")
    page.wait_for_function("!document.fullscreenElement")
    page.click("#fullscreen")
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")  # as Esc does
    assert not player.settle().settle().ask("app.prefs.fullscreen")


def test_on_a_phone_every_control_is_in_reach_and_works_with_the_others(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site)
    player.press("start").choose("Controls").choose("Try")

    for width, height in ((568, 320), (844, 390), (1180, 820), (320, 568), (390, 844)):
        player.resize(width, height)
        names = ("l", "r", "dpad", "face", "nub", "select", "start-key", "fullscreen", "view")
        boxes = [player.settle().box(f"#{name}") for name in names]
        for name, box in zip(names, boxes, strict=True):
            across = 3 if name in ("dpad", "face") else 1
            assert min(box["width"], box["height"]) >= THUMB * across, (name, width)
            assert 0 <= box["left"] < box["right"] <= width, (name, width)
            assert 0 <= box["top"] < box["bottom"] <= height, (name, width)
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), width

    for button in set(Button) - {Button.START}:
        assert player.hold(button.name.lower()).state["held"] == [button.name.lower()]
        player.hold()
    player.touch(*map(player.key, ("left", "r", "cross")), player.point("#nub", across=0.95))
    state = player.settle().state
    assert (state["held"], state["nub"]) == (["left", "r", "cross"], [255, 128])
    state = player.hold().state
    assert (state["held"], state["nub"]) == ([], [128, 128])


def test_a_tap_on_the_screen_is_a_click_even_beside_a_held_control(new_page, site):
    player = at_title(TouchPlayer(new_page(**PHONE)), site).press("start").choose("Controls")
    player.touch(player.key("select"), player.point("#view", 60 / 480, 163 / 272))
    assert player.settle().hold().state.get("kind") == "gamepad"


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5
