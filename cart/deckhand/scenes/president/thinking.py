"""Runs a bot's thinking a little each tick, so that it never costs a frame."""

from typing import Generic, TypeVar

from deckhand.slices import Steps

T = TypeVar("T")
SLICES_A_TICK = 2


class Thinking(Generic[T]):
    def __init__(self, slices: Steps[T]) -> None:
        self._slices = slices
        self.result: T | None = None

    def think(self) -> T | None:
        """Do one tick's share. The result is None until it is known."""
        try:
            for _ in range(SLICES_A_TICK if self.result is None else 0):
                next(self._slices)
        except StopIteration as finished:
            self.result = finished.value
        return self.result
