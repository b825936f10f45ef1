"""One end of a linked race. Its own presses show at once; the other's rewrite the last ticks."""

from typing import NamedTuple

from deckhand.onetwo.actions import Action
from deckhand.onetwo.duel import Duel, Snapshot
from deckhand.onetwo.events import Event, Laid, Missed
from deckhand.onetwo.lockstep import Lockstep, Press

SMOOTHING = 0.15
WORTH_A_PAUSE = 0.8  # ticks by which this end is early
PAUSES_APART = 20  # ticks, in the race; it is not noticed then
PAUSES_APART_BEFORE = 2


class Correction(NamedTuple):
    news: list[Event]  # that have not been shown
    lost: list[Laid]  # that were shown, and did not happen


class Rollback:
    """This end is seat 0. `shown` is its guess at the present, and `lockstep.duel` is certain."""

    def __init__(self, start: Snapshot, turned: bool) -> None:
        self.lockstep = Lockstep(start, turned)
        self.shown = Duel.at(start)
        self.now = self.lockstep.heard[0]
        self._start = start.ticks
        self._guessed: dict[int, list[Event]] = {}  # by tick
        self._corrected_to = self.now
        self._early = 0.0
        self._paused_at = self.now

    @property
    def lead(self) -> int:
        """Ticks since the last that the other end has told of."""
        return self.now - self.lockstep.heard[1]

    def tick(self, action: Action | None) -> tuple[Press | None, list[Event]]:
        self.now += 1
        racing = self.now > self._start and self.shown.result is None
        press = None
        if racing and action and self.shown.may_act(0):
            press = Press.of(self.now, action, self.shown, 0)
        self.lockstep.hear(0, self.now, [press] if press else [])
        events = self.lockstep.step(self.shown) if racing else []
        if events:
            self._guessed[self.now] = events
        return press, events

    def correct(self) -> Correction:
        """Call it when the other end has been heard, before `lockstep.settle`."""
        lockstep = self.lockstep
        since, self._corrected_to = self._corrected_to, lockstep.heard[1]
        self._guessed = {t: each for t, each in self._guessed.items() if t > lockstep.duel.ticks}
        if not any(since < tick <= self.now for tick in lockstep.presses[1]):
            return Correction([], [])
        self.shown.restore(lockstep.duel.snapshot())
        before, self._guessed = self._guessed, {}
        while self.shown.ticks < self.now and self.shown.result is None:
            if events := lockstep.step(self.shown):
                self._guessed[self.shown.ticks] = events
        was, now = (
            [e for events in each.values() for e in events] for each in (before, self._guessed)
        )
        lost = [event for event in was if isinstance(event, Laid) and event not in now]
        slots = {(each.seat, each.slot) for each in lost}
        news = [event for event in now if event not in was]
        calm = [e for e in news if not (isinstance(e, Missed) and (e.seat, e.slot) in slots)]
        return Correction(calm, lost)

    # Whoever runs early sees the other's cards later, and so the two have to keep in step.

    def compare_clocks(self, their_lead: int) -> None:
        self._early += SMOOTHING * ((self.lead - their_lead) / 2 - self._early)

    def takes_a_pause(self) -> bool:
        """Whether to let this tick go by, for the other end to catch up."""
        apart = PAUSES_APART if self.now > self._start else PAUSES_APART_BEFORE
        if pausing := self._early > WORTH_A_PAUSE and self.now - self._paused_at >= apart:
            self._early -= 1
            self._paused_at = self.now
        return pausing
