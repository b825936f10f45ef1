import pytest

from deckhand.onetwo.aids import Aids
from deckhand.scenes.onetwo.options import RaceOptions
from tests.player import Player
from tests.scenes.onetwo.racing import racing


def aided(**aids):
    player = Player("onetwo")
    player.app.profile.aids = Aids(**aids)
    return racing(["9 J 9 4", "2 2 2 2"], ["8 8", ""], player=player)


def test_the_options_start_off_and_each_has_a_switch(golden):
    player = Player("onetwo")
    player.app.nav.push(RaceOptions(player.app.ctx))
    assert set(player.state["values"].values()) == {"Off"}
    golden(player.wait(90), "onetwo-options")
    assert player.press("cross").app.profile.aids.key == "keys"
    assert player.click(200, 93).app.profile.aids.key == "keys+refill"


@pytest.mark.parametrize("step", ["press circle", "tap slot 3", "click"])
def test_one_press_or_tap_plays_a_slot_and_the_next_refills_it(step):
    player = aided(slot_keys=True)
    place = player.app.scene.contest.layout.slot(0, 3)
    step = step.replace("click", f"click {place.centre_x} {place.centre_y}")
    assert player.run(step).state["tops"] == "4 Q"
    assert player.run(step).state["hands"][0] == "9 J 9 8"


def test_the_end_of_a_flick_does_not_play_the_card_that_came_in_its_place():
    player = aided(slot_keys=True, auto_refill=True).run("tap slot 3\nwait 20")
    player.run("tap play 3 0\ntap pile 0")
    assert (player.state["hands"][0], player.state["stumbling"][0]) == ("9 J 9 8", False)


def test_the_hints_are_those_of_the_slot_keys():
    def labels(**aids):
        return [hint.label for hint in aided(**aids).app.scene.hints()]

    assert "Slot" in labels() and "Slot" not in labels(slot_keys=True)
