import pytest

from deckhand.gfx import picture
from tests.player import Player


def test_it_leads_to_the_title_by_itself_within_two_seconds():
    player = Player().wait(60)
    assert player.scene == "boot"
    assert player.wait(60).scene == "title"


@pytest.mark.parametrize("step", ["press cross", "press start", "hold circle 60", "click 240 180"])
def test_skipping_it_chooses_no_game(step):
    player = Player().run(step)
    assert [scene.name for scene in player.app.scenes] == ["title"]


def test_it_loads_no_picture():
    picture.load.cache_clear()
    Player().wait(80)
    assert picture.load.cache_info().currsize == 0


def test_looks(golden):
    golden(Player().wait(80), "boot")
