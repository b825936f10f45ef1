"""Layers in floating point, which can learn. Each matrix has its biases as the last row."""

import numpy as np

from deckhand.president.bots.layout import HIGHEST_COUNT, Thresholds
from tools.train.native import Array, aligned, call


class Layer:
    def __init__(self, inputs: int, width: int, spread: float, rng: np.random.Generator) -> None:
        self.weights = rng.normal(0, spread, (inputs + 1, width)).astype(np.float32)
        self.weights[-1] = 0
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._updates = 0

    def learn(self, gradient: Array, rate: float) -> None:
        """One step of Adam."""
        self._updates += 1
        rate *= (1 - 0.999**self._updates) ** 0.5 / (1 - 0.9**self._updates)
        # The tiny term keeps an idle unit's averages from sinking to slow denormal numbers.
        gradient += 1e-15
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.001 * (gradient * gradient - self._square)
        self.set(self.weights - rate * self._mean / (np.sqrt(self._square) + 1e-7))

    def set(self, weights: Array) -> None:
        self.weights = weights


class Dense(Layer):
    def __init__(self, inputs: int, width: int, rng: np.random.Generator, gain: float = 1) -> None:
        super().__init__(inputs, width, gain * (2 / inputs) ** 0.5, rng)

    def forward(self, inputs: Array) -> Array:
        out: Array = inputs @ self.weights[:-1]
        out += self.weights[-1]
        return out

    def gradient(self, inputs: Array, slope: Array) -> Array:
        return np.vstack([inputs.T @ slope, _column_sums(slope)])

    def backward(self, inputs: Array, slope: Array) -> Array:
        """The slope at its inputs, which are rectified units."""
        wide = slope.shape[1] > 1
        back: Array = slope @ self.weights[:-1].T if wide else slope * self.weights[:-1].T
        back *= inputs > 0
        return back


class Questions(Layer):
    """Its inputs are counts, each heard as the steps that it reaches."""

    def __init__(self, features: list[Thresholds], width: int, rng: np.random.Generator) -> None:
        rows = sum(map(len, features))
        super().__init__(rows, width, 0.7 * rows**-0.5, rng)
        first = np.cumsum([0, *map(len, features)])[:-1]
        counts = np.arange(HIGHEST_COUNT + 1)
        reached = np.array([np.searchsorted(steps, counts, "right") for steps in features])
        self._steps = np.where(reached, first[:, None] + reached - 1, -1).astype(np.int32)
        self._starts = np.isin(np.arange(rows), first).astype(np.uint8)
        self._sums = aligned(rows, width)
        self.set(self.weights)

    def set(self, weights: Array) -> None:
        self.weights = weights
        self._sums[:] = weights[:-1]
        call("accumulate", self._sums, *self._sums.shape, self._starts, 0)

    def forward(self, counts: Array, onto: Array | None = None) -> Array:
        width = self._sums.shape[1]
        out: Array = np.zeros((len(counts), width), np.float32) if onto is None else onto
        call("gather", self._sums, width, counts, *counts.shape, len(self._steps), self._steps, out)
        out += self.weights[-1]
        return out

    def gradient(self, counts: Array, slope: Array) -> Array:
        rows, width = self._sums.shape
        total = aligned(rows + 1, width)
        call("scatter", total, width, counts, *counts.shape, len(self._steps), self._steps, slope)
        call("accumulate", total, rows, width, self._starts, 1)
        total[-1] = _column_sums(slope)
        return total


def rectified(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


def pooled(rows: Array, counts: Array) -> Array:
    """The sum of each run of `counts` rows."""
    out = np.zeros((len(counts), rows.shape[1]), np.float32)
    call("pool", rows, rows.shape[1], counts, len(counts), out)
    return out


def _column_sums(rows: Array) -> Array:
    sums: Array = np.ones(len(rows), np.float32) @ rows
    return sums
