"""Setting up, the guided game, deal codes and the title's demo."""

import pytest

from deckhand.president import Rules
from tests.scenes.president.seated import Seated, seated


def at_title():
    return Seated().until("title").wait(10)


def test_the_guided_game_teaches_sets_wild_twos_passing_and_cutting(golden):
    player = at_title().press("cross").choose("Show me")
    golden(player.until(lambda state: state["waiting_for"]).wait(130), "president-guide-ranks")
    player.press("circle").play("K")
    assert "for now: play two 5s" in player.state["message"]
    player.press("square")
    for move, word in (("5 5", "set"), ("J 2", "wild"), ("pass", "Pass"), ("X", "cuts")):
        assert word in player.wait(2).my_turn().state["dialogue"]
        if move == "J 2":
            golden(player.wait(60), "president-guide")
        player.play(move)
    player.wait(2).play("K K K").until(lambda state: state["waiting_for"] == "go on")
    assert player.state["seats"][0]["title"] == "President"
    assert player.press("circle").wait(2).scene == "setup"
    assert player.app.profile.replays == player.app.profile.scores.pending == []


def test_the_guided_game_can_be_skipped_and_is_offered_once():
    player = at_title().press("cross").choose("Show me").press("select")
    assert player.scene == "setup"
    assert player.press("square", "cross").scene == "setup"


def test_setting_up_a_party(golden):
    player = at_title().press("right", "cross").choose("Be blunt")
    player.point_at("Opponents").press("right").point_at("Players").press("left")
    player.choose("The circle").choose("Seat 3").run("backspace\n" * 7 + "type Zoë\npress circle")
    golden(player.wait(130), "party-setup")
    player.press("circle")
    match = player.app.profile.matches["party"]
    assert (match.rules, match.level) == (Rules.party(6, circle=True), "hard")
    assert [person.name for person in match.people if person.human] == ["Player", "Zoë"]


def test_a_new_match_warns_and_sends_the_reign_to_its_table(golden):
    player = seated(ranking=[0, 1, 2, 3]).press("start").choose("New match").wait(130)
    golden(player, "president-setup")
    assert "reign of 1" in player.choose("Deal the cards").state["text"]
    assert player.choose("No").app.profile.matches["classic"].reign == 1
    player.choose("Deal the cards").choose("Yes").wait(45)
    assert player.state["headline"] == "The reign is over"
    golden(player, "president-reign-over")
    player.until("text_entry").press("circle").wait(30).press("circle")
    assert [entry.value for entry in player.app.profile.scores.reigns] == [1]
    assert player.state["reign"] is None


@pytest.mark.parametrize("rules", [Rules.classic(), Rules.party(5, social=True)])
def test_a_deal_code_gives_a_friend_the_same_hand(rules):
    own = seated(rules, ranking=[1, 0, *range(2, rules.players)])
    own.until(lambda state: state["waiting_for"])
    code = own.state["heading"].split()[-1]

    friend = seated().press("start").choose("New match").choose("Play a deal code")
    slip = ("1" if code[0] == "2" else "2") + code[1:]
    assert friend.run(f"type {slip}\npress circle").scene == "text_entry"
    friend.run("backspace\n" * 11 + f"type {code}\npress circle")
    friend.until(lambda state: state["waiting_for"])
    assert friend.state["hand"] == own.state["hand"]
    assert friend.state["heading"].startswith("Unranked")


def test_the_idle_title_shows_a_demo_that_changes_nothing(golden):
    player = at_title().until("attract").wait(400)
    assert player.state["showing"] in ("president", "onetwo")
    golden(player, "attract")
    assert player.press("cross").scene == "title"
    assert not player.app.profile.matches


@pytest.mark.parametrize("seed", range(8))
def test_every_game_can_be_the_demo(seed):
    player = Seated(seed=seed)
    player.app.nav.open_attract()
    assert player.wait(300).state["showing"] in ("president", "onetwo")


def test_the_deal_being_played_cannot_be_opened_by_its_code():
    player = seated()
    code = player.state["heading"].split()[-1]
    player.press("start").choose("New match").choose("Play a deal code")
    assert player.run(f"type {code}\npress circle").scene == "text_entry"


def test_a_new_match_from_the_results_leaves_no_way_back_to_the_old_one():
    player = seated(hands=["4", "3", "5 5", "6 6"]).play("4").until("results").wait(20)
    player.press("start").choose("New match").choose("Deal the cards").choose("Yes")
    player.until("text_entry")
    assert [scene.name for scene in player.app.scenes] == ["president", "text_entry"]
    assert player.match.current.code in player.app.scenes[0].stage.heading


def test_an_offer_that_was_not_answered_is_made_again():
    player = at_title().press("right", "cross", "start")
    assert player.scene == "title"
    assert player.press("cross").state["title"] == "Polite wording?"
