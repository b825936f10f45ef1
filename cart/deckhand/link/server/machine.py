"""What a server needs of its machine: a port, an address on its network, and room for sockets."""

import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address

from deckhand.link import limits

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
MDNS_GROUP = ("224.0.0.251", 5353)
# Clients say little. A small buffer keeps one gulp of a flood short.
RECEIVE_BUFFER = 16 * 1024


def listen(lan: bool, ports: Iterable[int]) -> socket.socket:
    """On the first of them that is free. Raises the last one's OSError."""
    *others, last = ports
    for port in others:
        with suppress(OSError):
            return listen(lan, [port])
    listener = socket.create_server((EVERYWHERE if lan else LOOPBACK, last))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
    return listener


def lan_address() -> str:
    """Where the neighbours reach this machine, or "" if it is on no network."""
    import ifaddr  # zeroconf brings it, and only a server on a network needs either

    found = (each for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return best_address(_routed_address(), [str(each.ip) for each in found if each.is_IPv4])


def best_address(routed: str, others: Iterable[str]) -> str:
    """A home network's before any other. Among those, the one that the system would use."""

    def rank(text: str) -> tuple[bool, bool, bool, bool]:
        address = ip_address(text)
        containers = text.startswith("172.")  # more often Docker's than a home's
        return address.is_link_local, not address.is_private, text != routed, containers

    known = [text for text in (routed, *others) if text and text != EVERYWHERE]
    return min((text for text in known if not ip_address(text).is_loopback), key=rank, default="")


def _routed_address() -> str:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(MDNS_GROUP)  # it only looks the route up: nothing is sent
        return str(probe.getsockname()[0])
    return ""


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # A download holds a file as well as a socket. macOS refuses more than 10,240.
        for wanted in (limits.MOST_CONNECTIONS + 3 * limits.MOST_PAGE_CONNECTIONS, 10_240):
            wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
