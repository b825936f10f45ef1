"""Every message of link play. docs/protocol.md is their manual, and they are a public interface.

Each is one JSON object in one WebSocket text frame, which names its class in "type".
"""

import re
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from deckhand import codec
from deckhand.link.settings import TableSettings
from deckhand.link.views import Own
from deckhand.onetwo.actions import check_number
from deckhand.onetwo.duel import Snapshot
from deckhand.onetwo.events import Result
from deckhand.onetwo.lockstep import Press
from deckhand.onetwo.rules import SLOTS
from deckhand.onetwo.tally import Figures
from deckhand.president import wire
from deckhand.president.events import Event
from deckhand.president.match import Match, Outcome
from deckhand.president.people import Person
from deckhand.president.questions import Answer
from deckhand.president.record import GameRecord
from deckhand.president.table_view import TableEvent, TableView

PROTOCOL = 1
TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)


class Role(Enum):
    PLAYER = "player"
    WATCHER = "watcher"
    TABLE = "table"  # a screen for the whole room


class Reaction(Enum):
    NICE = "nice"
    LAUGH = "laugh"
    OUCH = "ouch"
    HURRY = "hurry"
    CHEERS = "cheers"
    GOOD_GAME = "good game"


class Cause(Enum):
    """Why a client is turned away."""

    VERSION = "version"
    NO_TABLE = "no table"
    FULL = "full"
    NAME = "name"
    BUSY = "busy"
    REMOVED = "removed"
    REPLACED = "replaced"
    MISUSE = "misuse"
    UNREACHABLE = "unreachable"  # never sent: the client finds that out by itself


# What a client may wish


@dataclass(frozen=True)
class Respond:
    game: int
    moment: int  # of the view that it answers
    answer: Answer
    reaction: int = 0  # milliseconds from that view being shown


@dataclass(frozen=True)
class Become:
    name: str
    face: int
    role: Role


@dataclass(frozen=True)
class React:
    reaction: Reaction


@dataclass(frozen=True)
class Proceed:
    """I have seen the results."""

    game: int


@dataclass(frozen=True)
class Leave: ...


@dataclass(frozen=True)
class Resume:
    """That leg of the race is on my screen, and it can start."""

    leg: int


@dataclass(frozen=True)
class Halt:
    leg: int


@dataclass(frozen=True)
class Concede:
    game: int


# What only the host may


@dataclass(frozen=True)
class Configure:
    settings: TableSettings


@dataclass(frozen=True)
class Start:
    """Deal: a new match, or the next game without waiting for everybody."""


@dataclass(frozen=True)
class Adjourn:
    """End the match."""


@dataclass(frozen=True)
class Remove:
    member: int


@dataclass(frozen=True)
class Appoint:
    member: int


HostsWish = Configure | Start | Adjourn | Remove | Appoint
Wish = Respond | Become | React | Proceed | Leave | Resume | Halt | Concede | HostsWish


# From a client


@dataclass(frozen=True, repr=False)  # a repr would put the token in a log
class Hello:
    protocol: int
    token: str  # made up by the client, for this table alone
    name: str
    face: int = 0
    role: Role = Role.PLAYER
    program: bool = False  # it is never the host

    def __post_init__(self) -> None:
        if not TOKEN.fullmatch(self.token):
            raise ValueError("a token is 22 to 64 letters, digits, dashes and underscores")


@dataclass(frozen=True)
class Command:
    number: int  # higher than any before it from this member, so that it counts once
    wish: Wish


@dataclass(frozen=True)
class Seen:
    """The view that asks me something is on my screen, and my reaction time has started."""

    game: int
    moment: int


@dataclass(frozen=True)
class Ping: ...


@dataclass(frozen=True)
class Inputs:
    """All that a racer has pressed, from their last Inputs up to a tick."""

    leg: int
    upto: int
    presses: tuple[Press, ...] = ()
    cursor: int = 0
    lead: int = 0  # ticks by which `upto` is past the other racer's, as last heard
    checked: int = 0  # a tick that is certain, and the race's checksum then
    checksum: int = 0

    def __post_init__(self) -> None:
        check_number("slot", self.cursor, SLOTS)


FromClient = Hello | Command | Seen | Inputs | Ping


# From the server


