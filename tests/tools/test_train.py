from random import Random

import numpy as np
import pytest

from deckhand.president.bots import heuristics, layout
from deckhand.president.bots.features import features
from deckhand.president.bots.network import ONE, Network, weights_path
from tools.train import recipes, weights
from tools.train.deals import random_game


@pytest.mark.parametrize("preset", ["classic", "party"])
def test_the_trainers_network_answers_as_the_carts_does(preset):
    path, random = weights_path(f"{preset}-master"), Random(1)
    model, network = weights.load(path), Network(path)
    width = len(layout.feature_steps(model.rivals, reads_habits=True))
    game = random_game(preset, random)
    while not game.over:
        counts = features(game, model.rivals)
        padded = np.array([counts + [0] * (width - len(counts))])
        answers = np.array(network.answers(counts)) / ONE**2
        assert answers == pytest.approx(model.forward(padded)[-1][0], abs=0.15)
        game.play(random.choice(game.options()))


def test_a_little_training_beats_chance_and_survives_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(recipes, "BATCH", 250)
    *_, model = recipes.train(recipes.RECIPES["classic-sparring"]._replace(batches=20, rate=0.01))
    weights.save(model, tmp_path / "net.json")
    learned = weights.load(tmp_path / "net.json")
    assert recipes.first_places(learned, heuristics.greedy_play, "classic") > 0.35
    assert len(Network(tmp_path / "net.json").answers([0])) == layout.ANSWERS
