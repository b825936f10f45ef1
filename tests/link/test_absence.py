"""Nobody is lost."""

from deckhand.link import limits
from deckhand.link.protocol import Appoint, Leave, Role, Start
from deckhand.president import Move, Rules
from deckhand.president.questions import Question
from tests.link.network import Network, four_at, rig

HANDS = ["5c 9c Qc", "6c Kc Ac", "7c 7d 4c", "8c 8d 4d"]


def test_a_dropped_network_comes_back_by_itself_to_the_same_seat_and_hand():
    network, (ann, bob, *_) = four_at()
    rig(network, ann.code, HANDS)
    bob.device.go_offline()
    ann.answer(Move.parse("5"))
    network.run(20)
    assert [guest.present for guest in ann.visit.lobby.guests] == [True, False, True, True]
    bob.device.online = True
    network.run(3)
    assert (bob.view.seat, bob.view.question) == (1, Question.MOVE)
    assert " ".join(map(str, bob.view.game.hand)) == HANDS[1]
    assert bob.view.game.events == ann.view.game.events


def test_a_locked_phone_says_nothing_and_is_taken_for_away():
    network, (ann, bob, *_) = four_at()
    network.friends.remove(bob)
    network.run(limits.CLIENT_SILENCE + 1)
    assert not ann.visit.guest(2).present
    network.friends.append(bob)
    network.run(1)
    assert ann.visit.guest(2).present and not bob.client.ending


def test_a_client_whose_server_has_gone_silent_dials_again():
    network, (_, bob, *_) = four_at()
    first = bob.device.wire
    first.deliver = lambda text: None
    network.run(limits.SERVER_SILENCE + 2)
    assert bob.device.wire is not first and bob.client.is_on


def test_after_the_hosts_wait_a_bot_plays_the_seat_until_its_owner_returns():
    network, (ann, bob, cy, di) = four_at(wait=10)
    rig(network, ann.code, HANDS)
    bob.device.go_offline()
    ann.answer(Move.parse("5"))
    network.run(9.5)
    assert network.moves_at(ann.code) == ["0:5c"]
    network.run(1)
    assert network.moves_at(ann.code) == ["0:5c", "1:6c"]
    assert ann.visit.guest(2).covered

    bob.device.online = True
    network.run(3)
    for friend, move in ((cy, "7"), (di, "8"), (ann, "9")):
        friend.answer(Move.parse(move))
        network.run(0.1)
    network.run(60)
    assert bob.view.question is Question.MOVE


def test_with_everybody_away_the_game_waits():
    network, friends = four_at(wait=10)
    for friend in friends:
        friend.device.go_offline()
    network.run(600, step=1)
    assert network.moves_at(friends[0].code) == []


def test_if_the_host_leaves_another_person_is_host_and_never_a_program_or_a_screen():
    network = Network()
    ann = network.join("Ann")
    network.join("Screen", ann.code, role=Role.TABLE)
    network.join("Robot", ann.code, program=True)
    bob = network.join("Bob", ann.code)
    ann.wish(Leave())
    network.run(0.1)
    assert bob.visit.is_host


def test_a_host_who_is_away_for_long_has_a_deputy_until_they_are_back():
    network, (ann, bob, *_) = four_at(wait=10)
    ann.device.go_offline()
    network.run(9)
    assert not bob.visit.is_host
    network.run(2)
    assert bob.visit.is_host
    ann.device.online = True
    network.run(3)
    assert ann.visit.is_host and not bob.visit.is_host
    ann.wish(Appoint(2))
    network.run(0.1)
    ann.device.wire.cut()
    network.run(3)
    assert bob.visit.is_host


def test_a_restarted_server_goes_on_from_the_last_acknowledged_move():
    network, friends = four_at(Rules.party(circle=True), plays=True, length=2)
    ann, restarts = friends[0], 0
    while len(ann.results) < 2:
        network.run(0.14)
        told = ann.visit.sitting and ann.visit.sitting.latest.views[-1].moment
        network.kill_server()
        network.start_server()
        restarts += 1
        match = network.table(ann.code).state.match
        assert not (told and match and match.record) or match.moment >= told
        network.until(lambda: all(each.device.wire.state == "open" for each in friends))
    network.run(1)
    assert restarts > 10
    records = [[result.record for result in friend.results] for friend in friends]
    assert records == [records[0]] * 4


def test_a_game_that_ended_while_its_player_was_away_still_reaches_them():
    network, (ann, bob, *_) = four_at(plays=True, wait=1, length=1)
    bob.device.go_offline()
    network.until(lambda: ann.results)
    bob.device.online = True
    network.run(3)
    assert [(result.record, result.seat) for result in bob.results] == [(ann.results[0].record, 1)]


def test_a_latecomer_takes_a_bots_place_at_the_next_deal():
    network = Network(pace=0)
    ann = network.join("Ann")
    ann.wish(Start())
    network.run(0.1)
    late = network.join("Juno", ann.code, face=2)
    assert late.visit.sitting.players == []
    ann.plays = late.plays = True
    network.until(lambda: len(late.results) == 2)
    assert [result.seat for result in late.results] == [None, 1]
    people = late.results[1].match.people
    assert len({each.name for each in people}) == len({each.avatar for each in people}) == 4
