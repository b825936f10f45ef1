"""Long work is a generator that pauses between slices, because a browser has no threads."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]


def at_once(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result


class Thinking(Generic[T]):
    """Does long work one slice a tick: a browser has no room in a frame for two."""

    def __init__(self, slices: Steps[T]) -> None:
        self._slices = slices
        self.result: T | None = None

    def think(self) -> T | None:
        """None until it is known."""
        if self.result is None:
            try:
                next(self._slices)
            except StopIteration as finished:
                self.result = finished.value
        return self.result
