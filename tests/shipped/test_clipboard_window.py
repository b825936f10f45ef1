"""The X clipboard, between a real window and another program."""

import shutil
import subprocess

import pytest

from tests.president.test_mangled_codes import DEAL
from tests.shipped.conftest import virtual_display
from tests.shipped.test_focus import AWAIT_FOCUS
from tests.shipped.window_player import WindowPlayer

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("xclip", "xdotool", "setxkbmap"))),
    reason="needs xclip, xdotool and setxkbmap",
)
CTRL, V = 37, 55  # X's key codes, which go by position
XCLIP = ["xclip", "-selection", "clipboard"]


@pytest.fixture(params=["us", "ru"])
def display(request):
    """Its own, as a layout would outlast the test."""
    with virtual_display("800x480") as environment:
        subprocess.run(["setxkbmap", request.param], env=environment, check=True, timeout=30)
        yield environment


@pytest.fixture
def player(display, tmp_path):
    player = WindowPlayer(display, "--stick", tmp_path, "--deal", DEAL).plug_in()
    yield player
    player.close()


def xdotool(display, command):
    subprocess.run(["xdotool", *command.split()], env=display, check=True, timeout=30)


def when(player, condition):
    for _ in range(600):
        player.execute("frames()")
        if condition():
            return
    raise AssertionError(f"still waiting, at {player.state}")


def test_a_code_is_copied_out_and_pasted_in(display, player):
    player.press("start", "select")
    with subprocess.Popen([*XCLIP, "-o"], env=display, stdout=subprocess.PIPE) as reader:
        when(player, lambda: reader.poll() is not None)
        assert reader.stdout.read().decode() == DEAL
    assert player.ask("app.effects.toast_text") == f"Copied the deal code: {DEAL}"

    player.choose("New match").choose("Play a deal code").press("select")
    assert player.wait(1).state["text"] == DEAL

    sentence = f"Вот: {DEAL.replace('-', chr(0x2013))}\u00a0!".encode()
    with subprocess.Popen([*XCLIP, "-quiet"], env=display, stdin=subprocess.PIPE) as owner:
        try:
            owner.stdin.write(sentence)
            owner.stdin.close()
            player.press("square")
            assert player.state["text"] != DEAL
            when(player, lambda: "Вот" in player.evaluate("app.host.clipboard.take_pasted(True)"))
            xdotool(display, f"search --all --pid {player.process.pid} --class . windowfocus")
            player.execute(AWAIT_FOCUS.format(True))
            xdotool(display, f"keydown {CTRL} key {V}")
            when(player, lambda: player.state["text"] == DEAL)
        finally:
            xdotool(display, f"keyup {CTRL}")
            owner.terminate()
