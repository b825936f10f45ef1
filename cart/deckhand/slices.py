"""Long work is a generator that pauses between slices, because a browser has no threads."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]

LONGEST_THOUGHT_TICKS = 45


def at_once(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result


def slices_due(ticks: int) -> int:
    """One a tick at first, as most thoughts are short, and faster as the time runs out."""
    return ticks + ticks**3 // 600


class Thinking(Generic[T]):
    """Long work whose result comes in a tick that depends on the work alone, on any machine.

    A frame's spare time goes to `think_ahead`, and a tick does only what that has left undone.
    So the slices must change nothing that the game can see.
    """

    hurries = True  # to end within `LONGEST_THOUGHT_TICKS`; otherwise it takes one slice a tick

    def __init__(self, slices: Steps[T]) -> None:
        self._slices = slices
        self._ticks = 0
        self._slices_done = 0
        self._end: Exception | None = None
        self.result: T | None = None

    @property
    def is_early(self) -> bool:
        """Spare time has done it all, and the result only waits for its tick."""
        return self._end is not None and self.result is None

    def think(self, last_tick: bool = False) -> T | None:
        """One tick. None until the result is due."""
        self._ticks += 1
        last_tick |= self.hurries and self._ticks >= LONGEST_THOUGHT_TICKS
        due = slices_due(self._ticks) if self.hurries else self._ticks
        while (last_tick or self._slices_done < due) and self.think_ahead():
            pass
        if self._end and (last_tick or self._slices_done <= due):
            if not isinstance(self._end, StopIteration):
                raise self._end
            self.result = self._end.value
        return self.result

    def think_ahead(self) -> bool:
        """One slice, between ticks. False if none was left."""
        if self._end:
            return False
        self._slices_done += 1
        try:
            next(self._slices)
        except Exception as end:  # a fault waits for its tick too, so that its report replays
            self._end = end
        return True
