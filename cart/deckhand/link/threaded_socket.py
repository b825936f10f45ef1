"""A `Socket` on a desktop: aiohttp works in the background, and the game only touches queues."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from deckhand.link import limits
from deckhand.link.background import LAST_WORDS_WITHIN, Background

if TYPE_CHECKING:
    from aiohttp import ClientWebSocketResponse

# Past any of these the line is cut. The client then dials again, and is told all that it missed.
MOST_UNTAKEN = 16 * limits.LARGEST_NEWS  # letters
MOST_WAITING = 4096  # messages, each way


class ThreadedSocket:
    """`on_change` is called from the background, whenever there is something new to poll for."""

    def __init__(
        self, url: str, background: Background, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.state: Literal["connecting", "open", "closed"] = "connecting"
        self._url = url
        self._background = background
        self._on_change = on_change
        self._inbox: deque[str] = deque()
        self._outbox: deque[str] = deque()
        self._arrived = self._taken = 0  # each is counted by one thread alone
        self._closing = False
        self._called = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None
        background.start(self._run, self.close)

    def send(self, text: str) -> None:
        if len(self._outbox) >= MOST_WAITING:
            self.close()
        elif self.state != "closed" and not self._closing:
            self._outbox.append(text)
            self._background.call(self._called.set)

    def take(self) -> str | None:
        if not self._inbox:
            return None
        text = self._inbox.popleft()
        self._taken += len(text)
        return text

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            self._background.call(self._wind_up)

    def _wind_up(self) -> None:
        self._called.set()
        if self._deadline:
            worth_waiting = self.state == "open" or bool(self._outbox)
            now = asyncio.get_running_loop().time()
            self._deadline.reschedule(now + LAST_WORDS_WITHIN * worth_waiting)

    async def _run(self) -> None:
        try:
            # Whatever goes wrong, from a name to a certificate, the client can only dial again.
            with suppress(Exception):
                async with asyncio.timeout(None) as self._deadline:
                    if self._closing:
                        self._wind_up()
                    await self._converse()
        finally:
            self._deadline, self.state = None, "closed"
            self._on_change()

    async def _converse(self) -> None:
        import aiohttp  # here, as it takes many frames

        async with (
            aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session,
            session.ws_connect(self._url, max_msg_size=limits.LARGEST_NEWS + 1) as line,
            asyncio.TaskGroup() as tasks,
        ):
            self.state = "open"
            self._on_change()
            writer = tasks.create_task(self._write(line))
            async for message in line:
                unread = self._arrived - self._taken
                swamped = unread > MOST_UNTAKEN or len(self._inbox) >= MOST_WAITING
                if swamped or message.type is not aiohttp.WSMsgType.TEXT:
                    break
                self._arrived += len(message.data)
                self._inbox.append(message.data)
                self._on_change()
            if not self._closing:
                writer.cancel()

    async def _write(self, line: "ClientWebSocketResponse") -> None:
        with suppress(ConnectionError):  # the server's last words may still be there to read
            while self._outbox or not self._closing:
                if self._outbox:
                    await line.send_str(self._outbox.popleft())
                else:
                    await self._called.wait()
                    self._called.clear()
            await line.close()
