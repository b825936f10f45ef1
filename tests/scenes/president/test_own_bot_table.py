"""The screens round a match with the player's own bot."""

from contextlib import ExitStack, closing

import pytest

from deckhand.guard.own_bot import OwnBot
from deckhand.guard.process import BotProcess
from deckhand.president.match import MatchKind
from tests.own_bots import write_bots
from tools.driver import Driver


@pytest.fixture
def sit_with(window, tmp_path, monkeypatch):
    monkeypatch.chdir(write_bots(tmp_path))
    with ExitStack() as stack:

        def sit(name, rules="president 3"):
            driver = Driver("president")
            driver.app.saves.keeps = False
            driver.app.profile.matches.clear()
            process = stack.enter_context(closing(BotProcess(name)))
            driver.app.ctx.own_bot = OwnBot(process, lambda fault: None)
            driver.app.nav.switch_on(None, rules=rules)
            return driver

        yield sit


def names(driver):
    return {seat["name"] for seat in driver.state["seats"]}


def play_out(driver):
    while driver.until(lambda state: state.get("waiting_for", True)).scene != "results":
        if driver.scene == "president":
            sitting = driver.app.scene.sitting
            sitting.send(sitting.owner, sitting.views[sitting.owner].game.moves[0])
            driver.wait(2)
        else:
            driver.wait(50).press("cross")
    return driver


def test_a_press_for_the_cards_does_not_dismiss_the_fault_unread(sit_with):
    driver = sit_with("mine:Stillborn").until("dialog").press("circle", "cross")
    assert "KeyError('weights') in mine.py" in driver.state["text"]
    assert "Stand-in" in names(driver.wait(50).click(240, 170).press("square"))


def test_the_bot_is_back_after_a_stand_ins_game_which_earns_no_record(sit_with):
    driver = play_out(sit_with("mine:Raiser", "classic"))
    profile = driver.app.profile
    assert "Stand-in" in str(driver.state) and "Raiser" not in str(driver.state)
    assert not (profile.scores.pending or profile.best_reigns)
    driver.wait(60).press("cross").until("president")
    assert "Raiser" in names(driver) and "game 2" in driver.state["heading"]


def test_a_new_match_seats_it_too(sit_with):
    driver = sit_with("mine:Plain").wait(30).press("start").choose("New match")
    driver.choose("Deal").until("president")
    assert "Plain" in names(driver)
    assert driver.app.profile.matches["president"].kind is MatchKind.FRIENDLY
