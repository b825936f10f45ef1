"""One leg of a race across the link, from a count until a pause or the end, as a screen gets it.

A racer's own seat is 0 here, whichever it is on the server.
"""

from collections.abc import Iterator
from typing import TypeVar

from deckhand.link.client import Client
from deckhand.link.protocol import Decided, Halt, Heat, Inputs, Relayed, Resume
from deckhand.onetwo.actions import Action
from deckhand.onetwo.events import Event
from deckhand.onetwo.lockstep import LEAD_IN, MOST_AHEAD, Lockstep, Press
from deckhand.onetwo.rollback import Correction, Rollback

REPORT_EVERY = 3  # ticks, when there is no press to send
T = TypeVar("T")


class RemoteRace:
    def __init__(self, client: Client, heat: Heat, member: int) -> None:
        self.heat = heat
        self.is_racer = member in heat.racers
        self.turned = member == heat.racers[1]
        self.decided: Decided | None = None
        self.cursors = [0, 0]
        self.has_disagreed = False  # with the other end's checksum
        self._client, self._member = client, member
        self._start = heat.at.ticks
        self._halted = False
        start = heat.at.turned() if self.turned else heat.at
        self.rollback = Rollback(start, self.turned) if self.is_racer else None
        self.lockstep = self.rollback.lockstep if self.rollback else Lockstep(start)
        self.shown = self.rollback.shown if self.rollback else self.lockstep.duel
        self._reported = self.lockstep.heard[0]

    def from_here(self, pair: tuple[T, ...]) -> tuple[T, ...]:
        return pair[::-1] if self.turned else pair

    @property
    def is_running(self) -> bool:
        return self.heat.running and self._client.is_on and not self._halted

    @property
    def counted(self) -> int:
        """Ticks of the lead-in that have passed. At LEAD_IN the race is on."""
        now = self.rollback.now if self.rollback else min(self.lockstep.heard)
        return min(LEAD_IN, now - self._start + LEAD_IN)

    def get_set(self) -> None:
        """The race is on this racer's screen."""
        wish = Resume(self.heat.leg)
        said = self._member in self.heat.ready or wish in self._client.pending.values()
        if self.is_racer and not (said or self._halted or self.decided):
            self._client.wish(wish)

    def halt(self) -> None:
        """The table then starts a new leg, from the last tick that it is sure of."""
        if self.is_racer and not (self._halted or self.decided):
            self._halted = True
            self._client.wish(Halt(self.heat.leg))

    def take(self, relayed: Relayed) -> None:
        inputs, seat = relayed.inputs, relayed.seat ^ self.turned
        if inputs.leg != self.heat.leg or inputs.upto <= self.lockstep.heard[seat]:
            return
        try:
            self.lockstep.hear(seat, inputs.upto, self._oriented(inputs.presses))
        except ValueError:
            self.halt()
        self.cursors[seat] = inputs.cursor
        if self.rollback:
            self.rollback.compare_clocks(inputs.lead)
        if self.lockstep.disagrees(inputs.checked, inputs.checksum):
            self.has_disagreed = True
            self.halt()

    # Each tick, in this order

    def correct(self) -> Correction:
        return self.rollback.correct() if self.rollback else Correction([], [])

    def tick(self, action: Action | None, cursor: int) -> list[Event]:
        """A racer's. The events are a guess."""
        rollback = self.rollback
        assert rollback
        if rollback.lead >= MOST_AHEAD and self.lockstep.duel.result is None:
            self.halt()
        if not self.is_running or (not action and rollback.takes_a_pause()):
            return []
        press, events = rollback.tick(action)
        if press or rollback.now - self._reported >= REPORT_EVERY:
            self._reported = rollback.now
            checked, checksum = max(self.lockstep.checksums.items(), default=(0, 0))
            presses = self._oriented((press,) if press else ())
            self._client.send(
                Inputs(
                    self.heat.leg, rollback.now, presses, cursor, rollback.lead, checked, checksum
                )
            )
        return events

    def settle(self) -> Iterator[list[Event]]:
        return self.lockstep.settle()

    def _oriented(self, presses: tuple[Press, ...]) -> tuple[Press, ...]:
        return tuple(press.turned() for press in presses) if self.turned else presses