@dataclass(frozen=True)
class Welcome:
    code: str
    member: int
    heard: int  # the number of this member's last command
    address: str  # for friends
    qr: tuple[str, ...]  # that address, in rows of "0" and "1"


@dataclass(frozen=True)
class Rejected:
    cause: Cause
    text: str


@dataclass(frozen=True)
class Guest:
    """A member of a table, as the others see them."""

    member: int
    name: str
    face: int
    role: Role
    program: bool
    present: bool
    covered: bool  # away for so long that a bot plays their seat
    playing: bool  # in the match under way; a latecomer is dealt in at the next game
    ready: bool  # for the next game

    def __post_init__(self) -> None:
        Person(self.name, self.face, human=True)  # which checks both


Phase = Literal["lobby", "playing", "between"]


@dataclass(frozen=True)
class Lobby:
    phase: Phase
    settings: TableSettings
    guests: tuple[Guest, ...]
    host: int | None
    deals_itself: bool
    games: int  # dealt at this table so far
    up_next: tuple[int, ...] = ()  # the members who race now, or will next


@dataclass(frozen=True)
class News:
    game: int  # it counts the table's deals
    serial: int  # it rises with each News of a table
    number: int  # of this game in its match, from 1
    events: tuple[TableEvent, ...]
    history: tuple[Event, ...] | None  # all since the deal: at a deal, and after a Welcome
    view: TableView  # the public one, with no history in it
    waiting: tuple[int, ...]  # seats that owe an order, a gift or a move; never a claim
    clock: int  # milliseconds that they have left, or 0
    own: Own | None = None


@dataclass(frozen=True)
class Finished:
    game: int
    record: GameRecord
    standings: tuple[int, ...]  # seats, in finishing order
    outcomes: tuple[Outcome, ...]
    match: Match  # as this game has left it
    seat: int | None = None  # the receiver's


@dataclass(frozen=True)
class Heat:
    """A race of One-two as it stands. Each pause starts a new leg. Every pair is by seat."""

    game: int
    leg: int
    racers: tuple[int, ...]  # members
    wins: tuple[int, ...]  # in their match
    at: Snapshot
    figures: tuple[Figures, ...]
    ready: tuple[int, ...]  # the racers who have sent Resume

    @property
    def running(self) -> bool:
        return len(self.ready) == len(self.racers)


@dataclass(frozen=True)
class Relayed:
    seat: int
    inputs: Inputs


@dataclass(frozen=True)
class Decided:
    game: int
    racers: tuple[int, ...]
    result: Result
    conceded: bool
    ticks: int
    figures: tuple[Figures, ...]
    cards_left: tuple[int, ...]
    wins: tuple[int, ...]
    ends_match: bool
    streak: int  # matches in a row, for whoever won the last


@dataclass(frozen=True)
class Reacted:
    member: int
    reaction: Reaction


@dataclass(frozen=True)
class Done:
    """The command has been dealt with, and whatever it changed is on the server's disk."""

    number: int
    refusal: str = ""


@dataclass(frozen=True)
class Pong: ...


FromServer = (
    Welcome | Rejected | Lobby | News | Finished | Heat | Relayed | Decided | Reacted | Done | Pong
)


class OtherVersion(ValueError):
    def __init__(self, theirs: int) -> None:
        super().__init__(
            "This table is on a newer Deckhand. Update yours, or open its address in a browser."
            if theirs < PROTOCOL
            else "This table is on an older Deckhand. Ask its host to update, or use a browser."
        )


def write(message: FromClient | FromServer) -> str:
    return wire.dumps(message).decode()


def read_from_client(text: str) -> FromClient:
    """Raises `OtherVersion`, whatever else that version's hello holds, or `codec.DecodeError`."""
    plain = _parse(text)
    if isinstance(plain, dict) and plain.get(codec.TAG) == "hello":
        theirs = plain.get("protocol")
        if type(theirs) is int and theirs != PROTOCOL:
            raise OtherVersion(theirs)
    message: FromClient = codec.build(FromClient, plain)  # type: ignore[arg-type]  # a union
    return message


def read_from_server(text: str) -> FromServer:
    """Raises `codec.DecodeError`."""
    message: FromServer = codec.build(FromServer, _parse(text))  # type: ignore[arg-type]  # a union
    return message


def _parse(text: str) -> Any:
    return codec.parse(text.encode(errors="backslashreplace"))
