"""One game on the server: the referee, with bots, the turn clock and the circle's race round it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from math import inf
from typing import Protocol

from deckhand.link.server import pacing
from deckhand.link.server.circle_race import FAIR_MOMENT, JITTER, CircleRace
from deckhand.link.server.services import Facilities
from deckhand.manifest import FPS
from deckhand.president.bots.seat import Plan, plan_for
from deckhand.president.match import Match
from deckhand.president.moves import PASS, IllegalMove, Move
from deckhand.president.questions import Answer, Decline, Order, Question
from deckhand.president.referee import Look, Referee
from deckhand.president.table_view import TableEvent, TableView, view_of

CLAIMS = (Question.CLAIM, Question.LATE_CLAIM)


class Holder(Enum):
    PERSON = auto()
    AWAY = auto()  # a person, who is waited for
    BOT = auto()


class Room(Protocol):
    """The table, as its game sees it."""

    @property
    def pace(self) -> float: ...
    @property
    def clock(self) -> int: ...

    def holder(self, player: int) -> Holder: ...
    def announce(self, events: Sequence[TableEvent]) -> None: ...
    def settle_soon(self) -> None: ...


class _Told:
    """Answers reach the referee through `submit`, so every seat is this, which only listens."""

    patient = False

    def __init__(self) -> None:
        self.events: Sequence[TableEvent] = ()

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        self.events = events

    def poll(self) -> None: ...
    def refused(self, reason: str) -> None: ...


class HostedGame:
    """The match must have been dealt. Whoever holds this concludes it once it `is_over`."""

    def __init__(self, match: Match, room: Room, facilities: Facilities) -> None:
        self.match = match
        self._room = room
        self._think = facilities.think
        self._now = facilities.timers.time
        self._told = _Told()
        self._referee = Referee(match, [self._told] * match.rules.players, settle=lambda _: [])
        self._referee.start()
        self._plans: dict[int, Plan | None] = {}  # None while it is being thought out
        self._on_verdict: dict[int, Callable[[], None]] = {}
        self._race = CircleRace(self._now())
        self._new_position(pacing.DEAL + pacing.NEW_SEATS * bool(match.current.titles))

    @property
    def questions(self) -> dict[int, Question]:
        return self._referee.questions

    @property
    def is_over(self) -> bool:
        return not (self.match.dealing or self.questions)

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who could claim the circle is nobody else's business."""
        return tuple(seat for seat, question in self.questions.items() if question not in CLAIMS)

    @property
    def time_up(self) -> float:
        people = any(self._holder(seat) is not Holder.BOT for seat in self.waiting)
        return self._race.showing_at + self._room.clock if self._room.clock and people else inf

    def view(self, seat: int) -> TableView:
        return view_of(self.match, seat, self.questions.get(seat))

    def _holder(self, seat: int) -> Holder:
        return self._room.holder(self.match.seating[seat])

    def restart_clock(self) -> None:
        """Time in which nobody was at the table is not counted."""
        self._race.showing_at = max(self._race.showing_at, self._now())

    # People

    def see(self, seat: int, moment: int) -> None:
        if moment == self.match.moment:
            self._race.see(seat, self._now())

    def hear(
        self, seat: int, moment: int, answer: Answer, reaction: float, then: Callable[[], None]
    ) -> None:
        """Raises IllegalMove. Or else `then` is called once the answer is applied or dropped."""
        if isinstance(answer, Order):  # it answers no question, so no move can overtake it
            self._submit(seat, answer)
        elif moment != self.match.moment or seat in self._on_verdict:
            pass
        elif isinstance(answer, Move) and self.questions.get(seat) in (Question.MOVE, *CLAIMS):
            if reason := self.match.game.refusal(answer, seat):
                raise IllegalMove(reason)
            self._race.enter(seat, answer, reaction, self._now())
            self._on_verdict[seat] = then
            return
        else:
            self._submit(seat, answer)
        then()

    # Time

    def advance(self) -> float:
        """Do one thing that is due, if any is. Returns when the next may be."""
        now, due = self._now(), inf
        for when, action in self._agenda():
            if when <= now:
                action()
                return now
            due = min(due, when)
        return due

    def _agenda(self) -> list[tuple[float, Callable[[], object]]]:
        race = self._race
        if self.match.dealing and not self.questions:
            return [(0, self._finish_dealing)]
        agenda: list[tuple[float, Callable[[], object]]] = []
        circle_is_open = bool(race.attempts) or Question.CLAIM in self.questions.values()
        for seat, question in self.questions.items():
            if seat in race.attempts:
                continue
            if self._holder(seat) is Holder.BOT:
                if question is Question.LATE_CLAIM:
                    continue
                if seat not in self._plans:
                    agenda.append((0, partial(self._consider, seat)))
                elif (plan := self._plans[seat]) and question is Question.CLAIM:
                    agenda.append((0, partial(self._claim, seat, plan)))
                elif plan and not circle_is_open:
                    pause = pacing.BOT_PAUSE * self._pace
                    agenda.append((race.showing_at + pause, partial(self._follow, seat, plan)))
            elif question is Question.CLAIM:
                missed = race.started(seat) + FAIR_MOMENT + JITTER
                away = self._holder(seat) is Holder.AWAY
                agenda.append((0 if away else missed, partial(self._submit, seat, Decline())))
            elif question is not Question.LATE_CLAIM and not circle_is_open:
                agenda.append((self.time_up, partial(self._time_out, seat)))
        if race.attempts:
            racing = (s for s, asked in self.questions.items() if asked is not Question.LATE_CLAIM)
            best, when = race.leader(s for s in racing if self._holder(s) is Holder.PERSON)
            agenda.append((when, partial(self._submit, best.seat, best.move)))
        return agenda

    @property
    def _pace(self) -> float:
        if self.match.dealing or self.match.current.choosers:
            return self._room.pace
        seats = range(self.match.rules.players)
        people = (seat for seat in seats if self._holder(seat) is not Holder.BOT)
        undecided = any(map(self.match.game.hand, people))
        return self._room.pace / (1 if undecided else pacing.DECIDED_SPEED)

    def _consider(self, seat: int) -> None:
        plans = self._plans  # a new position gets a new dict, and so a late plan is lost

        def keep(plan: Plan) -> None:
            plans[seat] = plan
            self._room.settle_soon()

        plans[seat] = None
        self._think(self.view(seat), self.match.level, self.match.seed, keep)

    def _claim(self, seat: int, plan: Plan) -> None:
        if isinstance(move := plan.answers[0], Move):
            self._race.enter_bot(seat, move, plan.ticks / FPS, self._pace)
        else:
            self._submit(seat, move)

    def _follow(self, seat: int, plan: Plan) -> None:
        answer = plan.answers.pop(0)
        # The seat's owner may have used its order since the plan was made.
        if not (isinstance(answer, Order) and self.match.order_refusal(seat, answer.target)):
            self._submit(seat, answer)
        elif not plan.answers:
            self._submit(seat, Decline())

    def _time_out(self, seat: int) -> None:
        view = self.view(seat)
        if view.question is Question.ORDER:
            self._submit(seat, Decline())
        elif view.game and PASS in view.game.moves:
            self._submit(seat, PASS)
        else:
            self._submit(seat, plan_for(view, "normal", self.match.seed).answers[-1])

    # Changing the table

    def _finish_dealing(self) -> None:
        self._referee.poll()
        self._changed(new_position=True)

    def _submit(self, seat: int, answer: Answer) -> None:
        before = (self.match.moment, self.match.dealing)
        if self._referee.submit(seat, answer):
            self._changed(before != (self.match.moment, self.match.dealing))

    def _changed(self, new_position: bool) -> None:
        events, verdicts = self._told.events, self._on_verdict if new_position else {}
        if new_position:
            record = self.match.current
            exchanged = any(record.gifts) and not (record.choosers or record.moves)
            self._new_position(pacing.showing_time(events) + pacing.EXCHANGE * exchanged)
        elif not self._room.clock:  # orders at will would otherwise stop the clock
            self._race.showing_at = self._after(pacing.showing_time(events))
        self._room.announce(events)
        for then in verdicts.values():
            then()

    def _new_position(self, showing_time: float) -> None:
        self._race = CircleRace(self._after(showing_time))
        self._plans, self._on_verdict = {}, {}

    def _after(self, showing_time: float) -> float:
        """A screen that is still dealing has that to finish first."""
        now, moves = self._now(), self.match.current.moves
        return (now if moves else max(now, self._race.showing_at)) + showing_time * self._pace
