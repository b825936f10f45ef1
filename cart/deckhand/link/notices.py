"""A table as zeroconf tells of it. Whatever is read here is a stranger's word."""

import os
import socket
from contextlib import suppress

from zeroconf import IPVersion, ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from deckhand.link.address import Address, read_code
from deckhand.link.radio import Nearby

SERVICE = "_deckhand._tcp.local."
MOST_NOTICES = 32
LONGEST_MACHINE = 24


def open_zeroconf() -> AsyncZeroconf:
    """On every network that the machine is on. Raises OSError or RuntimeError."""
    return AsyncZeroconf(ip_version=IPVersion.V4Only)


def notice_of(code: str, ip: str, port: int) -> ServiceInfo:
    name = f"deckhand-{code}-{os.urandom(3).hex()}"  # two servers may draw one code
    machine = socket.gethostname().partition(".")[0][:LONGEST_MACHINE]
    return ServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        port=port,
        properties={"table": code, "machine": machine},
        server=f"{name}.local.",
        parsed_addresses=[ip],
    )


def read_notice(notice: ServiceInfo) -> Nearby | None:
    code, machine = (
        (notice.properties.get(key) or b"").decode(errors="ignore")
        for key in (b"table", b"machine")
    )
    machine = "".join(filter(str.isprintable, machine)).strip()[:LONGEST_MACHINE]
    with suppress(ValueError):
        if (ips := notice.parsed_addresses(IPVersion.V4Only)) and notice.port:
            address = Address(f"http://{ips[0]}:{notice.port}/", read_code(code))
            return Nearby(address, machine or ips[0])
    return None
