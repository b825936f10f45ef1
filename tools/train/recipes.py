"""How each of the shipped networks is made."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from deckhand.manifest import ROOT
from deckhand.president.bots import LEVELS
from deckhand.president.bots.network import weights_path
from tools.train import thumb, weights
from tools.train.model import Model
from tools.train.selfplay import Player, improve, play_out, prizes
from tools.train.tables import Tables

SEED = 1
BATCH = 2048
CURIOSITY = 0.03


class Recipe(NamedTuple):
    party: bool
    reads_habits: bool
    hidden: tuple[int, ...]
    batches: int
    rate: float
    self_play: float
    # The share of games against a table of each: a rule of thumb, or a network made earlier.
    opponents: dict[str, float]
    start_from: str | None = None


# In the order in which they are made. The first two are only steps towards the Classic master.
RECIPES = {
    "classic-sparring": Recipe(False, False, (16,), 60, 0.004, 0.2, {"greedy": 0.8}),
    "classic-apprentice": Recipe(
        False, True, (128, 64), 800, 0.0015, 0.2, {"greedy": 0.4, "classic-sparring": 0.4}
    ),
    "classic-hard": Recipe(False, False, (16,), 130, 0.005, 0.15, {"greedy": 0.2, "normal": 0.65}),
    "classic-master": Recipe(
        *(False, True, (128, 64), 250, 0.0008, 0.15),
        {"greedy": 0.15, "normal": 0.25, "classic-hard": 0.45},
        start_from="classic-apprentice",
    ),
    "party-hard": Recipe(True, False, (8,), 36, 0.004, 0.1, {"greedy": 0.3, "normal": 0.6}),
    "party-master": Recipe(
        True, True, (96, 48), 400, 0.0012, 0.3, {"normal": 0.1, "party-hard": 0.6}
    ),
}
RULES_OF_THUMB = {"greedy": thumb.greedy, "normal": thumb.sensible}


def path_of(name: str) -> Path:
    shipped = name.endswith(LEVELS)
    return weights_path(name) if shipped else ROOT / "build" / "training" / f"{name}.json"


def opponent(name: str) -> Player:
    return RULES_OF_THUMB.get(name) or weights.load(path_of(name))


def train(recipe: Recipe) -> Iterator[Model]:
    """Yields the model after each batch of games."""
    rng = np.random.default_rng(SEED)
    model = Model(5 if recipe.party else 3, recipe.reads_habits, recipe.hidden, rng)
    if recipe.start_from:
        model = weights.load(path_of(recipe.start_from))
    players = [model, *map(opponent, recipe.opponents)]
    for done in range(recipe.batches):
        tables = Tables(recipe.party, BATCH, rng)
        company = rng.choice(len(players), BATCH, p=[recipe.self_play, *recipe.opponents.values()])
        seating = np.repeat(company[:, None], tables.seats, 1)
        seating[np.arange(BATCH), rng.integers(0, tables.players)] = 0
        history = play_out(tables, players, seating, rng)
        to_go = 1 - done / recipe.batches
        improve(model, history, prizes(tables), recipe.rate * to_go, CURIOSITY * to_go, rng)
        yield model


def first_places(model: Model, rival: Player, party: bool) -> float:
    """A quick look at progress, on training deals. The arena gives the real figures."""
    tables = Tables(party, BATCH, np.random.default_rng(SEED))
    seating = np.ones((BATCH, tables.seats), int)
    seating[:, 0] = 0
    play_out(tables, [model, rival], seating, None)
    return float((tables.places[:, 0] == 0).mean())
