"""Runs a bot's thinking a little each tick, so that it never costs a frame."""

from typing import Generic, TypeVar

from deckhand.slices import Steps

T = TypeVar("T")


class Thinking(Generic[T]):
    def __init__(self, slices: Steps[T]) -> None:
        self._slices = slices
        self.result: T | None = None

    def think(self) -> T | None:
        """Do one slice: a browser has no room in a frame for two. None until it is known."""
        if self.result is None:
            try:
                next(self._slices)
            except StopIteration as finished:
                self.result = finished.value
        return self.result
