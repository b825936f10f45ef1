"""Finding tables by zeroconf, on the loopback interface alone."""

import psutil
import pytest
from zeroconf import ServiceInfo

from deckhand.link import notices
from deckhand.link.address import Address
from deckhand.link.desktop_radio import DesktopRadio
from deckhand.link.protocol import Leave
from deckhand.link.radio import Nearby
from tests.link.sockets import loopback_only
from tests.link.sockets.rig import Caller, Server, pageless, until

CONFINED = pageless("from tests.link.sockets.loopback_only import confine\nconfine()")


@pytest.mark.skipif(
    not loopback_only.can_confine(), reason="needs Linux, to tie zeroconf's sockets to loopback"
)
def test_a_desktop_finds_tables_as_they_open_and_close(tmp_path, monkeypatch):
    loopback_only.confine(monkeypatch.setattr)
    radio = DesktopRadio(None)
    with Server(tmp_path, "--lan", command=CONFINED) as server:

        def found():
            return {
                each.address for each in radio.look_around() if each.address.server == server.url
            }

        try:
            until(lambda: found() == {server.table})
            ann = Caller(Address(server.url), "Ann")
            until(lambda: found() == {server.table, ann.address}, ann)
            ann.client.wish(Leave())
            ann.client.close()
            until(lambda: found() == {server.table})
            server.process.terminate()
            until(lambda: not found())
        finally:
            radio.stop_looking()
        assert server.process.wait() == 0
    assert server.log == ""


def test_without_lan_a_server_has_one_socket_on_loopback(tmp_path):
    with Server(tmp_path) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [tuple(each.laddr) for each in sockets] == [("127.0.0.1", server.port)]


@pytest.mark.parametrize(
    "properties, addresses, found",
    [
        ({"table": "bcdf", "machine": b"\x1b[2J\xffden\n" + b"x" * 99}, ["10.0.0.5"], "[2Jden"),
        ({"table": "BCDF"}, ["10.0.0.5"], "10.0.0.5"),
        ({"table": "BCDF"}, [], None),
        ({"table": "../x"}, ["10.0.0.5"], None),
        ({"table": None}, ["10.0.0.5"], None),
    ],
)
def test_a_notice_is_a_strangers_word(properties, addresses, found):
    name = f"x.{notices.SERVICE}"
    notice = ServiceInfo(
        notices.SERVICE, name, 80, properties=properties, parsed_addresses=addresses
    )
    if found == "[2Jden":
        found = found.ljust(notices.LONGEST_MACHINE, "x")
    table = Address("http://10.0.0.5:80/", "BCDF")
    assert notices.read_notice(notice) == (found and Nearby(table, found))
