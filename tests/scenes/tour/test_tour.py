import pytest

from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.onetwo.textbox import PADDING
from deckhand.scenes.tour import goal_plate, parlour, port_picker
from deckhand.scenes.tour.summary import progress_line
from deckhand.tour.ports import ports
from tests.scenes.tour.touring import Tourist, tourist


def test_a_newcomer_is_three_presses_from_a_deal():
    player = Tourist().until("title").wait(90).press("down", "cross")
    assert (player.scene, player.state["speaker"]) == ("tour_talk", "Barnacle")
    player.press("triangle").my_turn()
    assert player.state["heading"] == f"Game 1/3 · {ports()[0].goals[0].text}"
    assert [seat["name"] for seat in player.state["seats"]][1:] == [
        "Barnacle",
        "Minnow",
        "Dumpling",
    ]


def test_a_lesson_can_be_clicked_through_to_the_table(golden):
    player, heard = tourist(won=2).press("cross"), []
    golden(player.wait(200), "tour-talk")
    while player.scene == "tour_talk":
        heard.append(player.state["text"])
        player.click(240, 120)
    assert list(dict.fromkeys(heard))[:-1] == [line.words for line in ports()[2].talk]
    assert {"3s", "X"} <= set(player.my_turn().state["hand"])


def test_the_map_goes_no_further_than_the_first_port_not_won(golden):
    player = tourist(won=3)
    golden(player.wait(20), "tour-map")
    assert player.press("right").state["port"] == "cinder"
    assert player.press("left", "left").state["port"] == "market"
    x, y = player.app.scene._chart.place_of(0)
    assert player.click(x, y).state["port"] == "shingle"
    assert player.click(x, y).scene == "president"


def test_a_power_cut_loses_no_move_and_no_star(golden):
    player = tourist().press("triangle").play("3").my_turn().wait(120)
    hand = player.state["hand"]
    player = player.restart(clean=False).my_turn()
    assert player.state["hand"] == hand
    player = player.play_game().wait(120).restart(clean=False)
    assert (player.scene, player.tour.ports_won) == ("tour_goals", 1)
    assert len(player.app.profile.replays) == 1
    golden(player.go_on("triangle").wait(240), "tour-verdict")
    assert player.press("triangle").app.profile.prefs.skin.back == "shingle"
    assert player.go_on().state["port"] == "market"
    assert player.tour.call is None
    assert progress_line(player.app.ctx).startswith("Port 2")


def test_another_port_asks_before_it_ends_a_match():
    player = tourist(won=1).press("left", "cross").play("3").my_turn()
    match = player.tour.call.match
    player.app.nav.open_tour()
    player.press("right", "cross", "triangle").choose("No")
    assert player.press("square", "cross").scene == "president"
    assert player.tour.call.match is match


def test_a_lost_port_is_tried_again_on_a_new_deal():
    player = tourist(won=8).press("cross", "triangle")
    call = player.tour.call
    first, match = call.match.current.hands, call.match
    match.record, match.games_played, match.reign, match.ranking = None, 4, 1, [1, 2, 3, 0]
    player.app.nav.open_tour(direct=True)
    assert (player.state["headline"], player.state["prize"]) == ("Not this time", [])
    player.wait(20).double("press cross")
    assert player.scene == "president"
    assert player.tour.call.match.current.hands != first


@pytest.mark.parametrize("port", ports(), ids=lambda port: port.id)
def test_every_word_fits(port, window):
    for words in (port.parting, port.consoling, *(line.words for line in port.talk)):
        assert len(BOLD.wrap(words, parlour.BOX.width - 2 * PADDING)) <= 3, words
    for goal in port.goals:
        assert BODY.width(goal.text) <= port_picker.CARD.right - port_picker.GOALS_X - 17, goal.text
        assert BOLD.width(goal.text) <= goal_plate.PLATE_SIZE[0] - 45, goal.text
    main = port.goals[0]
    assert BOLD.width(port.name.upper()) + BODY.width(f"Game 1/3 · {main.text} (0/2)") <= 350
