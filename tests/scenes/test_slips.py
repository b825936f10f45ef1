"""No screen acts on a press meant for the one before, and nothing is dropped without a word."""

import pytest

from deckhand import runner
from deckhand.console import input_map
from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.shell import CONTROLS, SystemKey
from deckhand.manifest import FPS, SCREEN_X, SCREEN_Y
from deckhand.president import Rules
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.title import TitleScreen
from deckhand.ui.double_guard import DOUBLE_TICKS
from tests.player import Player
from tests.scenes.president.seated import seated


def in_menu():
    return Player(scene=TitleScreen).wait(10).press("start").wait(30)


def row_of(player, label):
    menu = player.app.scene.menu
    return next(row for index, row in menu.rows() if menu.items[index].label == label)


def at_setup():
    return in_menu().choose("New match")


def as_dealer():
    return seated(Rules.party(), ranking=[1, 2, 3, 0]).until("actions")


# Doubles


@pytest.mark.parametrize("gap", [0, 7, DOUBLE_TICKS - 2])
def test_a_double_tap_on_memory_stick_does_not_eject_it(gap):
    player = in_menu()
    y = row_of(player, "Memory stick").centre_y + 5
    player.by_hand(f"click 90 {y}\nwait {gap}\nclick 95 {y + 3}")
    assert player.state["inserted"]
    assert not player.by_hand(f"wait {DOUBLE_TICKS}\nclick 95 {y + 3}").state["inserted"]


def test_a_script_means_every_press():
    assert in_menu().point_at("Scores").run("press cross\nwait 7\npress cross").scene == "main_menu"


def test_the_real_loop_is_guarded(monkeypatch):
    player = in_menu().point_at("Scores")
    down = Frame({"keyboard": PadState(Button.CIRCLE)})
    frames = [Frame({})] * 3 + ([down] * 4 + [Frame({})] * 4) * 2
    monkeypatch.setattr(input_map, "poll", lambda *_: frames.pop(0))
    update = runner.live(player.app, now=lambda: -len(frames) / FPS)
    while frames:
        update()
    assert player.scene == "scores"


def test_a_second_press_that_is_held_never_arrives():
    player = in_menu().point_at("Scores").by_hand("press cross\nwait 5\nhold cross 60")
    assert player.scene == "scores"


@pytest.mark.parametrize(
    "then", ["press circle", "device gamepad2\npress cross", "press right\npress cross"]
)
def test_any_other_press_is_heard_at_once(then):
    assert in_menu().point_at("Scores").by_hand(f"press cross\n{then}").scene == "main_menu"


def test_a_double_on_one_screen_counts_twice():
    player = in_menu().choose("Preferences").point_at("Pace").double("press cross")
    assert player.press("circle").app.prefs.pace == 5


def test_the_action_menu_still_takes_a_quick_double():
    player = seated(hands=["4 9", "3 3", "5 5", "6 6"]).my_turn().double("press circle")
    assert player.wait(2).match.current.moves[0].startswith("0:4")


def test_the_key_that_opens_an_entry_does_not_type_in_it():
    player = at_setup().point_at("You").by_hand("device keyboard\npress circle\nwait 7\ntype x")
    assert player.state["text"] == "Player"
    assert player.by_hand("type Ma\ntype x").state["text"] == "Max"


def test_a_double_enter_does_not_accept_the_entry_that_it_opens():
    assert at_setup().point_at("You").double("press circle").scene == "text_entry"


def test_a_double_skip_skips_the_welcome_and_not_the_lesson():
    player = Player().until("title").press("left", "cross").wait(20).press("cross")
    assert player.double("press triangle").scene == "onetwo_lesson"


def test_the_press_that_finishes_a_question_does_not_answer_it():
    player = Player(scene=TitleScreen)
    player.app.nav.open_lesson()
    player.press("triangle")
    while "items" not in player.state:
        player.by_hand("press circle\nwait 3")
    assert player.by_hand("press circle").state["item"] == "Sure"


def test_a_double_click_on_a_control_goes_on_listening():
    player = in_menu().choose("Controls").choose("Keyboard").double("click 60 145")
    assert player.app.scene.wants_keys


# The dealer's order


def test_a_stray_click_leaves_the_dealers_order_open():
    assert as_dealer().click(20, 60).scene == "actions"


def test_square_only_points_at_nobody():
    player = as_dealer().press("square", "square")
    assert (player.scene, player.state["item"]) == ("actions", "Nobody")
    player.press("circle").until(lambda state: state["waiting_for"] == "gift")
    assert not any(tab.orders for tab in player.match.tabs)


# Drafts


def test_confirm_takes_the_skin_on_show():
    player = in_menu().choose("Skins").press("down", "circle")
    assert player.app.prefs.skin == SkinChoice(faces="harbour")


def test_confirm_keeps_a_pick_over_the_skin_on_show_and_says_so():
    player = in_menu().choose("Skins").press("down", "cross", "down", "circle")
    assert player.app.prefs.skin == SkinChoice(faces="harbour")
    assert "Harbour" in player.app.effects.toast_text


DRAFTS = {
    "preferences": lambda: in_menu().choose("Preferences").choose("Polite"),
    "skins": lambda: in_menu().choose("Skins").press("down", "cross"),
    "setup": lambda: at_setup().choose("Opponents"),
    "text_entry": lambda: at_setup().choose("You").run("type Ida"),
    "rules_editor": lambda: at_setup().choose("Change the rules").choose("Revolution"),
}


@pytest.mark.parametrize("name", DRAFTS)
def test_start_asks_before_it_drops_a_draft(name):
    player = DRAFTS[name]()
    draft = player.state | {"frame": 0}
    assert player.press("start").choose("Keep editing").state | {"frame": 0} == draft
    assert player.press("start").choose("Drop").scene == "title"


@pytest.mark.parametrize("name", DRAFTS)
def test_home_asks_too(name):
    home = CONTROLS[SystemKey.HOME].moved(-SCREEN_X, -SCREEN_Y)
    assert "dropped" in DRAFTS[name]().click(home.centre_x, home.centre_y).state["text"]


@pytest.mark.parametrize("name", ["preferences", "skins"])
def test_cancel_says_what_it_did(name):
    player = DRAFTS[name]().press("square")
    assert (player.scene, player.app.effects.toast_text) == ("main_menu", "The changes are dropped")


def test_back_asks_only_about_a_set_up_that_was_changed():
    assert at_setup().press("square").scene == "main_menu"
    assert DRAFTS["setup"]().choose("Show me").scene == "dialog"
    player = DRAFTS["setup"]().press("square").choose("Deal the cards")
    assert player.app.profile.matches["classic"].level == "hard"


def test_esc_offers_to_keep_an_edited_name(golden):
    player = DRAFTS["text_entry"]().run("device keyboard").press("start")
    golden(player, "menu-text-entry-unsaved")
    assert player.choose("Use it").state["values"]["You"] == "Ida"


@pytest.mark.parametrize("from_right", [8, 104])
def test_a_seats_arrows_change_who_sits_there_and_its_name_opens_naming(from_right):
    player = at_setup()
    row = row_of(player, "Seat 2")
    assert player.click(row.right - from_right, row.centre_y).state["values"]["Seat 2"] == "Guest 1"
    assert player.click(row.right - 56, row.centre_y).scene == "text_entry"
