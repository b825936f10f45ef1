"""The training loop, on two threads: each plays its own games, and both learn from them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from tools.train.lessons import Lesson
from tools.train.model import Model
from tools.train.native import Array
from tools.train.selfplay import Decisions, Experience, best, look_back, play_out
from tools.train.syllabus import Syllabus
from tools.train.tables import Choices, Tables

THREADS = 2
GAMES_A_THREAD = 1024
GAMES_A_BATCH = THREADS * GAMES_A_THREAD
DECISIONS_A_THREAD = 1536  # in each step of learning
WARMING_BATCHES = 8


class School:
    def __init__(self, model: Model, lesson: Lesson, syllabus: Syllabus, rivals: Sequence[Model]):
        self._model, self._lesson, self._syllabus, self._rivals = model, lesson, syllabus, rivals

    def train(self, batches: int, rate: float, seed: int) -> Iterator[None]:
        """Yields after each batch of games."""
        rngs = np.random.default_rng(seed).spawn(THREADS)
        rooms = [Tables(GAMES_A_THREAD, self._lesson.asks_everything) for _ in rngs]
        with ThreadPoolExecutor(THREADS) as threads:
            for done in range(batches):
                to_go = 1 - done / batches
                lived = list(threads.map(self._play, rooms, rngs))
                steps = max(1, len(lived[0].outcome) // DECISIONS_A_THREAD)
                orders = (np.array_split(rngs[0].permutation(len(e.outcome)), steps) for e in lived)
                pace = rate * to_go * min(1, (done + 1) / WARMING_BATCHES)
                for rows in zip(*orders, strict=True):
                    found = list(threads.map(partial(self._study, to_go), lived, rows))
                    for name, layer in self._model.layers.items():
                        layer.learn(np.add(*(each[name] for each in found)), pace)
                yield

    def _play(self, tables: Tables, rng: np.random.Generator) -> Experience:
        stakes = self._syllabus.deal(tables, rng)
        history = play_out(tables, partial(self._lesson.decide, rng=rng), self._rivals)
        return look_back(history, self._lesson.prizes(stakes, tables.places()) - 0.5)

    def _study(self, to_go: float, lived: Experience, rows: Array) -> dict[str, Array]:
        decisions = Decisions(*(column[rows] for column in lived.decisions))
        batch = Experience(lived.choices.some(rows), decisions, lived.outcome[rows])
        return self._lesson.gradients(batch, to_go)


def examine(model: Model, syllabus: Syllabus, rivals: Sequence[Model], games: int) -> Array:
    """Its score in each game, from 1 for first to 0 for last. The arena gives the real figures."""

    def decide(choices: Choices) -> Decisions:
        chosen = best(model.think(choices).scores, choices)
        return Decisions(chosen, chosen, chosen, chosen)

    tables = Tables(games)
    stakes = syllabus.deal(tables, np.random.default_rng(0))
    play_out(tables, decide, rivals)
    scores: Array = stakes.scores(tables.places())[np.arange(games), stakes.own_seat]
    return scores
