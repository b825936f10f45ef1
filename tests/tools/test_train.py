"""The trainer has its own, batched, copy of the rules and senses. It must match the cart's."""

import numpy as np
import pytest

from deckhand.president.bots import layout, senses
from deckhand.president.bots.network import ONE, Network, weights_path
from deckhand.president.bots.position import Play, Position, Variant
from deckhand.president.bots.thumb import sensible_play
from tools.train import recipes, thumb, weights
from tools.train import senses as batched
from tools.train.tables import Tables

ONLY = np.array([0])


def position_of(tables):
    players = tables.players[0]
    variant = Variant(tables.party, bool(tables.circle[0]), bool(tables.social[0]))
    position = Position(variant, tables.hands[0, :players].tolist(), int(tables.turn[0]))
    position.habits = tables.habits[0, :players].tolist()
    return position


@pytest.mark.parametrize("party", [False, True])
def test_the_trainer_plays_senses_and_answers_as_the_cart_does(party):
    path = weights_path("party-master" if party else "classic-master")
    model, network = weights.load(path), Network(path)
    for seed in range(7 if party else 2):
        rng = np.random.default_rng(seed)
        tables = Tables(party, 1, rng)
        position = position_of(tables)
        while position.holders > 1:
            choice, plays = batched.options(tables, ONLY), position.options()
            assert [Play(*play) for play in zip(*choice.plays, strict=True)] == plays
            found = batched.traits(tables, ONLY, choice).tolist()
            found = [tuple(each for each in row if each != batched.NO_TRAIT) for row in found]
            assert found == senses.traits(position, plays)
            sensed, counts = batched.senses(tables, ONLY), senses.senses(position, model.rivals)
            assert np.trim_zeros(sensed[0], "b").tolist() == np.trim_zeros(counts, "b")
            answers = np.array(network.answers(counts)) / ONE**2
            assert answers == pytest.approx(model.forward(sensed)[-1][0], abs=0.15)
            assert plays[thumb.sensible(tables, ONLY, choice).argmin()] == sensible_play(position)
            pick = rng.integers(len(plays))
            position.play(plays[pick])
            tables.play(ONLY, choice.plays.take([pick]))
        assert tables.places[0, position.standings].tolist() == list(range(len(position.sizes) - 1))


def test_a_little_training_beats_chance_and_survives_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(recipes, "BATCH", 250)
    *_, model = recipes.train(recipes.RECIPES["classic-sparring"]._replace(batches=20, rate=0.01))
    weights.save(model, tmp_path / "net.json")
    assert (
        recipes.first_places(weights.load(tmp_path / "net.json"), thumb.greedy, party=False) > 0.35
    )
    assert len(Network(tmp_path / "net.json").answers([0])) == layout.ANSWERS
