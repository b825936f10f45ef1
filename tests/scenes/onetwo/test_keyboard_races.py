"""Races by the keyboard's own keys, through the runner, since a script presses only buttons."""

from itertools import count

import pytest
import pyxel

from deckhand import runner
from deckhand.console.pad import Button
from tests.scenes.onetwo.racing import aboard, racing


@pytest.fixture
def player():
    player, frames = aboard().choose("Two players"), count()
    update = runner.live(player.app, now=lambda: next(frames) / 60)

    def type_keys(*keys):
        for key in keys:
            for down in (False, True, False):
                pyxel.flip()
                pyxel.set_btn(getattr(pyxel, f"KEY_{key}"), down)
                update()
        return player

    player.type_keys = type_keys
    return player


def test_one_person_trying_every_listed_key_has_one_seat(player):
    assert player.type_keys("Z", "Q", "A", "X", "W").state["devices"] == ["keyboard"]
    assert player.run("press r").type_keys("Q").scene == "onetwo"


def test_two_share_the_digits(player):
    player.press("triangle", "cross", "square").type_keys("3", "9")
    assert player.state["devices"] == ["keys_left", "keys_right"]
    racing(["9 J 9 9", "9 9 9 4"], player=player.type_keys("Z")).type_keys("0", "2")
    assert player.state["tops"] == "4 J"


def test_the_hints_name_keys_that_work_when_the_halves_take_select_and_start(player):
    player.app.profile.bindings.bind("keyboard", "select", "E")
    player.app.profile.bindings.bind("keyboard", "start", "O")
    racing(["9 J 9 9", "9 9 9 4"], player=player.type_keys("D", "L", "Z")).type_keys("D")
    names = player.app.input.key_names
    assert (names[Button.SELECT], names[Button.START]) == ("V", "Esc")
    assert "Yes" in player.type_keys("V").state["items"]


def test_the_halves_are_named_as_the_layout_has_them(player):
    player.app.profile.bindings.layout = "AZERTY"
    assert "One takes Q D A E, the other J L U O" in player.wait(1).state["text"]
    assert player.type_keys("Q", "L").state["devices"] == ["keys_left", "keys_right"]
