"""The two things that a network can be taught: to play well, and to foresee its place."""

from typing import Protocol

import numpy as np

from tools.train.model import Model
from tools.train.native import Array
from tools.train.selfplay import Decisions, Experience, best, softmax
from tools.train.tables import Choices

CLIP = 0.2
WORTH_WEIGHT = 4.0
# About the spread of a decision's surprise, as a share of the prize.
SURPRISE = 0.12
# Each seat strays from good play at one of these rates, so that the coach meets bad games too.
STRAYING = np.array([0.03, 0.08, 0.15, 0.15, 0.3, 0.3, 0.6, 0.9])


class Lesson(Protocol):
    def decide(self, choices: Choices, rng: np.random.Generator) -> Decisions: ...

    def gradients(self, batch: Experience, to_go: float) -> dict[str, Array]:
        """`to_go` falls from 1 to 0 over the training."""


class Playing:
    """Proximal policy optimisation: do more of what turned out better than the critic expected."""

    def __init__(self, model: Model, curiosity: tuple[float, float]) -> None:
        self._model, self._curiosity = model, curiosity

    def decide(self, choices: Choices, rng: np.random.Generator) -> Decisions:
        thought = self._model.think(choices)
        chances = softmax(thought.scores, choices)
        chosen = best(chances / rng.exponential(size=len(chances)), choices)
        worth = self._model.judge(choices, thought).worth
        return Decisions(chosen, chances[choices.starts + chosen], worth, np.zeros_like(chosen, bool))

    def gradients(self, batch: Experience, to_go: float) -> dict[str, Array]:
        choices, decisions, outcome = batch
        starts, counts = choices.starts, choices.option_count
        thought = self._model.think(choices)
        judged = self._model.judge(choices, thought)
        chances, picks = softmax(thought.scores, choices), starts + decisions.chosen
        surprise = (outcome - decisions.worth) / SURPRISE
        ratio = chances[picks] / decisions.chance
        unclipped = np.where(surprise > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        push = surprise * np.minimum(ratio, 3) * unclipped
        logs = np.log(chances)
        entropy = -np.add.reduceat(chances * logs, starts)
        curiosity = self._curiosity[0] * to_go + self._curiosity[1] * (1 - to_go)
        slope = chances * (np.repeat(push + curiosity * entropy, counts) + curiosity * logs)
        slope[picks] -= push
        error = WORTH_WEIGHT * (judged.worth - outcome)
        return self._model.gradients(choices, thought, judged, slope / len(push), error / len(push))
