"""All the tables of one server, and the door to them."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from ipaddress import ip_address

from deckhand.link import limits
from deckhand.link.address import CODE_LENGTH, CODE_LETTERS, Address
from deckhand.link.protocol import Cause, Hello, Welcome
from deckhand.link.server.allowance import Allowance
from deckhand.link.server.connection import Connection
from deckhand.link.server.qr import qr_rows
from deckhand.link.server.roster import Member, TableState, TurnedAway
from deckhand.link.server.services import Facilities, Peer
from deckhand.link.server.table import Table
from deckhand.link.settings import TableSettings

MOST_GUESSERS = 4096


class Hub:
    """`url` is where friends find its page. Its codes start with one of `initials`."""

    def __init__(self, facilities: Facilities, url: str, initials: str = CODE_LETTERS) -> None:
        self.url = url
        self.tables: dict[str, Table] = {}
        self.on_listing: Callable[[], None] = lambda: None  # `listed` may have changed
        self._facilities = facilities
        self._initials = initials
        self._connections: Counter[str] = Counter()  # by IP address
        self._guesses: dict[str, Allowance] = {}
        for state in facilities.shelf.load():
            try:
                self._add(state).settle_soon()
            except Exception:  # one table must not keep the server from starting
                logging.getLogger(__name__).exception("a saved table could not be taken up again")

    @property
    def listed(self) -> list[TableState]:
        """The tables that were opened at this machine, which its own network may be told of."""
        states = (table.state for table in self.tables.values())
        return [state for state in states if state.standing or _is_local(state.opened_from)]

    def address_of(self, code: str) -> Address:
        return Address(self.url, code)

    def keep_open(self, settings: TableSettings, deals_itself: bool) -> Address:
        """A table that never closes. After a restart it is the same one, with the same code."""
        states = (table.state for table in self.tables.values())
        alike = (s for s in states if (s.standing, s.deals_itself) == (settings, deals_itself))
        if not (state := next(alike, None)):
            state = TableState(self._new_code(), settings, settings, deals_itself)
            self._facilities.shelf.keep(state)
            self._add(state)
        return self.address_of(state.code)

    def connect(self, peer: Peer, code: str) -> Connection:
        """With no code, the client's hello opens a new table."""
        connections = self._connections

        def on_gone() -> None:
            connections[peer.ip] -= 1
            if not connections[peer.ip]:
                del connections[peer.ip]

        connections[peer.ip] += 1
        seat = partial(self._seat, code.upper())
        connection = Connection(peer, self._facilities.timers, seat, on_gone)
        crowding = connections[peer.ip] > limits.CONNECTIONS_AN_ADDRESS and not _is_local(peer.ip)
        if crowding or connections.total() > limits.MOST_CONNECTIONS:
            connection.turn_away(Cause.BUSY, "This server has too many connections. Try later.")
        return connection

    def _seat(self, code: str, connection: Connection, hello: Hello) -> tuple[Table, Member]:
        ip = connection.peer.ip
        table = self._find(code, ip, hello.token) if code else self._new_table(ip)
        member = table.admit(connection, hello, partial(self._welcome, table), opens=not code)
        if not code:  # only now, so that a bad hello leaves no table behind
            self.tables[table.state.code] = table
            self.on_listing()
        return table, member

    def _welcome(self, table: Table, member: Member) -> Welcome:
        address = str(self.address_of(table.state.code))
        return Welcome(table.state.code, member.id, member.heard, address, qr_rows(address))

    def _find(self, code: str, ip: str, token: str) -> Table:
        table, now = self.tables.get(code), self._facilities.timers.time()
        if table and table.state.owner_of(token):
            return table  # whatever their neighbours have been guessing
        if ip in self._guesses and self._guesses[ip].left(now) < 1:
            raise TurnedAway(Cause.BUSY, "That was too many wrong codes. Try again in a minute.")
        if table:
            return table
        if ip not in self._guesses:
            if len(self._guesses) >= MOST_GUESSERS:
                del self._guesses[next(iter(self._guesses))]
            self._guesses[ip] = Allowance(limits.WRONG_CODES_A_SECOND, limits.WRONG_CODE_BURST)
        self._guesses[ip].spend(now)
        raise TurnedAway(
            Cause.NO_TABLE, "No table here has that code. It is mistyped, or the table has closed."
        )

    def _new_table(self, ip: str) -> Table:
        if len(self.tables) >= limits.MOST_TABLES:
            raise TurnedAway(Cause.BUSY, "This server has no room for another table.")
        theirs = (table for table in self.tables.values() if table.state.opened_from == ip)
        if not _is_local(ip) and len(list(theirs)) >= limits.TABLES_AN_ADDRESS:
            raise TurnedAway(Cause.BUSY, "Your network has too many tables open here.")
        state = TableState(self._new_code(), TableSettings(), opened_from=ip)
        return Table(state, self._facilities, self._end)

    def _new_code(self) -> str:
        while True:
            choices = [self._initials, *[CODE_LETTERS] * (CODE_LENGTH - 1)]
            code = "".join(letters[self._facilities.draw(len(letters))] for letters in choices)
            if code not in self.tables:
                return code

    def _add(self, state: TableState) -> Table:
        table = self.tables[state.code] = Table(state, self._facilities, self._end)
        self.on_listing()
        return table

    def _end(self, table: Table) -> None:
        old = table.state
        table.close("The table has closed, as nothing had happened for a long time.")
        del self.tables[old.code]
        if old.standing:
            fresh = TableState(old.code, old.standing, old.standing, old.deals_itself)
            self._facilities.shelf.keep(fresh)
            self._add(fresh)
        else:
            self._facilities.shelf.discard(old.code)
            self.on_listing()


def _is_local(ip: str) -> bool:
    try:
        return ip_address(ip).is_loopback
    except ValueError:
        return False
