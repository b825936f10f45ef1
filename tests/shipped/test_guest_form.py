"""The form that a table's address shows while the game loads."""

import json

import pytest
import pyxel

from deckhand.gfx.text import BOLD
from deckhand.manifest import GAME_ID
from tests.shipped.browser_player import PHONE, UPRIGHT
from tools.driver import host
from tools.web.chromium import wait_for_phase

pytestmark = pytest.mark.browser

TICKET = {"address": "http://127.0.0.1:1/?table=BCDF", "token": "not-for-showing"}


@pytest.fixture
def arrive(new_page, site):
    """arrive(query, keys) is a page that goes on loading until its `finish_loading()`."""

    def open_page(query="?table=BCDF", keys=None, **options):
        page = new_page(**options or UPRIGHT)
        page.add_init_script("""{
          const plain = fetch;
          const allowed = new Promise((resolve) => (window.finishLoading = resolve));
          window.fetch = (...asked) => allowed.then(() => plain(...asked));
        }""")
        if keys is not None:
            text = keys if isinstance(keys, str) else json.dumps(keys)
            page.add_init_script(f"localStorage.setItem('{GAME_ID}.link', {json.dumps(text)})")
        page.goto(site + query)
        page.evaluate("deckhand.query = ''")  # the cart has no table to look for here
        page.finish_loading = lambda: page.evaluate("finishLoading()")
        return page

    return open_page


def guest(page):
    return json.loads(page.evaluate("deckhand.link.guest") or "null")


@pytest.mark.core
def test_a_guest_who_is_ready_first_needs_no_further_tap(arrive):
    page = arrive("?table=bcdf")
    assert page.text_content("#guest-code") == "BCDF"
    page.tap("#guest-name")
    page.keyboard.type("<b>Zoë</b> and more")
    page.tap("#guest-faces :nth-child(4)")
    page.tap("[value=player]")
    assert guest(page) == {"name": "<b>Zoë</b>", "face": 3, "role": "player"}
    assert "<b>Zoë</b>" in page.inner_text("#message")
    page.finish_loading()
    wait_for_phase(page, "playing")


def test_a_game_that_is_ready_first_waits_and_leaves_the_keys_alone(arrive):
    page = arrive(viewport={"width": 1280, "height": 720})
    page.finish_loading()
    page.wait_for_function("deckhand.python", timeout=0)
    page.keyboard.type("Max Zq")
    page.keyboard.press("Backspace")
    assert page.get_attribute("body", "data-phase") == "loading"
    page.keyboard.press("Enter")
    wait_for_phase(page, "playing")
    assert (guest(page)["name"], guest(page)["role"]) == ("Max Z", "player")


@pytest.mark.parametrize("role", ["player", "watcher"])
def test_a_person_needs_a_name(arrive, role):
    page = arrive()
    page.fill("[name=name]", " \u200b ")
    page.tap(f"[value={role}]")
    assert guest(page) is None
    assert page.input_value("[name=name]") == ""  # or it would hide the prompt
    assert page.text_content("#guest-prompt") == "Type a name first"
    page.keyboard.type("Ann")
    page.tap(f"[value={role}]")
    assert guest(page)["role"] == role


def test_the_table_needs_none(arrive):
    page = arrive()
    page.tap("[value=table]")
    assert guest(page)["role"] == "table"


def test_a_name_and_a_face_are_remembered_from_another_table(arrive):
    page = arrive("?table=GHJK", {"name": "Ann", "face": 0, "tickets": [TICKET]})
    assert TICKET["token"] not in page.content()
    page.tap("[value=player]")
    assert guest(page) == {"name": "Ann", "face": 0, "role": "player"}


@pytest.mark.parametrize("keys", ["{", "null", {"name": 7, "face": 8, "tickets": [None, 3]}])
def test_damaged_keys_are_as_none(arrive, keys):
    page = arrive(keys=keys)
    assert page.input_value("[name=name]") == ""
    assert page.locator("#guest-faces :checked").count() == 1


@pytest.mark.parametrize(
    ("query", "keys"), [("?table=BCDF&as=table", None), ("?table=BCDF", {"tickets": [TICKET]})]
)
def test_a_television_and_a_reload_start_by_themselves(arrive, query, keys):
    page = arrive(query, keys)
    assert not page.is_visible("#guest")
    page.finish_loading()
    wait_for_phase(page, "playing")
    assert guest(page) is None


@pytest.mark.parametrize("query", ["", "?table=BCD", "?table=<b>x"])
def test_there_is_no_form_without_a_code(arrive, query):
    assert not arrive(query).is_visible("#guest")


def test_a_failed_download_is_not_typed_away(arrive, complaints):
    page = arrive()
    page.route("**/*.wasm", lambda route: route.fulfill(status=404))
    page.finish_loading()
    wait_for_phase(page, "failed")
    page.keyboard.type("Ann", delay=100)
    assert "Could not download" in page.inner_text("#message")
    assert not page.is_visible("#guest")
    page.close()
    complaints.clear()


@pytest.mark.parametrize("size", [(360, 640), (360, 300), (740, 360), (568, 320), (740, 130)])
def test_every_control_is_in_sight_and_thumb_sized_with_or_without_a_keyboard(arrive, size):
    width, height = size
    page = arrive(**PHONE | {"viewport": {"width": width, "height": height}})
    controls = page.locator("#guest :is(input, button)").all()
    assert len(controls) == 12
    for box in (control.bounding_box() for control in controls):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]


def test_the_form_says_as_one_types_what_cannot_be_drawn(arrive):
    page = arrive()
    page.fill("[name=name]", "Иễλさｶﾞ♥\ufe0f")
    assert not page.is_visible("#guest-warning")
    page.fill("[name=name]", "山田山 ｶﾞe\u0302\u0303")
    assert page.is_visible("#guest-warning")
    assert page.text_content("#guest-warning") == "山田will show as ▯"
    page.tap("[value=player]")
    assert guest(page)["name"] == "山田山 ガễ"


def test_the_page_letters_a_name_with_the_carts_own_dots(arrive):
    name = "Иễλさヴ山"
    drawn = arrive().evaluate(
        """async (name) => {
          const module = document.querySelector("script[type=module]").src;
          const { letter } = await import(new URL("lettering.js", module));
          const holder = document.body.appendChild(document.createElement("div"));
          letter(holder, name, 999, 99);
          const { width, height } = holder.firstChild;
          const { data } = holder.firstChild.getContext("2d").getImageData(0, 0, width, height);
          return [...data].filter((_, at) => at % 4 === 3).map((alpha) => Number(alpha > 0));
        }""",
        name,
    )
    host()
    image = pyxel.Image(BOLD.width(name), BOLD.height)
    image.text(0, 0, BOLD.drawable(name), 1, BOLD.face)
    assert drawn == list(image.data_ptr())
