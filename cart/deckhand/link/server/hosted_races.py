"""One-two on the server: who races next, the inputs passed on, and the result judged from them."""

from collections.abc import Callable
from math import inf

from deckhand.link import limits
from deckhand.link.protocol import Decided, Heat, Inputs, Relayed
from deckhand.link.server.attendance import Attendance
from deckhand.link.server.roster import Member, Series, TableState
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
        if state.series:
            state.series.leg += 1  # whatever the ends have, they go on from what was saved

    @property
    def _race(self) -> Series | None:
        series = self._state.series
        return series if series and series.at else None

    # From race to race

    def next_pair(self) -> list[Member]:
        """Those of a match that is not over, or else the first two in the queue. Or too few."""
        state, people = self._state, self._people
        queue = [each for each in state.players if not (each.program or people.is_covered(each))]
        if (series := state.series) and not series.is_over(state.settings.best_of):
            pair = [each for number in series.racers for each in queue if each.id == number]
            if len(pair) == len(SEATS):
                return pair
        return list(filter(people.is_here, queue))[: len(SEATS)]

    def deal(self, pair: list[Member]) -> None:
        state, racers, old = self._state, [each.id for each in pair], self._state.series
        series = state.series = old or Series(racers)
        if old and (old.racers != racers or old.is_over(state.settings.best_of)):
            series.racers, series.wins = racers, [0, 0]
        series.at = Duel.deal(self._draw(2**64)).snapshot()
        series.figures = [Figures() for _ in SEATS]
        state.games += 1
        for member in state.members:
            member.ready, member.player = False, racers.index(member.id) if member in pair else None
        self._people.up_next = tuple(racers)
        self._people.tell_lobby()
        self._new_leg()

    def _decide(self, result: Result, conceded: bool = False) -> None:
        state, series = self._state, self._race
        assert series and series.at
        self._keep_progress(series)
        duel, self._lockstep, series.at = Duel.at(series.at), None, None
        if result != "draw":
            series.wins[result] += 1
            if not state.member(series.racers[1 - result]):
                series.wins[result] = state.settings.best_of // 2 + 1
        if over := series.is_over(state.settings.best_of):
            self._end_match(series)
        series.last = Decided(
            state.games,
            tuple(series.racers),
            result,
            conceded,
            duel.ticks,
            tuple(series.figures),
            tuple(map(duel.cards_left, SEATS)),
            tuple(series.wins),
            over,
            series.streak,
        )
        self._people.tell_all(series.last)
        self._changed()

    def _end_match(self, series: Series) -> None:
        """The order of the members is the queue."""
        state = self._state
        winner, loser = sorted(series.racers, key=lambda n: -series.wins[series.racers.index(n)])
        series.streak = 1 + series.streak * (winner == series.champion)
        series.champion = winner
        places = {winner: -1 if state.settings.winner_stays else 1, loser: 2}
        state.members.sort(key=lambda member: places.get(member.id, 0))
        for member in state.members:
            member.player = None

    # From leg to leg

    def greet(self, member: Member) -> None:
        series = self._state.series
        if series and not series.at and series.last:
            self._people.tell(member, series.last)
        elif series and member.id in series.racers:
            self._new_leg()
        elif series:
            self._keep_progress(series)
            self._people.tell(member, self._heat(series))
            for seat in SEATS if self._lockstep else ():
                self._people.tell(member, Relayed(seat, self._unsettled(series, seat)))

    def _unsettled(self, series: Series, seat: int) -> Inputs:
        assert self._lockstep
        settled, presses = self._lockstep.duel.ticks, self._lockstep.presses[seat]
        ahead = tuple(press for tick, press in presses.items() if tick > settled)
        return Inputs(series.leg, self._lockstep.heard[seat], ahead)

    def resume(self, member: Member, leg: int) -> None:
        series = self._race
        if not (series and series.at and self._is_racing(member, leg)) or member.id in self._ready:
            return
        self._ready.append(member.id)
        self._since = self._now()
        if len(self._ready) == len(SEATS):
            self._lockstep, self._first_tick = Lockstep(series.at), series.at.ticks - LEAD_IN
            self._tally.seats, self._tally.ticks = series.figures, series.at.ticks
            self._heard_at = [self._since for _ in SEATS]
        self._people.tell_all(self._heat(series))

    def halt(self, member: Member, leg: int) -> None:
        if self._is_racing(member, leg):
            self._new_leg()

    def concede(self, member: Member, game: int) -> None:
        if (series := self._race) and member.id in series.racers and game == self._state.games:
            self._decide(0 if series.racers.index(member.id) else 1, conceded=True)

    def stop(self) -> None:
        self._state.series = self._lockstep = None

    def _is_racing(self, member: Member, leg: int) -> bool:
        series = self._race
        return bool(series and series.leg == leg and member.id in series.racers)

    def _new_leg(self) -> None:
        series = self._race
        assert series
        self._keep_progress(series)
        series.leg += 1
        self._lockstep, self._ready = None, []
        self._people.tell_all(self._heat(series))
        self._changed()

    def _keep_progress(self, series: Series) -> None:
        if self._lockstep:
            series.at = self._lockstep.duel.snapshot()

    def _heat(self, series: Series) -> Heat:
        assert series.at
        return Heat(
            self._state.games,
            series.leg,
            tuple(series.racers),
            tuple(series.wins),
            series.at,
            tuple(series.figures),
            tuple(self._ready),
        )

    # Tick by tick

    def hear(self, member: Member, inputs: Inputs) -> bool:
        """Whether they were news. Any that cannot be true stop the leg."""
        series, lockstep, now = self._race, self._lockstep, self._now()
        if not (series and lockstep and self._is_racing(member, inputs.leg)):
            return False
        seat = series.racers.index(member.id)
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
                self._keep_progress(series)
                self._changed()
        if lockstep.duel.result is not None:
            self._decide(lockstep.duel.result)
        elif lockstep.disagrees(inputs.checked, inputs.checksum):
            self._new_leg()
        return True

    def advance(self) -> float:
        """Stop for a racer who has gone, and give up on them. Returns when to look again."""
        series, now = self._race, self._now()
        if not series:
            return inf
        racers = list(map(self._state.member, series.racers))
        here = [bool(racer and self._people.is_here(racer)) for racer in racers]
        absent = [n for n, is_here in zip(series.racers, here, strict=True) if not is_here]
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
            self._decide(1 if series.racers.index(self._ready[0]) else 0, conceded=True)
        return inf
