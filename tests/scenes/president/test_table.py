"""Classic President, through the pad."""

import io

import pytest
from PIL import Image

from deckhand.console.stick.store import PHOTO_FOLDER
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.titles import Title
from deckhand.scenes.president import layout
from deckhand.scenes.president.podium import STEPS
from tests.scenes.president.seated import Seated, seated

HAND = "3 5 5 5 7 8 9 J Q K A 2 X"
HANDS = [HAND, "K K K 4 4", "4 6", "6 6 3"]


def ranks(cards):
    return " ".join(card[0] for card in cards)


@pytest.fixture
def player():
    return seated(hands=HANDS).my_turn()


def test_cross_raises_and_lowers_the_card_under_the_cursor(player):
    assert ranks(player.press("right", "cross").state["raised"]) == "5"
    assert player.press("cross").state["raised"] == []


def test_cross_held_raises_and_lowers_the_whole_rank(player):
    assert ranks(player.press("right").run("hold cross 40").state["raised"]) == "5 5 5"
    assert player.run("hold cross 40").state["raised"] == []


def test_square_lowers_all(player):
    assert player.raise_cards("3 5 K").press("square").state["raised"] == []


def test_the_dpad_moves_the_cursor_and_wraps(player):
    assert player.press("left").state["cursor"] == 12
    assert player.press("right").state["cursor"] == 0
    assert player.press("down", "down").state["cursor"] == 11


def test_out_of_turn_up_and_down_move_it_by_rank():
    player = seated(hands=HANDS, leader=1, pace=1).press("up", "up")
    assert (player.state["waiting_for"], player.state["cursor"]) == (None, 4)


def test_the_shoulders_move_it_by_five_and_stop_at_the_ends(player):
    visited = [player.press(button).state["cursor"] for button in "rrrrllll"]
    assert visited == [5, 10, 12, 12, 7, 2, 0, 0]


def test_circle_opens_the_action_menu_which_plays_the_raised_cards(player, golden):
    player.raise_cards("5 5 2").press("circle").wait(10)
    assert player.state["items"] == ["Play three 5s", "Pass"]
    golden(player, "president-actions")
    player.press("circle").wait(5)
    assert ranks(player.state["table"]) == "5 5 2"
    assert player.state["seats"][0] | {"cards": 10, "status": "leader"} == player.state["seats"][0]


def test_square_closes_the_action_menu_and_keeps_the_selection(player):
    player.raise_cards("K").press("circle", "square")
    assert (player.scene, ranks(player.state["raised"])) == ("president", "K")


@pytest.mark.parametrize(
    ("cards", "reason"), [("A 2", "Needs 3 cards"), ("5 5 5", "Must beat kings")]
)
def test_a_refused_play_says_why_and_keeps_the_selection(cards, reason):
    player = seated(hands=[HAND, "4", "4 6", "K K K"], leader=3).play(cards)
    assert player.state["message"] == reason
    assert ranks(player.state["raised"]) == cards
    assert player.state["waiting_for"] == "move"


def test_with_nothing_raised_a_lead_is_the_card_under_the_cursor(player):
    assert player.press("right", "circle").state["item"] == "Play a 5"
    assert ranks(player.press("circle").state["table"]) == "5"


def test_the_leader_may_not_pass(player):
    assert "cannot pass" in player.play("pass").state["message"]


def test_triangle_raises_a_legal_move_and_says_why(player):
    prompt = player.state["message"]
    player.press("triangle").until(lambda state: state["raised"])
    assert player.state["message"] not in ("", prompt, "Thinking…")
    assert player.press("circle").state["item"].startswith("Play ")


def test_cards_may_be_raised_ahead_of_the_turn():
    player = seated(hands=HANDS, leader=1).wait(2).raise_cards("X")
    assert player.state["waiting_for"] is None
    assert ranks(player.my_turn().state["raised"]) == "X"


def test_the_nub_speeds_the_others_up_the_more_the_further_it_is_pushed():
    def frames_to_my_turn(x):
        return seated(hands=HANDS, leader=1).run(f"analog {x} 128").my_turn().state["frame"]

    assert frames_to_my_turn(128) > frames_to_my_turn(160) > frames_to_my_turn(255)


def test_pace_and_sweep_pause_set_how_long_the_table_takes():
    def frames_to_cut_and_lead(**prefs):
        return seated(hands=HANDS, **prefs).play("X").wait(2).my_turn().state["frame"]

    usual = frames_to_cut_and_lead()
    assert frames_to_cut_and_lead(pace=5) < usual < frames_to_cut_and_lead(pace=1)
    assert frames_to_cut_and_lead(sweep_pause=145) == usual + 100


def test_select_writes_a_snapshot_and_never_over_an_earlier_one(player):
    player.press("select", "select").wait(200)
    photos = player.store.files(PHOTO_FOLDER)
    assert len(photos) == 2
    assert Image.open(io.BytesIO(player.store.read(photos[0]))).size == (480, 272)


def test_start_opens_and_closes_the_main_menu(player):
    assert player.press("start").scene == "main_menu"
    assert player.press("start").scene == "president"


