"""The practice deck: the endless rival, the time trial and the replays, through the pad."""

from datetime import datetime

import pytest

from deckhand.onetwo.aids import Handicap
from deckhand.onetwo.rating import FIRST, Rating
from deckhand.scenes.onetwo import practice_deck, replay, tapes, who
from deckhand.scenes.onetwo.drills import Drill
from deckhand.scenes.onetwo.race import Race
from tests.player import Player
from tests.scenes.onetwo.racing import aboard, next_button, play_out, racing, started, win_at_once
from tools.driver import Driver


def on_deck():
    return aboard().press("triangle")


def click(player, area):
    return player.click(area.centre_x, area.centre_y)


def run_trial(player, pause, until=0):
    started(player)
    while player.app.scene.duel.cards_left(0) > until:
        button = next_button(player.state)
        Driver.run(player, f"press {button}\nwait {pause}" if button else "wait 10")
    return player if until else player.until("onetwo_trial_results").wait(30)


def in_replay():
    """The 4 is left until the mate covers its pile."""
    player = racing(["4 9 9 9", "2 - - -"])
    contest = player.app.scene.contest
    player.until("onetwo_results").wait(30)
    tapes.open_replay(contest)
    return player.wait(1)


@pytest.mark.parametrize("drill", Drill)
def test_each_shortcut_leads_to_its_page(drill):
    player = click(aboard(), who.SHORTCUTS[drill])
    assert (player.scene, player.state["item"]) == ("onetwo_practice", drill.value)
    assert player.press("square").scene == "onetwo_who"


def test_practice_is_as_the_character_under_the_cursor():
    player = aboard().press("right", "triangle").choose("Endless")
    assert player.state["players"] == ["Marlo", "Wick"]


def test_a_win_raises_the_rating_of_those_options_alone():
    player = on_deck().choose("Options").press("down", "cross", "square").choose("Endless")
    win_at_once(player)
    assert player.state["news"][0].startswith("Rating 888")
    assert list(player.app.profile.practice.ratings) == ["refill"]
    assert not player.app.profile.ladder.total.races


def test_leaving_costs_what_the_warning_says_even_by_a_power_cut():
    player = on_deck().choose("Endless").press("select").choose("Yes")
    assert player.state["rating"] == FIRST
    started(player.choose("Endless")).wait(120).press("select")
    assert "costs 160 points" in player.state["text"]
    assert player.restart(clean=False).app.profile.practice.rating("").points == FIRST - 160
    player.choose("Yes")
    assert player.app.profile.practice.rating("").history == [FIRST, FIRST - 160]


def test_the_graph(golden):
    player, rating = aboard(), Rating()
    for race in range(24):
        rating = rating.after(race % 5 not in (2, 4), race % 7 + 1)
    player.app.profile.practice.ratings[""] = rating
    golden(player.press("triangle", "down", "up").wait(240), "onetwo-practice")


def test_a_run_becomes_the_ghost_and_the_next_is_timed_against_it(golden):
    player = run_trial(on_deck().choose("Time trial"), pause=12)
    first = player.state
    assert first["verdict"] == "A time to beat"
    run_trial(player.press("triangle"), pause=6, until=10)
    assert player.state["gap"] < 0
    golden(player.wait(10), "onetwo-trial")
    run_trial(player, pause=6)
    assert (player.state["verdict"], player.state["ghost"]) == ("A new best!", first["splits"])
    best = player.state["time"]
    assert run_trial(player.press("triangle"), pause=14).state["verdict"] == "The ghost holds"
    assert player.choose("Watch").press("right", "square").scene == "onetwo_trial_results"
    player = player.restart("onetwo")
    player.app.nav.open_game("onetwo")
    assert player.wait(1).press("triangle").state["best"] == best


def test_a_run_can_be_started_again_and_leaving_costs_nothing():
    player = started(on_deck().choose("Time trial")).wait(30).press("select")
    assert player.choose("Start again").state["ticks"] == 0
    started(player).press("select").choose("Leave")
    assert (player.scene, player.state["best"]) == ("onetwo_practice", None)


def test_a_clock_that_changes_in_a_run_loses_nothing(monkeypatch):
    player = started(on_deck().choose("Time trial"))
    monkeypatch.setattr(player.app.saves, "now", lambda: datetime(2001, 1, 1))
    best = run_trial(player, pause=2).state["time"]
    player.press("square")
    assert (player.state["day"], player.state["best"]) == ("2030-06-01", best)
    assert player.press("left").state["day"] == "2001-01-01"
    assert click(player, practice_deck.DAY_ARROWS[1]).state["best"] == best


def test_a_replay_stops_at_a_missed_play_and_says_what_it_was():
    player = in_replay().press("cross").until(lambda state: not state["playing"])
    assert player.state["heading"] == "Missed"
    assert player.state["text"].startswith("The 4 fitted the 3 for ")
    mark = player.state["ticks"]
    assert player.press("r").state["result"] == 1
    assert player.press("left").state["ticks"] == mark
    assert player.press("l").state["ticks"] == 0
    player.click(replay.TIMELINE.centre_x, replay.TIMELINE.y)
    assert 0 < player.state["ticks"] < mark
    assert player.click(replay.TIMELINE.right - 1, replay.TIMELINE.y).state["ticks"] == mark
    assert player.press("square").scene == "onetwo_results"


def test_kept_races_are_listed_after_a_restart():
    player = in_replay().restart("onetwo")
    player.app.nav.open_game("onetwo")
    player.wait(1).press("triangle").choose("Replays")
    assert player.state["items"] == ["Mate Dunnage"]
    assert player.press("cross").state["marks"] == ["missed"]


def test_a_demo_keeps_no_race():
    player = Player("onetwo", demo=True).until("onetwo_results")
    assert not player.app.profile.practice.races


def test_a_finger_sees_a_page_before_it_starts_it():
    player = on_deck()
    _, row = player.app.scene.menu.rows()[1]
    assert (click(player, row).scene, player.state["item"]) == ("onetwo_practice", "Time trial")
    assert click(player, row).scene == "onetwo"


def test_a_race_for_two_with_a_head_start_replays_to_its_end_from_either_side():
    devices = ("gamepad1", "gamepad2")
    player = aboard().choose("Two players")
    player.run("device gamepad1\npress r\ndevice gamepad2\npress r").press("cross")
    contest = player.app.scene.contest
    contest.handicap = Handicap().stepped(1)
    player.app.nav.reset(Race(player.app.ctx, contest))
    result = play_out(player, devices).state["result"]
    tapes.open_replay(contest)
    assert player.wait(1).press("triangle").state["heading"] == "Marlo's race"
    player.click(replay.TIMELINE.right + 6, replay.TIMELINE.y)
    assert player.state["result"] == result
