"""A neural network in whole numbers, so that it answers the same on every machine.

It takes in a position once, and then scores each play against what it made of that:

    features ─▶ wide ─▶ narrow ─▶ context ─┐
                                   traits ─┴─▶ play ─▶ verdict ─▶ score

The hot path: a row of weights is packed into one big integer, 32 bits to a weight. Adding two
such integers adds two whole rows in one step of C, some twenty times faster than a Python loop.
"""

import gzip
import json
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, compress
from operator import getitem, mul
from pathlib import Path
from struct import Struct

from deckhand.manifest import RESOURCES
from deckhand.president.bots import layout
from deckhand.slices import Steps, at_once

# Weights and answers are counted in 512ths.
FRACTION_BITS = 9
ONE = 1 << FRACTION_BITS
WHOLE = ONE * ONE  # the unit of a score
# A file is a line of JSON with each layer's rows and columns, and then the weights, all gzipped.
# Each is two bytes, and has this added to make it positive. A layer's last row is its biases.
FILE_OFFSET = 0x8080
ROWS_A_SLICE = 24
_LOW_BITS = (1 << 31 - FRACTION_BITS) - 1

Values = Sequence[int]


class _Layer:
    def __init__(self, width: int) -> None:
        self._numbers = Struct(f"<{width}i")
        self._ones = int.from_bytes(self._numbers.pack(*[1] * width), "little")
        self._signs = self._ones << 31
        self._stored_size = 2 * width
        self.rows: list[int] = []

    def read(self, stream: gzip.GzipFile, rows: int) -> Steps[None]:
        offsets = self._ones * FILE_OFFSET
        for row in range(rows):
            if row % ROWS_A_SLICE == 0:
                yield
            self.rows.append(_widened(stream.read(self._stored_size)) - offsets)
        self.biases = self.rows.pop() << FRACTION_BITS

    def weigh(self, values: Values) -> int:
        """Packed, and in units of 1 / ONE squared."""
        return sum(map(mul, filter(None, values), compress(self.rows, values)), self.biases)

    def fire(self, packed: int) -> Values:
        """The units that are positive, back in units of 1 / ONE, and 0 for the rest."""
        # A negative number has borrowed from its neighbour; lifting them all pays that back.
        lifted = packed + self._signs
        positive = (lifted & self._signs) >> 31
        kept = (lifted >> FRACTION_BITS) & (positive * _LOW_BITS)
        return self._numbers.unpack(kept.to_bytes(self._numbers.size, "little"))


class _Questions(_Layer):
    """A layer whose inputs are counts, each heard as the steps that it reaches."""

    def index(self, thresholds: list[layout.Thresholds]) -> Steps[None]:
        """For each count of each feature, adds up in advance the rows of the steps up to it."""
        self._sums: list[list[int]] = []
        rows, self.rows = self.rows, []
        for steps in thresholds:
            if not rows:
                break  # a simpler network, which reads no habits
            if len(self._sums) % ROWS_A_SLICE == 0:
                yield
            reached = [0, *accumulate(rows[: len(steps)])]
            del rows[: len(steps)]
            sums = [reached[bisect_right(steps, count)] for count in range(steps[-1])]
            self._sums.append(sums + [reached[-1]] * (layout.HIGHEST_COUNT + 1 - len(sums)))

    def hear(self, counts: Values) -> int:
        heard = sum(filter(None, map(getitem, self._sums, counts)))
        return (heard << FRACTION_BITS) + self.biases


class Network:
    """Its file is read when it is first asked, unless `read_ahead` has been given the time."""

    def __init__(self, path: Path) -> None:
        self._reading = self._read(path)

    def read_ahead(self) -> bool:
        """One slice of the file. False if none was left."""
        return next(self._reading, False) is None

    def read(self) -> None:
        at_once(self._reading)

    def context(self, features: Values) -> int:
        self.read()
        wide = self._wide.fire(self._wide.hear(features))
        return self._context.weigh(self._narrow.fire(self._narrow.weigh(wide)))

    def score(self, context: int, traits: Values) -> int:
        play = self._play.fire(context + self._play.hear(traits))
        return self._score.weigh(self._verdict.fire(self._verdict.weigh(play)))

    def _read(self, path: Path) -> Steps[None]:
        with gzip.open(path) as stream:
            sizes = json.loads(stream.readline())
            self._wide, self._play = (_Questions(sizes[name][1]) for name in ("wide", "play"))
            self._narrow, self._context, self._verdict, self._score = (
                _Layer(sizes[name][1]) for name in ("narrow", "context", "verdict", "score")
            )
            for name, (rows, _) in sizes.items():
                yield from getattr(self, f"_{name}").read(stream, rows)
        yield from self._wide.index(layout.FEATURES)
        yield from self._play.index(layout.TRAITS)


def _widened(narrow: bytes) -> int:
    """Numbers of two bytes, side by side at four bytes each."""
    wide = bytearray(2 * len(narrow))
    wide[0::4], wide[1::4] = narrow[0::2], narrow[1::2]
    return int.from_bytes(wide, "little")


def weights_path(name: str) -> Path:
    return RESOURCES / "bots" / f"{name}.net"


@cache
def network(name: str) -> Network:
    return Network(weights_path(name))
