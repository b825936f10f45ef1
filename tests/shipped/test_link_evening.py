"""The evening itself: three phones, a desktop window and a television, at one real table."""

import base64
import time

import pytest

from deckhand.link.address import Address
from tests.shipped.browser_player import UPRIGHT, KeyboardPlayer, TouchPlayer
from tests.shipped.engines import ENGINE
from tests.shipped.remote import PRELUDE
from tests.shipped.window_player import WindowPlayer
from tools.web.chromium import LOADING_MILLISECONDS, wait_for_phase

pytestmark = pytest.mark.browser

NOTE_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);"
# Four pages with no graphics card would starve a small machine, so each has fewer frames, and
# paints them only to be photographed.
FEW_PICTURES = """
const paint = requestAnimationFrame;
window.requestAnimationFrame = (draw) => setTimeout(() => paint(draw), 60);
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ["clear", "drawArrays"]) {
    const real = prototype[name];
    prototype[name] = function (...values) { if (window.posing) real.apply(this, values); };
  }
}
"""
PATIENCE = 1500  # seconds, for five screens on one small machine


def arrived(player):
    wait_for_phase(player.page, "playing")
    player.execute(PRELUDE + "import deckhand.runner; deckhand.runner.MOST_CALM_TICKS = 10")
    return player


def take_a_seat(page, address, name, face):
    page.set_default_timeout(LOADING_MILLISECONDS)
    page.add_init_script(NOTE_BUZZES + FEW_PICTURES)
    page.goto(address)
    page.fill("#guest input[name=name]", name)
    page.locator("#guest-faces input").nth(face).tap()
    page.tap("#guest button[value=player]")
    return arrived(TouchPlayer(page))


def act_by_touch(phone, state):
    def tap(key):
        phone.tap(f'#panel-keys [data-tap="{key}"]')

    if state["waiting_for"] != "move":
        tap("play")
    elif state["message"].startswith("You cannot"):
        tap("pass")
    else:
        tap("play" if state["message"].startswith("Play ") else "next")


def act_by_pad(desktop, state):
    if state["waiting_for"] == "move" and not state["message"].startswith("Play "):
        desktop.press("up")
    desktop.press("circle")


def test_a_party_match_on_three_phones_a_desktop_and_a_television(
    new_page, display, runtime, tmp_path
):
    desktop = WindowPlayer(
        display | {"XDG_DATA_HOME": str(tmp_path)}, "--stick", tmp_path / "stick"
    )
    deadline = time.monotonic() + PATIENCE

    def look(player):
        assert time.monotonic() < deadline, player.state
        desktop.execute("frames(10)")
        return player.state

    def until(player, scene):
        while look(player)["scene"] != scene:
            pass
        return player

    def photograph(name):
        """Left in pytest's folder, to be looked at."""
        png = desktop.evaluate("__import__('base64').b64encode(window_png(app)).decode()")
        (tmp_path / f"{name}-0.png").write_bytes(base64.b64decode(png))
        for number, player in enumerate((television, *phones), start=1):
            player.page.evaluate("window.posing = true")
            player.settle().settle().page.screenshot(path=tmp_path / f"{name}-{number}.png")
            player.page.evaluate("window.posing = false")
            desktop.execute("frames(1)")

    desktop.execute("from deckhand.runner import window_png")
    desktop.plug_in().until("title").wait(30).hold().press("up", "right", "cross").choose("Host")
    address = until(desktop.choose("This computer only"), "lobby").state["address"]
    desktop.execute("frames(20)")
    desktop.choose("Rules and table").point_at("The circle").press("right")
    desktop.point_at("Length").press("right").point_at("Bot steps in").press("right", "right")
    desktop.press("square")
    short = f"http://{Address.parse(address).short}"
    phones = []
    for name, face in (("Zoë", 3), ("<b>Kim</b>", 5), ("Lu", 6)):
        phones.append(
            until(
                take_a_seat(new_page(**UPRIGHT, reduced_motion="reduce"), short, name, face),
                "lobby",
            )
        )
    television = KeyboardPlayer(new_page())
    television.page.add_init_script(FEW_PICTURES)
    television.page.goto(f"{address}&as=table")
    until(arrived(television), "lobby")

    while not look(desktop)["host"]:  # it stood still while the pages loaded
        pass
    assert [seat["name"] for seat in look(desktop)["seats"]] == [
        "Player",
        "Zoë",
        "<b>Kim</b>",
        "Lu",
    ]
    photograph("lobby")
    desktop.choose("Deal the cards")

    players, reloaded, seen = [desktop, *phones], False, set()
    while not all(each.scene == "lobby" for each in players) or "bill" not in seen:
        for player in players:
            state = look(player)
            scene, asked = state["scene"], state.get("waiting_for")
            if player is phones[0] and asked == "move" and state["table"] and not reloaded:
                photograph("turn")
                player.page.reload()
                until(arrived(player), "president")
                while (again := look(player))["waiting_for"] != "move":
                    pass
                assert (again["hand"], again["table"]) == (state["hand"], state["table"])
                photograph("reloaded")
                reloaded = True
            elif player is phones[1] and (moment := asked or scene) not in seen:
                seen.add(moment)
                photograph(moment)
            elif scene == "president" and asked:
                (act_by_pad if player is desktop else act_by_touch)(player, state)
            elif scene not in ("president", "lobby"):
                player.press("cross")
        assert not television.state.get("hand")

    photograph("end")
    assert reloaded and look(desktop)["items"][0] == "Rematch"
    replays = [each.ask("[game.moves for game in app.profile.replays]") for each in players]
    assert len(replays[0]) == 3 and replays == [replays[0]] * 4
    patterns = {tuple(each) for each in phones[1].page.evaluate("buzzes.filter(Array.isArray)")}
    # One for a turn, and one for a sip. WebKitGTK's scripted taps allow no vibration.
    assert len(patterns) == (0 if ENGINE == "webkit" else 2)
    for player in (television, *phones):  # or they would complain that the server has gone
        player.page.close()
    desktop.execute("app.quit()")
    desktop.close()
