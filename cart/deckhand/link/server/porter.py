"""Keeps connections that are not yet WebSockets from piling up. The hub counts those that are."""

import asyncio
import socket
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from aiohttp import web

from deckhand.link import limits


class Porter:
    """`exempt` addresses speak for many people, so they share only the limit for everybody."""

    def __init__(self, exempt: Collection[str]) -> None:
        self._exempt = exempt
        self._waiting: dict[asyncio.BaseTransport, tuple[str, asyncio.TimerHandle]] = {}
        self._counts: Counter[str] = Counter()

    def let_in(self, transport: asyncio.BaseTransport) -> None:
        ip = (transport.get_extra_info("peername") or [""])[0]
        if self._counts[ip] >= limits.PAGE_CONNECTIONS_AN_ADDRESS and ip not in self._exempt:
            transport.close()
            return
        if len(self._waiting) >= limits.MOST_PAGE_CONNECTIONS:
            self._show_out(next(iter(self._waiting)))  # the one that asked longest ago
        self._watch(transport, ip, limits.REQUEST_WITHIN)

    def note_request(self, transport: asyncio.BaseTransport) -> None:
        if ip := self.forget(transport):
            self._watch(transport, ip, limits.DOWNLOAD_WITHIN)

    def forget(self, transport: asyncio.BaseTransport) -> str:
        """Returns its address, if it was being watched."""
        if transport not in self._waiting:
            return ""
        ip, timer = self._waiting.pop(transport)
        timer.cancel()
        self._counts[ip] -= 1
        if not self._counts[ip]:
            del self._counts[ip]
        return ip

    def _watch(self, transport: asyncio.BaseTransport, ip: str, seconds: float) -> None:
        timer = asyncio.get_running_loop().call_later(seconds, self._show_out, transport)
        self._waiting[transport] = (ip, timer)
        self._counts[ip] += 1

    def _show_out(self, transport: asyncio.BaseTransport) -> None:
        self.forget(transport)
        # Not `abort`, which would close the socket under a file that is being sent.
        with suppress(OSError):
            transport.get_extra_info("socket").shutdown(socket.SHUT_RDWR)


class WatchedHandler(web.RequestHandler):
    """One HTTP connection, of which the porter is told."""

    def __init__(self, server: web.Server, porter: Porter) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            access_log=None,  # type: ignore[arg-type]  # None is how aiohttp is told to keep none
            keepalive_timeout=limits.REQUEST_WITHIN,
            auto_decompress=False,
        )
        self._porter = porter

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._watched = transport
        self._porter.let_in(transport)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._porter.forget(self._watched)
        super().connection_lost(exc)
