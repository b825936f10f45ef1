"""How each network is made."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.train import weights
from tools.train.lessons import Foreseeing, Lesson, Playing
from tools.train.model import Build, Model
from tools.train.native import BUILT
from tools.train.school import School
from tools.train.syllabus import Syllabus
from tools.train.tables import SPARRING

SMALL = Build(reads_habits=False, wide=32, narrow=16, play=32, verdict=8)
LARGE = Build(reads_habits=True, wide=256, narrow=128, play=64, verdict=32)
EVERY_KIND = {
    **{"classic": 4, "party": 4, "president": 2, "daifugo": 3, "contest": 6},
    **{"house": 3, "random": 2},
}


class Recipe(NamedTuple):
    build: Build
    batches: int
    rate: float
    curiosity: tuple[float, float]  # at the start, and at the end
    kinds: dict[str, int]  # shares of the games: see `syllabus.rules_of`
    company: dict[str, int]  # likewise: "self", a sparring partner, or a network made earlier
    start_from: str | None = None
    foresees: bool = False  # it learns what comes of the moves of `start_from`, and not to play


SPARRING_MIX = {"greedy": 3, "sensible": 3, "tidy": 2, "careless": 1}
# A game against itself teaches every seat, so a small share of the games is half of the lesson.
FINISHING = {"self": 6, "hard": 14, **SPARRING_MIX}
AT_CLASSIC = FINISHING | {"self": 3, "greedy": 4, "hard": 18}
CURIOUS, SETTLING, SURE = (0.05, 0.02), (0.025, 0.003), (0.012, 0.002)

# In the order in which they are made. The apprentice and the journeyman are steps on the way.
RECIPES = {
    "hard": Recipe(
        SMALL, 110, 0.004, SETTLING, EVERY_KIND | {"classic": 14}, {"greedy": 1, "sensible": 3}
    ),
    "apprentice": Recipe(LARGE, 600, 0.0015, CURIOUS, EVERY_KIND, {"self": 9, **SPARRING_MIX}),
    "journeyman": Recipe(LARGE, 380, 0.001, SETTLING, {"classic": 1}, AT_CLASSIC, "apprentice"),
    "master-classic": Recipe(LARGE, 500, 0.0007, SURE, {"classic": 1}, AT_CLASSIC, "journeyman"),
    "master-party": Recipe(LARGE, 350, 0.001, SETTLING, {"party": 1}, FINISHING, "apprentice"),
    "master": Recipe(
        *(LARGE, 550, 0.001, SETTLING, EVERY_KIND | {"classic": 1, "party": 1, "president": 3}),
        company=FINISHING | {"self": 12, "hard": 9},
        start_from="apprentice",
    ),
    "coach": Recipe(
        *(LARGE, 220, 0.0007, (0, 0), EVERY_KIND | {"classic": 5, "contest": 3}),
        company={"self": 4, "hard": 4, "sensible": 4, "greedy": 1},
        start_from="master",
        foresees=True,
    ),
}
UNSHIPPED = ("apprentice", "journeyman")


def kept_path(name: str) -> Path:
    return BUILT / f"{name}.npz"


def trained(name: str) -> Model:
    model = Model(RECIPES[name].build, np.random.default_rng(0))
    weights.restore(model, kept_path(name))
    return model


def syllabus_of(name: str, company: dict[str, int]) -> tuple[Syllabus, list[Model]]:
    """With the networks among the company, in the order of their numbers as players."""
    rivals = [other for other in company if other in RECIPES]
    players = [*SPARRING, "self", *rivals]
    shares = {players.index(player): share for player, share in company.items()}
    return Syllabus(RECIPES[name].kinds, shares, _seed(name)), list(map(trained, rivals))


def train(name: str) -> Iterator[Model]:
    """Yields the model after each batch of games."""
    recipe = RECIPES[name]
    if recipe.start_from:
        model = trained(recipe.start_from)
    else:
        model = Model(recipe.build, np.random.default_rng(_seed(name)))
    lesson: Lesson = Playing(model, recipe.curiosity)
    if recipe.foresees and recipe.start_from:
        model.score.weights[:] = 0
        lesson = Foreseeing(model, trained(recipe.start_from))
    school = School(model, lesson, *syllabus_of(name, recipe.company))
    for _ in school.train(recipe.batches, recipe.rate, _seed(name)):
        yield model


def _seed(name: str) -> int:
    return sum(name.encode())
