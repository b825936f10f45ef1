"""What a machine offers to link play. This one offers nothing; a desktop and a page override it."""

import time
from typing import Literal, NamedTuple, Protocol

from deckhand.link.address import Address

Alert = Literal["", "turn", "sip"]
Light = Literal["off", "searching", "on"]


class Socket(Protocol):
    """A WebSocket that is polled. No method waits, and none raises."""

    @property
    def state(self) -> Literal["connecting", "open", "closed"]: ...

    def send(self, text: str) -> None: ...
    def take(self) -> str | None:
        """The next text that arrived, even once it has closed."""

    def close(self) -> None:
        """After whatever has been sent."""


class Nearby(NamedTuple):
    address: Address
    machine: str  # the name of the computer that it is on


class OwnServer(NamedTuple):
    """The server that this game has started. With no `url` and no `fault`, it is still starting."""

    url: str = ""  # as this machine reaches it
    fault: str = ""  # why it stopped, in words fit for the screen


class Radio:
    missing = "Link is switched off in a demo and in a crash report's replay."  # or "", if it works
    home = ""  # the address of the link server that served this page
    can_serve = False
    guest = ""  # JSON: the name, face and role that were entered while the page loaded

    def __init__(self) -> None:
        self._keys = ""

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> int:
        return int(time.time())

    def dial(self, url: str) -> Socket:
        raise NotImplementedError(self.missing)

    def read_keys(self) -> str:
        """What `write_keys` last kept on this device. It is in no save, export or crash report."""
        return self._keys

    def write_keys(self, text: str) -> None:
        self._keys = text

    def look_around(self) -> list[Nearby]:
        """The tables found so far on this network. The first call starts the search."""
        return []

    def stop_looking(self) -> None: ...

    def start_server(self, lan: bool) -> None:
        """Where `can_serve`. It runs until it is stopped, or the game ends."""

    def stop_server(self) -> None: ...

    @property
    def server(self) -> OwnServer | None:
        return None

    def alert(self, kind: Alert) -> None:
        """Buzz and glow, if it is a phone."""

    def show_light(self, light: Light) -> None: ...

    def show_table(self, query: str) -> None:
        """Put it in the page's address, so that a reload comes back to this table."""
