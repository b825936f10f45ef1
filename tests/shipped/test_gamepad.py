"""SDL's virtual gamepads in a real window, with no keyboard."""

from contextlib import closing

import pytest

from tests.shipped.playing import play_a_race, play_president, racing
from tests.shipped.window_player import LEFT_TRIGGER, LEFT_Y, Closed, WindowPlayer


@pytest.fixture
def switch_on(display, tmp_path):
    players = []

    def start(*arguments):
        players.append(WindowPlayer(display, "--stick", tmp_path, "--seed", 7, *arguments))
        return players[-1].plug_in()

    yield start
    for player in players:
        player.close()


def test_from_boot_through_rebinding_to_quit(switch_on):
    player = switch_on().until("title").press("start")
    assert player.ask("[app.input.device, app.input.on_keyboard]") == ["gamepad1", False]

    first = player.state["item"]
    assert player.move(LEFT_Y, 0.2).move(LEFT_Y, 0).state["item"] == first
    assert player.move(LEFT_Y, 1).move(LEFT_Y, 0).state["item"] != first

    player.choose("Controls").choose("Gamepad").press("down", "cross", "triangle")
    assert player.state["conflict"] == "triangle"
    player.move(LEFT_TRIGGER, 1).move(LEFT_TRIGGER, 1).move(LEFT_TRIGGER, -1)
    assert (player.state["bindings"]["cross"], player.state["listening"]) == ("Left trigger", False)

    player.press("square", "square").point_at("Quit").press("cross")
    assert player.scene == "main_menu"
    player.move(LEFT_TRIGGER, 1).move(LEFT_TRIGGER, -1).point_at("Yes")
    with pytest.raises(Closed):
        player.press("circle")
    assert player.process.wait() == 0
    assert switch_on().ask("app.profile.bindings.gamepad['cross']") == ["TRIGGERLEFT"]


@pytest.mark.parametrize("at_launch", range(5))
def test_four_pads_work_however_many_were_there_at_launch(display, tmp_path, at_launch):
    before = f"pads = [Gamepad() for _ in range({at_launch})]"
    with closing(WindowPlayer(display, "--stick", tmp_path, before_launch=before)) as player:
        player.execute(f"pads += [Gamepad() for _ in range({4 - at_launch})]; frames(2)")
        player.until("title")
        heard = []
        for number in range(4):
            player.execute(f"pad = pads[{number}]")
            player.hold("right").move(LEFT_Y, 1)
            heard += player.ask(
                "[d for d, p in app.input.pads.items() if p.state == (32, 128, 255)]"
            )
            player.hold().move(LEFT_Y, 0)
    assert heard == ["gamepad1", "gamepad2", "gamepad3", "gamepad4"]


def test_sdl_is_told_to_name_a_nintendo_pads_buttons_by_position(switch_on):
    hint = "ctypes.CDLL(None).SDL_GetHintBoolean(b'SDL_GAMECONTROLLER_USE_BUTTON_LABELS', 1)"
    assert switch_on().execute(f"import ctypes; answer = {hint}") == 0


def test_a_game_of_president(switch_on):
    assert play_president(switch_on("--game", "president")) > 10


def test_unplugging_pauses_a_race_and_another_pad_finishes_it(switch_on):
    player = switch_on("--game", "onetwo").until(racing)
    player.hold("right").unplug()
    assert (player.scene, player.ask("app.input.pad.state.buttons")) == ("onetwo_paused", 0)
    assert player.plug_in().scene == "onetwo_paused"
    assert play_a_race(player) > 10


def test_two_pads_replugged_in_the_other_order_keep_their_seats(switch_on):
    player = switch_on("--game", "onetwo")
    player.execute("app.nav.open_game('onetwo'); first = pad; frames(30)")
    player.choose("Two players").press("r").plug_in().press("r", "cross").until(racing)
    player.unplug().execute("first.unplug(); second = Gamepad(); first = Gamepad(); frames(2)")
    player.execute("pad = first")
    player.press("cross").until("onetwo_roll_call").wait(40).press("cross")
    player.execute("pad = second")
    player.press("cross").until(racing).press("right")
    assert player.state["cursors"] == [0, 1]
    assert player.ask("app.scene.contest.devices") == ["gamepad2", "gamepad1"]
