import re

import pytest
from PIL import Image

from deckhand.manifest import ROOT
from tools.arena.__main__ import main
from tools.arena.shares import Share


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Runs the arena in a folder of its own, and returns its exit status and all that it said."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def run(*words, jobs=1):
        status = main([*words, "--jobs", str(jobs), "--chart", "chart.png"])
        return status, "".join(capsys.readouterr())

    return run


def firsts(output):
    return [float(share) for share in re.findall(r"\| ([\d.]+)% \(", output)]


def test_wilsons_interval():
    assert str(Share(81, 263)) == "30.8% (25.5 to 36.6)"
    assert str(Share(0, 20)) == "0.0% (0.0 to 16.1)"


def test_the_levels_rank_in_order_and_are_charted(arena, tmp_path):
    status, output = arena("easy", "normal", "hard", "--games", "30", "--seed", "0")
    easy, normal, hard = firsts(output)
    assert status == 0
    assert easy < normal < hard
    assert Image.open(tmp_path / "chart.png").width == 800


def test_the_number_of_cores_changes_no_result(arena):
    words = ("normal", "--rules", "party 5 circle", "--against", "easy", "--games", "20")
    assert firsts(arena(*words)[1]) == firsts(arena(*words, jobs=2)[1]) != []


def test_the_bot_in_the_manual_plays(arena, tmp_path):
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (tmp_path / "thrifty.py").write_text(code)
    status, output = arena("thrifty:Thrifty", "--games", "24")
    assert status == 0
    assert firsts(output)[0] > 25


@pytest.mark.parametrize(
    ("name", "body", "complaint"),
    [
        ("raiser", "return 1 / 0", "ZeroDivisionError"),
        ("quitter", "raise SystemExit", "SystemExit"),
        ("cheat", "return 'X X'", "illegal move 'X X'"),
        ("silent", "pass", "illegal move None"),
    ],
)
def test_a_faulty_bot_is_reported_with_its_seed(arena, tmp_path, name, body, complaint):
    (tmp_path / f"{name}.py").write_text(
        f"class Bot:\n    def choose(self, view):\n        {body}\n"
    )
    status, output = arena(f"{name}:Bot", "--seed", "41", "--games", "4", jobs=2)
    assert status == 1
    assert f"{name}:Bot, in seat 1 of classic with seed 41," in output
    assert complaint in output


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("expert", "or module:Class"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("collections:Counter", "no method choose"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(arena, name, complaint):
    status, output = arena(name)
    assert status == 1
    assert complaint in output
