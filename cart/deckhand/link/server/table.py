"""One table: its members come and go, make their wishes known, and are told what happens.

Nothing is sent until the state that it tells of is on the shelf.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Protocol

from deckhand.link import limits, protocol
from deckhand.link.protocol import (
    Adjourn,
    Appoint,
    Become,
    Cause,
    Command,
    Configure,
    Done,
    FromServer,
    Guest,
    Hello,
    HostsWish,
    Leave,
    Lobby,
    Proceed,
    React,
    Reacted,
    Remove,
    Respond,
    Role,
    Seen,
    Start,
    Welcome,
    Wish,
)
from deckhand.link.server import bulletins, pacing
from deckhand.link.server.allowance import Allowance
from deckhand.link.server.hosted_game import Holder, HostedGame
from deckhand.link.server.roster import Member, TableState, TurnedAway
from deckhand.link.server.services import Facilities, Timer
from deckhand.president.deal_code import WIDE_SEEDS
from deckhand.president.events import Ordered
from deckhand.president.match import Match
from deckhand.president.moves import IllegalMove
from deckhand.president.table_view import TableEvent


class Caller(Protocol):
    """A connection, as a table sees it."""

    def send(self, text: str) -> None: ...
    def note_move(self) -> None: ...
    def hang_up(self) -> None: ...
    def turn_away(self, cause: Cause, text: str) -> None: ...


class Denied(Exception):
    """A wish that is not granted. The message is for the player."""


class Table:
    """`on_end` is called when the last member has gone, or nothing has happened for too long."""

    def __init__(
        self, state: TableState, facilities: Facilities, on_end: Callable[["Table"], None]
    ) -> None:
        self.state = state
        self._facilities = facilities
        self._now = facilities.timers.time
        self._on_end = on_end
        self._callers: dict[int, Caller] = {}  # by member
        self._away_since = {member.id: self._now() for member in state.members}
        self._reactions: dict[int, Allowance] = {}
        self._outbox: list[Callable[[], None]] = []
        self._unsaved = False
        self._lobby: Lobby | None = None  # as last sent
        self._used_at = self._finished_at = self._now()
        self._timer: Timer | None = None
        self._timer_due = inf
        self._closed = False
        self.game: HostedGame | None = None
        if state.match and state.match.record:
            self.game = HostedGame(state.match, self, facilities)

    # Coming and going

    def admit(
        self, caller: Caller, hello: Hello, welcome: Callable[[Member], Welcome], opens: bool
    ) -> Member:
        """Raises TurnedAway, and then changes nothing. Call `settle` next."""
        state = self.state
        if not (member := state.owner_of(hello.token)):
            member = state.enrol(hello.token, hello.name, hello.face, hello.role, hello.program)
            self._used_at = self._now()
        if opens and not member.program:
            state.host = member.id
        if older := self._callers.pop(member.id, None):
            text = "Your seat has been opened on another screen."
            self._outbox.append(partial(older.turn_away, Cause.REPLACED, text))
        if self.game and not self._is_attended:
            self.game.restart_clock()
        if not self._callers:  # the wait for the others starts when there is somebody to wait
            self._away_since = dict.fromkeys(self._away_since, self._now())
        self._callers[member.id] = caller
        self._away_since.pop(member.id, None)
        self._unsaved, self._lobby = True, None
        self._tell(member, welcome(member))
        self._tell_lobby()
        if state.last and (member.last_seat is not None or state.phase == "between"):
            self._tell(member, replace(state.last, seat=member.last_seat))
        if self.game:
            self._send_news(self.game, (), [member], whole=True)
        return member

    def lose(self, member: Member, caller: Caller) -> None:
        if self._callers.get(member.id) is caller:
            del self._callers[member.id]
            self._away_since[member.id] = self._now()
            self.settle_soon()

    def close(self, text: str) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        callers, self._callers = self._callers, {}
        for caller in callers.values():
            caller.turn_away(Cause.NO_TABLE, text)

    def _part_with(self, member: Member, removed: bool = False) -> None:
        self.state.strike_off(member, for_good=removed)
        self._unsaved = True
        self._away_since.pop(member.id, None)
        self._reactions.pop(member.id, None)
        if caller := self._callers.pop(member.id, None):
            text = "The host has removed you from this table."
            self._outbox.append(
                partial(caller.turn_away, Cause.REMOVED, text) if removed else caller.hang_up
            )

    # Wishes

    def see(self, member: Member, seen: Seen) -> None:
        seat = self._seat_of(member)
        if self.game and seat is not None and seen.game == self.state.games:
            self.game.see(seat, seen.moment)
            if len(self.game.questions) > 1:
                self.settle()

    def obey(self, member: Member, command: Command) -> None:
        if command.number <= member.heard:
            return
        member.heard, self._used_at = command.number, self._now()
        done = partial(self._tell, member, Done(command.number))
        try:
            if isinstance(command.wish, Respond):
                self._respond(member, command.wish, done)
            elif isinstance(command.wish, Leave):
                done()  # first, or the client would dial again to repeat it
                self._part_with(member)
            else:
                self._grant(member, command.wish)
                self._unsaved |= not isinstance(command.wish, React)
                done()
        except (Denied, IllegalMove, TurnedAway) as refusal:
            self._tell(member, Done(command.number, str(refusal)))
        self.settle()

    def _respond(self, member: Member, wish: Respond, done: Callable[[], None]) -> None:
        seat = self._seat_of(member)
        if not self.game or wish.game != self.state.games:
            done()
        elif seat is None:
            raise Denied("You have no seat in this game")
        else:
            self.game.hear(seat, wish.moment, wish.answer, wish.reaction / 1000, done)

    def _grant(self, member: Member, wish: Wish) -> None:
        state = self.state
        if isinstance(wish, HostsWish) and member.id != state.host:
            raise Denied("Only the host can do that")
        match wish:
            case Become(name, face, role):
                if member.player is not None:
                    raise Denied("Not during a match")
                state.describe(member, name, face, role)
            case React(reaction):
                fresh = Allowance(limits.REACTIONS_A_SECOND, limits.REACTION_BURST)
                if not self._reactions.setdefault(member.id, fresh).spend(self._now()):
                    raise Denied("Give the others a moment")
                self._tell_all(Reacted(member.id, reaction))
            case Proceed(game):
                member.ready |= state.phase == "between" and game == state.games
            case Configure(settings):
                old = state.settings
                if state.match and replace(settings, clock=old.clock, wait=old.wait) != old:
                    raise Denied("End the match first")
                if (seated := len(state.players)) > settings.rules.players:
                    raise Denied(f"{seated} are seated, and these rules are for fewer")
                state.settings = settings
                if self.game and settings.clock != old.clock:
                    self.game.restart_clock()
                    self.announce(())
            case Start():
                if self.game:
                    raise Denied("A game is under way")
                if not state.players:
                    raise Denied("Nobody has taken a seat yet")
                self._deal()
            case Adjourn():
                self._adjourn()
            case Remove(number) | Appoint(number):
                if not (other := state.member(number)):
                    raise Denied("They have left already")
                if isinstance(wish, Remove):
                    self._part_with(other, removed=True)
                elif other.program or other.id not in self._callers:
                    raise Denied("A host has to be a person who is here")
                else:
                    state.host = other.id

    # What its game asks of it

    @property
    def pace(self) -> float:
        watched = any(not m.program and m.id in self._callers for m in self.state.members)
        return self._facilities.pace * watched

    @property
    def clock(self) -> int:
        return self.state.settings.clock

    def holder(self, seat: int) -> Holder:
        assert self.game
        player = self.game.match.seating[seat]
        member = next((each for each in self.state.members if each.player == player), None)
        if not member or self._is_covered(member):
            return Holder.BOT
        return Holder.PERSON if member.id in self._callers else Holder.AWAY

    def announce(self, events: Sequence[TableEvent]) -> None:
        assert self.game
        self.state.serial += 1
        self._unsaved = True
        self._send_news(self.game, events, self.state.members)
        if events and not isinstance(events[0], Ordered):
            for caller in self._callers.values():
                caller.note_move()

    def settle_soon(self) -> None:
        self._wake_at(self._now())

    # From game to game

    def _deal(self) -> None:
        state, settings = self.state, self.state.settings
        people = state.seat_everybody()
        if not state.match:  # its seed is only the bots'
            seed = self._facilities.draw(2**32)
            state.match = Match(
                settings.rules, settings.level, seed, people, length=settings.length
            )
        state.match.people = people
        state.match.deal(self._facilities.draw(WIDE_SEEDS))
        state.games += 1
        state.serial += 1
        for member in state.members:
            member.ready = False
        self.game = HostedGame(state.match, self, self._facilities)
        self._unsaved = True
        self._tell_lobby()
        self._send_news(self.game, (), state.members, whole=True)

    def _conclude(self, game: HostedGame) -> None:
        state = self.state
        for member in state.members:
            member.last_seat = self._seat_of(member)
        state.last = bulletins.conclude(game.match, state.games)
        self.game, self._finished_at, self._unsaved = None, self._now(), True
        for member in state.members:
            self._tell(member, replace(state.last, seat=member.last_seat))
        if game.match.is_over:
            self._adjourn()

    def _adjourn(self) -> None:
        self.state.match, self.game, self._unsaved = None, None, True
        for member in self.state.members:
            member.player, member.ready = None, False

    def _next_deal_at(self) -> float:
        state = self.state
        present = [member for member in state.players if member.id in self._callers]
        if state.phase == "lobby":
            full = len(present) == state.settings.rules.players
            return 0 if state.deals_itself and full else inf
        if self.game or not present:
            return inf
        if all(member.ready for member in present):
            return 0
        return self._finished_at + pacing.RESULTS if self.clock or state.deals_itself else inf

    # Time

    def settle(self) -> None:
        """Do all that is due, save, send, and ask to be woken for what will be due next."""
        if self._closed:
            return
        state, now = self.state, self._now()
        due = self._mind_the_absent(now)
        # One pass is enough for a person's move and its results; bots go on at the next waking.
        if self.game and self._is_attended:
            due = min(due, self.game.advance())
        if self.game and self.game.is_over:
            self._conclude(self.game)
        short = state.deals_itself and len(state.players) < state.settings.rules.players
        if state.match and (not state.players or (short and not self.game)):
            self._adjourn()
        if (deal_at := self._next_deal_at()) <= now:
            self._deal()
            deal_at = now
        self._tell_lobby()
        self._flush()
        idle_at = self._used_at + limits.TABLE_IDLE
        if idle_at <= now or not (state.members or state.standing):
            self._on_end(self)
        else:
            self._wake_at(min(due, deal_at, idle_at))

    def _mind_the_absent(self, now: float) -> float:
        """Returns when somebody's absence next changes anything."""
        state, due = self.state, inf
        for number, since in list(self._away_since.items()):
            member = state.member(number)
            assert member
            covered_at = since + state.settings.wait
            gone_at = since + limits.LOBBY_SEAT_KEPT if member.player is None else inf
            if member.role is not Role.PLAYER and number != state.host:
                gone_at = covered_at
            if gone_at <= now:
                self._part_with(member)
            due = min(due, *(when for when in (covered_at, gone_at, inf) if when > now))
        host = None if state.host is None else state.member(state.host)
        if not host or self._is_covered(host):
            people = [m for m in state.members if m.id in self._callers and not m.program]
            heirs = [m for role in (Role.PLAYER, Role.WATCHER) for m in people if m.role is role]
            if heirs:
                state.host, self._unsaved = heirs[0].id, True
        return due

    def _is_covered(self, member: Member) -> bool:
        return self._away_since.get(member.id, inf) + self.state.settings.wait <= self._now()

    @property
    def _is_attended(self) -> bool:
        """With every player away, the game waits for them."""
        return any(m.player is not None and m.id in self._callers for m in self.state.members)

    def _wake_at(self, when: float) -> None:
        if when < self._timer_due and not self._closed:
            if self._timer:
                self._timer.cancel()
            self._timer_due = when
            self._timer = self._facilities.timers.call_at(when, self._wake)

    def _wake(self) -> None:
        self._timer, self._timer_due = None, inf
        self.settle()

    # Telling

    def _seat_of(self, member: Member) -> int | None:
        if not self.game or member.player is None:
            return None
        return self.game.match.seating.index(member.player)

    def _send_news(
        self,
        game: HostedGame,
        events: Sequence[TableEvent],
        members: Sequence[Member],
        whole: bool = False,
    ) -> None:
        text_for = bulletins.news(self.state, game, events, whole, self._now())
        for member in members:
            if caller := self._callers.get(member.id):
                self._outbox.append(partial(caller.send, text_for(self._seat_of(member))))

    def _tell_lobby(self) -> None:
        state = self.state
        guests = tuple(
            Guest(
                *(each.id, each.name, each.face, each.role, each.program),
                present=each.id in self._callers,
                covered=self._is_covered(each),
                playing=each.player is not None,
                ready=each.ready,
            )
            for each in state.members
        )
        lobby = Lobby(
            state.phase, state.settings, guests, state.host, state.deals_itself, state.games
        )
        if lobby != self._lobby:
            self._lobby = lobby
            self._tell_all(lobby)

    def _tell(self, member: Member, message: FromServer) -> None:
        if caller := self._callers.get(member.id):
            self._outbox.append(partial(caller.send, protocol.write(message)))

    def _tell_all(self, message: FromServer) -> None:
        text = protocol.write(message)
        self._outbox += [partial(caller.send, text) for caller in self._callers.values()]

    def _flush(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self._facilities.shelf.keep(self.state)
        outbox, self._outbox = self._outbox, []
        for post in outbox:
            post()
