"""A move counts once, and the circle goes to the quickest hand, not to the nearest."""

import pytest

from deckhand.link.protocol import Command, Configure, Respond, Start
from deckhand.link.server.circle_race import FAIR_MOMENT
from deckhand.link.settings import TableSettings
from deckhand.president import Move, Rules
from deckhand.president.questions import Order, Question
from tests.link.network import Network, four_at, rig

PASS = Move.parse("pass")
TWO_DECKS = Rules.party(circle=True).changed(deck="double")


def test_a_match_in_which_every_message_arrives_twice_is_the_same_match():
    def played(copies):
        network, friends = four_at(plays=True, length=2)
        for friend in friends:
            friend.device.copies = copies
        network.until(lambda: all(len(friend.results) == 2 for friend in friends))
        return [result.record for result in friends[2].results], friends[2].results[1].match.tabs

    assert played(2) == played(1)


def test_an_order_that_is_repeated_is_one_sip():
    network, (ann, *_) = four_at(Rules.party().changed(orders="any", exchange="none"))
    rig(network, ann.code, ["5c", "6c", "7c", "8c"], ranking=(0, 1, 2, 3))
    ann.device.copies = 3
    ann.answer(Order(2))
    network.run(1)
    assert [chair.sips for chair in ann.view.chairs] == [0, 0, 1, 0]


def test_a_move_for_an_earlier_position_or_an_earlier_game_is_dropped():
    network, (ann, *others) = four_at()
    rig(network, ann.code, ["5c 9c Kc", "6c 4c", "7c 4d", "8c 4h"])
    first = ann.view.moment
    ann.answer(Move.parse("5"))
    for friend in others:
        network.run(0.1)
        friend.answer(PASS)
    network.run(0.1)
    assert ann.view.question is Question.MOVE
    ann.wish(Respond(1, first, Move.parse("9")))
    ann.wish(Respond(0, ann.view.moment, Move.parse("9")))
    network.run(1)
    assert len(network.moves_at(ann.code)) == 4
    assert not ann.client.pending and not ann.visit.refusals


@pytest.mark.parametrize("arrived", [True, False])
def test_a_move_whose_line_is_cut_is_sent_again_and_counts_once(arrived):
    network, (ann, *_) = four_at()
    rig(network, ann.code, ["2c 2d 9c", "6c", "7c", "8c"])
    ann.device.delay = 0.2
    ann.answer(Move.parse("2"))  # which clears, so it would be legal twice
    network.run(0.3 if arrived else 0.1)
    (number,) = ann.client.pending
    ann.device.wire.cut()
    network.run(3)
    ann.client.send(Command(number, Respond(1, ann.view.moment, Move.parse("2"))))
    network.run(1)
    assert len(network.moves_at(ann.code)) == 1
    assert not ann.client.pending


def race(hands, rules, entries):
    """Ann lays her first cards. An entry is a seat, its delay one way, its reaction, its move."""
    network, friends = four_at(rules)
    rig(network, friends[0].code, hands)
    for seat, delay, _, _ in entries:
        friends[seat].device.delay = delay
    friends[0].answer(Move.parse(" ".join(hands[0].split()[:-1])))
    due = {}
    for _ in range(400):
        network.tick(0.01)
        for seat, _, reaction, move in entries:
            if friends[seat].view.game.top:
                due.setdefault(seat, network.timers.now + reaction)
            if due.get(seat, 1e9) <= network.timers.now:
                due[seat] = 1e9
                friends[seat].answer(Move.parse(move))
    return network.moves_at(friends[0].code)[1:]


@pytest.mark.parametrize(("near", "far", "winner"), [(0.5, 0.45, "3"), (0.45, 0.5, "2")])
def test_of_two_claims_the_quicker_wins_from_any_distance(near, far, winner):
    hands = ["7c 7c 9c", "5c 6c", "7d 7d Kc", "7h 7h Kd"]
    moves = race(hands, TWO_DECKS, [(2, 0.01, near, "7 7"), (3, 0.3, far, "7 7")])
    assert [move[0] for move in moves] == [winner]


@pytest.mark.parametrize(("mover", "claimer", "winner"), [(0.5, 0.45, "3"), (0.45, 0.5, "1")])
def test_a_distant_claim_races_the_player_in_turn_fairly(mover, claimer, winner):
    hands = ["7c 7s 9c", "8c 8d 5c", "Kc 4c", "7h 7d Kd"]
    moves = race(
        hands, Rules.party(circle=True), [(1, 0.01, mover, "8 8"), (3, 0.3, claimer, "7 7")]
    )
    assert [move[0] for move in moves] == [winner]


def test_a_claim_to_have_taken_no_time_is_not_believed():
    network, (ann, _, cy, di) = four_at(TWO_DECKS)
    rig(network, ann.code, ["7c 7c 9c", "5c 6c", "7d 7d Kc", "7h 7h Kd"])
    di.device.delay = 0.4
    ann.answer(Move.parse("7 7"))
    network.run(0.8)
    di.answer(Move.parse("7 7"))
    network.run(0.3)
    cy.wish(Respond(1, cy.view.moment, Move.parse("7 7"), reaction=0))
    network.run(2)
    assert network.moves_at(ann.code)[1] == "3:7h 7h"


def test_a_bot_waits_a_fair_moment_for_a_persons_claim_and_no_longer():
    network = Network()
    ann = network.join("Ann")
    ann.wish(Configure(TableSettings(Rules.party(circle=True))))
    ann.wish(Start())
    network.run(0.1)
    rig(network, ann.code, ["7c 7d 7h 9c", "7s Ac", "8c Kc", "4d 4c"], leader=1)
    network.until(lambda: ann.view.question is Question.CLAIM)
    network.run(FAIR_MOMENT - 0.1)
    assert network.moves_at(ann.code) == ["1:7s"]
    network.run(0.5)
    assert len(network.moves_at(ann.code)) == 2
