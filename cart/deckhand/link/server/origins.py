"""Who is calling: which page, and from which address."""

import socket
from collections.abc import Collection, Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, url: str) -> "Origin":
        """Raises ValueError."""
        parts = urlsplit(url)
        if parts.scheme not in _PORTS or not parts.hostname or "@" in parts.netloc:
            raise ValueError(url)
        return cls(parts.scheme, parts.hostname, parts.port or _PORTS[parts.scheme])


class OriginPolicy:
    """`url` is the public address, if there is one."""

    def __init__(self, url: str = "", allowed: Iterable[Origin] = ()) -> None:
        public = [Origin.of(url)] if url else []
        self._allowed = {*public, *allowed}
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, machine.partition(".")[0], *(o.host for o in public)}

    def admits(self, origin: str | None, host: str) -> bool:
        """By the request's two headers. Only a browser sends an origin, and no page can hide it."""
        if origin is None:
            return True
        try:
            page = Origin.of(origin)
            if page in self._allowed:
                return True
            return page == Origin.of(f"{page.scheme}://{host}") and self._is_ours(page.host)
        except ValueError:
            return False

    def _is_ours(self, host: str) -> bool:
        """A stranger can point a name of their own at this machine, and so match `Host`."""
        return host in self._names or host.endswith(".local") or bool(plain_ip(host))


def plain_ip(text: str) -> str:
    """One spelling for each address, or "" if it is none."""
    try:
        address = ip_address(text.strip())
    except ValueError:
        return ""
    return str((isinstance(address, IPv6Address) and address.ipv4_mapped) or address)


def caller_of(remote: str, forwarded: Iterable[str], proxies: Collection[str]) -> str:
    """The address that limits are counted by. `forwarded` is each X-Forwarded-For header."""
    hops = [hop for header in forwarded for hop in header.split(",")]
    caller = plain_ip(remote)
    while caller in proxies and hops:  # each proxy adds to the end; the rest is the client's word
        caller = plain_ip(hops.pop())
    if ":" in caller and caller != "::1":  # one household has a whole /64
        return str(ip_network((caller.partition("%")[0], 64), strict=False))
    return caller or "unknown"
