"""One-two on the server: who races next, the inputs passed on, and the result judged from them."""

from collections.abc import Callable
from math import inf

from deckhand.link import limits
from deckhand.link.protocol import Decided, Heat, Inputs, Relayed
from deckhand.link.server.attendance import Attendance
from deckhand.link.server.roster import Member, Rubber, TableState
from deckhand.link.server.services import Facilities
from deckhand.onetwo import Duel
from deckhand.onetwo.events import Result
from deckhand.onetwo.lockstep import LEAD_IN, MOST_AHEAD, Lockstep
from deckhand.onetwo.rules import SEATS, TICKS_PER_SECOND
from deckhand.onetwo.tally import Figures, Tally

SWIFTEST_CLOCK = 1.05


class HostedRaces:
    """`changed` is called when there is something to save."""

    def __init__(
        self,
        state: TableState,
        people: Attendance,
        facilities: Facilities,
        changed: Callable[[], None],
    ) -> None:
        self._state, self._people, self._changed = state, people, changed
        self._now, self._draw = facilities.timers.time, facilities.draw
        self._lockstep: Lockstep | None = None  # while a leg is being run
        self._tally = Tally()
        self._ready: list[int] = []  # members
        self._since = self._now()  # the leg started, or the race began to wait for one racer
        self._heard_at = [0.0, 0.0]
        self._first_tick = 0
        if state.rubber:
            state.rubber.leg += 1  # whatever the ends have, they go on from what was saved

    @property
    def _race(self) -> Rubber | None:
        rubber = self._state.rubber
        return rubber if rubber and rubber.at else None

    # From race to race

    def next_pair(self) -> list[Member]:
        """Those of a match that is not over, or else the first two in the queue. Or too few."""
        state, people = self._state, self._people
        queue = [each for each in state.players if not (each.program or people.is_covered(each))]
        if (rubber := state.rubber) and not rubber.is_over(state.settings.best_of):
            pair = [each for number in rubber.racers for each in queue if each.id == number]
            if len(pair) == len(SEATS):
                return pair
        return list(filter(people.is_here, queue))[: len(SEATS)]

    def deal(self, pair: list[Member]) -> None:
        state, racers, old = self._state, [each.id for each in pair], self._state.rubber
        rubber = state.rubber = old or Rubber(racers)
        if old and (old.racers != racers or old.is_over(state.settings.best_of)):
            rubber.racers, rubber.wins = racers, [0, 0]
        rubber.at = Duel.deal(self._draw(2**64)).snapshot()
        rubber.figures = [Figures() for _ in SEATS]
        state.games += 1
        for member in state.members:
            member.ready, member.player = False, racers.index(member.id) if member in pair else None
        self._people.up_next = tuple(racers)
        self._people.tell_lobby()
        self._new_leg()

    def _decide(self, result: Result, conceded: bool = False) -> None:
        state, rubber = self._state, self._race
        assert rubber and rubber.at
        self._keep_progress(rubber)
        duel, self._lockstep, rubber.at = Duel.at(rubber.at), None, None
        if result != "draw":
            rubber.wins[result] += 1
            if not state.member(rubber.racers[1 - result]):
                rubber.wins[result] = state.settings.best_of // 2 + 1
        if over := rubber.is_over(state.settings.best_of):
            self._end_match(rubber)
        rubber.last = Decided(
            state.games,
            tuple(rubber.racers),
            result,
            conceded,
            duel.ticks,
            tuple(rubber.figures),
            tuple(map(duel.cards_left, SEATS)),
            tuple(rubber.wins),
            over,
            rubber.streak,
        )
        self._people.tell_all(rubber.last)
        self._changed()

    def _end_match(self, rubber: Rubber) -> None:
        """The order of the members is the queue."""
        state = self._state
        winner, loser = sorted(rubber.racers, key=lambda n: -rubber.wins[rubber.racers.index(n)])
        rubber.streak = 1 + rubber.streak * (winner == rubber.champion)
        rubber.champion = winner
        places = {winner: -1 if state.settings.winner_stays else 1, loser: 2}
        state.members.sort(key=lambda member: places.get(member.id, 0))
        for member in state.members:
            member.player = None

    # From leg to leg

    def greet(self, member: Member) -> None:
        rubber = self._state.rubber
        if rubber and not rubber.at and rubber.last:
            self._people.tell(member, rubber.last)
        elif rubber and member.id in rubber.racers:
            self._new_leg()
        elif rubber:
            self._keep_progress(rubber)
            self._people.tell(member, self._heat(rubber))
            for seat in SEATS if self._lockstep else ():
                self._people.tell(member, Relayed(seat, self._unsettled(rubber, seat)))

    def _unsettled(self, rubber: Rubber, seat: int) -> Inputs:
        assert self._lockstep
        settled, presses = self._lockstep.duel.ticks, self._lockstep.presses[seat]
        ahead = tuple(press for tick, press in presses.items() if tick > settled)
        return Inputs(rubber.leg, self._lockstep.heard[seat], ahead)

    def resume(self, member: Member, leg: int) -> None:
        rubber = self._race
        if not (rubber and rubber.at and self._is_racing(member, leg)) or member.id in self._ready:
            return
        self._ready.append(member.id)
        self._since = self._now()
        if len(self._ready) == len(SEATS):
            self._lockstep, self._first_tick = Lockstep(rubber.at), rubber.at.ticks - LEAD_IN
            self._tally.seats, self._tally.ticks = rubber.figures, rubber.at.ticks
            self._heard_at = [self._since for _ in SEATS]
        self._people.tell_all(self._heat(rubber))

    def halt(self, member: Member, leg: int) -> None:
        if self._is_racing(member, leg):
            self._new_leg()

    def concede(self, member: Member, game: int) -> None:
        if (rubber := self._race) and member.id in rubber.racers and game == self._state.games:
            self._decide(0 if rubber.racers.index(member.id) else 1, conceded=True)

    def stop(self) -> None:
        self._state.rubber = self._lockstep = None

    def _is_racing(self, member: Member, leg: int) -> bool:
        rubber = self._race
        return bool(rubber and rubber.leg == leg and member.id in rubber.racers)

    def _new_leg(self) -> None:
        rubber = self._race
        assert rubber
        self._keep_progress(rubber)
        rubber.leg += 1
        self._lockstep, self._ready = None, []
        self._people.tell_all(self._heat(rubber))
        self._changed()

    def _keep_progress(self, rubber: Rubber) -> None:
        if self._lockstep:
            rubber.at = self._lockstep.duel.snapshot()

    def _heat(self, rubber: Rubber) -> Heat:
        assert rubber.at
        return Heat(
            self._state.games,
            rubber.leg,
            tuple(rubber.racers),
            tuple(rubber.wins),
            rubber.at,
            tuple(rubber.figures),
            tuple(self._ready),
        )

    # Tick by tick

    def hear(self, member: Member, inputs: Inputs) -> bool:
        """Whether they were news. Any that cannot be true stop the leg."""
        rubber, lockstep, now = self._race, self._lockstep, self._now()
        if not (rubber and lockstep and self._is_racing(member, inputs.leg)):
            return False
        seat = rubber.racers.index(member.id)
        if inputs.upto <= lockstep.heard[seat]:
            return False
        possible = (now - self._since) * TICKS_PER_SECOND * SWIFTEST_CLOCK + MOST_AHEAD
        try:
            if inputs.upto - self._first_tick > possible:
                raise ValueError("no clock runs so fast")
            lockstep.hear(seat, inputs.upto, inputs.presses)
        except ValueError:
            self._new_leg()
            return False
        self._heard_at[seat] = now
        self._people.tell_all(Relayed(seat, inputs), but=member)
        for events in lockstep.settle():
            self._tally.tick(events)
            if events:
                self._keep_progress(rubber)
                self._changed()
        if lockstep.duel.result is not None:
            self._decide(lockstep.duel.result)
        elif lockstep.disagrees(inputs.checked, inputs.checksum):
            self._new_leg()
        return True

    def advance(self) -> float:
        """Stop for a racer who has gone, and give up on them. Returns when to look again."""
        rubber, now = self._race, self._now()
        if not rubber:
            return inf
        racers = list(map(self._state.member, rubber.racers))
        here = [bool(racer and self._people.is_here(racer)) for racer in racers]
        absent = [n for n, is_here in zip(rubber.racers, here, strict=True) if not is_here]
        if None in racers:
            self._decide(1 if racers[0] is None else 0, conceded=True)
        elif set(absent) & set(self._ready):
            self._new_leg()
        elif self._lockstep:
            if (silent_at := min(self._heard_at) + limits.RACER_SILENCE) > now:
                return silent_at
            self._new_leg()
        elif self._ready:
            if (forfeit_at := self._since + self._state.settings.wait) > now:
                return forfeit_at
            self._decide(1 if rubber.racers.index(self._ready[0]) else 0, conceded=True)
        return inf
