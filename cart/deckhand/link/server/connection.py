"""One client's connection: what it may send and how fast, and the table that it belongs to."""

from collections.abc import Callable

from deckhand.codec import DecodeError
from deckhand.link import limits, protocol
from deckhand.link.protocol import (
    Cause,
    Command,
    Hello,
    Inputs,
    OtherVersion,
    Ping,
    Pong,
    Rejected,
    Seen,
)
from deckhand.link.server.allowance import Allowance
from deckhand.link.server.roster import Member, TurnedAway
from deckhand.link.server.services import Peer, Timers
from deckhand.link.server.table import Table

Seating = Callable[["Connection", Hello], tuple[Table, Member]]
_PONG = protocol.write(Pong())


class Connection:
    """Give it each text that arrives, and tell it when the socket has gone."""

    def __init__(
        self, peer: Peer, timers: Timers, seat: Seating, on_gone: Callable[[], None]
    ) -> None:
        self.peer = peer
        self.is_open = True
        self._timers = timers
        self._seat = seat
        self._on_gone = on_gone
        self._place: tuple[Table, Member] | None = None
        self._allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._silent_at = timers.time() + limits.HELLO_WITHIN
        self._timer = timers.call_at(self._silent_at, self._check_silence)

    def receive(self, text: str) -> None:
        if not self.is_open:
            return
        try:
            self._take(text)
        except TurnedAway as refusal:
            self.turn_away(refusal.cause, str(refusal))
        except OtherVersion as refusal:
            self.turn_away(Cause.VERSION, str(refusal))
        except DecodeError as error:
            self.turn_away(Cause.MISUSE, f"The table cannot read that message: {error}.")

    def _take(self, text: str) -> None:
        now = self._timers.time()
        if len(text) > limits.LARGEST_MESSAGE:
            raise TurnedAway(Cause.MISUSE, f"A message has at most {limits.LARGEST_MESSAGE} bytes.")
        if not self._allowance.spend(now):
            raise TurnedAway(Cause.MISUSE, "That was too many messages at once.")
        message = protocol.read_from_client(text)
        self._silent_at = now + limits.CLIENT_SILENCE
        if not self._place:
            if not isinstance(message, Hello):
                raise TurnedAway(Cause.MISUSE, "The first message has to be a hello.")
            self._place = self._seat(self, message)
            self._place[0].settle()
            return
        table, member = self._place
        match message:
            case Command():
                table.obey(member, message)
            case Seen():
                table.see(member, message)
            case Inputs():
                self._allowance.grant(table.race(member, message))
            case Ping():
                self.send(_PONG)

    def gone(self) -> None:
        if self.is_open:
            self.is_open = False
            self._timer.cancel()
            self._on_gone()
            if self._place:
                self._place[0].lose(self._place[1], self)

    # What a table does with it

    def send(self, text: str) -> None:
        if self.is_open:
            self.peer.send(text)

    def note_move(self) -> None:
        self._allowance.grant(limits.MESSAGES_A_MOVE)

    def hang_up(self) -> None:
        if self.is_open:
            self.peer.close()
            self.gone()

    def turn_away(self, cause: Cause, text: str) -> None:
        self.send(protocol.write(Rejected(cause, text)))
        self.hang_up()

    def _check_silence(self) -> None:
        """A locked phone keeps its socket open, and says nothing."""
        if self._timers.time() >= self._silent_at:
            self.hang_up()
        else:
            self._timer = self._timers.call_at(self._silent_at, self._check_silence)
