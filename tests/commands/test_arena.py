"""`deckhand arena`."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from deckhand.commands import arena as command
from deckhand.manifest import ROOT
from deckhand.president.replay_file import read_replay
from tests.own_bots import write_bots
from tools.arena.__main__ import main as make_arena


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Runs the arena in a folder of its own, and returns its exit status and all that it said."""
    monkeypatch.chdir(write_bots(tmp_path))

    def run(words, jobs=1, main=command.main):
        status = main([*shlex.split(words), "--jobs", str(jobs)])
        return status, "".join(capsys.readouterr())

    return run


def firsts(output):
    return [float(share) for share in re.findall(r"\| ([\d.]+)% \(", output)]


def test_make_arena_ranks_the_levels_and_charts_them(arena):
    status, output = arena("easy normal --games 30 --seed 0 --chart chart.png", main=make_arena)
    easy, normal = firsts(output)
    assert status == 0
    assert easy < normal
    assert Image.open("chart.png").width == 800


def test_without_matplotlib_only_the_chart_is_missing(arena, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    status, output = arena("easy --games 1 --chart chart.png")
    assert status == 0 and firsts(output) and "pip install matplotlib" in output


def test_the_number_of_cores_changes_no_result(arena):
    words = "mine:Plain --rules random --titles --against easy --games 12"
    one, two = (arena(words, jobs)[1] for jobs in (1, 2))
    assert firsts(one) == firsts(two) != []
    assert one.partition("The worst")[2] == two.partition("The worst")[2] != ""


def test_two_bots_are_compared_seed_by_seed(arena):
    output = arena("normal --baseline mine:Passive --games 20")[1]
    assert re.search(r"\| normal \| mine:Passive \| \+.* \| \+.* \| better \|", output)


def test_the_worst_losses_are_kept_in_place_of_the_last_runs(arena):
    arena("mine:Passive --games 12 --seed 50 --keep 8")
    Path("arena/notes.json").touch()
    output = arena("mine:Plain mine:Passive --games 12 --keep 3")[1]
    paths = [Path(path) for path in re.findall(r"deckhand --review (\S*Passive\S+)", output)]
    assert paths == sorted(Path("arena").glob("*Passive*")) and Path("arena/notes.json").exists()
    records = list(map(read_replay, paths))
    assert [record.people[record.seat].name for record in records] == ["Passive"] * 3
    left = [len(record.game().hand(record.seat)) for record in records]
    assert left == sorted(left, reverse=True) and left[-1]


def test_the_bot_in_the_manual_plays(arena):
    manual = (ROOT / "docs" / "your-bot.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    Path("thrifty.py").write_text(code, encoding="utf-8")
    status, output = arena("thrifty:Thrifty --games 24")
    assert status == 0
    assert firsts(output)[0] > 25


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("mine:Raiser", "return 1 / 0"),
        ("mine:Spinner --patience 0.3", "hung for 0.3 s in mine.py"),
        ("mine:Cheat", "illegal move '3 4"),
        ("mine:Miser --titles --rules president", "illegal gift"),
    ],
)
def test_a_faulty_bot_is_reported_with_its_seed(arena, words, complaint):
    status, output = arena(f"{words} --seed 41 --games 4", jobs=2)
    assert status == 1
    assert re.search(rf"{words.split()[0]}, in seat \d of .* with seed 41,", output)
    assert complaint in output


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("expert", "or module:Class"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("mine.py:Plain", "write mine:Plain"),
        ("collections:Counter", "no method choose"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_line(arena, name, complaint):
    status, output = arena(name)
    assert (status, output.count("\n")) == (1, 1)
    assert complaint in output
