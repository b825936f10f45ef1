"""The house rules at the table, through the pad."""

import pytest

from deckhand.gfx.text import BODY
from deckhand.manifest import WIDTH
from deckhand.president import Rules
from deckhand.scenes.president.guide import read_lesson
from deckhand.scenes.president.strikes import LESSONS
from tests.president.games import DAIFUGO, random_rules
from tests.scenes.president.seated import Seated, seated

RIVALS = ["4d 4h Jd", "6d 6s Js", "7d 7s Qd"]


def shouting(player, cry):
    return player.until(lambda state: state["cry"] == cry, limit=900)


def test_a_revolution_turns_the_table_the_hand_and_the_music(golden):
    player = seated(DAIFUGO, ["3c 5c 9c 9d 9h 9s Kc 2h X", *RIVALS]).my_turn()
    assert player.app.audio.tune == "daifugo"
    shouting(player.play("9c 9d 9h 9s"), "Revolution!").wait(14)
    golden(player, "house-revolution-turning")
    assert player.state["lesson"] == LESSONS["revolution"]
    player.my_turn().wait(320)
    assert player.state["hand"] == ["2h", "Kc", "5c", "3c", "X"]
    assert (player.state["in_force"][0], player.app.audio.tune) == ("Low beats high", "revolution")
    golden(player, "house-revolution")
    resumed = player.restart("president")
    resumed.app.nav.switch_on(None, rules="daifugo")
    resumed.wait(5)
    for shown in ("hand", "in_force"):
        assert resumed.state[shown] == player.state[shown]


def test_a_second_revolution_restores_it_and_is_not_explained_again():
    player = seated(DAIFUGO, ["3c 5c 5d 5h 5s 9c 9d 9h 9s Kc", *RIVALS]).play("9 9 9 9")
    player.wait(5).my_turn().wait(320).play("5 5 5 5")
    assert shouting(player, "Restored!").state["lesson"] == ""
    assert player.my_turn().state["hand"] == ["3c", "Kc"]
    assert player.app.audio.tune == "daifugo"


@pytest.mark.parametrize(
    ("hands", "leader", "move", "cry", "sound"),
    [
        (["8c 5c 6h", *RIVALS], 0, "8c", "Eight cut!", "eight_cut"),
        (["3s 5c 6h", *RIVALS[:2], "X"], 3, "3s", "Returned!", "spade_three"),
        (["9c 5c 6h", *RIVALS[:2], "4c"], 3, "9c", "Locked!", "lock"),
        (["Jc 5c 6h", *RIVALS], 0, "Jc", "Jack back!", "jack_back"),
    ],
)
def test_each_rule_has_its_own_sight_and_sound(
    monkeypatch, golden, hands, leader, move, cry, sound
):
    player = seated(DAIFUGO.changed(jack_back=True, foul_finish=False), hands, leader).my_turn()
    heard = []
    monkeypatch.setattr(player.app.audio, "play", lambda name, *_: heard.append(name))
    shouting(player.play(move), cry).wait(16)
    assert (heard[-1], player.state["lesson"]) == (sound, LESSONS[sound])
    golden(player, f"house-{sound.replace('_', '-')}")


def test_a_lock_shows_dims_and_refuses_by_name():
    player = (
        seated(DAIFUGO, ["9h Tc 3c 4c", "4d", "5h", "7h"], leader=2, level="easy").my_turn().wait(1)
    )
    assert player.state["in_force"] == ["Locked to hearts", "Pass: all round"]
    assert [str(s.card) for s in player.app.scene.stage.hand._sprites if not s.dim] == ["9h"]
    assert player.play("Tc").state["message"] == "Locked to hearts"


def test_the_table_warns_before_a_foul_and_before_being_left_with_one(golden):
    player = seated(DAIFUGO, ["5c 8c", "4d 4h", "3d 3h", "3s 4s"]).my_turn().raise_cards("5c")
    assert player.state["message"] == "Play a 5, and be left with a foul"
    player.play("5c").wait(5).my_turn().play("8c")
    assert (player.state["title"], player.state["item"]) == ("Finish on a foul?", "No")
    assert player.press("circle").state["message"] == "Play an 8: a foul!"
    shouting(player.press("circle", "circle").choose("Yes"), "Foul!").wait(16)
    assert player.state["seats"][0]["title"] == "Asshole"
    golden(player, "house-foul")
    assert player.until("results").state["rows"][-1]["name"] == "Player"


def test_the_president_falls(golden):
    rules = DAIFUGO.changed(exchange="none")
    player = seated(rules, ["5c 6c Kd", "4d", "6d 7s", "7d 9s"], leader=1, ranking=[0, 1, 2, 3])
    shouting(player, "Downfall!").wait(20)
    assert (player.state["hand"], player.state["caption"]) == ([], "You fell: Asshole")
    golden(player, "house-downfall")
    assert player.until("ceremony").state["headline"] == "The reign is over"


