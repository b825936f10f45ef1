"""The fixed timestep: how many ticks are due, however often the host calls."""

from typing import NamedTuple

from deckhand.manifest import FPS

STALL_SECONDS = 0.25
# A host at the right rate still jitters. Within this many ticks of true time, each call runs
# exactly one, so that a press shows in the very next picture.
SLACK_TICKS = 1.0


class Due(NamedTuple):
    ticks: int
    stalled: bool = False


class Clock:
    def __init__(self) -> None:
        self._last: float | None = None
        self._owed = 0.0

    def due(self, now: float) -> Due:
        """`now` is in seconds. Time lost to a stall is dropped, never played at speed."""
        last, self._last = self._last, now
        if last is None or now - last > STALL_SECONDS:
            self._owed = 0.0
            return Due(1, stalled=last is not None)
        self._owed += (now - last) * FPS
        ticks = 1 if abs(self._owed - 1) < SLACK_TICKS else max(0, round(self._owed))
        self._owed -= ticks
        return Due(ticks)
