"""How each of the shipped networks is made."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from deckhand.manifest import ROOT
from deckhand.president.bots import LEVELS, heuristics
from deckhand.president.bots.network import weights_path
from tools.train import weights
from tools.train.deals import random_game
from tools.train.model import Model
from tools.train.selfplay import Player, improve, play_out, prizes

SEED = 1
BATCH = 2048
CURIOSITY = 0.03


class Recipe(NamedTuple):
    preset: str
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
    "classic-sparring": Recipe("classic", False, (16,), 60, 0.004, 0.2, {"greedy": 0.8}),
    "classic-apprentice": Recipe(
        "classic", True, (128, 64), 800, 0.0015, 0.2, {"greedy": 0.4, "classic-sparring": 0.4}
    ),
    "classic-hard": Recipe(
        "classic", False, (16,), 130, 0.005, 0.15, {"greedy": 0.2, "normal": 0.65}
    ),
    "classic-master": Recipe(
        *("classic", True, (128, 64), 250, 0.0008, 0.15),
        {"greedy": 0.15, "normal": 0.25, "classic-hard": 0.45},
        start_from="classic-apprentice",
    ),
    "party-hard": Recipe("party", False, (8,), 36, 0.004, 0.1, {"greedy": 0.3, "normal": 0.6}),
    "party-master": Recipe(
        "party", True, (96, 48), 400, 0.0012, 0.3, {"normal": 0.1, "party-hard": 0.6}
    ),
}
RULES_OF_THUMB = {"greedy": heuristics.greedy_play, "normal": heuristics.sensible_play}


def path_of(name: str) -> Path:
    shipped = name.endswith(LEVELS)
    return weights_path(name) if shipped else ROOT / "build" / "training" / f"{name}.json"


def opponent(name: str) -> Player:
    return RULES_OF_THUMB.get(name) or weights.load(path_of(name))


def train(recipe: Recipe) -> Iterator[Model]:
    """Yields the model after each batch of games."""
    rng, random = np.random.default_rng(SEED), Random(SEED)
    model = Model(5 if recipe.preset == "party" else 3, recipe.reads_habits, recipe.hidden, rng)
    if recipe.start_from:
        model = weights.load(path_of(recipe.start_from))
    players = [model, *map(opponent, recipe.opponents)]
    for done in range(recipe.batches):
        games = [random_game(recipe.preset, random) for _ in range(BATCH)]
        company = rng.choice(len(players), BATCH, p=[recipe.self_play, *recipe.opponents.values()])
        seating = [
            _seats(game.rules.players, rival, random)
            for game, rival in zip(games, company, strict=True)
        ]
        history = play_out(games, players, seating, rng)
        to_go = 1 - done / recipe.batches
        improve(model, history, prizes(games), recipe.rate * to_go, CURIOSITY * to_go, rng)
        yield model


def first_places(model: Model, rival: Player, preset: str) -> float:
    """A quick look at progress, on training deals. The arena gives the real figures."""
    random = Random(SEED)
    games = [random_game(preset, random) for _ in range(BATCH)]
    seating = [_seats(game.rules.players, 1, random) for game in games]
    play_out(games, [model, rival], seating, None)
    winners = (seats[game.standings[0]] for game, seats in zip(games, seating, strict=True))
    return sum(winner == 0 for winner in winners) / BATCH


def _seats(players: int, rival: int, random: Random) -> list[int]:
    """The learner, who is player 0, in one seat, and the rival in the others."""
    own = random.randrange(players)
    return [0 if seat == own else rival for seat in range(players)]
