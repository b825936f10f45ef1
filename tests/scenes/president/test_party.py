"""Party President, through the pad."""

import re

import pytest

from deckhand.president import Rules
from deckhand.scenes.president.circle_cue import FAIR_MOMENT_TICKS
from tests.scenes.president.seated import Seated, seated

PARTY = Rules.party()
CIRCLE = Rules.party(circle=True)
CIRCLE_HANDS = ["7 3 4", "7 7 7", "5 6 8", "9 J Q"]


def sips(player):
    return [seat["sips"] for seat in player.state["seats"]]


def cued(player):
    return player.until(lambda state: state["waiting_for"] == "circle")


def test_an_equal_set_skips_the_next_player_who_sips():
    player = seated(PARTY, ["6 3", "9 4", "K 5", "6"], leader=3).play("6").wait(20)
    assert "skips Juno" in player.state["caption"]
    assert sips(player) == [0, 1, 0, 0]
    assert player.until(lambda state: state["turn"] != 0).state["turn"] == 2


def test_one_press_completes_the_circle_out_of_turn(golden):
    player = cued(seated(CIRCLE, CIRCLE_HANDS, leader=1)).wait(40)
    assert (player.state["turn"], player.state["message"]) == (2, "Press X for the circle!")
    assert [card[0] for card in player.state["raised"]] == ["7"]
    golden(player, "party-circle")
    player.press("circle").my_turn()
    assert [card[0] for card in player.state["hand"]] == ["3", "4"]
    assert player.state["table"] == []


def test_the_moment_for_a_circle_is_fair_at_any_speed_and_then_play_goes_on():
    player = cued(seated(CIRCLE, CIRCLE_HANDS, leader=1, pace=5).run("analog 255 128"))
    assert player.wait(FAIR_MOMENT_TICKS - 5).state["turn"] == 2
    assert player.my_turn().state["seats"][0]["cards"] == 3


def test_a_computer_player_takes_time_over_a_circle_and_can_be_beaten_to_it():
    def after(wait):
        hands = ["8 8 8 3", "5 6", "7 9", "7 7 7"]
        player = seated(CIRCLE, hands, leader=3, level="master").my_turn().wait(wait)
        return player, player.match.game

    player, game = after(100)
    assert len(game.hand(2)) < 2
    player, game = after(0)
    player.press("circle", "down", "circle")
    assert player.state["seats"][0]["status"] == "passed"
    assert len(game.hand(2)) == 2


def test_a_social_four_is_shed_and_everybody_sips():
    player = seated(Rules.party(social=True), ["4 5", "6 3", "8 9", "K K"], leader=3)
    player.play("4").wait(20)
    assert sips(player) == [1, 1, 1, 1]
    assert [card[0] for card in player.state["table"]] == ["K", "K"]


def test_an_order_from_the_action_menu_once_a_round(golden):
    player = seated(PARTY, ranking=[0, 1, 2, 3]).until(lambda state: state["waiting_for"])
    before = sips(player.press("circle").my_turn())
    player.press("circle").choose("Order a sip").wait(120)
    assert player.state["items"] == ["Juno", "Rook", "Pip", "Nobody"]
    golden(player, "party-order")
    player.choose("Rook").my_turn()
    assert sips(player)[2] == before[2] + 1
    assert player.press("circle").choose("Order a sip").state["message"] == "One order a round"


def test_the_asshole_orders_while_dealing_and_is_warned_before_holding_back(golden):
    player = seated(PARTY, ranking=[1, 2, 3, 0]).until("actions").choose("Juno")
    player.until(lambda state: state["waiting_for"] == "gift").wait(120)
    assert sips(player) == [0, 1, 0, 0]
    golden(player, "party-gift")
    assert player.press("square", "circle").state["message"] == "Choose 2 cards"
    player.move_to(0).press("cross", "right", "cross", "circle")
    assert (player.state["title"], player.state["item"]) == ("Hold back?", "No")
    assert player.press("circle").state["waiting_for"] == "gift"
    player.press("circle").choose("Yes").play_out().until("results")
    assert player.state["rows"][-1]["name"] == "Player"


