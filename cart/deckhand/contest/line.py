"""The socket to a contest's server, which carries grids and single numbers."""

import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from deckhand.contest.grids import CELLS, Grid

DEFAULT_PORT = 42485
ANSWER_WITHIN = 15.0
LONGEST_SILENCE = 300.0  # the others' thinking, or a pause at the server's window

_NUMBER = struct.Struct("!I")
_GRID = struct.Struct(f"!{CELLS}I")


class ContestError(Exception):
    """The contest cannot go on. The message says why, in one line."""


class Venue(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Venue":
        """Raises ValueError, with words fit for the screen."""
        try:
            parts = urlsplit(f"//{text}")
            host, port = parts.hostname, DEFAULT_PORT if parts.port is None else parts.port
            if host and port and parts.netloc == text and host.encode("idna") and "@" not in text:
                return cls(host, port)
        except ValueError:
            pass
        raise ValueError(f"give HOST:PORT, as in 127.0.0.1:{DEFAULT_PORT}")

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class ContestLine:
    """Everything here raises ContestError."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        try:
            self._socket = socket.create_connection(venue, ANSWER_WITHIN)
        except OSError as error:
            raise ContestError(f"Nothing answers at {venue}: {error.strerror or error}") from error
        # Every message waits for its answer, so one that is held back stalls all five players.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)

    def wait_up_to(self, seconds: float | None) -> None:
        self._socket.settimeout(seconds)

    def send(self, grid: Grid) -> None:
        with self._explained():
            self._socket.sendall(_GRID.pack(*grid))

    def grid(self) -> Grid:
        return _GRID.unpack(self._receive(_GRID.size))

    def number(self) -> int:
        return int(_NUMBER.unpack(self._receive(_NUMBER.size))[0])

    def close(self) -> None:
        self._socket.close()

    def _receive(self, size: int) -> bytes:
        data = b""
        with self._explained():
            while len(data) < size:
                if not (more := self._socket.recv(size - len(data))):
                    raise ConnectionResetError
                data += more
        return data

    @contextmanager
    def _explained(self) -> Iterator[None]:
        server = f"The server at {self._venue}"
        try:
            yield
        except OSError as error:
            if isinstance(error, TimeoutError) and (seconds := self._socket.gettimeout()):
                raise ContestError(f"{server} has said nothing for {seconds:g} seconds") from error
            raise ContestError(f"{server} hung up before its last game was over") from error
