"""What a device remembers of link play: who it was, and the token for each of its seats."""

import os
from dataclasses import dataclass, field

from deckhand import codec
from deckhand.link.address import Address
from deckhand.link.protocol import TOKEN
from deckhand.link.radio import Radio

MOST_TICKETS = 8
ONE_EVENING = 12 * 60 * 60  # seconds


def new_token() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, repr=False)
class Ticket:
    address: str
    token: str  # one for each table, or a host could take this device's seat at another
    hosted: str = ""  # "lan" or "local", if this game started the server
    seated: int = 0  # when the table last had this device, in seconds since 1970

    def __post_init__(self) -> None:
        if not (TOKEN.fullmatch(self.token) and Address.parse(self.address).code):
            raise ValueError("this is no ticket")


@dataclass
class Keyring:
    name: str = ""
    face: int = 0
    tickets: list[Ticket] = field(default_factory=list)  # the latest first

    @classmethod
    def on(cls, radio: Radio) -> "Keyring":
        try:
            return codec.decode(cls, radio.read_keys().encode(errors="replace"))
        except codec.DecodeError:
            return cls()

    def ticket_for(self, address: Address) -> Ticket | None:
        """A table's screen has its own, so that opening one takes no seat from another window."""
        return next((ticket for ticket in self.tickets if ticket.address == str(address)), None)

    def tonights(self, date: int) -> Ticket | None:
        return next((each for each in self.tickets if date - each.seated < ONE_EVENING), None)

    def keep(self, ticket: Ticket) -> None:
        others = (each for each in self.tickets if each.address != ticket.address)
        self.tickets = [ticket, *others][:MOST_TICKETS]

    def forget(self, token: str) -> None:
        self.tickets = [ticket for ticket in self.tickets if ticket.token != token]

    def store(self, radio: Radio) -> None:
        radio.write_keys(codec.encode(self).decode())
