"""Trains the named networks, or all of them, into resources/bots/."""

import argparse
import time

from tqdm import tqdm

from deckhand.president.bots.network import weights_path
from tools.train import native, weights
from tools.train.recipes import RECIPES, UNSHIPPED, kept_path, syllabus_of, train
from tools.train.school import GAMES_A_BATCH, examine

EXAM_GAMES = 4000


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(RECIPES))
    names = parser.parse_args(argv).names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no network is called {unknown[0]!r}: choose from {', '.join(RECIPES)}")
    for number, name in enumerate(names):
        for needed in (RECIPES[name].start_from, *RECIPES[name].company):
            if (
                needed in RECIPES
                and needed not in names[:number]
                and not kept_path(needed).exists()
            ):
                parser.error(f"{name} needs {needed}: train that first")
    if not native.has_compiler():
        parser.error(f"there is no C compiler {native.COMPILER[0]!r}: install one, or set CC")
    for name in names:
        print(f"{name}: {make(name)}", flush=True)


def make(name: str) -> str:
    """Nothing is written until it is done. Returns a line of report."""
    recipe, started = RECIPES[name], time.monotonic()
    *_, model = tqdm(train(name), name, recipe.batches, leave=False, unit="batch", disable=None)
    weights.keep(model, kept_path(name))
    if name not in UNSHIPPED:
        weights.ship(model, weights_path(name))
    minutes = (time.monotonic() - started) / 60
    report = f"{recipe.batches * GAMES_A_BATCH:,} games in {minutes:.1f} minutes"
    if recipe.foresees:
        return report
    score = examine(model, *syllabus_of(name, {"sensible": 1}), EXAM_GAMES).mean()
    return f"{report}; it scores {score:.1%} against a sensible sparring partner"


if __name__ == "__main__":
    main()
