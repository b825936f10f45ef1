"""The handheld around the screen, and the hint bar."""

import pytest
from PIL import ImageChops

from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.pointer import PointerState
from deckhand.console.shell import CONTROLS, NUB, SystemKey
from deckhand.manifest import SCREEN_X, SCREEN_Y
from tests.player import Player


@pytest.fixture
def player():
    return Player().until("title").wait(20)


def finger_on(area, dx=0):
    return Frame({}, PointerState(area.centre_x - SCREEN_X + dx, area.centre_y - SCREEN_Y, True))


def part(player, area):
    return player.window().convert("RGB").crop((area.x, area.y, area.right, area.bottom))


@pytest.mark.parametrize("control", CONTROLS, ids=lambda control: control.name)
def test_each_control_can_be_clicked_and_moves(player, control):
    area = CONTROLS[control]._replace(height=13)
    before = part(player, area)
    player.tick(finger_on(CONTROLS[control]))
    assert player.app.input.pad.state.buttons == (control if isinstance(control, Button) else 0)
    assert ImageChops.difference(before, part(player, area)).getbbox()


def test_the_nub_can_be_dragged(player):
    player.tick(finger_on(NUB))
    player.tick(finger_on(NUB, dx=60))
    assert player.app.input.pad.state == PadState(0, 255, 128)
    player.tick()
    assert player.app.input.pad.state == PadState()


def test_the_volume_keys(player):
    before = player.app.prefs.music_volume
    player.tick(finger_on(CONTROLS[SystemKey.VOLUME_DOWN]))
    player.tick(finger_on(CONTROLS[SystemKey.VOLUME_DOWN]))
    assert player.app.prefs.music_volume == before - 1


def test_home_asks_and_then_goes_to_the_title():
    player = Player("president")
    player.tick(finger_on(CONTROLS[SystemKey.HOME]))
    assert player.wait(1).choose("Yes").scene == "title"


def test_a_click_on_a_hint_presses_its_button():
    player = Player("president", seed=3).until(lambda state: state["waiting_for"])
    assert len(player.click(20, 264).state["raised"]) == 1


def test_screen_only_drops_the_shell(player):
    player.app.prefs.shell = False
    assert player.wait(1).window().size == (480, 272)
    player.app.prefs.shell = True
    assert player.wait(1).window().size == (640, 320)


def test_the_whole_handheld(player, golden):
    player.tick(Frame({"keyboard": PadState(Button.L | Button.TRIANGLE | Button.SELECT, 128, 90)}))
    golden(player.window(), "shell")


def test_long_key_names_drop_hints_rather_than_run_off_the_screen():
    player = Player("president", seed=3).until(lambda state: state["waiting_for"])
    keys = ("PAGEUP", "PAGEDOWN", "LSHIFT", "RSHIFT", "KP_1", "KP_2")
    for control, key in zip(("cross", "circle", "square", "l", "r", "select"), keys, strict=True):
        player.app.profile.bindings.keyboard[control] = [key]
    assert player.run("device keyboard\npress cross").app.hint_bar.fits
