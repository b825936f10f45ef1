import pytest

from deckhand.onetwo.ladder import Ladder
from tests.scenes.onetwo.racing import aboard, play_out, racing, started


def joined(*devices):
    player = aboard().choose("Two players")
    for device in devices:
        player.run(f"device {device}\npress r")
    return player


def test_two_gamepads_race_to_the_end_and_leave_the_ladder_alone():
    devices = ("gamepad3", "gamepad1")
    player = play_out(joined(*devices).press("cross"), devices)
    assert player.state["verdict"] in ("Wick wins!", "Marlo wins!")
    assert sum(player.state["figures"]["Races won"]) == 1
    assert player.app.profile.ladder == Ladder()
    assert player.choose("Change players").state["devices"] == list(devices)


@pytest.mark.parametrize(
    "devices", [("gamepad1", "gamepad2"), ("keyboard", "gamepad1"), ("keys_left", "keys_right")]
)
def test_each_device_works_its_own_seat_with_left_and_right_as_on_the_screen(devices):
    player = racing(["9 J 9 9", "9 9 9 4"], player=joined(*devices).press("r"))
    assert player.app.scene.split_keyboard == ("keys_left" in devices)
    player.run(f"device {devices[1]}").press("left", "l")
    player.run(f"device {devices[0]}").press("right", "r")
    assert (player.state["hands"], player.state["tops"]) == (["9 - 9 9", "9 9 9 -"], "4 J")


def test_one_device_cannot_take_both_seats():
    assert joined("gamepad1", "gamepad1").state["devices"] == ["gamepad1"]


def test_whoever_had_the_whole_keyboard_gets_half_when_it_is_shared(golden):
    player = joined("keyboard", "keys_left").press("right")
    assert player.state["devices"] == ["keys_right", "keys_left"]
    golden(player.press("right").wait(60), "onetwo-join")
    golden(started(player.press("l")).wait(10), "onetwo-two-players")


def test_seats_can_be_given_up_one_by_one():
    player = joined("gamepad1", "gamepad2").press("select")
    assert player.state["devices"] == ["gamepad1"]
    assert player.press("square", "square").scene == "onetwo_who"


def test_whoever_quits_loses():
    player = started(joined("gamepad1", "gamepad2").press("cross"))
    assert player.press("select").choose("Yes").state["verdict"] == "Wick wins!"


def test_a_quit_from_a_shared_keyboard_is_nobodys_loss():
    player = started(joined("keys_left", "keys_right").press("l"))
    assert player.run("device keyboard").press("select").choose("Yes").scene == "onetwo_join"
