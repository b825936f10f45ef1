"""Bad input costs only its sender."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.cards import parse_card
from deckhand.codec import DecodeError
from deckhand.link import limits, protocol
from deckhand.link.protocol import (
    Become,
    Cause,
    Command,
    Configure,
    Halt,
    Hello,
    Inputs,
    Leave,
    Ping,
    React,
    Reacted,
    Reaction,
    Rejected,
    Remove,
    Respond,
    Resume,
    Role,
    Seen,
    Start,
)
from deckhand.link.settings import TableSettings
from deckhand.onetwo.lockstep import Press
from deckhand.president import Move, Rules
from deckhand.president.questions import Gift, Order
from tests.link.network import Device, Network, four_at

TOKEN = "t" * 22
HELLO = protocol.write(Hello(protocol.PROTOCOL, TOKEN, "Eve", role=Role.WATCHER))


def said(network, code, *texts, ip="192.168.1.66"):
    device = Device(network, ip)
    wire = device.dial(f"ws://x/link?table={code}")
    for text in texts:
        wire.send(text)
    network.run(0.1)
    return device


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["{"], "it is not JSON"),
        (["[" * 1000], "nested"),
        (['{"type":"ping"}'], "has to be a hello"),
        ([HELLO.replace(TOKEN, "short")], "a token is"),
        ([HELLO, '{"type":"command","number":"1"}'], "must be a whole number"),
        ([HELLO, " " * limits.LARGEST_MESSAGE + "1"], "at most 2048 bytes"),
        ([HELLO, *['{"type":"ping"}'] * limits.MESSAGE_BURST], "too many messages"),
    ],
)
def test_a_bad_client_is_told_why_and_cut_off_while_the_table_plays_on(texts, words):
    network, (ann, *_) = four_at(plays=True)
    device = said(network, ann.code, *texts)
    (rejection,) = device.heard(Rejected)
    assert words in rejection.text and device.wire.state == "closed"
    network.until(lambda: ann.results)


def test_a_client_that_never_says_hello_is_dropped():
    network = Network()
    device = said(network, "")
    network.run(limits.HELLO_WITHIN)
    assert device.wire.state == "closed" and not network.hub.tables


@pytest.mark.parametrize(("theirs", "advice"), [(0, "Update yours"), (2, "Ask its host to update")])
def test_another_version_is_told_what_to_do_whatever_its_hello_holds(theirs, advice):
    hello = json.dumps({"type": "hello", "protocol": theirs, "hat": "blue"})
    (rejection,) = said(Network(), "", hello).heard(Rejected)
    assert rejection.cause is Cause.VERSION and advice in rejection.text


@pytest.mark.parametrize("name", ["", "   ", "Bartholomew", "a\nb", "\x1b[2J", "\u202eevil"])
def test_a_name_is_short_printable_text(name):
    network = Network()
    assert network.join(name).client.ending.cause is Cause.NAME
    assert not network.hub.tables


def test_guessing_codes_is_slowed_but_not_for_others_nor_for_those_already_seated():
    network, (ann, *_) = four_at()
    guesses = [network.join("Eve", "ZZZZ") for _ in range(limits.WRONG_CODE_BURST)]
    assert {each.client.ending.cause for each in guesses} == {Cause.NO_TABLE}
    assert network.join("Eve", ann.code, role=Role.WATCHER).client.ending.cause is Cause.BUSY
    assert network.join("Gran", ann.code, role=Role.WATCHER, ip="192.168.1.9").client.is_on
    assert network.join("Ann", ann.code, token=ann.token).client.is_on
    network.run(1 / limits.WRONG_CODES_A_SECOND)
    assert network.join("Eve", ann.code, role=Role.WATCHER).client.is_on


def test_tables_connections_and_watchers_are_limited(monkeypatch):
    network = Network()
    hosts = [network.join("Ann") for _ in range(limits.TABLES_AN_ADDRESS + 1)]
    assert [each.client.is_on for each in hosts] == [True] * limits.TABLES_AN_ADDRESS + [False]
    crowd = [
        network.join(f"W{n}", hosts[0].code, role=Role.WATCHER)
        for n in range(limits.MOST_ONLOOKERS + 1)
    ]
    assert [each.client.is_on for each in crowd] == [True] * limits.MOST_ONLOOKERS + [False]
    wires = [Device(network, "10.0.0.7").dial("") for _ in range(limits.CONNECTIONS_AN_ADDRESS + 1)]
    network.run(0.1)
    assert [wire.state for wire in wires[-2:]] == ["open", "closed"]
    monkeypatch.setattr(limits, "MOST_TABLES", limits.TABLES_AN_ADDRESS)
    assert "no room" in network.join("Bob", ip="10.0.0.8").client.ending.text
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 10)
    assert "too many connections" in network.join("Bob", ip="10.0.0.9").client.ending.text


def test_reactions_cannot_drown_a_table():
    network, (ann, bob, *_) = four_at()
    for _ in range(10):
        bob.wish(React(Reaction.HURRY))
    network.run(0.1)
    assert len(ann.device.heard(Reacted)) == limits.REACTION_BURST
    assert bob.client.is_on


def test_an_idle_table_expires_and_an_empty_one_closes_at_once():
    network = Network()
    ann, bob = network.join("Ann"), network.join("Bob")
    bob.wish(Leave())
    network.run(0.1)
    assert list(network.hub.tables) == list(network.shelf.rows) == [ann.code]
    network.run(limits.TABLE_IDLE + 2, step=2)
    assert "has closed" in ann.client.ending.text
    assert not network.hub.tables and not network.shelf.rows


# Fuzzing

VALID = [
    json.loads(protocol.write(message))
    for message in (
        Hello(protocol.PROTOCOL, TOKEN, "Eve"),
        Ping(),
        Seen(1, 1),
        Inputs(1, 2, (Press(1, 0, 1, parse_card("9h"), fitted=True), Press(2, 0))),
        *(
            Command(99, wish)
            for wish in (
                *(Respond(1, 1, answer) for answer in (Move.parse("3c"), Order(1), Gift(()))),
                Become("Eve", 1, Role.PLAYER),
                Configure(TableSettings(Rules.party())),
                *(React(Reaction.NICE), Remove(2), Start(), Halt(1)),
            )
        ),
    )
]
WORDS = ["3c", "X", "X=5", "2", "party 9", "party ²", "classic 4", "move", "gift", "", "\ud800"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def spoiled(draw, plain=None):
    """A real message, with one part of it replaced."""
    plain = draw(st.sampled_from(VALID)) if plain is None else plain
    if isinstance(plain, list) and plain and draw(st.booleans()):
        return [draw(spoiled(plain[0])), *plain[1:]]
    if not (isinstance(plain, dict) and draw(st.integers(0, 9))):
        return draw(JSON | st.integers(-3, 9) | st.lists(st.sampled_from(WORDS), max_size=4))
    key = draw(st.sampled_from([name for name in plain if name != "type"] * 4 + ["type"]))
    return plain | {key: draw(spoiled(plain[key]))}


@settings(max_examples=600)
@given(st.text() | (spoiled() | JSON).map(json.dumps))
def test_the_parser_gives_a_message_or_a_reason(text):
    try:
        message = protocol.read_from_client(text)
    except (DecodeError, protocol.OtherVersion) as refusal:
        assert str(refusal)
    else:
        assert protocol.read_from_client(protocol.write(message)) == message


@settings(max_examples=250)
@given(spoiled(), st.sampled_from([(), (0, 1, 2, 3)]))
def test_nothing_that_a_seated_host_sends_harms_the_table(plain, ranking):
    network, (ann, bob, *_) = four_at(ranking=ranking)
    ann.device.wire.send(json.dumps(plain))
    network.run(0.1)
    (kept,) = network.shelf.load()
    assert kept.match and (bob.client.is_on or bob.client.ending.cause is Cause.REMOVED)


@settings(max_examples=150)
@given(spoiled(VALID[3]))
def test_nothing_that_a_racer_sends_harms_the_table(plain):
    network, (ann, bob, *_) = four_at(game="onetwo")
    for friend in (ann, bob):
        friend.wish(Resume(1))
    network.run(1)
    bob.client.send(Inputs(1, 2))
    ann.device.wire.send(json.dumps(plain))
    network.run(0.1)
    (kept,) = network.shelf.load()
    assert kept.rubber.at and bob.client.is_on and bob.visit.race
