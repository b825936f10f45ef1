"""The examples in the docs run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

from deckhand.cli import parse
from deckhand.console.script import USAGE
from tests.player import Player

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(language):
    found = [
        pytest.param(block, id=path.name)
        for path, text in PAGES.items()
        for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    ]
    assert found
    return found


@pytest.mark.parametrize("code", blocks("python"))
def test_a_python_example_runs(code):
    names = {}
    exec(code, names)
    assert len(names) > 1


def test_the_script_example_plays_a_move(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = PAGES[ROOT / "docs/command-line.md"]
    script = page.split("```text\n")[1].partition("```")[0]
    options = parse(script.splitlines()[0].split()[2:])
    player = Player(options.game, seed=options.seed).run(script)
    assert any(move.startswith("0:") for move in player.app.scene.record.moves)
    assert (tmp_path / "hint.png").exists()
    assert all(f"`{step}" in page for step in USAGE)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_make_targets_exist(path):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[path]):
        assert (path.parent / target).exists(), target
    makefile = (ROOT / "Makefile").read_text()
    targets = " ".join(re.findall(r"^(?:TOOLS :=|\.PHONY:)(.*)", makefile, re.MULTILINE)).split()
    assert set(re.findall(r"(?:`|^)make ([a-z-]+)", PAGES[path], re.MULTILINE)) <= set(targets)
