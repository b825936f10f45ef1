"""The `deckhand` command, as a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

CART = Path(__file__).parent.parent / "cart"

# Runs the real command, with a fault planted in the table's third card.
FAULTY = """
from deckhand.cli import main
from deckhand.scenes.president.hand import Hand

def update(hand, sound=Hand.update):
    assert len(hand.raised) < 3, f"planted at {hand.raised}"
    sound(hand)

Hand.update = update
main()
"""


@pytest.fixture
def deckhand(tmp_path):
    def run(*arguments, script=None, program=("-m", "deckhand")):
        if script is not None:
            (tmp_path / "script.txt").write_text(script, encoding="utf-8")
            arguments += ("--headless", "--script", "script.txt")
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        return subprocess.run(
            [sys.executable, *program, "--stick", "stick", *arguments],
            cwd=tmp_path,
            env=environment | {"PYTHONPATH": str(CART)},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


def states(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_script_reports_states_and_takes_shots(deckhand, tmp_path):
    boot, title = states(deckhand(script="state\nwait 200\nstate\nshot pictures/title.png"))
    assert (boot["frame"], boot["scene"]) == (0, "boot")
    assert (title["frame"], title["scene"]) == (200, "title")
    assert Image.open(tmp_path / "pictures/title.png").size == (640, 320)


@pytest.mark.parametrize("game", ["president", "party", "onetwo"])
def test_a_seed_fixes_the_game_and_a_demo_saves_nothing(deckhand, tmp_path, game):
    def watch(seed):
        return states(deckhand("--demo", "--game", game, "--seed", seed, script="wait 500\nstate"))

    assert watch("7") == watch("7") != watch("8")
    assert not (tmp_path / "stick").exists()


def test_a_deal_code_is_played_at_once(deckhand):
    (state,) = states(deckhand("--deal", "vmry5 c1ooo", script="wait 200\nstate"))
    assert (state["heading"].split()[-1], state["waiting_for"]) == ("VMRY5-C1000", "move")


def test_a_match_resumes_in_a_new_process(deckhand):
    (first,) = states(deckhand("--game", "president", script="wait 600\nstate"))
    (again,) = states(deckhand("--game", "president", script="wait 5\nstate"))
    assert len(again["hand"]) >= 29
    assert again["hand"] == first["hand"]


@pytest.mark.parametrize(
    ("arguments", "script", "cause"),
    [
        (["--turbo"], None, "--turbo"),
        (["--game", "poker"], None, "poker"),
        (["--deal", "VMRY5-C1001"], None, "--deal: That code is mistyped"),
        (["--deal", "VMRY5-C1000", "--game", "party"], None, "not allowed with"),
        (["--rules", "poker"], None, "--rules: there are no rules called 'poker'"),
        (["--rules", "XVC-PQW-EZ5"], None, "XVC-PQW-EZ5 is mistyped"),
        (["--seed", "x"], None, "--seed"),
        (["--stick", ""], None, "empty"),
        (["--headless"], None, "needs --script"),
        ([], None, "display"),
        (["--script", "missing.txt"], None, "missing.txt"),
        (["--replay", "file"], None, "not a crash report"),
        ([], "state\npress banana", "line 2"),
        ([], "shot file/a.png", "cannot write the shot"),
        (["--stick", "file/stick"], "state", "file"),
    ],
)
def test_bad_input_gets_one_clear_line(deckhand, tmp_path, arguments, script, cause):
    (tmp_path / "file").write_text("not a folder", encoding="utf-8")
    done = deckhand(*arguments, script=script)
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert cause in line


def test_a_crash_leaves_the_save_a_plain_message_and_a_report_that_replays_it(deckhand):
    states(deckhand("--game", "president", script="wait 200"))
    script = "wait 400\n" + "press right\npress cross\n" * 3
    crashed = deckhand("--game", "president", script=script, program=("-c", FAULTY))
    assert crashed.returncode == 1
    (line,) = crashed.stderr.splitlines()
    assert "Your save is intact" in line
    assert deckhand("stick", "check").returncode == 0

    report = "stick/PSP/GAME/DECKHAND/CRASH.JSON"
    replayed = deckhand("--headless", "--replay", report, program=("-c", FAULTY))
    assert replayed.returncode == 1
    assert "planted at" in line
    assert replayed.stderr.partition("Your save")[0] == line.partition("Your save")[0]


@pytest.mark.parametrize("ending", ["terminate", "close the pipe"])
def test_a_headless_run_can_be_ended_and_saves(tmp_path, ending):
    (tmp_path / "long.txt").write_text("wait 300\nstate\n" * 9999, encoding="utf-8")
    command = [sys.executable, "-m", "deckhand", "--headless", "--game", "president"]
    with subprocess.Popen(
        [*command, "--stick", "stick", "--script", "long.txt"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(CART)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        try:
            process.stdout.readline()
            process.terminate() if ending == "terminate" else process.stdout.close()
            assert process.wait(timeout=60) == 0
        finally:
            process.kill()
        assert process.stderr.read() == b""
    assert [path.name for path in (tmp_path / "stick/PSP/SAVEDATA").iterdir()]


def test_solo_play_opens_no_socket_and_imports_nothing_of_link(tmp_path):
    script = tmp_path / "script.txt"
    script.write_text(
        "wait 400\npress start\nwait 5\npress start\npress circle\nwait 200\n", encoding="utf-8"
    )
    program = (
        "import sys\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event))\n"
        "from deckhand.cli import main\n"
        "main(sys.argv[1:])\n"
        "print([name for name in sys.modules if 'link' in name or 'aiohttp' in name])\n"
    )
    arguments = ["--headless", "--stick", tmp_path / "stick", "--script", script, "--game", "party"]
    ran = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, encoding="utf-8"
    )
    assert (ran.stdout, ran.stderr) == ("[]\n", "")