def test_the_table_asks_what_a_joker_is_only_when_that_matters(golden):
    player = seated(DAIFUGO, ["4c 5c 6h 7h Kd X", *RIVALS]).play("6h 7h X")
    assert player.state["items"] == ["Hearts 6 to 8, cutting", "Hearts 5 to 7"]
    golden(player.wait(10), "house-joker-menu")
    assert player.choose("Hearts 5").wait(30).state["table"] == ["X", "6h", "7h"]
    golden(player, "house-joker-run")
    assert seated(DAIFUGO, ["4c 5c 9h Kd X", *RIVALS]).play("4c 5c X").scene == "president"


def test_another_seats_gift_does_not_pay_the_tribute_again():
    player = seated(DAIFUGO, ranking=[0, 1, 2, 3]).until(lambda state: state["waiting_for"])
    record = player.app.profile.matches["daifugo"].current
    hand = player.state["hand"]
    assert record.choosers == [0, 1]
    state = player.wait(90).state
    assert record.choosers == [0]
    assert (state["waiting_for"], state["hand"]) == ("gift", hand)
    assert len(hand) == len(record.dealt[0]) + 2


def test_the_president_chooses_what_goes_back(golden):
    player = seated(DAIFUGO, ranking=[0, 1, 2, 3]).until(lambda state: state["waiting_for"])
    assert player.state["message"] == "Give back any two cards"
    golden(player.wait(120), "house-gift")
    hand = player.state["hand"]
    assert player.restart("president").app.profile.matches["daifugo"].current.choosers == [0]
    player.press("square").move_to(len(hand) - 1).press("cross", "circle")
    assert player.state["message"] == "Choose 2 cards"
    assert player.move_to(3).press("cross", "circle").my_turn().state["hand"] == [
        *hand[:3],
        *hand[4:-1],
    ]


def test_an_order_at_any_moment():
    rules = Rules.party().changed(orders="any", exchange="none")
    player = seated(rules, ["3 9", "4 5", "6 6", "7 8"], leader=1, ranking=[0, 1, 2, 3]).wait(3)
    for _ in range(2):
        player.press("circle").choose("Rook").wait(2)
    assert player.my_turn().match.tabs[2].orders == 2


@pytest.mark.parametrize("way", ["hold square 25", "click 400 175"])
def test_the_rules_of_the_table_are_one_press_away(golden, way):
    player = seated(DAIFUGO).my_turn().wait(120).run(way)
    assert player.state["values"]["Suit lock"] == "On"
    assert "Jack back" not in player.state["values"]
    if way.startswith("hold"):
        golden(player.point_at("Revolution"), "house-table-rules")
    assert player.press("square").state["waiting_for"] == "move"


@pytest.mark.parametrize("players", [3, 7, 8])
def test_a_whole_game_for_each_new_count(golden, players):
    rules = DAIFUGO.changed(players=players, deck="double", sips=players == 8, exchange="none")
    player = seated(rules, ranking=[*range(1, players), 0][::-1])
    golden(player.my_turn().wait(320), f"house-table-{players}")
    areas = [panel.plate for panel in player.app.scene.stage.panels]
    assert all(area.x >= 0 and area.right <= WIDTH for area in areas)
    assert not any(a.contains(b.x, b.y) for a in areas for b in areas if a is not b)
    rows = player.play_out().until("results").wait(130).state["rows"]
    assert len(rows) == players
    golden(player, f"house-results-{players}")


@pytest.mark.parametrize("seed", range(6))
def test_two_people_play_any_rules_through_the_pad(seed):
    rules = random_rules(seed + 40).changed(players=3 + seed, deck="single")
    player = seated(rules, ranking=list(range(rules.players)), guests=["Zoë"], pace=5)
    assert len(player.play_out("normal").until("results").state["rows"]) == rules.players


def test_a_match_with_a_length_has_standings_and_a_winner(golden):
    player = seated(Rules.preset("president"), pace=5)
    player.match.length = 2
    player.play_out().until("results").wait(20).press("circle").wait(130)
    assert player.state["footer"].endswith("leads, with 1 game to go.")
    assert [row["total"] for row in player.state["rows"]] == [3, 2, 1, 0]
    assert player.press("circle").state["heading"].startswith("Game 2 of 2")
    player.play_out().until("results").wait(20).press("circle").wait(200)
    assert "wins the match" in player.state["footer"]
    assert sum(row["total"] for row in player.state["rows"]) == 12
    golden(player, "house-winner")
    assert player.press("circle").state["values"]["Length"] == "2 games"
    assert player.choose("Deal").state["heading"].startswith("Game 1 of 2")


@pytest.mark.parametrize("preset", ["party", "daifugo"])
def test_a_guided_game(golden, preset):
    player = Seated().until("title")
    player.app.prefs.auto_pass = True
    player.app.nav.open_guide(preset)
    for number, step in enumerate(read_lesson(preset)["step"]):
        player.wait(2).until(lambda state: state["waiting_for"])
        assert player.state["dialogue"][:20] == step["say"][:20]
        assert len(BODY.wrap(player.state["dialogue"], 281)) <= 4
        if number == 2:
            golden(player.wait(130), f"house-guide-{preset}")
        player.play(step["move"]) if "move" in step else player.press("circle")
    assert player.wait(2).scene in ("setup", "dialog")
    assert player.app.profile.replays == []


def test_every_lesson_is_one_line(window):
    assert max(map(BODY.width, LESSONS.values())) <= WIDTH - 14
