"""The line to one table: it dials again whenever it is cut, and has each command count once."""

from collections.abc import Callable, Iterator
from math import inf

from deckhand.codec import DecodeError
from deckhand.link import limits, protocol
from deckhand.link.address import Address
from deckhand.link.protocol import (
    Cause,
    Command,
    Done,
    FromClient,
    FromServer,
    Hello,
    News,
    Ping,
    Rejected,
    Welcome,
    Wish,
)
from deckhand.link.radio import Socket

FIRST_PATIENCE = 6.0  # seconds in which a table has to answer at all
QUICKEST_REDIAL, SLOWEST_REDIAL = 0.1, 2.0
MOST_PENDING = 16
_PASSING_TROUBLES = (Cause.BUSY, Cause.MISUSE)


class Client:
    """Call `poll` often. With no code in `address`, it opens a new table."""

    def __init__(
        self,
        address: Address,
        hello: Hello,
        dial: Callable[[str], Socket],
        now: Callable[[], float],
        patience: float = FIRST_PATIENCE,
    ) -> None:
        self.address = address
        self.hello = hello
        self.now = now
        self.welcome: Welcome | None = None  # the latest
        self.ending: Rejected | None = None
        self.is_on = False  # welcomed, on the socket that is open now
        self.pending: dict[int, Wish] = {}  # by number, until each is done
        self._dial = dial
        self._socket: Socket | None = None
        self._greeted = False
        self._number = 0
        self._serial = -1
        self._give_up_at = now() + patience
        self._redial_at, self._redial_wait = 0.0, QUICKEST_REDIAL
        self._heard_at = self._sent_at = self._polled_at = now()

    def wish(self, wish: Wish) -> None:
        """It is sent now, or as soon as the line is back."""
        if self.welcome and len(self.pending) < MOST_PENDING:
            self._number += 1
            self.pending[self._number] = wish
            self.send(Command(self._number, wish))

    def send(self, message: FromClient) -> None:
        if self._socket and (self.is_on or isinstance(message, Hello)):
            self._socket.send(protocol.write(message))
            self._sent_at = self.now()

    def close(self) -> None:
        self._cut()
        self._redial_at = self._give_up_at = inf

    def poll(self) -> Iterator[FromServer]:
        """Whatever is new. News and Done never come twice."""
        now = self.now()
        # A page that was hidden or busy did not ping, so the silence is no fault of the server's.
        stalled, self._polled_at = now - self._polled_at, now
        if stalled > limits.PING_EVERY:
            self._heard_at = now - limits.SERVER_SILENCE + limits.PING_EVERY
            self._give_up_at += stalled
        if not self._socket and now >= self._redial_at:
            self._socket, self._heard_at = self._dial(self.address.socket), now
        if socket := self._socket:
            closed = socket.state == "closed"  # asked first, so that no last word is lost
            if socket.state == "open" and not self._greeted:
                self._greeted = True
                self.send(self.hello)
            while self._socket and (text := socket.take()) is not None:
                self._heard_at = now
                if message := self._read(text):
                    yield message
            if closed or now - self._heard_at > limits.SERVER_SILENCE:
                self._cut()
            elif now - self._sent_at > limits.PING_EVERY:
                self.send(Ping())
        if now > self._give_up_at:
            place = self.address._replace(code="").short
            text = (
                f"Nothing answers at {place}. Check the address, and that you are on its network."
            )
            self._end(Rejected(Cause.UNREACHABLE, text))

    def _read(self, text: str) -> FromServer | None:
        try:
            message = protocol.read_from_server(text)
        except DecodeError:
            text = "This table speaks in a way that this Deckhand cannot read. Update one of them."
            self._end(Rejected(Cause.VERSION, text))
            return None
        match message:
            case Welcome():
                return None if self.is_on else self._take_welcome(message)
            case Rejected(cause) if self.welcome and cause in _PASSING_TROUBLES:
                self._cut()
            case Rejected():
                self._end(message)
            case News(serial=serial) if serial <= self._serial:
                pass
            case News(serial=serial):
                self._serial = serial
                return message
            case Done(number):
                return message if self.pending.pop(number, None) else None
            case _:
                return message
        return None

    def _take_welcome(self, welcome: Welcome) -> Welcome:
        self.welcome, self.is_on, self._serial = welcome, True, -1
        self.address = self.address._replace(code=welcome.code)
        self._give_up_at, self._redial_wait = inf, QUICKEST_REDIAL
        self._number = max(self._number, welcome.heard)
        self.pending = {n: wish for n, wish in self.pending.items() if n > welcome.heard}
        for number, wish in self.pending.items():
            self.send(Command(number, wish))
        return welcome

    def _cut(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket, self._greeted, self.is_on = None, False, False
            self._redial_at = self.now() + self._redial_wait
            self._redial_wait = min(SLOWEST_REDIAL, 2 * self._redial_wait)

    def _end(self, ending: Rejected) -> None:
        self.ending = ending
        self.close()
