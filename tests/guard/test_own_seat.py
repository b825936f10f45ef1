"""The player's own bot at the referee's table, game after game."""

from contextlib import closing

import pytest

from deckhand.arena.bout import random_rules
from deckhand.guard.own_bot import OwnBot, OwnBotSeat
from deckhand.guard.process import BotProcess
from deckhand.president import Rules
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import company
from deckhand.president.sitting import Sitting
from tests.own_bots import write_bots


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_bots(tmp_path))


def play(name, rules, games, blocks=True):
    """The records, and the faults."""
    faults, records = [], []
    match = Match(rules, "easy", 1, company("Ann", rules.players), kind=MatchKind.DEMO)
    with closing(BotProcess(name, blocks=blocks)) as process:
        own = OwnBot(process, faults.append)
        for game in range(games):
            sitting = Sitting(match, bots={0: OwnBotSeat(own, "easy", game)})
            records.append(match.current)
            while not sitting.outcomes:
                sitting.think()
                if sitting.poll():
                    sitting.advance()
    return records, faults


@pytest.mark.parametrize("seed", range(6))
def test_it_plays_any_rules_while_the_table_goes_on(seed):
    assert play("mine:Generous", random_rules(seed), 2, blocks=False)[1] == []


def test_its_gift_is_the_one_that_is_made():
    records, _ = play("mine:Stingy", Rules.party(), 4)
    assert any(record.seat in record.held_back() for record in records)


@pytest.mark.parametrize("name", ["Raiser", "Vanisher", "Cheat", "Stillborn"])
def test_a_stand_in_finishes_each_game_and_the_bot_is_tried_again(name):
    assert len(play(f"mine:{name}", Rules.party(circle=True), 2, blocks=False)[1]) == 2


def test_a_stand_in_makes_the_gift_too():
    records, faults = play("mine:Miser", Rules.party(), 4)
    assert faults and all("illegal gift" in fault.cause for fault in faults)
    assert not any(record.held_back() for record in records)
