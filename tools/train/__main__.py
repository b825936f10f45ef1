"""Retrains the named networks, or all of them, into resources/bots/."""

import argparse

from tqdm import tqdm

from tools.train import weights
from tools.train.recipes import RECIPES, first_places, opponent, path_of, train

REPORT_EVERY = 50


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(RECIPES))
    names = parser.parse_args().names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no network is called {unknown[0]!r}: choose from {', '.join(RECIPES)}")
    for name in names:
        recipe = RECIPES[name]
        for needed in (recipe.start_from, *recipe.opponents):
            if needed and needed in RECIPES and not path_of(needed).exists():
                parser.error(f"{name} needs {needed}: train that first")
        batches = tqdm(train(recipe), name, recipe.batches, unit="batch", disable=None)
        for done, model in enumerate(batches, 1):
            if done % REPORT_EVERY == 0 or done == recipe.batches:
                weights.save(model, path_of(name))
                shares = (
                    f"{first_places(model, opponent(rival), recipe.preset):.1%} against {rival}"
                    for rival in recipe.opponents
                )
                tqdm.write(f"{name}, batch {done}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
