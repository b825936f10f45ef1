import pytest

from deckhand.gfx.text import BODY
from deckhand.manifest import WIDTH
from deckhand.onetwo.ladder import RIVALS
from deckhand.president.match import Match
from deckhand.president.people import company
from deckhand.president.rules import Rules
from deckhand.scenes.games import GAMES, PASTIMES
from deckhand.scenes.rules.presets import PICTURE_WIDTH
from deckhand.scenes.title.picker import CONTINUE_SIGN, IDLE_TICKS
from deckhand.scenes.title.shelves import place_of
from tests.player import Player

PLACES = [place_of(0, index) for index in range(len(GAMES))]


def at_title(prepare=lambda profile: None):
    player = Player()
    prepare(player.app.profile)
    return player.press("start").wait(60)


def file_match(profile, rules, **standing):
    people = company("You", rules.players)
    profile.matches[rules.name] = Match(rules, "normal", 1, people, **standing)


def beat(profile, rivals):
    for rival in rivals:
        for _ in range(2):
            profile.ladder.begin(rival)
            profile.ladder.win(3000)


def veteran(profile):
    file_match(profile, Rules.classic(), games_played=11, ranking=[2, 0, 1, 3], reign=1)
    file_match(profile, Rules.party(players=4), games_played=6, ranking=[0, 1, 2, 3], reign=3)
    beat(profile, RIVALS[:2])


@pytest.mark.parametrize(
    ("buttons", "item"),
    [
        (["right"], "Party"),
        (["left"], "One-two"),
        (["right"] * 3, "President"),
        (["down"], "The tour"),
        (["left", "down"], "Your record"),
        (["down", "right", "up"], "Party"),
        (["right", "up", "down"], "Party"),
        (["up", "right"], "Link"),
        (["r", "r"], "One-two"),
        (["right", "l"], "President"),
    ],
)
def test_the_dpad_wraps_and_the_shoulders_stop(buttons, item):
    assert at_title().press(*buttons).state["item"] == item


@pytest.mark.parametrize("button", ["cross", "circle"])
@pytest.mark.parametrize(("steps", "game"), list(enumerate(GAMES)))
def test_a_button_opens_the_chosen_game(button, steps, game):
    player = at_title().press(*["right"] * steps, button)
    assert player.app.nav.game == game
    assert player.scene != "title"


@pytest.mark.parametrize(("place", "game"), list(zip(PLACES, GAMES, strict=True)))
def test_a_click_opens_its_tile(place, game):
    assert at_title().click(place.centre_x, place.centre_y).app.nav.game == game


def test_a_resting_pointer_does_not_fight_the_pad():
    player = at_title().run(f"point {PLACES[1].centre_x} {PLACES[1].centre_y}").wait(1)
    assert player.state["item"] == "Party"
    assert player.press("right").wait(5).state["item"] == "One-two"


def test_a_click_on_the_sky_opens_nothing():
    assert at_title().click(20, 20).scene == "title"


def test_start_opens_and_closes_the_menu():
    player = at_title().press("right", "start")
    assert player.app.scene.in_menu
    assert player.press("start").state["item"] == "Party"


def test_the_attract_mode_waits_until_nobody_is_there():
    player = at_title().wait(IDLE_TICKS - 100).press("triangle").wait(IDLE_TICKS - 100)
    assert player.scene == "title"
    assert player.wait(100).scene != "title"


def test_a_new_stick_has_no_progress():
    assert at_title().state["progress"] == ["New game"] * 3


def test_each_tile_shows_how_far_the_player_has_come():
    assert at_title(veteran).state["progress"] == [
        "Game 12: Vice President",
        "Game 7: reign of 3",
        "Rival 3/6: Fathom",
    ]


def test_a_first_game_has_no_title_and_a_finished_ladder_no_rival():
    def prepare(profile):
        file_match(profile, Rules.classic())
        beat(profile, RIVALS)

    assert at_title(prepare).state["progress"] == ["Game 1", "New game", "Ship's champion"]


def test_polite_wording_reaches_the_tiles():
    def prepare(profile):
        profile.prefs.polite = True
        file_match(profile, Rules.classic(), games_played=1, ranking=[1, 2, 3, 0], reign=1)

    state = at_title(prepare).press("right").state
    assert state["progress"][0] == "Game 2: Deckhand"
    assert "sip" not in state["about"]


def test_the_words_fit():
    player = at_title(veteran)
    for progress in player.state["progress"]:
        assert BODY.width(progress) <= PICTURE_WIDTH
        assert BODY.width(player.press("right").state["about"]) <= WIDTH - 16


@pytest.mark.parametrize(("index", "pastime"), list(enumerate(PASTIMES)))
def test_the_pad_and_a_tap_on_the_folded_shelf_open_a_pastime(index, pastime):
    by_pad = at_title().press("down", *["right"] * index, "cross")
    by_tap = at_title().click(place_of(1, index).centre_x, place_of(1, index).centre_y)
    for player in (by_pad, by_tap):
        assert (player.app.nav.game, player.scene == "title") == (pastime, False)


def test_a_new_stick_has_nothing_to_continue():
    player = at_title().press("triangle")
    assert player.scene == "title"
    assert "Continue" not in player.state["items"]


@pytest.mark.parametrize("rules", ["classic", "party", "daifugo"])
def test_continue_is_one_press_or_one_tap_from_the_same_hand(rules):
    player = Player(rules=rules)
    if player.scene == "dialog":
        player.press("cross")
    hand = player.until(lambda state: state["waiting_for"]).state["hand"]
    tap = f"click {CONTINUE_SIGN.centre_x} {CONTINUE_SIGN.centre_y}"
    for step in ("press triangle", tap):
        player = player.restart().until("title").wait(30).run(step)
        assert player.until(lambda state: state["waiting_for"]).state["hand"] == hand


@pytest.mark.parametrize("presses", [["cross", "cross"], ["down", "cross", "triangle"]])
def test_a_newcomer_is_playing_within_three_presses(presses):
    player = at_title()
    for button in presses:
        player.press(button).wait(40)
    assert player.until(lambda state: state.get("hand"), limit=600)


def test_a_lesson_does_not_take_the_place_of_what_was_played_last():
    player = Player("puzzles")
    player.app.nav.open_guide("party")
    player.app.nav.open_title()
    assert player.wait(30).press("triangle").app.nav.game == "puzzles"


def test_looks(golden):
    golden(at_title(veteran).press("down").wait(30), "title-pastimes")
    golden(at_title(), "title")
    golden(at_title(veteran).press("left").wait(30), "title-progress")
