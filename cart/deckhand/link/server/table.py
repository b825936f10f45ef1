"""One table: it grants its members' wishes, and goes from the lobby through game after game.

Nothing is sent until the state that it tells of is on the shelf.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from deckhand.link import limits
from deckhand.link.protocol import (
    Adjourn,
    Appoint,
    Become,
    Command,
    Concede,
    Configure,
    Done,
    Halt,
    Hello,
    HostsWish,
    Inputs,
    Leave,
    Proceed,
    React,
    Reacted,
    Remove,
    Respond,
    Resume,
    Seen,
    Start,
    Welcome,
    Wish,
)
from deckhand.link.server import bulletins, pacing
from deckhand.link.server.allowance import Allowance
from deckhand.link.server.attendance import Attendance, Caller
from deckhand.link.server.hosted_game import Holder, HostedGame
from deckhand.link.server.hosted_races import HostedRaces
from deckhand.link.server.roster import Member, TableState, TurnedAway
from deckhand.link.server.services import Facilities, Timer
from deckhand.link.settings import TableSettings
from deckhand.president.deal_code import WIDE_SEEDS
from deckhand.president.events import Ordered
from deckhand.president.match import Match
from deckhand.president.moves import IllegalMove
from deckhand.president.table_view import TableEvent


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
        self._people = Attendance(state, self._now)
        self._reactions: dict[int, Allowance] = {}  # by member
        self._races = HostedRaces(state, self._people, facilities, self._note_change)
        self._unsaved = False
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
        state, people = self.state, self._people
        if not (member := state.owner_of(hello.token)):
            member = state.enrol(hello.token, hello.name, hello.face, hello.role, hello.program)
            self._used_at = self._now()
        if opens and not member.program:
            state.host = member.id
        if self.game and not self._is_attended:
            self.game.restart_clock()
        people.arrive(member, caller)
        people.mind_the_absent()
        people.tell(member, welcome(member))
        self._unsaved = people.tell_lobby()
        self._races.greet(member)
        if state.last and (member.last_seat is not None or state.phase == "between"):
            people.tell(member, replace(state.last, seat=member.last_seat))
        self._send_news((), [member], whole=True)
        return member

    def lose(self, member: Member, caller: Caller) -> None:
        self._people.lose(member, caller)
        self.settle_soon()

    def close(self, text: str) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        self._people.send_everybody_away(text)

    # Wishes

    def see(self, member: Member, seen: Seen) -> None:
        seat = self._seat_of(member)
        if self.game and seat is not None and seen.game == self.state.games:
            self.game.see(seat, seen.moment)
            if len(self.game.questions) > 1:
                self.settle()

    def race(self, member: Member, inputs: Inputs) -> bool:
        """Whether they took the race on, and so do not count against the sender's allowance."""
        is_news = self._races.hear(member, inputs)
        self.settle()
        return is_news

    def obey(self, member: Member, command: Command) -> None:
        if command.number <= member.heard:
            return
        member.heard, self._used_at = command.number, self._now()
        done = partial(self._people.tell, member, Done(command.number))
        try:
            if isinstance(command.wish, Respond):
                self._respond(member, command.wish, done)
            elif isinstance(command.wish, Leave):
                done()  # first, or the client would dial again to repeat it
                self._people.part_with(member)
            else:
                self._grant(member, command.wish)
                done()
        except (Denied, IllegalMove, TurnedAway) as refusal:
            self._people.tell(member, Done(command.number, str(refusal)))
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
                self._spend_reaction(member)
                self._people.tell_all(Reacted(member.id, reaction))
            case Proceed(game):
                member.ready |= state.phase == "between" and game == state.games
            case Resume(leg):
                self._races.resume(member, leg)
            case Halt(leg):
                self._races.halt(member, leg)
            case Concede(game):
                self._races.concede(member, game)
            case Configure(settings):
                self._configure(settings)
            case Start():
                if not state.players:
                    raise Denied("Nobody has taken a seat yet")
                if state.settings.game == "onetwo" and len(self._races.next_pair()) < 2:
                    raise Denied("One-two needs two people")
                if state.phase != "playing":
                    self._deal()
            case Adjourn():
                self._adjourn()
            case Remove(number) | Appoint(number):
                if not (other := state.member(number)):
                    raise Denied("They have left already")
                if isinstance(wish, Remove):
                    self._people.part_with(other, removed=True)
                elif other.program or not self._people.is_here(other):
                    raise Denied("A host has to be a person who is here")
                else:
                    state.host, state.absent_host = other.id, None

    def _spend_reaction(self, member: Member) -> None:
        self._reactions = {n: each for n, each in self._reactions.items() if self.state.member(n)}
        fresh = Allowance(limits.REACTIONS_A_SECOND, limits.REACTION_BURST)
        if not self._reactions.setdefault(member.id, fresh).spend(self._now()):
            raise Denied("Give the others a moment")

    def _configure(self, settings: TableSettings) -> None:
        state, old = self.state, self.state.settings
        if state.phase != "lobby" and replace(settings, clock=old.clock, wait=old.wait) != old:
            raise Denied("End the match first")
        if (seated := len(state.players)) > settings.seats:
            raise Denied(f"{seated} are seated, and these rules are for fewer")
        state.settings = settings
        if self.game and settings.clock != old.clock:
            self.game.restart_clock()
            self.announce(())

    # What its game asks of it

    @property
    def pace(self) -> float:
        return self._facilities.pace * any(not each.program for each in self._people.present)

    @property
    def clock(self) -> int:
        return self.state.settings.clock

    def holder(self, player: int) -> Holder:
        member = next((each for each in self.state.members if each.player == player), None)
        if not member or self._people.is_covered(member):
            return Holder.BOT
        return Holder.PERSON if self._people.is_here(member) else Holder.AWAY

    def announce(self, events: Sequence[TableEvent]) -> None:
        self.state.serial += 1
        self._unsaved = True
        self._send_news(events, self._people.present)
        if events and not isinstance(events[0], Ordered):
            self._people.note_move()

    def _send_news(
        self, events: Sequence[TableEvent], members: Sequence[Member], whole: bool = False
    ) -> None:
        if self.game:
            text_for = bulletins.news(self.state, self.game, events, whole, self._now())
            for member in members:
                self._people.tell(member, text_for(self._seat_of(member)))

    def _seat_of(self, member: Member) -> int | None:
        if not self.game or member.player is None:
            return None
        return self.game.match.seating.index(member.player)

    # From game to game

    def _deal(self) -> None:
        state, settings, draw = self.state, self.state.settings, self._facilities.draw
        if settings.game == "onetwo":
            state.last = None
            self._races.deal(self._races.next_pair())
            return
        people = state.seat_everybody()
        if not state.match:  # its seed is only the bots'
            state.match = Match(settings.rules, settings.level, draw(2**32), people)
        state.match.people, state.match.length = people, settings.length
        state.match.deal(draw(WIDE_SEEDS))
        state.games += 1
        state.serial += 1
        for member in state.members:
            member.ready = False
        self.game = HostedGame(state.match, self, self._facilities)
        self._unsaved = True
        self._people.tell_lobby()
        self._send_news((), self._people.present, whole=True)

    def _conclude(self, game: HostedGame) -> None:
        state = self.state
        for member in state.members:
            member.last_seat = self._seat_of(member)
        state.last = bulletins.conclude(game.match, state.games)
        self.game, self._finished_at = None, self._now()
        for member in state.members:
            self._people.tell(member, replace(state.last, seat=member.last_seat))
        if game.match.is_over:
            self._adjourn()

    def _adjourn(self) -> None:
        self.state.match = self.game = None
        self._races.stop()
        for member in self.state.members:
            member.player, member.ready = None, False

    def _next_deal_at(self) -> float:
        state = self.state
        here = list(filter(self._people.is_here, state.players))
        if state.phase == "lobby":
            return 0 if state.deals_itself and len(here) == state.settings.rules.players else inf
        if state.phase == "playing" or not here:
            return inf
        if state.rubber:
            pair = self._races.next_pair()
            return 0 if len(pair) == 2 and all(m.ready and m in here for m in pair) else inf
        if all(member.ready for member in here):
            return 0
        return self._finished_at + pacing.RESULTS if self.clock or state.deals_itself else inf

    @property
    def _is_attended(self) -> bool:
        """With every player away, the game waits for them."""
        return any(member.player is not None for member in self._people.present)

    # Time

    def settle(self) -> None:
        """Do what is due, save, send, and ask to be woken for what will be due next."""
        if self._closed:
            return
        state, now = self.state, self._now()
        due = min(self._people.mind_the_absent(), self._races.advance())
        # One step at a time, so that a table of bots leaves room for the other tables.
        if self.game and self._is_attended:
            due = min(due, self.game.advance())
        if self.game and self.game.is_over:
            self._conclude(self.game)
        short = state.deals_itself and len(state.players) < state.settings.rules.players
        orphaned = self.game and all(member.player is None for member in state.members)
        if state.match and (orphaned or not state.players or (short and not self.game)):
            self._adjourn()
        if state.rubber and len(state.players) < 2:
            self._adjourn()
        if (deal_at := self._next_deal_at()) <= now:
            self._deal()
        if state.settings.game == "onetwo" and state.phase != "playing":
            self._people.up_next = tuple(member.id for member in self._races.next_pair())
        if self._people.tell_lobby() or self._unsaved:
            self._unsaved = False
            self._facilities.shelf.keep(state)
        self._people.post()
        idle_at = self._used_at + limits.TABLE_IDLE
        if idle_at <= now or not (state.members or state.standing):
            self._on_end(self)
        else:
            self._wake_at(min(due, deal_at, idle_at))

    def _note_change(self) -> None:
        self._unsaved = True

    def settle_soon(self) -> None:
        self._wake_at(self._now())

    def _wake_at(self, when: float) -> None:
        if when < self._timer_due and not self._closed:
            if self._timer:
                self._timer.cancel()
            self._timer_due = when
            self._timer = self._facilities.timers.call_at(when, self._wake)

    def _wake(self) -> None:
        self._timer, self._timer_due = None, inf
        self.settle()
