"""A `Peer` on a real WebSocket. What it has not read is bounded, and a table never waits for it."""

import asyncio
import socket
import struct
import sys
from collections import deque
from contextlib import suppress

from aiohttp import web

from deckhand.link import limits

SYSTEM_BUFFER = 64 * 1024  # left alone, the system would hold megabytes for each deaf client
LAST_WORDS_WITHIN = 2.0
_RESET_AT_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class SocketPeer:
    def __init__(self, line: web.WebSocketResponse, transport: asyncio.Transport, ip: str) -> None:
        self.ip = ip
        self._line = line
        self._transport = transport
        self._outbox: deque[str] = deque()
        self._unsent = 0  # bytes, as the protocol is ASCII
        self._closing = False
        self._writer: asyncio.Task[None] | None = None
        self._set_option(socket.SO_SNDBUF, SYSTEM_BUFFER)

    def send(self, text: str) -> None:
        if self._closing:
            return
        self._unsent += len(text)
        if self._unsent + self._transport.get_write_buffer_size() > limits.MOST_UNREAD:
            self.abort()
        else:
            self._outbox.append(text)
            self._start_writing()

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            self._start_writing()
            asyncio.get_running_loop().call_later(LAST_WORDS_WITHIN, self.abort)

    def abort(self) -> None:
        """A polite close would wait for ever to send the rest."""
        self._closing = True
        self._outbox.clear()
        if self._transport.get_write_buffer_size() or not self._transport.is_closing():
            self._set_option(socket.SO_LINGER, _RESET_AT_CLOSE)
            self._transport.abort()

    async def closed(self) -> None:
        self.close()
        if self._writer:
            await self._writer

    def _start_writing(self) -> None:
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._outbox:
                text = self._outbox.popleft()
                self._unsent -= len(text)
                await self._line.send_str(text)
            if self._closing:
                await self._line.close()
        except OSError:
            self.abort()
        finally:
            self._writer = None

    def _set_option(self, option: int, value: int | bytes) -> None:
        if raw := self._transport.get_extra_info("socket"):
            with suppress(OSError):  # it has gone already
                raw.setsockopt(socket.SOL_SOCKET, option, value)
