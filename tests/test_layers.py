"""Imports flow one way, and one name means one class.

Every import statement counts, whether it is at the top, in a function or under TYPE_CHECKING.
"""

import ast
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "cart" / "deckhand"
SCREEN = ("pyxel", "deckhand.ui", "deckhand.scenes", "deckhand.app", "deckhand.gfx.text")
NETWORK = ("aiohttp", "ifaddr", "segno", "zeroconf")

# Top first. A part may import from its own layer and from those after it.
LAYERS = (
    {"__main__", "cli", "commands", "runner", "crash_report", "report_file", "crash_screen"},
    {"app", "routes", "scene_stack"},
    {"scenes"},
    {"ui"},
    {"save", "link", "web", "contest", "arena", "guard"},
    {"tour", "daily", "puzzles", "career"},
    {"president", "onetwo", "cards"},
    {"console", "gfx"},
    {"codec", "manifest", "slices", "words"},
)
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def read_package():
    """Each module's tree, by its name within the package."""
    return {
        ".".join(file.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): (
            ast.parse(file.read_text(encoding="utf-8"))
        )
        for file in sorted(PACKAGE.rglob("*.py"))
    }


CART = read_package()


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would slip past these checks"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def edges(modules):
    """(importer, imported) for each import within the package."""
    for module, tree in modules.items():
        for name in imports(tree):
            package, _, inner = name.partition(".")
            if package == "deckhand" and inner:
                yield module, inner if inner in modules else inner.rpartition(".")[0]


def upward(modules):
    def depth(module):
        return DEPTH[module.partition(".")[0]]

    return [(user, used) for user, used in edges(modules) if depth(used) < depth(user)]


def circle(modules):
    graph = defaultdict(set)
    for user, used in edges(modules):
        graph[user].add(used)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def namesakes(modules):
    homes = defaultdict(list)
    for module, tree in modules.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    return {name: found for name, found in homes.items() if len(found) > 1}


def offences(modules, part, banned):
    within = [module for module in modules if f"{module}.".startswith(f"{part}.")]
    assert within
    prefixes = tuple(f"{name}." for name in banned)
    found = ((module, name) for module in within for name in imports(modules[module]))
    return [(module, name) for module, name in found if f"{name}.".startswith(prefixes)]


def libraries(modules):
    named = {name.partition(".")[0] for tree in modules.values() for name in imports(tree)}
    return named - sys.stdlib_module_names


def test_every_part_has_a_layer():
    assert {module.partition(".")[0] for module in CART} - {"__init__"} == set(DEPTH)


def test_no_layer_imports_from_one_above():
    assert upward(CART) == []


def test_no_imports_go_round_in_a_circle():
    assert circle(CART) == []


def test_one_name_means_one_class():
    assert namesakes(CART) == {}


@pytest.mark.parametrize(
    "part", ["cards", "president", "onetwo", "save", "console.pad", "console.stick"]
)
def test_engines_the_pad_and_the_stick_know_no_screen_and_no_clock(part):
    assert offences(CART, part, (*SCREEN, "time", "threading")) == []


def test_the_console_knows_no_card_game():
    games = ("deckhand.cards", "deckhand.president", "deckhand.onetwo", "deckhand.scenes")
    assert offences(CART, "console", games) == []


def test_the_cart_needs_only_pyxel_and_the_standard_library():
    in_the_browser = {"js", "pyodide"}
    needed = {name: tree for name, tree in CART.items() if name != "arena.chart"}
    assert libraries(needed) - in_the_browser - set(NETWORK) == {"deckhand", "pyxel"}


@pytest.mark.parametrize("part", sorted(set(DEPTH) - {"web", "link", "commands"}))
def test_only_link_play_uses_the_network_libraries(part):
    assert offences(CART, part, NETWORK) == []


# The checks themselves, on a cart with one module spoiled


def spoiled(module, source):
    return CART | {module: ast.parse(source)}


@pytest.mark.parametrize(
    "source",
    [
        "import deckhand.app",
        "from deckhand import app",
        "if TYPE_CHECKING:\n    from deckhand.app import App",
        "def later():\n    from deckhand.app import App",
    ],
)
def test_an_import_of_the_app_is_caught_however_it_is_written(source):
    cart = spoiled("scenes.dialog", source)
    assert upward(cart) == [("scenes.dialog", "app")]
    assert "scenes.dialog" in circle(cart)


def test_a_circle_within_one_layer_is_caught():
    cart = spoiled("scenes.base", "from deckhand.scenes.scene import Scene")
    assert upward(cart) == []
    assert "scenes.base" in circle(cart)


def test_a_namesake_a_clock_and_a_library_are_caught():
    cart = spoiled("onetwo.rules", "import time, numpy\nclass Menu: ...")
    assert namesakes(cart) == {"Menu": ["onetwo.rules", "ui.menu"]}
    assert offences(cart, "onetwo", ["time"]) == [("onetwo.rules", "time")]
    assert "numpy" in libraries(cart)
