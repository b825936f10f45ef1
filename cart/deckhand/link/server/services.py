"""What tables need of the world. `serve` supplies the real ones, and tests supply their own."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from deckhand.link.server.roster import TableState
from deckhand.president.bots.seat import Plan, plan_for
from deckhand.president.table_view import TableView


class Timer(Protocol):
    def cancel(self) -> None: ...


class Timers(Protocol):
    """As much of asyncio's loop as is used."""

    def time(self) -> float: ...
    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...


class Shelf(Protocol):
    """Where tables outlast the process."""

    def load(self) -> list[TableState]: ...
    def keep(self, state: TableState) -> None: ...
    def discard(self, code: str) -> None: ...


class Peer(Protocol):
    """The far end of one socket. Neither method waits, or calls back before it returns."""

    ip: str

    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """After whatever has been sent."""


Think = Callable[[TableView, str, int, Callable[[Plan], None]], None]


def think_at_once(view: TableView, level: str, seed: int, then: Callable[[Plan], None]) -> None:
    then(plan_for(view, level, seed))


@dataclass(frozen=True)
class Facilities:
    timers: Timers
    shelf: Shelf
    think: Think = think_at_once
    draw: Callable[[int], int] = secrets.randbelow  # every seed and every code
    pace: float = 1.0  # scales the time that bots leave for people to follow the game
