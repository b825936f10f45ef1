import pytest

from deckhand.console.bindings import Bindings
from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.scenes.title import TitleScreen
from tests.player import Player


@pytest.fixture
def player():
    player = Player(scene=TitleScreen)
    player.app.nav.open_controls()
    return player.wait(10)


def listen_for_cross(player, kind):
    player.choose(kind).press("down", "cross")
    assert (player.state["control"], player.state["listening"]) == ("cross", True)
    return player


def test_the_screen(player, golden):
    golden(player.point_at("Dead zone"), "controls")


def test_a_key_is_rebound_saved_and_named_in_the_hints(player):
    listen_for_cross(player, "Keyboard").run("key m")
    assert player.state["message"] == "Cross is now M."
    assert player.wait(120).restart(clean=False).app.profile.bindings.key_label(Button.CROSS) == "M"


def test_a_conflict_is_shown_and_traded_only_on_a_second_press(player, golden):
    listen_for_cross(player.run("device keyboard"), "Keyboard").run("key x")
    assert player.state["conflict"] == "circle"
    assert player.app.profile.bindings == Bindings()
    golden(player, "controls-conflict")
    bindings = player.run("key x").state["bindings"]
    assert (bindings["cross"], bindings["circle"]) == ("X", "Z")


def test_a_gamepad_button_is_rebound_and_keys_are_not_taken_for_it(player, golden):
    listen_for_cross(player, "Gamepad").run("key b")
    assert (player.state["listening"], player.state["conflict"]) == (True, None)
    player.run("key gamepad_triggerleft").wait(120)
    assert player.state["bindings"]["cross"] == "Left trigger"
    golden(player, "controls-gamepad")


@pytest.mark.parametrize("way_out", ["press start", "wait 300", "click 240 60"])
def test_listening_ends_without_a_change(player, way_out):
    listen_for_cross(player, "Keyboard").run("key x").run(way_out)
    assert (player.scene, player.state["listening"]) == ("controls_rebind", False)
    assert player.app.profile.bindings == Bindings()


def test_the_fixed_keys_are_refused_with_a_reason(player):
    listen_for_cross(player, "Keyboard").run("key return")
    assert player.state["message"] == "Enter cannot be rebound: it is always Circle."
    player.press("start", "square").choose("Gamepad").press("up", "left", "cross")
    assert player.state["message"] == "Start cannot be rebound: it is always Start."
    assert not player.state["listening"]


def test_a_cell_can_be_clicked(player):
    player.click(60, 145).click(300, 170)
    assert (player.state["control"], player.state["listening"]) == ("square", True)


def test_cross_and_circle_swap_on_both_devices(player):
    bindings = player.choose("Swap").app.profile.bindings
    assert (bindings.keyboard["cross"], bindings.gamepad["cross"]) == (["X"], ["B"])
    assert player.choose("Swap").app.profile.bindings == Bindings()


def test_the_dead_zone_stops_at_its_ends(player):
    player.point_at("Dead zone")
    assert player.run("hold right 90").state["values"]["Dead zone"] == "60%"
    assert player.run("hold left 90").state["values"]["Dead zone"] == "5%"


def test_the_defaults_come_back_only_after_a_yes(player):
    player.choose("Swap").choose("Restore").choose("No")
    assert player.app.profile.bindings != Bindings()
    player.choose("Restore").choose("Yes")
    assert player.app.profile.bindings == Bindings()


def test_holding_start_rescues_a_player_on_any_screen(player):
    player.choose("Swap").run("hold start 200")
    assert player.app.profile.bindings != Bindings()
    player.run("hold start 300")
    assert player.app.profile.bindings == Bindings()


def test_the_trial_shows_every_button_and_only_start_ends_it(player, golden):
    player.choose("Try").tick(Frame({"gamepad3": PadState(Button.SQUARE | Button.L, 200, 60)}))
    shown = {key: player.state[key] for key in ("device", "held", "nub")}
    assert shown == {"device": "Gamepad 3", "held": ["l", "square"], "nub": [200, 60]}
    golden(player, "controls-trial")
    assert player.press("start").scene == "controls"


def test_a_chosen_layout_names_the_keys_and_outlasts_the_defaults(player, golden):
    player.run("device keyboard").point_at("Layout").press("left", "left", "left").wait(120)
    assert (player.state["values"]["Layout"], player.state["keys"]["cross"]) == ("Russian", "Я")
    golden(player, "controls-layout")
    assert player.choose("Restore").choose("Yes").state["keys"]["cross"] == "Я"
    assert player.run("hold start 300").app.profile.bindings == Bindings()
