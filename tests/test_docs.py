"""The examples in the docs run, and what the docs and the source cite exists."""

import ast
import re
from collections import Counter
from os.path import normpath
from pathlib import Path

import pytest

from deckhand.cli import parse
from deckhand.console.script import USAGE
from deckhand.president import Game, Rules
from tests.player import Player

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
SOURCES = [
    path
    for top in (
        "cart",
        "resources",
        "tools",
        "tests",
        ".ci",
        "Makefile",
        "pyxel.toml",
        "pyproject.toml",
    )
    for path in [ROOT / top, *(ROOT / top).rglob("*")]
    if "__pycache__" not in path.parts
]
# Not the project's paths: they belong to the reader, a build or the browser's runtime.
NOT_OURS = {"thrifty.py", "dist/web/", "wasm/", "pyxel.js", "pyodide.js"}


def blocks(language):
    found = [
        pytest.param(block, id=path.name)
        for path, text in PAGES.items()
        for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    ]
    assert found
    return found


def prose(text):
    return re.sub(r"^```.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)


def links(page):
    """The file and the anchor of each link or picture that stays within the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[page]))
    return [(Path(normpath(page.parent / file)) if file else page, at) for file, at in found]


def anchors(text):
    """As GitHub makes them from the headings. It numbers any that would be the same."""
    seen = Counter()
    for heading in re.findall(r"^#+ (.*)", prose(text), re.MULTILINE):
        anchor = re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def run_example(code):
    """Its names, and for each of its asserts whether that was reached."""
    tree = ast.parse(code)
    asserts = [node for node in ast.walk(tree) if isinstance(node, ast.Assert)]
    reached = [False] * len(asserts)
    for index, node in enumerate(asserts):
        note = ast.parse(f"_reached.__setitem__({index}, True)", mode="eval").body
        node.test = ast.BoolOp(ast.Or(), [note, node.test])
    names = {"__name__": "example", "_reached": reached}
    exec(compile(ast.fix_missing_locations(tree), "example", "exec"), names)
    return names, reached


@pytest.mark.parametrize("code", blocks("python"))
def test_a_python_example_proves_its_claims_or_defines_a_bot_that_plays(code):
    names, reached = run_example(code)
    bots = [names[name]() for name in re.findall(r"^class (\w+)", code, re.MULTILINE)]
    assert reached or bots
    assert all(reached)
    for bot in bots:
        game = Game.deal(Rules.classic(), seed=1)
        while game.turn is not None:
            game.play(bot.choose(game.view(game.turn)))


def test_the_script_example_plays_a_move(window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = PAGES[ROOT / "docs/command-line.md"]
    script = page.split("```text\n")[1].partition("```")[0]
    options = parse(script.splitlines()[0].split()[2:])
    player = Player(options.game, seed=options.seed).run(script)
    assert any(
        move.startswith("0:") for move in player.app.profile.matches["classic"].current.moves
    )
    assert (tmp_path / "hint.png").exists()
    assert all(f"`{step}" in page for step in USAGE)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_make_targets_exist(path):
    assert [file for file, _ in links(path) if not file.exists()] == []
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    targets = " ".join(re.findall(r"^(?:TOOLS :=|\.PHONY:)(.*)", makefile, re.MULTILINE)).split()
    assert set(re.findall(r"(?:`|^)make ([a-z-]+)", PAGES[path], re.MULTILINE)) <= set(targets)


def test_anchors_come_from_headings_and_not_from_comments():
    text = "# One-two's `Duel`\n```sh\n# a comment\n```\n## Daifugō, 6\n### Daifugō, 6\n"
    assert list(anchors(text)) == ["one-twos-duel", "daifugō-6", "daifugō-6-1"]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_anchor_names_a_heading(path):
    lost = [
        f"{file.name}#{anchor}"
        for file, anchor in links(path)
        if anchor and anchor not in anchors(PAGES.get(file, ""))
    ]
    assert lost == []


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links(ROOT / "README.md")}
    assert sorted(set((ROOT / "docs").rglob("*.md")) - linked) == []


def test_every_picture_is_used():
    pictures = set((ROOT / "docs/pictures").glob("[!.]*"))
    assert pictures
    assert sorted(pictures - {file for page in PAGES for file, _ in links(page)}) == []


def test_every_page_that_the_source_cites_exists():
    cited = {
        (path.name, page.decode())
        for path in SOURCES
        if path.is_file()
        for page in re.findall(rb"docs/[\w-]+\.md", path.read_bytes())
    }
    assert cited
    assert [(source, page) for source, page in cited if not (ROOT / page).exists()] == []


def test_every_source_path_that_the_docs_cite_exists():
    """A page may leave off the start of a path."""
    known = [f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in SOURCES]
    cited = {
        (page.name, path)
        for page, text in PAGES.items()
        for path in re.findall(r"`([a-z][\w/-]*(?:/|\.(?:py|js|css|toml)))`", text)
        if path not in NOT_OURS
    }
    assert cited
    lost = [each for each in cited if not any(path.endswith(f"/{each[1]}") for path in known)]
    assert lost == []
