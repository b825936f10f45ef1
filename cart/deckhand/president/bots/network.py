"""A small neural network in whole numbers, so that it answers the same on every machine.

The hot path: a row of weights is packed into one big integer, 32 bits to a weight. Adding two
such integers adds two whole rows in one step of C, some twenty times faster than a Python loop.
"""

import json
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from operator import getitem
from pathlib import Path
from struct import Struct

from deckhand.manifest import RESOURCES
from deckhand.president.bots import layout

# Weights and answers are counted in 256ths.
FRACTION_BITS = 8
ONE = 1 << FRACTION_BITS
# A file holds each weight plus this, as four hex digits.
FILE_OFFSET = 0x8000
# No feature counts higher: it is more cards than a hand holds, and more turns than a game has.
HIGHEST_COUNT = 255


class _Layer:
    def __init__(self, lines: list[str]) -> None:
        width = len(lines[0]) // 4
        self._numbers = Struct(f"<{width}i")
        ones = int.from_bytes(self._numbers.pack(*[1] * width), "little")
        self._signs = ones << 31
        offsets = ones * FILE_OFFSET
        *self.rows, self.biases = (_widened(line) - offsets for line in lines)

    def unpack(self, packed: int) -> tuple[int, ...]:
        # A negative number has borrowed from its neighbour; lifting them all pays that back.
        plain = (packed + self._signs) ^ self._signs
        return self._numbers.unpack(plain.to_bytes(self._numbers.size, "little"))


def _widened(line: str) -> int:
    """Numbers of four hex digits, side by side at 32 bits each."""
    narrow = bytes.fromhex(line)
    wide = bytearray(2 * len(narrow))
    wide[0::4], wide[1::4] = narrow[1::2], narrow[0::2]
    return int.from_bytes(wide, "little")


class Network:
    def __init__(self, path: Path) -> None:
        stored = json.loads(path.read_text(encoding="ascii"))
        self.rival_slots: int = stored["rivals"]
        self._first, *self._later = (_Layer(lines) for lines in stored["layers"])
        rows = iter(self._first.rows)
        # For each feature and each count: the sum of the rows of every step that the count reaches.
        self._sums = []
        for steps in layout.feature_steps(self.rival_slots, stored["reads_habits"]):
            reached = [0, *accumulate(next(rows) for _ in steps)]
            sums = [reached[bisect_right(steps, count)] for count in range(steps[-1])]
            self._sums.append(sums + [reached[-1]] * (HIGHEST_COUNT + 1 - len(sums)))

    def answers(self, features: list[int]) -> tuple[int, ...]:
        """The answers that `layout` lists, in units of 1 / ONE squared."""
        packed = sum(filter(None, map(getitem, self._sums, features)), self._first.biases)
        values = self._first.unpack(packed << FRACTION_BITS)
        for layer in self._later:
            packed = layer.biases << FRACTION_BITS
            for value, row in zip(values, layer.rows, strict=True):
                if value >= ONE:
                    packed += (value >> FRACTION_BITS) * row
            values = layer.unpack(packed)
        return values


def weights_path(name: str) -> Path:
    return RESOURCES / "bots" / f"{name}.json"


@cache
def network(name: str) -> Network:
    return Network(weights_path(name))
