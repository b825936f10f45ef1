"""Trouble on the server's own side: a faulty table, idle connections, and bots' processes."""

import logging
import socket
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from deckhand.link.address import Address
from deckhand.link.protocol import Configure, Start
from deckhand.link.server.log import InertFormatter
from deckhand.link.settings import TableSettings
from deckhand.president.rules import Rules
from tests.link.sockets.raw import RawSocket, hello
from tests.link.sockets.rig import (
    PATIENCE,
    Caller,
    Server,
    four_programs,
    is_gone,
    pageless,
    until,
)

FAULTY_TABLE = """
from deckhand.link.server.table import Table
settle = Table.settle
def faulty(table):
    if any(member.name == "Jinx" for member in table.state.members):
        raise ValueError("Jinx\\x1b[2J\\nforged")
    settle(table)
Table.settle = faulty
"""
BAD_COMEBACK = """
from deckhand.link.server.table import Table
make = Table.__init__
def faulty(table, state, *rest):
    assert "Jinx" not in [member.name for member in state.members]
    make(table, state, *rest)
Table.__init__ = faulty
"""
NO_PAUSES = "from deckhand.link.server.table import Table\nTable.pace = 0"


def test_a_fault_at_one_table_harms_no_other_and_is_logged_as_inert_text(tmp_path):
    with Server(tmp_path, "--table=classic", command=pageless(FAULTY_TABLE)) as server:
        players = four_programs(server.table)
        with RawSocket(server.port) as line:
            assert line.send(hello("Jinx", token="secret" * 5)).last_words()[0] == {}
        until(lambda: players[0].results, *players)
    assert "Jinx\\x1b[2J\n  forged" in server.log
    assert "\x1b" not in server.log and "secret" not in server.log


def test_a_saved_table_that_cannot_be_taken_up_does_not_stop_the_others(tmp_path):
    with Server(tmp_path, command=pageless(BAD_COMEBACK)) as server:
        ann, jinx = Caller(server.table, "Ann"), Caller(Address(server.url), "Jinx")
        server.kill()
        server.start()
        assert server.table.code == ann.address.code
        assert Caller(Address(server.url, jinx.address.code), "Ben").client.ending
    assert "could not be taken up" in server.log


def test_a_log_line_is_one_line_whatever_is_in_it():
    record = logging.makeLogRecord({"msg": "%s left", "args": ("Zoë\x1b]0;x\x07\r\n\u202e\x9b",)})
    assert InertFormatter().format(record) == r"deckhand host: Zoë\x1b]0;x\x07\r\n\u202e\x9b left"


def is_closed(plain):
    with suppress(ConnectionError):
        while plain.recv(65536):
            pass
    return True


def test_idle_http_connections_are_closed_and_a_websocket_is_not(tmp_path):
    hasty = pageless("from deckhand.link import limits\nlimits.REQUEST_WITHIN = 1")
    with Server(tmp_path, command=hasty) as server, ExitStack() as stack:
        line = stack.enter_context(RawSocket(server.port)).send(hello())
        idlers = []
        for said in (b"", b"GET / HTTP/1.1\r\nHost:", b"GET /BCDF HTTP/1.1\r\nHost: x\r\n\r\n"):
            idlers.append(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            stack.enter_context(idlers[-1]).sendall(said)
        assert all(map(is_closed, idlers))
        line.send('{"type":"ping"}')
        until(lambda: line.message()["type"] == "pong")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8")
def test_http_connections_are_limited_by_address_and_in_all(tmp_path):
    few = pageless(
        "from deckhand.link import limits\nlimits.REQUEST_WITHIN = 1000\n"
        "limits.PAGE_CONNECTIONS_AN_ADDRESS, limits.MOST_PAGE_CONNECTIONS = 2, 4"
    )
    with Server(tmp_path, command=few) as server, ExitStack() as stack:

        def connect(source):
            plain = socket.create_connection(("127.0.0.1", server.port), PATIENCE, (source, 0))
            return stack.enter_context(plain)

        first, second, third = (connect("127.0.0.2") for _ in range(3))
        assert is_closed(third)
        for _ in range(3):
            connect("127.0.0.1")
        assert is_closed(first)
        second.sendall(b"GET /BCDF HTTP/1.0\r\n\r\n")
        assert b" 302 " in second.recv(100)


def against_masters(server):
    ann = Caller(Address(server.url), "Ann")
    ann.client.wish(Configure(TableSettings(Rules.classic(), "master")))
    ann.client.wish(Start())
    return ann, until(psutil.Process(server.process.pid).children, ann)[0]


def test_masters_think_at_low_priority_in_a_process_that_dies_with_the_server(tmp_path):
    with Server(tmp_path, command=pageless(NO_PAUSES)) as server:
        assert not psutil.Process(server.process.pid).children()
        ann, worker = against_masters(server)
        until(lambda: worker.nice() > 0 and ann.moves_seen > 3, ann)
        assert server.log == ""
    until(lambda: is_gone(worker))


def test_the_game_goes_on_when_a_masters_process_dies(tmp_path):
    slow_to_recover = "\nfrom deckhand.link.server import thinkers as t\nt.REST = t.PATIENCE = 1000"
    with Server(tmp_path, command=pageless(NO_PAUSES + slow_to_recover)) as server:
        ann, worker = against_masters(server)
        worker.kill()
        until(lambda: ann.results, ann)
    assert server.log.count("\n") == 1 and "stand in" in server.log


def test_the_game_goes_on_when_a_masters_process_gets_no_time(tmp_path):
    impatient = "\nfrom deckhand.link.server import thinkers\nthinkers.PATIENCE = 0.01"
    with Server(tmp_path, command=pageless(NO_PAUSES + impatient)) as server:
        ann, worker = against_masters(server)
        worker.suspend()
        try:
            until(lambda: ann.results, ann)
        finally:
            worker.kill()
