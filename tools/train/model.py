"""A network in floating point, which can learn. The cart runs a rounded copy of it."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckhand.president.bots import layout

Array = NDArray[Any]


class Model:
    """Layers of rectified units. Each matrix has its biases as the last row."""

    def __init__(
        self, rivals: int, reads_habits: bool, hidden: tuple[int, ...], rng: np.random.Generator
    ) -> None:
        self.rivals = rivals
        self.reads_habits = reads_habits
        steps = layout.feature_steps(rivals, reads_habits)
        self._repeats = np.array([len(feature) for feature in steps])
        self._steps = np.concatenate(steps).astype(np.int8)
        widths = (len(self._steps), *hidden, layout.ANSWERS)
        self.layers = [
            rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(widths)
        ]
        self.layers[-1] *= 0.05
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._updates = 0

    def forward(self, features: Array) -> list[Array]:
        """What every layer holds, from the questions to the answers."""
        counts = np.repeat(features[:, : len(self._repeats)], self._repeats, 1)
        values = [(counts >= self._steps).astype(np.float32)]
        for layer in self.layers:
            value = values[-1] @ layer[:-1]
            value += layer[-1]
            values.append(value if layer is self.layers[-1] else np.maximum(value, 0, out=value))
        return values

    def learn(self, values: list[Array], slope: Array, rate: float) -> None:
        """One step of Adam, given the slope of the loss at the answers."""
        self._updates += 1
        rate *= (1 - 0.999**self._updates) ** 0.5 / (1 - 0.9**self._updates)
        for index in reversed(range(len(self.layers))):
            layer, inputs = self.layers[index], values[index]
            gradient = np.vstack([inputs.T @ slope, slope.sum(0)])
            if index:
                slope = (slope @ layer[:-1].T) * (inputs > 0)
            # The tiny term keeps an idle unit's averages from sinking to slow denormal numbers.
            gradient += 1e-15
            self._means[index] += 0.1 * (gradient - self._means[index])
            self._squares[index] += 0.001 * (gradient * gradient - self._squares[index])
            layer -= rate * self._means[index] / (np.sqrt(self._squares[index]) + 1e-7)


def scores(answers: Array, row: Array, traits: Array) -> Array:
    """Each play's score: the sum of the answers for its traits."""
    padded = np.pad(answers, ((0, 0), (0, 1)))
    total: Array = padded.take(cells(row, traits)) @ np.ones(traits.shape[1], np.float32)
    return total


def cells(row: Array, traits: Array) -> Array:
    """Where the traits' answers lie, once every row is padded with the answer for "no trait"."""
    found: Array = (row * (layout.ANSWERS + 1))[:, None] + traits
    return found
