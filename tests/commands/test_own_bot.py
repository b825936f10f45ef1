"""`deckhand --bot` and `--review`, as processes of their own."""

import json
import re
import shlex

import pytest

from tests.own_bots import write_bots
from tests.test_cli import deckhand, states  # noqa: F401  (a fixture)

pytestmark = pytest.mark.usefixtures("here")
REPORT = "stick/PSP/GAME/DECKHAND/CRASH.JSON"

# The real command, with a bot that is not waited for, as in a window, and a fault of our own.
CRASHING = """
from deckhand.cli import main
from deckhand.guard.process import BotProcess
from deckhand.scenes.president.table import TableScene

def update(table, sound=TableScene.update):
    sound(table)
    game = table.sitting.public.game
    assert not game or len(game.events) < 12, f"planted at {table.age}, {game.counts}"

def start(process, name, patience, blocks, sound=BotProcess.__init__):
    sound(process, name, patience, False)

TableScene.update, BotProcess.__init__ = update, start
main()
"""


@pytest.fixture
def here(tmp_path):
    return write_bots(tmp_path)


@pytest.fixture
def run(deckhand):  # noqa: F811
    return lambda words, **options: deckhand(*shlex.split(words), **options)


def names(state):
    return [seat["name"] for seat in state["seats"]]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_sits_among_the_opponents_and_the_stick_is_left_as_it_was(run, here):
    own, *_ = states(run("--game president --seed 3", script="wait 300\nstate"))
    before = contents(here / "stick")
    script = "wait 300\nstate\npress select\n" + "press triangle\nwait 60\npress circle\n" * 9
    with_bot, *_ = states(run("--bot mine:Plain --seed 4", script=script))
    assert names(with_bot) == ["Player", "Plain", "Rook", "Pip"]
    assert with_bot["heading"].startswith("Unsaved game 1") and with_bot["hand"] != own["hand"]
    assert contents(here / "stick") == before
    (again,) = states(run("--game president", script="wait 300\nstate"))
    assert (names(again), again["hand"]) == (names(own), own["hand"])


def test_a_demo_watches_it_and_a_seed_fixes_the_game_however_slowly_it_thinks(run, here):
    words, script = "--demo --rules daifugo --seed 5 --bot mine:", "wait 700\nstate"
    (quick,), (slow,) = (states(run(words + bot, script=script)) for bot in ("Plain", "Slow"))
    assert names(quick)[quick["seat"]] == "Plain" and len(quick["hand"]) < 13
    assert (quick["hand"], quick["table"]) == (slow["hand"], slow["table"])
    assert not (here / "stick").exists()


def test_a_fault_is_told_on_the_screen_and_the_terminal_and_play_goes_on(run):
    script = "wait 700\nstate\npress cross\nwait 300\nstate"
    done = run("--bot mine:Spinner --patience 0.2 --demo --seed 1", script="wait 20\nstate\n" * 60)
    assert done.returncode == 0
    assert re.search(r"while True.*\ndeckhand: mine:Spinner hung for 0.2 s", done.stderr)
    shown = list(map(json.loads, done.stdout.splitlines()))
    assert any("Spinner hung for 0.2 s in mine.py" in state.get("text", "") for state in shown)
    assert names(shown[-1])[0] == "Stand-in" and len(shown[-1]["hand"]) < 29

    done = run("--bot typo:Bot --seed 1", script=script)
    told, table = map(json.loads, done.stdout.splitlines())
    assert "SyntaxError" in told["text"] and table["waiting_for"]


def test_a_crash_report_replays_without_the_bots_code(run, here):
    words = "--bot mine:Slow --demo --headless --seed 2"
    crashed = run(words, program=("-c", CRASHING))
    (here / "mine.py").unlink()
    replayed = run(f"--headless --replay {REPORT}", program=("-c", CRASHING))
    assert "planted at" in crashed.stderr
    assert replayed.stderr.partition("Your save")[0] == crashed.stderr.partition("Your save")[0]


def test_the_command_that_the_arena_prints_opens_the_loss(run, here, monkeypatch, capsys):
    from deckhand.commands import arena

    monkeypatch.chdir(here)
    monkeypatch.setattr(arena, "find_spec", lambda name: None)
    arena.main(shlex.split("mine:Passive --rules random --titles --games 3 --jobs 1"))
    command = re.search(r"deckhand (--review \S+)", capsys.readouterr().out)[1]
    replay, title = states(run(command, script="wait 5\nstate\npress square\nstate"))
    assert (replay["scene"], title["scene"]) == ("replay", "title") and replay["moves"]
    assert not (here / "stick").exists()


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--bot nowhere:Bot", "No module named 'nowhere'"),
        ("--bot ''", "module:Class"),
        ("--bot easy --game onetwo", "plays President"),
        ("--bot easy --patience nan", "give seconds"),
        ("--review mine.py", "not a replay"),
        ("--review nothing.json", "cannot read"),
    ],
)
def test_bad_input_gets_one_line(run, words, complaint):
    done = run(words, script="state")
    assert done.returncode and not done.stdout
    assert done.stderr.count("\n") == 1 and complaint in done.stderr