def test_the_pointer_raises_a_card_and_plays_it_on_the_table(player):
    player.wait(20).click(*player.card_at(12))
    assert ranks(player.state["raised"]) == "X"
    assert ranks(player.click(240, 110).wait(2).state["table"]) == "X"


def test_passing_automatically_happens_only_when_nothing_can_be_played():
    player = seated(hands=["3 4", "5 5 9", "6 7", "K"], leader=3, auto_pass=True)
    player.until(lambda state: state["seats"][0]["status"] == "passed", limit=200)
    assert seated(hands=HANDS, leader=3, auto_pass=True).my_turn().state["turn"] == 0


def test_the_hand_sorts_either_way():
    assert seated(hands=HANDS, sort_descending=True).my_turn().state["hand"][0][0] == "X"


def test_once_out_the_rest_can_be_skipped():
    def frames_to_the_end(*presses):
        player = seated(hands=["3", "4 5 6 7 8", "4 5 6 7 9", "3 6 T J"]).play("3").wait(20)
        player.press(*presses).until("ceremony")
        return player.state["frame"], player.app.profile.replays[0].moves

    (watched, moves), (skipped, same_moves) = frames_to_the_end(), frames_to_the_end("circle")
    assert skipped < watched / 2
    assert moves == same_moves


def test_a_whole_game_then_the_exchange_of_the_next(golden):
    player = Seated("president", seed=3).my_turn().wait(130)
    golden(player, "president-table")
    player.play_out().until("results").wait(130)
    rows = player.state["rows"]
    assert [row["title"] for row in rows] == [
        *("President", "Vice President", "Vice Asshole", "Asshole")
    ]
    assert sum(row["Rounds won"] for row in rows) > 100
    golden(player, "president-results")
    player.press("circle").choose("No thanks")
    player.until(lambda state: state.get("waiting_for") == "go on").wait(120)
    golden(player, "president-exchange")
    titles = [seat["title"] for seat in player.state["seats"]]
    assert titles == ["President", "Asshole", "Vice Asshole", "Vice President"]
    own = next(row for row in rows if row["name"] == "Player")
    scored = [entry.value for entry in player.app.profile.scores.points]
    assert scored == [own["total"]] * (own in rows[:2])


def test_a_hand_resumes_where_it_was_after_a_power_cut():
    player = Seated("president", seed=4).my_turn()
    player.press("triangle").until(lambda state: state["message"] != "Thinking…")
    before = player.press("circle", "circle").wait(2).my_turn().wait(120).state
    after = player.restart("president", clean=False).until(lambda s: s["waiting_for"]).state
    for shown in ("hand", "table", "seats", "turn", "heading"):
        assert after[shown] == before[shown]


def test_winning_is_crowned_and_the_reign_shows_at_the_next_table(golden):
    player = seated(hands=["X", "3", "4", "5 5"]).play("X").until("ceremony").wait(70)
    assert player.state["headline"] == "President!"
    golden(player, "president-coronation")
    while player.scene != "president":
        player.wait(30).press("circle")
    assert player.state["reign"] == ["Player", 1]


def test_switching_off_cannot_dodge_a_lost_reign():
    player = seated(ranking=[0, 1, 2, 3], level="hard", auto_pass=True).run("analog 255 128")
    match = player.app.profile.matches["classic"]
    while match.record:
        player.until(lambda state: state["waiting_for"] or not match.record)
        if player.state["waiting_for"] == "go on":
            player.press("circle")
        elif match.record:
            player.play("pass" if match.game.pile.top else str(match.game.legal_moves()[0]))
    again = player.restart("president")
    assert again.app.profile.matches["classic"].reign_of(0) == 0
    again.until("results")
    assert [entry.value for entry in again.app.profile.scores.reigns] == [1]


def test_the_demo_plays_game_after_game_and_saves_nothing():
    player = Seated("president", demo=True).run("analog 255 128")
    player.until("results").until("president").until("results")
    player.app.saves.close()
    assert player.store.files("") == []


def test_the_longest_name_and_title_fit_their_panel(window):
    assert BOLD.width("W" * 10) <= layout.WIDEST_PLATE - 4
    assert max(BODY.width(str(title)) for title in Title) <= layout.WIDEST_PLATE - 4
    assert SMALL.width("W" * 10) <= STEPS.width // 6 - 3


@pytest.mark.parametrize(("slices", "muses"), [(500, True), (5, False)])
def test_a_bot_that_keeps_the_table_waiting_shows_that_it_is_thinking(slices, muses, monkeypatch):
    def ponder(bot, view, position):
        yield from [None] * slices
        return position.options()[0]

    monkeypatch.setattr("deckhand.president.bots.levels.Master.ponder", ponder)
    player = seated(level="master", pace=5)
    table, said = player.app.scene, set()

    def my_turn_or_the_end(state):
        said.update(panel.speech for panel in table.stage.panels)
        return state.get("waiting_for", "the end")

    while player.until(my_turn_or_the_end).scene == "president" and "Hmm…" not in said:
        player.play(str(player.match.game.legal_moves()[0]))
    assert ("Hmm…" in said) == muses
