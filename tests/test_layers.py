"""Imports flow one way."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "cart" / "deckhand"
SCREEN = ("pyxel", "deckhand.ui", "deckhand.scenes", "deckhand.app", "deckhand.gfx.text")


def imports(part):
    """(file, module) for every import at or below a path in the package."""
    root = PACKAGE / part
    files = [root] if root.is_file() else sorted(root.rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file.name, f"{node.module}.{alias.name}") for alias in node.names)


def offences(part, banned):
    prefixes = tuple(f"{name}." for name in banned)
    return [found for found in imports(part) if f"{found[1]}.".startswith(prefixes)]


@pytest.mark.parametrize(
    "part", ["cards.py", "president", "onetwo", "save", "console/pad.py", "console/stick"]
)
def test_engines_the_pad_and_the_stick_know_no_screen_and_no_clock(part):
    assert offences(part, (*SCREEN, "time", "threading")) == []


def test_the_console_knows_no_card_game():
    games = ("deckhand.cards", "deckhand.president", "deckhand.onetwo", "deckhand.scenes")
    assert offences("console", games) == []


def test_the_cart_needs_only_pyxel_and_the_standard_library():
    in_the_browser = {"js", "pyodide"}
    outside = {module.partition(".")[0] for _, module in imports(".")} - sys.stdlib_module_names
    assert outside - in_the_browser == {"deckhand", "pyxel"}
