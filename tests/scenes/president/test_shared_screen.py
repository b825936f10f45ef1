"""Several people at one machine: a hand shows only to its owner."""

import pytest

from deckhand.president import Rules, make_bot
from deckhand.scenes.president.circle_cue import FAIR_MOMENT_TICKS
from tests.scenes.president.seated import seated

CIRCLE = Rules.party(circle=True)


def take_the_machine(player):
    return player.until("hand_over").wait(20).press("circle")


@pytest.mark.parametrize("rules", [Rules.party(5, True, True), Rules.preset("daifugo")], ids=str)
def test_through_a_whole_game_a_hand_shows_only_while_its_owner_is_to_act(rules):
    player = seated(rules, ranking=[3, 1, 0, 2, 4][: rules.players], guests=["Ada"], pace=4)
    table, exchanges = player.app.scene, set()

    def watch(state):
        if "seats" not in state:
            return True
        turn = table.sitting.public.turn
        if table.stage.on_show:
            exchanges.add(state["seat"])
            assert not table.stage.pile_view.sprites
        elif state["hand"] and table.sitting.public.game and table.sitting.public.game.events:
            assert state["seat"] == turn
        assert not (state["scene"] == "hand_over" and state["hand"])
        return state["scene"] != "president" or state["waiting_for"]

    while player.until(watch).scene not in ("results", "ceremony"):
        if player.scene == "president" and player.state["waiting_for"] == "move":
            player.play(
                str(make_bot("hard").choose(table.sitting.views[player.state["seat"]].game))
            )
        elif player.scene == "dialog":
            player.wait(20).choose("Yes")
        else:
            player.wait(20).press("circle")
    assert exchanges


def test_plays_and_sips_are_acted_out_on_the_public_table(golden):
    player = seated(Rules.party(), ["7 9", "8 K", "7 3", "5 6"], guests=["Ada"], leader=0)
    take_the_machine(player).play("7")
    take_the_machine(player).play("pass")
    player.until(lambda state: any(seat["sipping"] for seat in state["seats"])).wait(16)
    assert (player.state["hand"], player.state["seat"]) == ([], None)
    assert [card[0] for card in player.state["table"]] == ["7"]
    golden(player, "party-public-table")


def test_the_circles_cue_shows_no_hand_and_names_no_card():
    player = seated(CIRCLE, ["7 7 7 3", "5 6", "9 K", "7 4"], guests=["Ada", "Bo", "Cy"])
    take_the_machine(player).play("7 7 7").until(lambda state: state["waiting_for"] == "circle")
    assert (player.state["hand"], player.state["message"]) == ([], "Cy, press ○ for the circle!")
    assert player.app.scene.hints()[0].label == "Complete the circle"
    assert player.press("circle").wait(5).state["seats"][3]["cards"] == 1


def test_two_people_with_a_chance_are_called_one_after_the_other():
    hands = ["7 7 7 3", "5 6", "7 K", "7 4"]
    player = seated(CIRCLE.changed(deck="double"), hands, guests=["Ada", "Bo", "Cy"])
    take_the_machine(player).play("7 7 7").until(lambda state: state["waiting_for"] == "circle")
    assert player.state["message"].startswith("Bo")
    assert player.wait(FAIR_MOMENT_TICKS + 20).state["message"].startswith("Cy")
    assert [seat["cards"] for seat in player.press("circle").wait(5).state["seats"]] == [1, 2, 2, 1]


@pytest.mark.parametrize(
    ("way", "scene"),
    [
        ("click 420 168", "table_rules"),
        ("hold square 25", "table_rules"),
        ("click 240 156", "hand_over"),
    ],
)
def test_the_rules_and_the_log_open_at_a_hand_over_and_show_no_hand(way, scene):
    player = seated(Rules.party(), ["7 9", "8 K", "7 3", "5 6"], guests=["Ada"])
    table = player.app.scenes[0]
    assert player.until("hand_over").wait(30).run(way).wait(5).scene == scene
    assert table.stage.hand.cards == []


def test_a_press_too_late_for_the_circle_shows_nobodys_hand():
    player = seated(CIRCLE, ["7 7 7 3", "5 6", "9 K", "7 4"], guests=["Ada", "Bo", "Cy"])
    take_the_machine(player).play("7 7 7").until("hand_over")
    assert player.wait(40).press("circle").wait(2).state["hand"] == []
    assert player.wait(30).press("circle").wait(2).state["hand"] != []
