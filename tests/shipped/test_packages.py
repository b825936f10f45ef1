"""The four ways of installing the game. Each plays, has every resource, and finds one stick."""

import io
import json
import os
import shutil
import subprocess
import sys
import time
import venv
import zipfile
from pathlib import Path

import pytest

from deckhand.manifest import RESOURCES, ROOT, TITLE
from deckhand.web.cartridge import CARTRIDGE
from tests.link.sockets.rig import Caller, Server, fetch, run, start_bot, until
from tools.dist import build_cartridge, build_wheel

pytestmark = pytest.mark.packages

WAYS = ("pyxel run", "pyxel play", "wheel", "git")
PATIENCE_SECONDS = 120


def names_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def install(folder, requirement):
    """A new environment with nothing else in it. Returns its `deckhand` command."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    subprocess.run([*pip, "install", "--quiet", requirement], check=True, cwd=folder)
    return folder / "bin" / "deckhand"


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("packages") / "Zoë's games"


@pytest.fixture(scope="module")
def commands(elsewhere):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    cartridge = build_cartridge(elsewhere)
    # Pyxel alone, so that the cartridge cannot lean on an installed copy of the game.
    pyxel = install(elsewhere / "bare", "pyxel").with_name("pyxel")
    return {
        "pyxel run": [pyxel, "run", ROOT / "cart" / "main.py"],
        "pyxel play": [pyxel, "play", cartridge],
        "wheel": [install(elsewhere / "wheel", build_wheel(elsewhere))],
        "git": [install(elsewhere / "git", f"git+{ROOT.as_uri()}")],
    }


def test_the_cartridge_has_every_resource(commands):
    packed = zipfile.ZipFile(commands["pyxel play"][-1]).namelist()
    wanted = names_in(RESOURCES)
    assert wanted - {name.removeprefix("deckhand/resources/") for name in packed} == set()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_has_every_resource(commands, elsewhere, way):
    (installed,) = (elsewhere / way).glob("lib/*/site-packages/deckhand/resources")
    tracked = subprocess.check_output(
        ["git", "ls-files"], cwd=RESOURCES, encoding="utf-8"
    ).splitlines()
    assert set(tracked) - names_in(installed) == set()


@pytest.mark.parametrize("game", ["president", "party", "onetwo"])
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_plays_each_game_from_any_folder(commands, tmp_path, way, game):
    Path(tmp_path, "pad.txt").write_text("wait 300\nstate\nwait 1500\nstate\n", encoding="utf-8")
    options = ["--headless", "--demo", "--game", game, "--script", "pad.txt", "--stick", "stick"]
    printed = subprocess.check_output([*commands[way], *options], cwd=tmp_path, encoding="utf-8")
    early, late = (json.loads(line) | {"frame": None} for line in printed.splitlines())
    assert early != late


def test_the_wheel_hosts_with_no_display_and_seats_its_own_bot(commands, tmp_path):
    bare = {"PATH": os.defpath, "HOME": str(tmp_path)}
    with Server(tmp_path, "--table=classic", command=commands["wheel"], environment=bare) as server:
        assert b'"link": true' in fetch(server.url).body
        cartridge = zipfile.ZipFile(io.BytesIO(fetch(server.url + CARTRIDGE).body))
        assert any(name.endswith("pyxel.toml") for name in cartridge.namelist())
        players = [Caller(server.table, name, program=True) for name in "ABC"]
        join = ("hard", "--join", server.table, "--games=1")
        with start_bot(*join, command=commands["wheel"], env=bare, cwd=tmp_path) as bot:
            until(lambda: bot.poll() is not None, *players)
            assert json.loads(bot.stdout.read())["game"] == 1
    assert server.log == ""


def test_without_the_libraries_hosting_says_what_to_install(commands, tmp_path):
    zipfile.ZipFile(commands["pyxel play"][-1]).extractall(tmp_path)
    python = commands["pyxel play"][0].with_name("python")
    done = run("host", command=[python, "-m", "deckhand"], cwd=tmp_path / "deckhand", env={})
    assert done.returncode == 1 and done.stderr.endswith("pip install aiohttp segno\n")


def test_each_way_plays_in_a_window_with_the_same_stick(commands, display, tmp_path):
    if not shutil.which("xdotool"):
        pytest.skip("needs xdotool, to press keys")
    environment = display | {"XDG_DATA_HOME": str(tmp_path / "data")}
    photos = tmp_path / "data" / "deckhand" / "PSP" / "PHOTO"
    for way in WAYS:
        before = len(names_in(photos))
        with subprocess.Popen(commands[way], env=environment, cwd=tmp_path) as game:
            try:
                give_up = time.monotonic() + PATIENCE_SECONDS
                while len(names_in(photos)) == before:
                    assert game.poll() is None, f"{way} stopped"
                    assert time.monotonic() < give_up, f"{way} never reached the table"
                    press_on_to_a_snapshot(environment)
            finally:
                game.terminate()


def press_on_to_a_snapshot(environment):
    """✕ leads from the boot screen to a President table, where SELECT takes a snapshot."""
    window = ["search", "--onlyvisible", "--name", f"^{TITLE}$", "windowfocus"]
    subprocess.run(["xdotool", *window], env=environment, capture_output=True)
    subprocess.run(["xdotool", "key", "--delay", "200", "z", "v"], env=environment, check=True)
