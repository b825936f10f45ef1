"""Both games in a browser, on the real runtime."""

import tomllib

import pytest
from PIL import Image

from deckhand.manifest import ROOT
from deckhand.ui import soundbank
from tests.player import Player
from tests.shipped.browser_player import (
    GAMEPAD,
    GAMEPAD_STUB,
    PHONE,
    GamepadPlayer,
    KeyboardPlayer,
    MousePlayer,
    TouchPlayer,
)
from tests.shipped.playing import my_turn_or_over, play_a_race, play_president, racing, take_a_turn

pytestmark = pytest.mark.browser

# A headless tab is never really hidden, so this tells the page what the browser would.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LISTEN = """() => {
  const { audioContext, audio } = deckhand.python._module.SDL2;
  const ear = audio.scriptProcessorNode.connect(audioContext.createAnalyser());
  const wave = new Float32Array(ear.fftSize);
  window.loudest = () => (ear.getFloatTimeDomainData(wave), Math.max(...wave));
}"""
FOUR_GAMEPADS = """
window.pads = [0, 1, 2, 3].map((index) => ({ ...stub, index }));
window.plugged = 2;
navigator.getGamepads = () => pads.map((pad) => (pad.index < plugged ? pad : null));
window.announce = (gamepad) => {
  dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
};
"""
# The monkey imports a progress bar, which only its command uses.
MAKE_ROOM_FOR_TOOLS = """
import sys, types
from pathlib import Path
sys.modules["tqdm"] = types.SimpleNamespace(tqdm=None)
Path("/deckhand/tools").mkdir()
"""


@pytest.fixture(
    params=[KeyboardPlayer, MousePlayer, TouchPlayer, GamepadPlayer],
    ids=["keyboard", "mouse", "touch", "gamepad"],
)
def player(request, new_page):
    return request.param(new_page(**PHONE if request.param is TouchPlayer else {}))


def test_a_game_of_president(player, site):
    assert play_president(player.open(f"{site}?game=president&seed=7")) > 10
    assert player.ask("app.input.device").startswith(player.device)
    assert player.ask("app.profile.matches['classic'].games_played") == 1


@pytest.mark.core
def test_a_race(player, site):
    assert play_a_race(player.open(f"{site}?game=onetwo&seed=7")) > 3
    assert player.ask("app.input.device").startswith(player.device)


@pytest.mark.core
def test_a_reload_resumes_mid_game_and_a_snapshot_downloads(new_page, site):
    player = KeyboardPlayer(new_page()).open(f"{site}?game=president&seed=7")
    dealt = player.until(my_turn_or_over).state["hand"]
    while (before := player.until(my_turn_or_over).state)["hand"] == dealt:
        take_a_turn(player)
    after = player.open(f"{site}?game=president&seed=8").until(my_turn_or_over).state
    assert (after["hand"], after["table"]) == (before["hand"], before["table"])

    with player.page.expect_download() as download:
        player.press("select")
    assert download.value.suggested_filename.lower().endswith(".png")
    assert Image.open(download.value.path()).size == (480, 272)


def test_a_hidden_tab_and_an_unplugged_pad_each_pause_a_race(new_page, site):
    player = GamepadPlayer(new_page()).open(f"{site}?game=onetwo&seed=7")
    # Only what is under test may pause it, and a busy machine stalls.
    player.execute("from deckhand.console import clock; clock.STALL_SECONDS = 60")
    for interruption in (f"[true, false].forEach({SET_HIDDEN})", "plug(false)"):
        if player.scene == "onetwo_paused":
            player.press("cross")
        assert player.until(racing).settle().scene == "onetwo"
        player.page.evaluate(interruption)
        assert player.settle().scene == "onetwo_paused"
    player.page.evaluate("plug(true)")
    assert player.settle().press("cross").scene == "onetwo"
    assert player.ask("app.input.unplugs") == 1
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    assert player.settle().scene == "onetwo_paused"
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    assert player.press("cross").settle().scene == "onetwo"


@pytest.mark.parametrize("game", ["president", "party", "onetwo"])
def test_one_seed_gives_the_same_game_as_on_the_desktop(new_page, site, game):
    web = KeyboardPlayer(new_page()).open(f"{site}?game={game}&seed=7&demo")
    desktop = Player(game, seed=7, demo=True)
    for frame in (1500, 3000, 4500):
        ticks = f"[app.tick(Frame({{}})) for _ in range({frame} - app.frame_count)]"
        shown = web.ask(f"({ticks}, app.state())[1]")
        assert shown == desktop.wait(shown["frame"] - desktop.app.frame_count).state


def test_the_browsers_older_pyxel_plays_every_sound_and_survives_the_monkey(new_page, site):
    player = KeyboardPlayer(new_page()).open(site)
    sections = tomllib.loads((soundbank.FOLDER / "effects.toml").read_text("utf-8")).values()
    for name in (name for section in sections for name in section):
        player.execute(f"app.audio.play({name!r})")
    for tune in (soundbank.FOLDER / "music").glob("*.toml"):
        player.execute(f"app.audio.music({tune.stem!r}); app.audio.update()")

    player.execute(MAKE_ROOM_FOR_TOOLS)
    for tool in ("monkey.py", "sticks.py"):
        source = (ROOT / "tools" / tool).read_text("utf-8")
        player.execute(f"Path('/deckhand/tools/{tool}').write_text({source!r})")
    player.execute("from tools.monkey import Monkey; monkey = Monkey(app.host, 2, draw_every=20)")
    player.execute("monkey.play(20_000)")
    assert len(player.ask("monkey.visits")) > 10


@pytest.mark.core
def test_the_titles_music_reaches_the_speakers(new_page, site):
    # Shift switches it on, but in Firefox sound waits for a key that is not a modifier.
    page = KeyboardPlayer(new_page()).open(site).until("title").press("start").page
    page.evaluate(LISTEN)
    page.wait_for_function("loudest() > 0.01")


@pytest.mark.parametrize("query", ["rules=daifugo", "deal=VMRY5-C1000"])
def test_an_address_starts_a_game_on_a_phone_and_a_reload_goes_on_with_it(new_page, site, query):
    player = TouchPlayer(new_page(**PHONE)).open(f"{site}?{query}").until(my_turn_or_over)
    before = take_a_turn(player).until(my_turn_or_over).wait(60).state
    again = player.open(f"{site}?{query}").until(my_turn_or_over).state
    assert (again["heading"], again["hand"]) == (before["heading"], before["hand"])


def test_four_gamepads_work_though_two_were_there_at_the_start(new_page, site):
    page = new_page()
    player = KeyboardPlayer(page)
    page.add_init_script(GAMEPAD_STUB + FOUR_GAMEPADS)
    player.open(site).until("title")
    page.evaluate("plugged = 4; [2, 3].forEach((number) => announce(pads[number]))")
    for number in range(4):
        page.evaluate(f"stub = pads[{number}]")
        player.settle().page.evaluate(f"holdButtons([{GAMEPAD['right']}])")
        assert player.settle().ask("app.input.device") == f"gamepad{number + 1}"
        page.evaluate("holdButtons([])")
        player.settle()
