import numpy as np
import pytest

from deckhand.president.bots.network import WHOLE, Network, weights_path
from deckhand.president.bots.outlook import MAGNIFIED, NO_PLAY
from tools.train import __main__ as command
from tools.train import native, recipes, school, weights
from tools.train.lessons import Foreseeing, Playing
from tools.train.model import Model
from tools.train.recipes import LARGE, RECIPES, SMALL, UNSHIPPED
from tools.train.syllabus import Syllabus
from tools.train.tables import LEARNER, SPARRING, Tables

pytestmark = pytest.mark.skipif(not native.has_compiler(), reason="training needs a C compiler")

GREEDY = SPARRING.index("greedy")


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("tools.train.syllabus.RULE_SETS", 40)
    monkeypatch.setattr(school, "GAMES_A_THREAD", 96)
    monkeypatch.setattr(school, "DECISIONS_A_THREAD", 256)


def first_choices(kind, games=12):
    tables = Tables(games)
    Syllabus({kind: 1}, {GREEDY: 1}, seed=1).deal(tables, np.random.default_rng(1))
    return tables.ask(LEARNER)


def new_model(build):
    model = Model(build, np.random.default_rng(1))
    model.score.weights *= 20  # as large as a trained one's
    model.worth.weights *= 20
    return model


@pytest.mark.parametrize("build", [SMALL, LARGE], ids=["small", "large"])
def test_the_cart_scores_plays_as_the_trainer_does(build, tmp_path):
    model, choices = new_model(build), first_choices("random")
    weights.ship(model, tmp_path / "new.net")
    network = Network(tmp_path / "new.net")
    contexts = [network.context(features) for features in choices.features.tolist()]
    rows = np.repeat(range(len(contexts)), choices.option_count)
    scores = [
        network.score(contexts[n], t) for n, t in zip(rows, choices.traits.tolist(), strict=True)
    ]
    expected = model.think(choices).scores
    assert np.array(scores) / WHOLE == pytest.approx(expected, abs=float(expected.std()) / 4)


def test_every_layers_gradient_is_the_slope_of_the_loss():
    model, choices, rng = new_model(LARGE), first_choices("daifugo"), np.random.default_rng(2)
    on_scores, on_worth = rng.normal(size=len(choices.traits)), rng.normal(size=len(choices.seat))

    def loss_with(layer, changed):
        layer.set(changed.astype(np.float32))
        thought = model.think(choices)
        return thought.scores @ on_scores + model.judge(choices, thought).worth @ on_worth

    thought = model.think(choices)
    found = model.gradients(choices, thought, model.judge(choices, thought), on_scores, on_worth)
    for name, layer in model.layers.items():
        before, steepness = layer.weights, np.linalg.norm(found[name])
        nudge = 0.002 * found[name] / steepness
        rise = loss_with(layer, before + nudge) - loss_with(layer, before - nudge)
        layer.set(before)
        assert rise / 0.004 == pytest.approx(steepness, rel=0.05), name


def test_a_little_training_beats_chance_and_a_coach_learns_to_expect_that():
    model = Model(SMALL, np.random.default_rng(1))
    syllabus = Syllabus({"president": 1}, {GREEDY: 1}, seed=1)
    assert school.examine(model, syllabus, [], 400).mean() < 0.5
    list(school.School(model, Playing(model, (0.03, 0.01)), syllabus, []).train(25, 0.01, seed=1))
    score = school.examine(model, syllabus, [], 400).mean()
    assert score > 0.6
    choices = first_choices("president", 100)

    coach = Model(SMALL, np.random.default_rng(2))
    list(school.School(coach, Foreseeing(coach, model), syllabus, []).train(40, 0.01, seed=1))
    count = len(choices.seat)
    asked = choices._replace(
        option_count=np.ones(count, np.int32), traits=np.array([NO_PLAY] * count, np.uint8)
    )
    assert 0.5 + coach.think(asked).scores.mean() / MAGNIFIED == pytest.approx(score, abs=0.09)


def test_the_command_makes_every_network_that_is_shipped(tmp_path, monkeypatch, capsys):
    shipped = {path.name for path in weights_path("hard").parent.iterdir()}
    for name, recipe in RECIPES.items():
        monkeypatch.setitem(RECIPES, name, recipe._replace(batches=1))
    monkeypatch.setattr(recipes, "BUILT", tmp_path / "kept")
    monkeypatch.setattr(command, "weights_path", lambda name: tmp_path / f"{name}.net")
    monkeypatch.setattr(command, "EXAM_GAMES", 20)
    with pytest.raises(SystemExit):
        command.main(["coach"])
    assert "coach needs master: train that first" in capsys.readouterr().err
    command.main([])
    assert {path.name for path in tmp_path.glob("*.net")} == shipped
    assert len(shipped) == len(RECIPES) - len(UNSHIPPED)