def test_two_people_play_a_game_and_never_see_each_others_hand(golden):
    player = seated(PARTY, guests=["Zoë"]).until("hand_over").wait(120)
    golden(player, "party-hand-over")
    first = player.state["person"]
    seat = player.press("cross").my_turn().state["seat"]
    assert player.state["seats"][seat]["name"] == first
    player.press("triangle").until(lambda state: state["message"] != "Thinking…")
    player.press("circle", "circle").until("hand_over")
    assert player.app.scenes[0].state()["hand"] == []
    player.wait(30).press("cross").play_out().until("results")
    assert {"Player", "Zoë"} < {row["name"] for row in player.state["rows"]}


def test_a_persons_own_gamepad_cannot_touch_another_hand():
    player = seated(hands=["3 9", "4 9", "5 5", "6 6"], guests=["Zoë"])
    player.run("wait 30\npress cross").play("3").until("hand_over")
    player.run("device gamepad2\nwait 30\npress cross").my_turn()
    assert player.run("device gamepad1\npress cross").state["raised"] == []
    assert len(player.run("device gamepad2\npress cross\npress circle").state["raised"]) == 1
    assert player.run("device gamepad1\npress cross").scene == "actions"
    player.run("device gamepad2\npress cross").until("hand_over")
    assert player.run("wait 30\npress cross").scene == "hand_over"
    assert player.run("press start\npress start\npress cross").scene == "president"


def test_the_action_menu_does_not_stop_a_computer_players_reach_for_the_circle():
    player = seated(CIRCLE, ["8 8 8 3", "5 6", "7 9", "7 7 7"], leader=3, level="master")
    player.my_turn().press("circle").until("president", limit=100).wait(2)
    assert "Rook played a 7" in player.state["caption"]


@pytest.mark.parametrize("players", [4, 5, 6])
def test_the_table_for_each_count(players, golden):
    rules = Rules.party(players, circle=True, social=True)
    player = seated(rules, ranking=[*range(1, players - 2), 0, players - 2, players - 1])
    player.until(lambda state: state["waiting_for"])
    if player.state["waiting_for"] == "go on":
        player.press("circle")
    player.my_turn().wait(130)
    assert len({(panel.x, panel.y) for panel in player.app.scene.stage.panels}) == players
    golden(player, f"party-table-{players}")


def test_polite_wording_is_offered_once_and_covers_a_whole_game():
    player = Seated("party")
    assert player.state["title"] == "Polite wording?"
    assert player.choose("Be polite").restart("party").scene == "president"

    demo = Seated("party", demo=True, store=player.store).run("analog 255 128")
    said = set()

    def listen(state):
        said.update(state.get(key, "") for key in ("caption", "message", "footer"))
        said.update(row["title"] for row in state.get("rows", ()))
        return state["scene"] == "results"

    demo.until(listen).until("president").until(listen)
    assert any("Deckhand" in text for text in said)
    assert not [text for text in said if re.search(r"asshole|\bsip|drank", text, re.IGNORECASE)]


@pytest.mark.parametrize("name", ["Sip", "Asshole", "{sip}"])
def test_polite_wording_leaves_a_guests_name_alone(name):
    player = seated(Rules.party(4), ranking=[0, 1, 2, 3], guests=[name], polite=True)
    while (
        player.until(lambda s: s["scene"] == "hand_over" or s["waiting_for"]).state["waiting_for"]
        != "move"
    ):
        player.wait(20).press("circle")
    assert name in player.press("circle").choose("Order a forfeit").state["items"]
    assert player.choose(name).wait(2).state["caption"] == f"Player made {name} forfeit"


def test_the_end_of_a_match_shows_who_drank_what(golden):
    player = seated(Rules.party(6, social=True)).play_out().until("results").wait(130)
    golden(player, "party-results")
    totals = sorted((row["total"] for row in player.state["rows"]), reverse=True)
    player.press("start").choose("New match").choose("Deal the cards").choose("Yes")
    player.until("bill").wait(130)
    assert [row["total"] for row in player.state["rows"]] == totals
    golden(player, "party-bill")
