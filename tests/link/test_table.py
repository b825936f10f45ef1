"""A table's lobby, its clock, and the table that deals by itself."""

import pytest

from deckhand.link import limits
from deckhand.link.protocol import Adjourn, Become, Cause, Configure, Leave, Proceed, Role, Start
from deckhand.link.server import pacing
from deckhand.link.settings import TableSettings
from deckhand.president import Rules
from deckhand.president.questions import Question
from tests.link.network import Network, four_at, rig


def test_a_table_grows_as_far_as_its_rules_allow_and_then_is_full():
    network = Network()
    ann = network.join("Ann")
    friends = [network.join(f"Guest {n}", ann.code) for n in range(6)]
    assert ann.visit.lobby.settings.rules.players == 6
    assert sorted(guest.face for guest in ann.visit.lobby.guests) == list(range(6))
    assert friends[-1].client.ending.cause is Cause.FULL
    ann.wish(Configure(TableSettings(Rules.classic())))
    network.run(0.1)
    assert list(ann.visit.refusals) == ["6 are seated, and these rules are for fewer"]


def test_a_watcher_takes_a_free_seat_and_nobody_changes_during_a_match():
    network = Network()
    ann = network.join("Ann")
    gran = network.join("Gran", ann.code, role=Role.WATCHER)
    gran.wish(Become("Nan", 4, Role.PLAYER))
    ann.wish(Start())
    network.run(0.1)
    assert gran.view.chairs[gran.view.seat].person.name == "Nan"
    gran.wish(Become("Gran", 4, Role.WATCHER))
    ann.wish(Configure(TableSettings(Rules.classic())))
    network.run(0.1)
    assert [*gran.visit.refusals, *ann.visit.refusals] == [
        "Not during a match",
        "End the match first",
    ]


@pytest.mark.parametrize("ending", ["ready", "host", "clock"])
def test_the_next_game_waits_for_everybody_or_the_host_or_the_clock(ending):
    network, (ann, bob, *_) = four_at(plays=True, clock=10 * (ending == "clock"))
    bob.proceeds = False
    network.until(lambda: bob.results)
    network.run(pacing.RESULTS - 1)
    assert not ann.visit.sitting
    if ending == "ready":
        bob.wish(Proceed(1))
    elif ending == "host":
        ann.wish(Start())
    network.run(1.1)
    assert ann.visit.lobby.games == 2


def test_the_clock_leads_for_a_slow_player_and_passes_for_the_next():
    network, (ann, bob, *_) = four_at(clock=10)
    rig(network, ann.code, ["5c 9c", "6c", "7c", "8c"])
    record = network.table(ann.code).state.match.current
    network.run(ann.visit.sitting.seconds_left - 0.1)
    assert record.moves == []
    network.run(0.2)
    assert record.moves == ["0:5c"]
    assert 9.9 < bob.visit.sitting.seconds_left < 10.5
    network.run(10.5)
    assert record.moves == ["0:5c", "1:pass"]


def test_the_clock_also_ends_the_dealers_order_and_the_exchange():
    network, (ann, _, _, di) = four_at(clock=10, ranking=(0, 1, 2, 3))
    assert di.view.question is Question.ORDER and ann.visit.sitting.waiting == (3,)
    network.run(13)
    assert di.view.question is Question.GIFT and ann.visit.sitting.waiting == (2, 3)
    network.run(11)
    assert ann.view.question is Question.MOVE
    assert network.table(ann.code).state.match.current.held_back() == []


def test_a_match_can_be_ended_and_played_again():
    network, (ann, bob, *_) = four_at(plays=True, length=1)
    network.until(lambda: bob.results)
    ann.wish(Start())
    network.until(lambda: len(bob.results) == 2)
    assert [result.match.games_played for result in bob.results] == [1, 1]
    assert bob.results[0].record.seed != bob.results[1].record.seed
    ann.wish(Start())
    ann.wish(Adjourn())
    network.run(0.1)
    assert (bob.visit.lobby.phase, bob.visit.sitting) == ("lobby", None)


def test_a_table_that_deals_itself_does_so_whenever_it_is_full():
    network = Network()
    code = network.hub.keep_open(TableSettings(Rules.classic()), deals_itself=True).code
    bots = [network.join(f"Bot {n}", code, program=True, plays=True) for n in range(3)]
    network.run(5)
    assert not bots[0].visit.sitting
    last = network.join("Last", code, program=True, plays=True)
    network.until(lambda: last.results)
    last.wish(Leave())
    last.client.close()
    network.until(lambda: bots[0].visit.lobby.phase == "lobby")
    network.join("New", code, program=True, plays=True)
    network.run(0.1)
    assert bots[0].visit.sitting.number == 1


def test_a_standing_table_keeps_its_code_through_a_restart_and_is_cleared_when_idle():
    network = Network()
    address = network.hub.keep_open(TableSettings(), deals_itself=False)
    assert network.join("Ann", address.code).visit.is_host
    network.kill_server()
    network.friends.clear()
    network.start_server()
    assert network.hub.keep_open(TableSettings(), deals_itself=False) == address
    network.run(limits.TABLE_IDLE + 60, step=60)
    assert network.join("Ann", address.code).visit.is_host
