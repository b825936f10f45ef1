from dataclasses import replace
from functools import cache

import pytest

from deckhand.cards import format_cards
from deckhand.scenes.replays import timeline
from deckhand.scenes.title import TitleScreen
from tests.player import Player
from tests.president.games import TABLES, recorded, thrown_away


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
    assert player.press("circle").scene == "replay"  # there is nothing left to take up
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
