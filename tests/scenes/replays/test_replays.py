from dataclasses import replace
from functools import cache, partial

import pytest

from deckhand.cards import format_cards
from deckhand.president.review import Reviewer
from deckhand.scenes.replays import chart, reviewing, timeline
from deckhand.scenes.title import TitleScreen
from tests.player import Player
from tests.president.games import CLASSIC, DAIFUGO, TABLES, recorded, thrown_away
from tests.president.mentors import PLAIN_MENTOR, made_up, thrown


@pytest.fixture(autouse=True)
def plain_mentor(monkeypatch):
    """The pictures stay as they are, however the master plays."""
    monkeypatch.setattr(reviewing, "Reviewer", partial(Reviewer, mentor=PLAIN_MENTOR))


@cache
def games():
    return [recorded(rules, 3 + index, titled=True) for index, rules in enumerate(TABLES)]


def at_list(records):
    player = Player(scene=TitleScreen)
    player.app.profile.replays[:] = records
    player.app.nav.open_replays()
    return player.wait(15)


def watching(record):
    return at_list([record]).press("cross")


def reviewed(player):
    return player.until(lambda state: state["reviewed"])


def last_place_first(record):
    """Players for its seats that make the owner the loser."""
    return [record.game().standings[::-1].index(seat) for seat in range(4)]


def hands(record, move_count):
    game = record.game(move_count)
    return [format_cards(game.hand(seat)) for seat in range(record.rules.players)]


def test_an_empty_list_says_so_and_can_be_left(golden):
    player = at_list([])
    golden(player, "replays-empty")
    assert player.press("down", "square").scene == "title"


def test_the_list_shows_results_and_codes(golden):
    player = at_list(games()).press("down")
    assert player.state["items"][:2] == ["Classic, 4 players", "Party, 4 players"]
    assert player.state["code"] == games()[1].code
    for record, result in zip(games(), player.state["results"], strict=True):
        assert result == str(record.rules.titles[record.game().standings.index(0)])
    golden(player, "replays-shelf")
    assert player.press("cross").state["hands"] == hands(games()[1], 0)
    assert player.press("start").scene == "title"


def test_polite_wording_reaches_the_list():
    record = games()[0]
    player = at_list([replace(record, players=last_place_first(record))])
    assert player.state["results"] == ["Asshole"]
    player.app.prefs.polite = True
    assert player.state["results"] == ["Deckhand"]


@pytest.mark.parametrize("index", range(len(TABLES)), ids=[rules.key for rules in TABLES])
def test_every_move_can_be_stepped_through_both_ways(index):
    record = games()[index]
    player, last = watching(record), len(record.moves)
    seen = [player.state["hands"]] + [player.press("right").state["hands"] for _ in range(last)]
    assert [seen[0], seen[17], seen[last]] == [hands(record, count) for count in (0, 17, last)]
    assert player.press("right").state["move"] == last
    assert "Play on" not in player.press("circle").state["items"]
    player.press("square")
    assert [player.press("left").state["hands"] for _ in range(last)] == seen[-2::-1]
    assert player.press("left").state["move"] == 0


@pytest.mark.parametrize(("index", "name"), [(0, "replay-classic"), (3, "replay-six")])
def test_the_look_of_the_viewer(golden, index, name):
    golden(reviewed(watching(games()[index])).press("r", "right", "right").wait(12), name)


def test_the_shoulders_leap_by_rounds():
    record = games()[0]
    player = watching(record).press("r", "r")
    second = player.state["move"]
    assert (record.game(second - 1).round, record.game(second).round) == (1, 2)
    assert player.press("right", "l").state["move"] == second
    assert player.press("l", "l", "l").state["move"] == 0


def test_it_plays_by_itself_until_paused():
    player = watching(games()[1]).press("cross").wait(100).press("cross")
    assert (player.state["move"], player.state["playing"]) == (3, False)
    assert player.wait(100).state["move"] == 3


def test_the_pointer_steps_and_scrubs():
    player = watching(games()[2])
    assert player.click(400, 100).click(400, 100).click(50, 100).state["move"] == 1
    assert player.click(479, timeline.AREA.centre_y).state["move"] == player.state["moves"]


def test_a_mark_shows_the_better_move_and_play_is_taken_up_there_unranked(golden):
    record, move_count = thrown_away()
    player = reviewed(watching(record))
    for _ in player.state["marks"]:
        if player.press("triangle").state["move"] == move_count:
            break
    assert player.state["next"] == "Ada passes"
    assert len(player.state["better"].split()) == len(record.game(move_count).hand(0))
    golden(player.wait(12), "replay-mark")

    moves = list(record.moves)
    assert player.press("circle").choose("Keep watching").scene == "replay"
    player.press("circle").choose("Play on").wait(60)
    assert player.scene == "president"
    assert " ".join(player.state["hand"]) == hands(record, move_count)[0]
    assert (player.app.profile.matches, record.moves) == ({}, moves)


def test_a_thrown_game_shows_its_marks_accuracy_and_graph(golden):
    player = watching(thrown(CLASSIC, 2))
    assert (player.state["accuracy"], player.state["marks"]) == (None, [])
    golden(player, "replay-reviewing")
    state = reviewed(player).state
    assert state["accuracy"] < 50
    assert len(state["grades"]) == len(state["marks"]) > 5
    assert state["verdict"].startswith("You made ")
    assert player.press("triangle", "triangle").state["why"]
    golden(player.wait(12), "replay-thrown")


def test_a_click_on_the_graph_goes_to_that_part_of_the_game():
    player = reviewed(watching(thrown(CLASSIC, 2)))
    last = player.state["moves"]
    assert player.click(chart.PLOT.right, chart.PLOT.centre_y).state["move"] == last
    assert abs(player.click(chart.PLOT.centre_x, chart.PLOT.y).state["move"] - last / 2) < 3
    assert player.click(chart.AREA.x + 2, chart.PLOT.y).state["move"] == 0


def test_a_game_without_a_choice_has_no_accuracy():
    state = reviewed(watching(made_up(CLASSIC, ["3", "K", "Q", "A"], leader=3))).state
    assert (state["accuracy"], state["verdict"]) == (None, "Nothing to judge: you had no choice.")


def test_a_game_without_a_loss_says_so():
    state = reviewed(watching(games()[0])).state
    assert (state["accuracy"], state["marks"]) == (100, [])
    assert state["verdict"].startswith("Nothing lost in your ")


def test_thinking_ahead_changes_neither_the_review_nor_when_it_comes():
    idle, busy = (watching(thrown(CLASSIC, 2)) for _ in range(2))
    while not idle.state["reviewed"]:
        while busy.app.scene.think_ahead():
            pass
        assert busy.wait(1).state == idle.wait(1).state


def test_a_run_is_called_a_run():
    record = made_up(DAIFUGO, ["4h 5h 6h", "Kc", "Qc", "Ac"])
    assert watching(record).state["next"] == "Ada leads hearts 4 to 6"
