"""What a device remembers of link play: who it was, and the token for each of its seats."""

import os
from dataclasses import dataclass, field

from deckhand import codec
from deckhand.link.address import Address
from deckhand.link.protocol import TOKEN
from deckhand.link.radio import Radio

MOST_TICKETS = 8


def new_token() -> str:
    return os.urandom(16).hex()


@dataclass(frozen=True, repr=False)
class Ticket:
    address: str
    token: str  # one for each table, or a host could take this device's seat at another
    hosted: str = ""  # "lan" or "local", if this game started the server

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
        wanted = str(address._replace(as_table=False))
        return next((ticket for ticket in self.tickets if ticket.address == wanted), None)

    def keep(self, ticket: Ticket) -> None:
        others = (each for each in self.tickets if each.address != ticket.address)
        self.tickets = [ticket, *others][:MOST_TICKETS]

    def forget(self, token: str) -> None:
        self.tickets = [ticket for ticket in self.tickets if ticket.token != token]

    def store(self, radio: Radio) -> None:
        radio.write_keys(codec.encode(self).decode())
