"""Lets what is meant for a network be tested with nothing listening or sent beyond loopback."""

import socket

from zeroconf.asyncio import AsyncZeroconf

from deckhand.link import notices
from deckhand.link.server import machine


def can_confine():
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            _tie_to_loopback(probe)
    except (AttributeError, OSError):
        return False
    return True


def confine(change=setattr):
    bind = socket.socket.bind

    def bind_on_loopback(self, address):
        _tie_to_loopback(self)  # zeroconf binds the wildcard, whichever interfaces it is given
        bind(self, address)

    change(socket.socket, "bind", bind_on_loopback)
    change(notices, "open_zeroconf", lambda: AsyncZeroconf(interfaces=[machine.LOOPBACK]))
    change(machine, "EVERYWHERE", machine.LOOPBACK)
    change(machine, "lan_address", lambda: machine.LOOPBACK)


def _tie_to_loopback(unbound):
    unbound.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
