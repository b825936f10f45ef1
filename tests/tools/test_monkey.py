import pytest

from deckhand.app import App
from deckhand.scenes.scene import Scene
from tools.monkey import Monkey, Trouble


@pytest.mark.parametrize("seed", range(4))
def test_a_brief_monkey_finds_no_fault(window, seed):
    monkey = Monkey(window, seed, draw_every=5)
    monkey.play(8000)
    assert len(monkey.visits) >= 5
    assert monkey.doubles


def test_the_monkey_notices_a_screen_with_no_way_out(window, monkeypatch):
    monkeypatch.setattr(Scene, "on_start", lambda scene: None)
    monkey = Monkey(window, seed=0, draw_every=100)
    with pytest.raises(Trouble, match="no way out"):
        monkey.play(30_000)


def test_the_monkey_notices_a_screen_that_acts_on_a_double_press(window, monkeypatch):
    monkeypatch.setattr(App, "tick_by_hand", App.tick)
    with pytest.raises(Trouble, match="acted on a double"):
        Monkey(window, seed=0, draw_every=100).play(30_000)
