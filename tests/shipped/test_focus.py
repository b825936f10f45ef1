"""Two real windows on one display, which take the focus from each other."""

import shutil
import subprocess

import pytest

from tests.shipped.playing import racing
from tests.shipped.window_player import WindowPlayer

pytestmark = pytest.mark.skipif(not shutil.which("xdotool"), reason="needs xdotool")
# SDL reports a change of focus only once it has lasted a moment.
AWAIT_FOCUS = """
from deckhand.console import system
for _ in range(2000):
    frames()
    if system.has_focus() == {}:
        break
frames(2)
"""


@pytest.fixture
def windows(display, tmp_path):
    players = [
        WindowPlayer(display, "--stick", tmp_path / game, "--seed", 7, "--game", game)
        for game in ("onetwo", "president")
    ]
    yield players
    for player in players:
        player.close()


def test_a_race_pauses_in_the_background_and_president_is_not_disturbed(display, windows):
    def focus(player):
        search = [
            "search",
            "--all",
            "--pid",
            str(player.process.pid),
            "--class",
            ".",
            "windowfocus",
        ]
        subprocess.run(["xdotool", *search], env=display, check=True, timeout=60)
        for each in windows:
            each.execute(AWAIT_FOCUS.format(each is player))

    race, table = windows
    focus(table)
    table.execute("told = []; app.scene.on_interrupt = lambda: told.append(1)")
    focus(race)
    assert table.ask("[app.host.is_in_background(), told]") == [True, []]

    race.execute("app.nav.open_game('onetwo', direct=True)")
    race.until(racing).execute("frames(30)")
    assert race.scene == "onetwo"
    focus(table)
    assert race.scene == "onetwo_paused"

    race.execute("app.nav.open_game('onetwo', direct=True); frames(60)")
    assert race.ask("[app.scene.name, app.scenes[0].phase.value]") == ["onetwo_paused", "ready"]
