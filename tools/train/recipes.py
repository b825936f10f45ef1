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
from tools.train.tables import LEARNER, SPARRING

SMALL = Build(reads_habits=False, wide=64, narrow=32, play=32, verdict=16)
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
# In the order in which they are made.
RECIPES = {
    "apprentice": Recipe(LARGE, 400, 0.0015, (0.05, 0.02), EVERY_KIND, {"self": 9, **SPARRING_MIX}),
}


def kept_path(name: str) -> Path:
    return BUILT / f"{name}.npz"


def trained(name: str) -> Model:
    model = Model(RECIPES[name].build, np.random.default_rng(0))
    weights.restore(model, kept_path(name))
    return model


def train(name: str) -> Iterator[Model]:
    """Yields the model after each batch of games."""
    recipe, seed = RECIPES[name], sum(name.encode())
    if recipe.start_from:
        model = trained(recipe.start_from)
    else:
        model = Model(recipe.build, np.random.default_rng(seed))
    rivals = [other for other in recipe.company if other in RECIPES]
    players = [*SPARRING, "self", *rivals]
    assert players[LEARNER] == "self"
    company = {players.index(player): share for player, share in recipe.company.items()}
    syllabus = Syllabus(recipe.kinds, company, seed)
    lesson: Lesson = Playing(model, recipe.curiosity)
    if recipe.foresees and recipe.start_from:
        model.score.weights[:] = 0
        lesson = Foreseeing(model, trained(recipe.start_from))
    school = School(model, lesson, syllabus, list(map(trained, rivals)))
    for _ in school.train(recipe.batches, recipe.rate, seed):
        yield model
