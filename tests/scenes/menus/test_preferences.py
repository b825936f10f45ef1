from dataclasses import fields

import pytest
import pyxel

from deckhand.gfx.text import BODY
from deckhand.save.preferences import Preferences
from deckhand.scenes.menus.preferences import FIELDS, NOTE
from deckhand.scenes.menus.settings import SETTINGS


@pytest.fixture
def player(player):
    return player.choose("Preferences")


def value(player):
    return player.state["values"][player.state["item"]]


def test_every_preference_but_the_skin_has_a_row():
    assert set(FIELDS) == {field.name for field in fields(Preferences)} - {"skin"}


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.field)
def test_a_change_is_dropped_on_square_and_applied_and_saved_on_circle(player, setting):
    player.point_at(setting.label).press("right")
    assert player.state["changed"] == [setting.field]
    assert player.app.prefs == Preferences()
    assert player.press("square").app.prefs == Preferences()

    player.choose("Preferences").point_at(setting.label).press("right", "circle")
    assert player.scene == "main_menu"
    kept = player.restart().app.prefs
    changed = [name for name in FIELDS if getattr(kept, name) != getattr(Preferences(), name)]
    assert changed == [setting.field]


def test_start_offers_to_apply_the_changes(player):
    assert player.choose("Polite").press("start").choose("Apply").scene == "main_menu"
    assert player.app.prefs.polite


def test_the_d_pad_stops_at_the_end_of_a_scale_and_cross_goes_round(player):
    assert value(player.point_at("Effects").press("right", "right", "right")) == "10"
    assert value(player.press("cross")) == "Off"
    assert value(player.press("left")) == "Off"


def test_a_saved_pause_between_two_steps_moves_to_the_next(player):
    player.app.prefs.sweep_pause = 50
    assert player.point_at("Pause").press("right", "circle").app.prefs.sweep_pause == 60


def test_a_volume_is_heard_while_it_is_set_and_goes_back_when_dropped(player):
    before = pyxel.channels[0].gain
    player.point_at("Music").press("right").wait(2)
    assert pyxel.channels[0].gain > before
    player.press("square")
    assert pyxel.channels[0].gain == before


def test_there_is_a_tune_to_set_the_volume_by(player):
    player.press("square").app.audio.music(None)
    assert player.choose("Preferences").point_at("Music").press("left").app.audio.tune
    assert player.press("square").app.audio.tune is None


def test_a_new_name_is_a_draft_like_the_rest(player):
    player.press("cross").run('type Zoë "Z"').press("circle")
    assert (value(player), player.app.prefs.name) == ('Zoë "Z"', "Player")
    assert player.press("circle").restart().app.prefs.name == 'Zoë "Z"'


def test_defaults_leave_the_name(player):
    player.app.prefs.name, player.app.prefs.pace = "Ida", 5
    assert player.press("triangle", "circle").app.prefs == Preferences(name="Ida")


def test_the_arrows_of_a_row_can_be_clicked(player, click_item):
    assert value(click_item(player, "Pace", from_right=8)) == "Brisk"
    click_item(player, "Pace", from_right=95)
    assert value(click_item(player, "Pace", from_right=95)) == "Easy"


def test_every_note_and_value_fits(player):
    menu = player.app.scene.menu
    assert all(len(BODY.wrap(item.note, NOTE.width - 14)) <= 3 for item in menu.items)
    words = [each for setting in SETTINGS for each in setting.values.values()] + ["W" * 10]
    assert max(map(BODY.width, words)) <= menu.value_width - 18


@pytest.mark.parametrize("label", ["Polite", "Pace", "Music", "Full"])
def test_golden(player, golden, label):
    golden(player.choose(label).wait(60), f"menu-preferences-{label.lower()}")
