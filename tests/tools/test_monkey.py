import pytest

from deckhand.scenes.scene import Scene
from tools.monkey import Monkey, Trouble


@pytest.mark.parametrize("seed", range(4))
def test_a_brief_monkey_finds_no_fault(window, seed):
    monkey = Monkey(window, seed, draw_every=5)
    monkey.play(8000)
    assert len(monkey.visits) >= 5


def test_the_monkey_notices_a_screen_with_no_way_out(window, monkeypatch):
    monkeypatch.setattr(Scene, "on_start", lambda scene: None)
    monkey = Monkey(window, seed=0, draw_every=100)
    with pytest.raises(Trouble, match="no way out"):
        monkey.play(30_000)
