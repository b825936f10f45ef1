import pytest

from deckhand.gfx.text import BODY
from deckhand.president.match import Match
from deckhand.president.people import Person
from deckhand.president.rules import Rules
from deckhand.scenes.menus.main import ABOUT_TEXT
from tests.player import Player


def give_match(player, ranking, reign):
    people = [Person(f"P{avatar}", avatar, human=avatar == 0) for avatar in range(4)]
    match = Match(Rules.classic(), "hard", 1, people, 12, ranking, reign)
    player.app.profile.matches["classic"] = match
    player.app.nav.open_game("president")
    return player.press("start")


def test_start_opens_the_menu_and_closes_it(player):
    assert player.scene == "main_menu"
    assert player.press("start").scene == "title"


@pytest.mark.parametrize("button", ["cross", "circle"])
@pytest.mark.parametrize(
    ("label", "scene"),
    [("Continue", "title"), ("Scores", "scores"), ("Pref", "preferences"), ("Manual", "manual")],
)
def test_cross_opens_an_item_and_so_does_circle(player, button, label, scene):
    assert player.point_at(label).press(button).scene == scene


@pytest.mark.parametrize(
    "label",
    ["New match", "Scores", "Skins", "Preferences", "Controls", "Replays", "Memory", "Manual"],
)
def test_square_goes_back_one_menu_and_start_closes_them_all(player, label):
    assert player.choose(label).scene not in ("main_menu", "title")
    assert player.press("square").state["item"].startswith(label)
    assert player.press("cross", "start").scene == "title"


def test_square_closes_the_main_menu(player):
    assert player.press("square").scene == "title"


def test_the_d_pad_moves_by_one_and_wraps(player):
    assert player.press("up").state["item"] == "Quit"
    assert player.press("down", "down").state["item"] == "New match"


def test_the_shoulders_move_by_three_and_stop_at_the_ends(player):
    assert player.press("r").state["item"] == "Skins"
    assert player.press("r", "r", "r", "r").state["item"] == "Quit"
    assert player.press("l").state["item"] == "Memory stick"
    assert player.press("l", "l", "l", "l").state["item"] == "Continue"


def test_a_click_opens_an_item_and_one_beside_the_menu_closes_it(player, click_item):
    assert click_item(player, "Scores").scene == "scores"
    assert player.press("square").click(320, 120).scene == "title"


def test_new_match_says_which_reign_it_would_end(player):
    state = give_match(player, [0, 1, 2, 3], reign=4).point_at("New match").state
    assert "ends your reign of 4 games" in state["note"]
    assert state["standing"] == "President, reign of 4 · game 13"


def test_the_players_title_is_worded_politely(player):
    player.app.prefs.polite = True
    assert give_match(player, [1, 2, 0, 3], reign=2).state["standing"].startswith("Vice Deckhand")


def test_one_two_has_no_match_to_start():
    assert Player("onetwo").press("start").choose("New match").scene == "main_menu"


def test_change_game_leads_to_the_title(player):
    player.app.nav.game = "party"
    assert player.choose("Change game").scene == "title"
    assert (player.app.nav.game, len(player.app.scenes)) == (None, 1)


def test_leaving_a_race_is_asked_about_first():
    player = Player("onetwo").until(lambda state: state["phase"] == "racing")
    player.press("start")
    assert "loss" in player.choose("Change game").state["text"]
    assert player.choose("No").choose("Manual").choose("Guided").state["title"] == "Leave the race?"


def test_quit_asks_first(player):
    assert player.choose("Quit").state["item"] == "No"
    assert player.press("cross").app.running
    assert not player.choose("Quit").choose("Yes").app.running


def test_quit_warns_when_the_stick_cannot_be_written(player):
    player.app.saves.eject()
    player.app.prefs.pace = 5
    assert "will be lost" in player.choose("Quit").state["text"]


def test_a_host_that_cannot_quit_has_no_such_item(player, monkeypatch):
    monkeypatch.setattr(player.app.host, "can_quit", False)
    assert "Quit" not in player.press("start", "start").state["items"]


def test_every_note_fits_its_card(player):
    for item in player.app.scene.menu.items:
        assert len(BODY.wrap(item.note, ABOUT_TEXT.width)) * BODY.height <= ABOUT_TEXT.height


def test_golden(player, golden):
    player.app.prefs.name = "W" * 10
    golden(give_match(player, [0, 1, 2, 3], reign=4).press("down").wait(10), "menu-main")
