"""The load on a link server: thousands of seats in one process, each as cheap as can be.

They speak the protocol as plain JSON, and read only the news that asks them something.
"""

import asyncio
import json
import random
from collections.abc import Callable
from time import perf_counter
from typing import Any

import aiohttp

from deckhand.link import limits, protocol
from deckhand.link.address import Address
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Command, Configure, Hello, Ping, Proceed, Start, Wish
from deckhand.link.settings import TableSettings
from deckhand.president.rules import Rules

SEATS = 4
THINKING = (1.0, 3.0)  # seconds, so each table moves every two
PING = protocol.write(Ping())
ECHOED = "x" * 160  # as long as a move


class Crowd:
    """What its tables share. `waits` gains each measured move's time from send to every seat."""

    def __init__(self, url: str, session: aiohttp.ClientSession, tasks: asyncio.TaskGroup) -> None:
        self.url, self.session = url, session
        self.waits: list[float] = []
        self.dice = random.Random(1)
        self._tasks = tasks
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Any) -> None:
        self._running.add(task := self._tasks.create_task(work))
        task.add_done_callback(self._running.discard)

    def go_home(self) -> None:
        for task in self._running:
            task.cancel()

    async def think(self) -> None:
        await asyncio.sleep(self.dice.uniform(*THINKING))


class Line:
    """One socket, which pings as a client does."""

    def __init__(self, crowd: Crowd, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self._crowd = crowd
        self._number = 0

    @classmethod
    async def dial(cls, crowd: Crowd, code: str = "") -> "Line":
        return cls(crowd, await crowd.session.ws_connect(Address(crowd.url, code).socket))

    def listen(self, hear: Callable[["Line", str], None]) -> None:
        self._crowd.start(self._listen(hear))
        self._crowd.start(self._ping())

    async def wish(self, wish: Wish) -> None:
        self._number += 1
        await self.socket.send_str(protocol.write(Command(self._number, wish)))

    def move_text(self, news: dict[str, Any]) -> str:
        """The weakest play, or else a pass."""
        self._number += 1
        move = max(news["own"]["moves"], key=lambda move: bool(move["cards"]))
        wish = {"game": news["game"], "moment": news["view"]["moment"], "answer": move}
        return json.dumps(
            {"type": "command", "number": self._number, "wish": {"type": "respond"} | wish}
        )

    async def _listen(self, hear: Callable[["Line", str], None]) -> None:
        async for message in self.socket:
            hear(self, message.data)
        raise ConnectionError("the server hung up on a seat")

    async def _ping(self) -> None:
        await asyncio.sleep(self._crowd.dice.uniform(0, limits.PING_EVERY))
        while True:
            await self.socket.send_str(PING)
            await asyncio.sleep(limits.PING_EVERY)


class BusyTable:
    """Classic. It moves at once for as long as it `hurries`, and then at a person's pace."""

    def __init__(self, crowd: Crowd, people: int = SEATS, level: str = "normal") -> None:
        self.moves = self.games = 0
        self.hurries: Callable[[BusyTable], bool] = lambda _: False
        self._crowd, self._people, self._level = crowd, people, level
        self._lines: list[Line] = []
        self._sent_at, self._untold = 0.0, set[Line]()

    async def sit_down(self) -> None:
        code = ""
        for seat in range(self._people):
            line = await Line.dial(self._crowd, code)
            await line.socket.send_str(protocol.write(Hello(PROTOCOL, new_token(), f"P{seat}")))
            code = (await line.socket.receive_json())["code"]
            line.listen(self._hear)
            self._lines.append(line)

    async def deal(self) -> None:
        await self._lines[0].wish(Configure(TableSettings(Rules.classic(), self._level)))
        await self._lines[0].wish(Start())

    def _hear(self, line: Line, text: str) -> None:
        if text.startswith('{"type":"news"'):
            if line in self._untold:
                self._untold.remove(line)
                if not self._untold:
                    self._crowd.waits.append(perf_counter() - self._sent_at)
            if '"question":"move"' in text:
                self._crowd.start(self._move(line, text))
        elif text.startswith('{"type":"finished"'):
            self.games = json.loads(text)["game"]
            self._crowd.start(line.wish(Proceed(self.games)))
        elif text.startswith('{"type":"done"') and '"refusal":""' not in text:
            raise ValueError(text)

    async def _move(self, line: Line, news: str) -> None:
        text = line.move_text(json.loads(news))
        if not self.hurries(self):
            await self._crowd.think()
            if self._people == SEATS:
                self._sent_at, self._untold = perf_counter(), set(self._lines)
        self.moves += 1
        await line.socket.send_str(text)


class EchoTable:
    """As many sockets and as many messages from them, but each only comes back to its sender."""

    def __init__(self, crowd: Crowd) -> None:
        self._crowd = crowd
        self._back = asyncio.Event()
        self._sent_at = 0.0

    async def sit_down(self) -> None:
        lines = [await Line.dial(self._crowd) for _ in range(SEATS)]
        for line in lines:
            line.listen(self._hear)
        self._crowd.start(self._play(lines))

    def _hear(self, line: Line, text: str) -> None:
        if text == ECHOED:
            self._crowd.waits.append(perf_counter() - self._sent_at)
            self._back.set()

    async def _play(self, lines: list[Line]) -> None:
        while True:
            for line in lines:
                await self._crowd.think()
                self._back.clear()
                self._sent_at = perf_counter()
                await line.socket.send_str(ECHOED)
                await self._back.wait()
