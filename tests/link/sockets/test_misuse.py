"""Bad input costs only its sender: one server takes all of it, while a table plays on."""

import json
import socket
from contextlib import suppress

import pytest

from deckhand.link import limits
from tests.link.sockets.raw import BINARY, PING, PONG, TEXT, RawSocket, frame, hello
from tests.link.sockets.rig import PATIENCE, Server, four_programs, until

PING_TEXT = '{"type":"ping"}'
TOO_BIG, BAD_TEXT, BAD_FRAME = 1009, 1007, 1002


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    options = ("--table=classic", "--proxy=127.0.0.1", "--url=https://cards.example.org/")
    folder = tmp_path_factory.mktemp("misuse")
    with Server(folder, *options, "--allow-origin=https://friend.example") as server:
        players = four_programs(server.table)
        yield server, players
        for player in players:
            player.client.close()


@pytest.fixture
def server(evening):
    server, players = evening
    yield server
    seen = players[0].moves_seen
    until(lambda: players[0].moves_seen > seen + 2, *players)
    assert server.log == ""


@pytest.mark.parametrize(
    "data, kind",
    [
        ("{", TEXT),
        ("[" * 2000, TEXT),
        (PING_TEXT, TEXT),
        (hello(), BINARY),
        (hello(token="x"), TEXT),
    ],
    ids=["not json", "deep", "no hello", "binary", "short token"],
)
def test_a_malformed_message_is_told_why_and_cut_off(server, data, kind):
    with RawSocket(server.port) as line:
        assert line.send(data, kind).last_words()[0]["cause"] == "misuse"
        assert line.read() is None


@pytest.mark.parametrize(
    "data, code",
    [
        (frame(" " * (limits.LARGEST_MESSAGE + 1)), TOO_BIG),
        (b"\x81\xff" + (2**40).to_bytes(8) + bytes(4), TOO_BIG),  # and none of it is sent
        (frame(b"\xff\xfe"), BAD_TEXT),
        (frame("", kind=5), BAD_FRAME),
    ],
    ids=["oversize", "a terabyte", "not utf-8", "no such frame"],
)
def test_a_bad_frame_is_cut_off(server, data, code):
    with RawSocket(server.port) as line:
        line.socket.sendall(data)
        assert line.last_words() == ({}, code)


def test_the_largest_message_is_taken_and_nothing_is_compressed(server):
    with RawSocket(server.port) as line:
        assert "deflate" not in line.headers
        assert line.send(hello().ljust(limits.LARGEST_MESSAGE)).message()["type"] == "welcome"


@pytest.mark.parametrize("flood", [frame(PING_TEXT), frame("", PING), frame("", PONG)])
def test_a_flood_is_cut_off(server, flood):
    with RawSocket(server.port) as line:
        line.socket.sendall(frame(hello()) + flood * 3 * limits.MESSAGE_BURST)
        assert "too many" in line.last_words()[0]["text"]
        with pytest.raises(ConnectionError):
            until(lambda: line.socket.sendall(flood * 100))


def test_a_websocket_ping_is_answered(server):
    with RawSocket(server.port) as line:
        assert line.send("hi", PING).read() == (PONG, b"hi")


def test_a_client_that_stops_reading_is_dropped(server, evening):
    players = evening[1]

    def is_there():
        return any(
            guest.name == "Deaf" and guest.present for guest in players[0].visit.lobby.guests
        )

    with RawSocket(server.port, server.table.code) as line:
        line.send(hello("Deaf", role="watcher"))
        until(is_there, *players)
        with pytest.raises(ConnectionError):  # a reset, with no waiting for it to catch up
            for _ in range(300):
                seen = players[0].moves_seen
                until(lambda: players[0].moves_seen > seen + 5, *players)  # noqa: B023
                line.send(PING_TEXT)  # so it is not for silence that it goes
        until(lambda: not is_there(), *players)


@pytest.mark.parametrize(
    "origin, host, status",
    [
        (None, "anything.example", 101),
        ("http://192.168.1.5:8765", "192.168.1.5:8765", 101),
        ("http://[fe80::1]:8765", "[fe80::1]:8765", 101),
        ("http://localhost:8765", "localhost:8765", 101),
        ("http://den.local", "den.local:80", 101),
        (f"http://{socket.gethostname()}:8765", f"{socket.gethostname()}:8765", 101),
        ("https://cards.example.org", "127.0.0.1:8765", 101),
        ("https://friend.example:443", "127.0.0.1:8765", 101),
        ("http://friend.example", "127.0.0.1:8765", 403),
        ("https://evil.example", "127.0.0.1:8765", 403),
        ("http://127.0.0.1:9999", "127.0.0.1:8765", 403),
        ("http://rebound.example:8765", "rebound.example:8765", 403),
        ("http://127.0.0.1.evil.example", "127.0.0.1.evil.example", 403),
        ("null", "127.0.0.1:8765", 403),
        ("", "127.0.0.1:8765", 403),
        ("http://[:99999", "[:99999", 403),
    ],
)
def test_only_its_own_page_and_allowed_ones_may_connect(server, origin, host, status):
    headers = {"Host": host} | ({} if origin is None else {"Origin": origin})
    with RawSocket(server.port, headers=headers) as line:
        assert line.status == status


def test_guesses_are_counted_by_the_address_that_the_proxy_gives(server):
    def guess(forwarded):
        with RawSocket(server.port, "AAAA", {"X-Forwarded-For": forwarded}) as line:
            return line.send(hello()).message()["cause"]

    causes = [guess(f"10.9.9.{n}, 203.0.113.7") for n in range(2 * limits.WRONG_CODE_BURST)]
    assert causes[0] == "no table"
    assert "busy" in causes
    assert guess("203.0.113.8") == "no table"


def test_nothing_that_a_client_sends_gets_into_the_log(server):
    with RawSocket(server.port, headers={"Sec-WebSocket-Protocol": "secret"}) as line:
        assert line.send(hello("\x1b[2J\nEve")).message()["cause"] == "name"
    with RawSocket(server.port) as line:
        assert "\x1b" not in line.send(json.dumps({"type": "ping", "\x1b[2J": 1})).message()["text"]
    for request in (b"GET /\x1b[2J secret\r\n\r\n", b"\x16\x03\x01", b"GET /link HTTP/1.0\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as plain:
            plain.sendall(request)
            with suppress(ConnectionError):
                assert b" 400 " in plain.recv(100)
