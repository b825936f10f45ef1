"""Which of a table's members are connected, what is to be sent to them, and who is away."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Protocol

from deckhand.link import limits, protocol
from deckhand.link.protocol import Cause, FromServer, Guest, Lobby, Role
from deckhand.link.server.roster import REMOVED, Member, TableState


class Caller(Protocol):
    """A connection, as a table sees it."""

    def send(self, text: str) -> None: ...
    def note_move(self) -> None: ...
    def hang_up(self) -> None: ...
    def turn_away(self, cause: Cause, text: str) -> None: ...


class Attendance:
    """Nothing leaves until `post`."""

    def __init__(self, state: TableState, now: Callable[[], float]) -> None:
        self._state = state
        self._now = now
        self._callers: dict[int, Caller] = {}  # by member
        self._away_since = {member.id: now() for member in state.members}
        self._outbox: list[Callable[[], None]] = []
        self.up_next: tuple[int, ...] = ()  # for the lobby
        self._lobby: Lobby | None = None  # as last sent

    @property
    def present(self) -> list[Member]:
        return [member for member in self._state.members if member.id in self._callers]

    def is_here(self, member: Member) -> bool:
        return member.id in self._callers

    def is_covered(self, member: Member) -> bool:
        return self._away_since.get(member.id, inf) + self._state.settings.wait <= self._now()

    # Coming and going

    def arrive(self, member: Member, caller: Caller) -> None:
        if not self._callers:  # the wait for the others starts when there is somebody to wait
            self._away_since = dict.fromkeys(self._away_since, self._now())
        if older := self._callers.get(member.id):
            text = "Your seat has been opened on another screen."
            self._outbox.append(partial(older.turn_away, Cause.REPLACED, text))
        self._callers[member.id], self._lobby = caller, None
        self._away_since.pop(member.id, None)
        if member.id == self._state.absent_host:
            self._state.host, self._state.absent_host = member.id, None

    def lose(self, member: Member, caller: Caller) -> None:
        if self._callers.get(member.id) is caller:
            del self._callers[member.id]
            self._away_since[member.id] = self._now()

    def part_with(self, member: Member, removed: bool = False) -> None:
        self._state.strike_off(member, for_good=removed)
        self._away_since.pop(member.id, None)
        if caller := self._callers.pop(member.id, None):
            farewell = partial(caller.turn_away, Cause.REMOVED, REMOVED)
            self._outbox.append(farewell if removed else caller.hang_up)

    def send_everybody_away(self, text: str) -> None:
        callers, self._callers = self._callers, {}
        for caller in callers.values():
            caller.turn_away(Cause.NO_TABLE, text)

    def mind_the_absent(self) -> float:
        """Let go of those who are not coming back, and find a host. Returns when to look again."""
        state, now, due = self._state, self._now(), inf
        for member in [each for each in state.members if each.id in self._away_since]:
            since = self._away_since[member.id]
            covered_at = since + state.settings.wait
            gone_at = since + limits.LOBBY_SEAT_KEPT if member.player is None else inf
            if member.role is not Role.PLAYER and member.id not in (state.host, state.absent_host):
                gone_at = covered_at
            if gone_at <= now:
                self.part_with(member)
            due = min(due, *(when for when in (covered_at, gone_at, inf) if when > now))
        host = state.member(state.host)
        if not host or self.is_covered(host):
            people = [member for member in self.present if not member.program]
            heirs = (m for role in (Role.PLAYER, Role.WATCHER) for m in people if m.role is role)
            if heir := next(heirs, None):
                state.absent_host, state.host = state.absent_host or state.host, heir.id
        return due

    # Telling

    def tell(self, member: Member, message: FromServer | str) -> None:
        if caller := self._callers.get(member.id):
            text = message if isinstance(message, str) else protocol.write(message)
            self._outbox.append(partial(caller.send, text))

    def tell_all(self, message: FromServer, but: Member | None = None) -> None:
        text = protocol.write(message)
        for member in self.present:
            if member is not but:
                self.tell(member, text)

    def tell_lobby(self) -> bool:
        """Only if it has changed, which the result says."""
        state = self._state
        guests = tuple(
            Guest(
                *(each.id, each.name, each.face, each.role, each.program),
                present=self.is_here(each),
                covered=self.is_covered(each),
                playing=each.player is not None,
                ready=each.ready,
            )
            for each in state.members
        )
        lobby = Lobby(
            state.phase,
            state.settings,
            guests,
            state.host,
            state.deals_itself,
            state.games,
            self.up_next,
        )
        if changed := lobby != self._lobby:
            self._lobby = lobby
            self.tell_all(lobby)
        return changed

    def note_move(self) -> None:
        for caller in self._callers.values():
            caller.note_move()

    def post(self) -> None:
        outbox, self._outbox = self._outbox, []
        for send in outbox:
            send()
