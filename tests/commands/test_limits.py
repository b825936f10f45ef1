"""Endless files, endless arguments, and names that are not text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from deckhand import cli
from deckhand.commands.restart import launch_as_text
from deckhand.commands.terminal import LONGEST_LINE, complain, one_line
from tests.test_cli import CART

LONG = "\x1b[2J\n" + "x" * 100_000
LATIN = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else ""
any_bytes = pytest.mark.skipif(not LATIN, reason="only Linux lets a name hold any bytes")


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        cli.main(arguments)
    assert stopped.value.code
    (line,) = capsys.readouterr().err.splitlines()
    assert line.isprintable()
    assert len(line) <= LONGEST_LINE
    return line


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs a file with no end")
@pytest.mark.parametrize(("option", "size"), [("--script", 16), ("--replay", 128), ("--review", 1)])
def test_an_endless_file_is_refused_with_its_limit(capsys, tmp_path, option, size):
    line = refusal(capsys, "--stick", str(tmp_path), option, "/dev/zero")
    assert line.endswith(f"has at most {size} MiB")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("LONG", "unrecognized arguments"),
        ("--game LONG", "choose from"),
        ("--seed LONG", "--seed"),
        ("--rules LONG", "--rules"),
        ("--script LONG", "cannot read the script"),
        ("--stick LONG", "memory stick"),
        ("--demo --bot LONG", "module:Class"),
        ("arena LONG", "module:Class"),
        ("bot easy --join LONG", "--join"),
        ("host --table LONG", "--table"),
        ("skin check LONG --stick .", "There is no skin"),
        ("stick LONG", "choose from"),
    ],
)
def test_no_error_echoes_a_long_argument_or_its_control_characters(capsys, words, cause):
    assert cause in refusal(capsys, *(LONG if word == "LONG" else word for word in words.split()))


@pytest.mark.parametrize("line", ["x" * 10**6, "tap " + "x " * 10**6], ids=["word", "words"])
def test_a_long_line_keeps_its_number_and_its_advice(capsys, tmp_path, line):
    (tmp_path / "script").write_text(f"state\n{line}", encoding="utf-8")
    said = refusal(capsys, "--script", str(tmp_path / "script"))
    assert "line 2: no " in said
    assert said.endswith(("stall", "say good game"))


def test_a_number_too_long_to_read_is_said_plainly(capsys):
    assert refusal(capsys, "--rules", "party " + "9" * 5000).endswith(": a number is far too long")


def test_a_trace_is_cut_too_and_plain_words_are_left_alone(capsys):
    complain("Zoë's “evening”", trace="first\n" + f"{'x' * 1000}\n" * 1000 + "last")
    said = capsys.readouterr().err
    assert (said[:6], said[-21:], len(said) < 30_000) == (
        "first\n",
        "last\nZoë's “evening”\n",
        True,
    )
    assert one_line("caf\udce9") == r"caf\xe9"


@any_bytes
@pytest.mark.parametrize("place", ["argument", "folder", "home"])
def test_a_path_may_hold_any_bytes(tmp_path, place):
    odd = tmp_path / LATIN
    odd.mkdir()
    environment = os.environ | {"PYTHONPATH": str(CART), "PYTHONIOENCODING": "ascii:strict"}
    stick = {"argument": ["--stick", odd], "folder": ["--stick", "."], "home": []}[place]
    (tmp_path / "script").write_text("wait 200\nshot shot.png", encoding="utf-8")
    folder = odd if place == "folder" else tmp_path
    for words in (
        ["--headless", "--game=party", "--script", tmp_path / "script"],
        ["stick", "check"],
    ):
        done = subprocess.run(
            [sys.executable, "-m", "deckhand", *words, *stick],
            cwd=folder,
            env=environment | {"HOME": str(odd), "XDG_DATA_HOME": ""},
            capture_output=True,
        )
        assert (done.returncode, done.stderr) == (0, b"")
    assert (folder / "shot.png").exists()
    assert list(odd.rglob("PARAM.SFO"))


@any_bytes
def test_pyxel_can_still_restart_such_a_command(tmp_path, monkeypatch):
    (tmp_path / LATIN).mkdir()
    monkeypatch.chdir(tmp_path / LATIN)
    real = [sys.executable, "-c", "import sys; open(sys.argv[1], 'xb')", LATIN]
    monkeypatch.setattr(sys, "orig_argv", real)
    with launch_as_text():
        shown = " ".join([*sys.orig_argv, str(Path.cwd())])
        subprocess.run(sys.orig_argv, check=True)
    assert LATIN not in shown
    assert (tmp_path / LATIN / LATIN).exists()
    assert sys.orig_argv is real


@any_bytes
def test_a_deleted_folder_is_not_blamed_on_the_display(capsys, tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert "current folder has been deleted" in refusal(capsys, "--demo")
