import pytest

from deckhand.console.frame import Frame
from deckhand.onetwo.ladder import Ladder
from tests.scenes.onetwo.racing import aboard, play_out, racing, started

UNPLUG = Frame({}, interrupted=True, unplugged=True)


def joined(*devices, beaten=0):
    player = aboard(beaten).choose("Two players")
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
    assert player.press("select", "square").scene == "onetwo_who"


def test_whoever_quits_loses():
    player = started(joined("gamepad1", "gamepad2").press("cross"))
    assert player.press("select").choose("Yes").state["verdict"] == "Wick wins!"


def test_a_quit_from_a_shared_keyboard_is_nobodys_loss():
    player = started(joined("keys_left", "keys_right").press("l"))
    assert player.run("device keyboard").press("select").choose("Yes").scene == "onetwo_join"


def test_square_is_the_play_button_that_the_panels_say_it_is():
    player = joined("gamepad1").press("square")
    assert player.state["devices"] == ["gamepad1"]
    assert player.run("device gamepad2").press("square").state["devices"][1] == "gamepad2"
    assert player.press("square").scene == "onetwo"


@pytest.mark.parametrize("button", ["l", "left"])  # Q and A
def test_a_keyboard_players_own_keys_do_not_seat_a_second(button):
    player = joined("keyboard").run("device keys_left").press(button)
    assert player.state["devices"] == ["keyboard"]


def test_nor_does_the_rest_of_the_keyboard_after_a_half():
    assert joined("keys_left", "keyboard").state["devices"] == ["keys_left"]


def test_the_keyboard_is_whole_again_once_nobody_needs_a_half():
    player = joined("keyboard", "gamepad1")
    assert not player.app.scene.split_keyboard
    assert player.press("select").app.scene.split_keyboard


def test_a_click_on_an_arrow_changes_that_face_and_seats_nobody():
    player = joined("gamepad1").click(190, 110)
    assert (player.state["players"], player.state["devices"]) == (["Marlo"], ["gamepad1"])
    assert player.click(70, 110).state["players"] == ["Wick"]


@pytest.mark.parametrize("beaten", [0, 1])
def test_two_players_never_have_one_face(beaten):
    player = joined("gamepad1", beaten=beaten).press("right").run("device gamepad2\npress r")
    seen = set()
    for way in ["right"] * 4 + ["left"] * 4:
        assert len(set(player.state["players"])) == 2
        seen.add(player.press(way).state["players"][1])
    assert len(seen) > 1


def test_a_head_start_is_set_by_pad_or_pointer_and_shortens_one_stock():
    player = joined("gamepad1", "gamepad2").press("up", "up").click(215, 236)
    assert player.state["handicap"] == "Player 2: 6 cards fewer"
    assert started(player.press("cross")).state["stocks"] == [21, 15]


def test_each_head_start_and_choice_of_aids_has_its_own_score():
    player = started(joined("gamepad1", "gamepad2").press("down", "cross"))
    player.press("select").choose("Yes").wait(30).choose("Change players")
    assert player.state["wins"] == [1, 0]
    assert player.press("up").state["wins"] == [0, 0]
    assert player.press("down").state["wins"] == [1, 0]
    assert player.press("triangle", "cross", "square").state["wins"] == [0, 0]
    assert player.press("triangle", "cross", "square").state["wins"] == [1, 0]
    assert player.press("select", "r", "down").state["wins"] == [0, 0]


def test_both_seats_get_the_aids():
    player = joined("gamepad1", "gamepad2").press("triangle", "cross", "square", "cross")
    racing(["9 J 9 9", "9 9 9 4"], player=player).press("circle")
    player.run("device gamepad1").press("right")
    assert (player.state["hands"], player.state["tops"]) == (["9 - 9 9", "9 9 9 -"], "4 J")


def test_pads_that_come_back_the_other_way_round_keep_their_seats():
    player = racing(["9 J 9 9", "9 9 9 4"], player=joined("gamepad1", "gamepad2").press("r"))
    player.tick(UNPLUG)
    player.press("cross").until("onetwo_roll_call").wait(40)
    player.press("cross", "cross").run("device gamepad1").press("cross")
    started(player).press("left")
    assert player.state["cursors"] == [0, 3]
    player.press("select").choose("Yes").wait(30).choose("Change players")
    assert (player.state["devices"], player.state["wins"]) == (["gamepad2", "gamepad1"], [1, 0])


def test_a_pad_that_is_gone_for_good_frees_its_seat():
    player = started(joined("keyboard", "gamepad1").press("r"))
    player.tick(UNPLUG)
    player.press("cross").until("onetwo_roll_call").press("select")
    assert (player.scene, player.state["devices"]) == ("onetwo_join", ["keyboard"])
