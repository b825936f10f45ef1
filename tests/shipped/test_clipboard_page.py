"""Copying and pasting in a browser, with the clipboard's API and without it."""

import pytest

from deckhand.scenes.menus.screen_keys import PASTE_KEY
from tests.president.test_mangled_codes import DEAL, LONG_DEAL
from tests.shipped.browser_player import PHONE, KeyboardPlayer, TouchPlayer
from tests.shipped.engines import needs_a_real_tap

pytestmark = pytest.mark.browser
# As on plain HTTP.
NO_API = "delete Navigator.prototype.clipboard"


def soon(player, condition):
    for _ in range(100):
        if condition(player.settle()):
            return
    raise AssertionError(f"still waiting, at {player.state}")


def copy_and_open_entry(player):
    player.press("start", "select")
    soon(player, lambda _: player.ask("app.effects.toast_text").startswith("Copied the deal"))
    player.choose("New match").press("up", "cross")
    assert (player.scene, player.state["text"]) == ("text_entry", "")


def test_the_shortcut_and_the_paste_key(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = KeyboardPlayer(page).open(f"{site}?deal={DEAL.replace('-', '%E2%80%93')}")
    page.evaluate("navigator.clipboard.writeText('too early')")
    page.keyboard.press("Control+V")
    copy_and_open_entry(player)
    assert player.state["complaint"] == ""
    page.keyboard.press("Control+V")
    soon(player, lambda _: player.state["text"] == DEAL)
    page.evaluate("text => navigator.clipboard.writeText(text)", f"Try {site}?deal={LONG_DEAL}.")
    view = page.locator("#canvas").bounding_box()
    left, top = player.ask("app.host.screen_origin")
    scale = view["width"] / page.evaluate("JSON.parse(config.textContent).window.width")
    x, y = (left + PASTE_KEY.centre_x) * scale, (top + PASTE_KEY.centre_y) * scale
    page.mouse.click(view["x"] + x, view["y"] + y, delay=100)
    soon(player, lambda _: player.state["text"] == LONG_DEAL)


@needs_a_real_tap
def test_a_phone_with_no_clipboard_api_gets_a_box_to_paste_into(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(NO_API)
    player = TouchPlayer(page).open(f"{site}?deal={DEAL}")
    copy_and_open_entry(player)
    key, box = player.on_screen(PASTE_KEY.centre_x, PASTE_KEY.centre_y), page.locator("#paste-box")
    ways = {
        DEAL: lambda: page.keyboard.press("Control+V"),
        LONG_DEAL: lambda: page.keyboard.insert_text(f"deal {LONG_DEAL}"),  # a keyboard's chip
    }
    for code, paste in ways.items():
        player.execute("app.doubles.forget()")
        player.stroke(key, key, 0.05)
        box.wait_for()
        paste()
        soon(player, lambda _, code=code: player.state["text"] == code)
        assert box.count() == 0
    player.stroke(key, key, 0.05)
    box.wait_for()
    player.press("up")
    assert box.count() == 0
