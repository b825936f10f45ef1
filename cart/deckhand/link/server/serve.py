"""Puts a server together from the hub and the real world, and runs it until it is told to stop."""

import asyncio
import errno
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckhand.link.address import CODE_LETTERS, Address
from deckhand.link.server import machine
from deckhand.link.server.doorway import Doorway
from deckhand.link.server.hub import Hub
from deckhand.link.server.log import log
from deckhand.link.server.origins import Origin, OriginPolicy
from deckhand.link.server.services import Facilities
from deckhand.link.server.sqlite_shelf import ShelfError, SqliteShelf
from deckhand.link.server.sweeper import sweep
from deckhand.link.server.thinkers import Thinkers
from deckhand.link.settings import TableSettings
from deckhand.president.rules import Rules
from deckhand.web.routes import add_site
from deckhand.web.runtime import Runtime
from deckhand.web.site import build_site

# All that is in it gets replaced, so it has a name that no folder of the user's would.
SITE = "deckhand-page"
SPARE_PORTS = 20


class CannotServe(Exception):
    """One line, with a way on."""


@dataclass(frozen=True)
class Hosting:
    data: Path
    port: int
    lan: bool = False
    rules: Rules | None = None  # of a table that deals itself
    runtime: Runtime | None = None
    url: str = ""
    origins: tuple[Origin, ...] = ()
    proxies: tuple[str, ...] = ()
    initials: str = CODE_LETTERS
    for_game: bool = False  # no standing table, any free port, and it ends when its input does


class Opened(NamedTuple):
    page: str  # for friends
    local: str  # for this machine
    table: Address | None


async def serve(hosting: Hosting, on_open: Callable[[Opened], None]) -> None:
    """Raises CannotServe."""
    stop = _stop_signal(hosting.for_game)
    machine.allow_many_sockets()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(hosting))
        shelf = _open_shelf(hosting)
        stack.callback(shelf.close)
        site = _build_site(hosting)
        thinkers = Thinkers()
        stack.push_async_callback(thinkers.close)

        port, ip = listener.getsockname()[1], machine.lan_address() if hosting.lan else ""
        if hosting.lan and not ip:
            log.warning("this machine is on no network; join one and start again to be reached")
        url = hosting.url or f"http://{ip or machine.LOOPBACK}:{port}/"
        facilities = Facilities(asyncio.get_running_loop(), shelf, thinkers.think)
        hub = Hub(facilities, url, hosting.initials)
        stack.callback(_halt, hub)
        table = _keep_open(hub, hosting)

        doorway = Doorway(hub, OriginPolicy(hosting.url, hosting.origins), hosting.proxies)
        add_site(doorway.app, site)
        await doorway.open(listener)
        stack.push_async_callback(doorway.close)
        if ip:
            from deckhand.link.server.beacon import advertise

            stack.push_async_callback(_cancel, asyncio.create_task(advertise(hub, ip, port)))
        stack.push_async_callback(_cancel, asyncio.create_task(sweep()))
        on_open(Opened(url, f"http://{machine.LOOPBACK}:{port}/", table))
        await stop.wait()


def _listen(hosting: Hosting) -> socket.socket:
    port = hosting.port
    ports = [*range(port, min(port + SPARE_PORTS, 2**16)), 0] if hosting.for_game else [port]
    try:
        return machine.listen(hosting.lan, ports)
    except OSError as error:
        cause = f"cannot be used: {os.strerror(error.errno or 0).lower()}"
        if error.errno == errno.EADDRINUSE:
            cause = "is in use"
        raise CannotServe(
            f"port {port} {cause}. Choose another with --port N, or any free one with --port 0."
        ) from error


def _open_shelf(hosting: Hosting) -> SqliteShelf:
    try:
        return SqliteShelf(hosting.data)
    except ShelfError as error:
        raise CannotServe(f"{error}.{_other_folder(hosting)}") from error


def _build_site(hosting: Hosting) -> Path:
    try:
        return build_site(hosting.data / SITE, hosting.runtime, link=True)
    except OSError as error:
        cause = f"{error.filename or hosting.data}: {str(error.strerror).lower()}"
        raise CannotServe(f"cannot build the page: {cause}.{_other_folder(hosting)}") from error


def _other_folder(hosting: Hosting) -> str:
    return "" if hosting.for_game else " Choose another folder with --data DIR."


def _keep_open(hub: Hub, hosting: Hosting) -> Address | None:
    address = None
    if hosting.rules:
        address = hub.keep_open(TableSettings(hosting.rules), deals_itself=True)
    elif not hosting.for_game:
        address = hub.keep_open(TableSettings(), deals_itself=False)
    for code, table in hub.tables.items():
        if not address or code != address.code:  # one from a start with other options may close
            table.state.standing = None
    return address


def _halt(hub: Hub) -> None:
    """Its clients have gone by now. The tables stay on the shelf, and no timer moves them on."""
    for table in hub.tables.values():
        table.close("The server has stopped.")


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _stop_signal(with_input: bool) -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def wait_for_the_end_of_input() -> None:
        with suppress(OSError):
            while os.read(sys.stdin.fileno(), 1024):
                pass
        with suppress(RuntimeError):  # it has stopped already
            loop.call_soon_threadsafe(stop.set)

    if sys.platform != "win32":  # there, Ctrl+C cancels `serve`, which tidies up all the same
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
    if with_input:
        threading.Thread(target=wait_for_the_end_of_input, daemon=True).start()
    return stop
