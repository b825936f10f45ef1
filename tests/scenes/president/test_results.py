"""The results screen: which scores count, their names and marks, and what follows it."""

import pytest

from deckhand.president import Rules
from deckhand.save.scores import Entry
from deckhand.scenes.president.score_plate import PLATE
from tests.scenes.president.seated import Seated, seated

WINNING = ["X", "3", "4", "5 5"]
CODE = "VMRY5-C1000"


def won(**options):
    return seated(hands=WINNING, **options).play("X").until("results").wait(30)


def points(player):
    return [(entry.name, entry.level) for entry in player.app.profile.scores.points]


def closed_after_the_last_card(player, **again):
    (match,) = *player.app.profile.matches.values(), *player.app.profile.side_games
    tick = player.tick

    def tick_until_over(frame):
        if not match.record:
            raise InterruptedError
        tick(frame)

    player.tick = tick_until_over
    with pytest.raises(InterruptedError):
        player.play_out()
    assert player.scene == "president"
    player.app.saves.close()
    return Seated(store=player.store, **again)


@pytest.mark.parametrize(("leader", "place", "scores"), [(3, 1, 1), (2, 2, 0), (1, 3, 0)])
def test_only_the_top_half_scores(leader, place, scores):
    player = seated(hands=["X"] * 4, leader=leader).play_out().until("results").wait(30)
    assert player.state["shown"] == place
    assert len(points(player)) == bool(player.state["score"]) == scores
    assert player.press("circle").scene == "president"


def test_going_on_keeps_the_name_and_asks_nothing():
    player = won(level="hard")
    assert player.state["score"]["name"] == "Player"
    assert player.state["score"]["places"][0].startswith("Hard #1")
    assert player.double("press circle").scene == "president"
    assert points(player.restart()) == [("Player", "hard")]


def test_square_or_a_tap_changes_the_name():
    player = won().double("press square")
    assert player.state["text"] == "Player"
    assert player.run("type Zoë").double("press circle").state["score"]["name"] == "Zoë"
    player.click(PLATE.centre_x, PLATE.centre_y).run("type Ida").press("circle")
    again = player.restart()
    assert (points(again), again.app.profile.scores.last_name) == ([("Ida", "normal")], "Ida")


def test_each_person_names_their_own_score_and_people_alone_are_marked():
    player = seated(hands=["X"] * 4, guests=["Ida", "Al", "Bo"])
    while player.scene != "results":
        player.wait(30).press("circle")
    player.wait(30).press("right", "square").run("type Eve").press("circle")
    entries = player.app.profile.scores.points
    assert [(each.name, each.people_only) for each in entries] == [("Player", True), ("Eve", True)]


def test_a_hint_marks_its_game_and_the_whole_reign():
    player = seated(hands=WINNING)
    player.match.note_hint(0)
    player.play("X").until("results").wait(30).press("circle")
    player = player.restart("president")
    match = player.app.profile.matches["classic"]
    assert match.reign_hinted
    player.press("start").choose("New match").choose("Deal").choose("Yes").until("text_entry")
    assert player.press("circle").state["marks"] == ["H"]
    assert player.press("left").state["marks"] == ["H"]


@pytest.mark.parametrize(("leader", "still_marked"), [(0, True), (3, False)])
def test_a_reigns_mark_lasts_as_long_as_the_reign(leader, still_marked, golden):
    player = seated(hands=["X"] * 4, leader=leader)
    vars(player.match).update(games_played=1, ranking=[0, 1, 2, 3], reign=1, reign_hinted=True)
    player.play_out().until("results").wait(200)
    assert player.match.reign_hinted == still_marked
    if not still_marked:
        assert player.app.profile.scores.reigns == [Entry("Player", 1, "normal", hinted=True)]
        golden(player, "president-results-two-scores")


@pytest.mark.parametrize("game", ["president", "party"])
def test_results_are_shown_once_after_closing_on_the_last_card(game):
    rules = Rules.classic() if game == "president" else Rules.party()
    player = closed_after_the_last_card(seated(rules, ["2", "3", "4", "5 5"]), game=game)
    assert player.until("results").state["rows"][0]["name"] == "Player"
    assert bool(player.state["score"]) == (game == "president")
    assert player.restart(game).scene == "president"


@pytest.mark.parametrize("again", [{"deal": CODE}, {"game": "president"}], ids=["deal", "game"])
def test_so_are_a_side_games(again):
    player = closed_after_the_last_card(Seated(deal=CODE), **again)
    assert player.scene == "results"
    assert not player.restart().app.profile.side_games


def test_another_match_does_not_ask_for_the_score_of_unseen_results():
    player = closed_after_the_last_card(seated(hands=WINNING), game="party")
    assert player.scene == "president"
    assert player.restart("president").until("results").state["score"]


def offered_quick_play():
    player = won()
    player.app.profile.seen.remove("quick play")
    return player.press("circle")


def test_hammering_go_on_declines_quick_play_for_good(golden):
    player = offered_quick_play()
    golden(player.wait(200), "president-quick-play")
    assert player.match.record is None
    assert player.press("circle").scene == "president"
    profile = player.restart().app.profile
    assert (profile.prefs.quick_play, "quick play" in profile.seen) == (False, True)


def test_quick_play_can_be_taken():
    player = offered_quick_play().choose("Switch it on")
    assert player.scene == "president"
    assert player.restart().app.prefs.quick_play
