import pytest

from deckhand.scenes.title import TitleScreen
from tests.player import Player


@pytest.fixture
def player():
    """At the title, with the main menu open."""
    return Player(scene=TitleScreen).wait(10).press("start").wait(10)


@pytest.fixture
def click_item():
    """Click a row of the menu on top: on its label, or `from_right` pixels from its right end."""

    def click(player, label, from_right=None):
        menu = player.app.scene.menu
        row = next(row for index, row in menu.rows() if menu.items[index].label == label)
        return player.click(row.right - from_right if from_right else row.x + 50, row.centre_y)

    return click
