"""A list that is too long for its place, under a finger."""

import pytest

from deckhand.console.frame import Frame
from deckhand.console.pointer import PointerState
from deckhand.scenes.menus.preferences import ROW_HEIGHT
from tests.player import Player


@pytest.fixture
def player():
    player = Player().until("title")
    player.app.nav.open_preferences()
    return player.wait(30)


def in_view(player):
    return [index for index, _ in player.app.scene.menu.rows()]


def stroke(player, row, rises):
    place = player.app.scene.menu.rows()[row][1]
    for rise, down in [(0, True), *((rise, True) for rise in rises), (rises[-1], False)]:
        finger = PointerState(place.x + 20, place.centre_y - rise, down, finger=1)
        player.tick(Frame({}, pointer=finger))
    return player.wait(1)


def test_a_swipe_scrolls_to_either_end_and_changes_nothing(player):
    last = len(player.state["items"]) - 1
    assert in_view(stroke(player, 9, [4, ROW_HEIGHT]))[0] == 1
    assert in_view(stroke(player, 12, range(0, 200, 7)))[-1] == last
    assert player.app.scene.menu.index in in_view(player)
    assert in_view(stroke(player, 1, range(0, -200, -7)))[0] == 0
    assert player.state["changed"] == []


def test_a_tap_that_rolls_a_little_changes_its_row_once(player):
    assert len(stroke(player, 3, [2, 3]).state["changed"]) == 1
    assert player.app.scene.menu.index == 3


def test_a_finger_that_slides_away_and_back_has_not_tapped(player):
    assert stroke(player, 3, [30, 0]).state["changed"] == []


def test_the_arrows_at_the_ends_turn_a_page(player):
    area, last = player.app.scene.menu.area, len(player.state["items"]) - 1
    assert in_view(player.run(f"click {area.centre_x} {area.bottom + 3}"))[-1] == last
    assert in_view(player.run(f"click {area.centre_x} {area.y - 4}"))[0] == 0
    assert player.state["changed"] == []
