"""The server deals and judges, and a seat belongs to a secret token."""

import json
import re

import pytest

from deckhand.cards import parse_cards
from deckhand.link.protocol import (
    Adjourn,
    Appoint,
    Cause,
    Configure,
    Finished,
    News,
    Remove,
    Respond,
    Role,
    Start,
)
from deckhand.link.settings import TableSettings
from deckhand.president import Move, Rules
from deckhand.president.events import Played
from deckhand.president.options import PRESETS
from tests.link.network import Network, four_at, rig

CARD = re.compile(r"(?<![\w])(?:[2-9TJNQKA][cdhs]|X\d{1,2})(?![\w])")


def cards_in(text):
    return set(CARD.findall(text))


@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, PRESETS), Rules.party(circle=True)], ids=lambda rules: rules.key
)
def test_no_client_is_sent_a_card_that_it_may_not_know_nor_the_seed(rules):
    network = Network(seed=None, pace=0)
    ann = network.join("Ann", plays=True)
    bob = network.join("Bob", ann.code, plays=True)
    watchers = [network.join(role.name, ann.code, role=role) for role in (Role.WATCHER, Role.TABLE)]
    ann.wish(Configure(TableSettings(rules, "easy", length=3)))
    ann.wish(Start())
    network.until(lambda: bob.visit.sitting and bob.visit.sitting.number == 2 and bob.view.turn)
    bob.device.wire.cut()  # what is sent on coming back counts too
    network.until(lambda: len(bob.results) == 3 == len(watchers[1].results))

    for friend in (ann, bob, *watchers):
        results, laid, checked = iter(friend.results), set(), 0
        result = next(results)
        for text, message in zip(friend.device.received, friend.device.heard(object), strict=True):
            if isinstance(message, Finished):
                if message.game == result.game:
                    result, laid = next(results, result), set()
                continue
            record, known = result.record, set()
            if isinstance(message, News):
                events = (*message.events, *(message.history or ()))
                for play in (event for event in events if isinstance(event, Played)):
                    laid |= set(map(str, play.move.cards + play.move.stand_ins))
            if result.seat is not None:
                known = set(record.dealt[result.seat])
                if trade := record.game().trades.get(result.seat):
                    known |= set(trade.received)
            plain = json.loads(text)
            for move in (plain.get("own") or {}).get("moves", ()):
                del move["stand_ins"]  # any card that a joker could be
            assert cards_in(json.dumps(plain)) <= laid | set(map(str, known))
            assert str(record.seed) not in text and record.code not in text and "seed" not in text
            checked += len(cards_in(text))
        assert checked > 200


def test_what_a_player_is_sent_does_not_depend_on_the_hidden_hands():
    def all_that_ann_hears(others):
        network, (ann, bob, *_) = four_at(Rules.party(circle=True))
        rig(network, ann.code, ["7c 9c", *others])
        ann.device.received.clear()
        ann.answer(Move.parse("7"))
        network.run(5)
        assert bob.view.turn == 1
        return ann.device.received

    can_claim = all_that_ann_hears(["5c 6c 6d", "7d 7h 7s", "Kc Kd Kh"])
    assert can_claim == all_that_ann_hears(["5c 6c 7d", "6d 7h Kc", "7s Kd Kh"])
    assert any("played" in text for text in can_claim)


def test_the_shuffle_is_drawn_from_the_systems_entropy(monkeypatch):
    draws = []
    monkeypatch.setattr("random._urandom", lambda size: draws.append(size) or bytes(size))
    network = Network(seed=None)
    ann = network.join("Ann")
    ann.wish(Start())
    network.run(1)
    assert network.table(ann.code).state.match.current.seed == 0
    assert max(draws) >= 8


def test_the_server_refuses_a_card_that_is_not_held_and_a_move_out_of_turn():
    network, (ann, bob, *_) = four_at()
    rig(network, ann.code, ["5c 9c", "6c Kc", "7c", "8c"])
    ann.answer(Move(parse_cards("Kc")))
    bob.answer(Move(parse_cards("Kc")))
    network.run(1)
    assert [*ann.visit.refusals, *bob.visit.refusals] == [
        "The hand does not hold Kc",
        "Not your turn",
    ]
    assert network.table(ann.code).state.match.current.moves == []


def test_a_watcher_cannot_move():
    network, (ann, *_) = four_at()
    rig(network, ann.code, ["5c 9c", "6c", "7c", "8c"])
    gran = network.join("Gran", ann.code, role=Role.WATCHER)
    gran.wish(Respond(1, ann.view.moment, Move.parse("5")))
    network.run(1)
    assert list(gran.visit.refusals) == ["You have no seat in this game"]


def test_a_name_and_a_code_take_no_seat_even_from_somebody_who_is_away():
    network, (ann, bob, *_) = four_at()
    bob.device.go_offline()
    for name in ("Bob", " bob", "Ｂob"):
        impostor = network.join(name, ann.code)
        assert impostor.client.ending.cause is Cause.NAME
        assert not impostor.device.heard(News)


def test_the_token_takes_the_seat_under_any_name_and_the_older_screen_is_told():
    network, (ann, bob, *_) = four_at()
    second = network.join("Robert", ann.code, token=bob.token)
    network.run(0.1)
    assert second.view.game.hand == bob.view.game.hand
    assert second.visit.me.name == "Bob"
    assert bob.client.ending.cause is Cause.REPLACED


def test_a_token_is_in_no_message_from_the_server_no_address_and_no_stored_table():
    network, friends = four_at(plays=True)
    network.until(lambda: friends[0].results)
    everything = [text for friend in friends for text in friend.device.received]
    everything += [row.decode() for row in network.shelf.rows.values()]
    for friend in friends:
        seen = "".join([*everything, friend.client.address.socket, repr(friend.client.hello)])
        assert friend.token not in seen


@pytest.mark.parametrize(
    "wish", [Configure(TableSettings(Rules.classic())), Start(), Adjourn(), Remove(1), Appoint(2)]
)
def test_only_the_host_changes_the_rules_deals_or_removes_somebody(wish):
    network = Network()
    ann = network.join("Ann")
    bob = network.join("Bob", ann.code)
    before = bob.visit.lobby
    bob.wish(wish)
    network.run(1)
    assert list(bob.visit.refusals) == ["Only the host can do that"]
    assert ann.visit.lobby == before


def test_whoever_is_removed_stays_out_and_a_bot_plays_on():
    network, (ann, bob, *_) = four_at(plays=True)
    ann.wish(Remove(bob.visit.me.member))
    network.until(lambda: len(ann.results) == 2)
    assert bob.client.ending.cause is Cause.REMOVED
    assert network.join("Bob", ann.code, token=bob.token).client.ending.cause is Cause.REMOVED
    assert [person.human for person in ann.results[1].match.people] == [True, False, True, True]
