"""The two things that a network can be taught: to play well, and to foresee its place."""

from typing import Protocol

import numpy as np

from deckhand.president.bots.outlook import MAGNIFIED
from deckhand.president.bots.shape import Shape
from tools.train.model import Model
from tools.train.native import Array
from tools.train.selfplay import Decisions, Experience, best, softmax
from tools.train.syllabus import Stakes
from tools.train.tables import Choices

CLIP = 0.2
WORTH_WEIGHT = 4.0
# About the spread of a decision's surprise, as a share of the prize.
SURPRISE = 0.12
# Each seat strays from good play at one of these rates, so that the coach meets bad games too.
STRAYING = np.array([0.05, 0.1, 0.15, 0.2, 0.3, 0.3, 0.5, 0.85])
# A stray is a near miss, any play at all, or a pass: how much each heeds the master, and a pass.
HEED, URGE_TO_PASS = np.array([0.3, 0.3, 0, 0]), np.array([0, 0, 0, 20])
CARDS_LEFT, CARDS_LAID = 0, len(Shape._fields)  # among the traits
IRRESISTIBLE = 1000


class Lesson(Protocol):
    asks_everything: bool  # forced and obvious moves too

    def prizes(self, stakes: Stakes, places: Array) -> Array: ...

    def decide(self, choices: Choices, rng: np.random.Generator) -> Decisions: ...

    def gradients(self, batch: Experience, to_go: float) -> dict[str, Array]:
        """`to_go` falls from 1 to 0 over the training."""


class Playing:
    """Proximal policy optimisation: do more of what turned out better than the critic expected."""

    asks_everything = False

    def __init__(self, model: Model, curiosity: tuple[float, float]) -> None:
        self._model, self._curiosity = model, curiosity

    def prizes(self, stakes: Stakes, places: Array) -> Array:
        return stakes.prizes(places)

    def decide(self, choices: Choices, rng: np.random.Generator) -> Decisions:
        thought = self._model.think(choices)
        chances = softmax(thought.scores, choices)
        chosen = best(chances / rng.exponential(size=len(chances)), choices)
        worth = self._model.judge(choices, thought).worth
        return Decisions(
            chosen, chances[choices.starts + chosen], worth, np.zeros_like(chosen, bool)
        )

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


class Foreseeing:
    """What place follows each move, if the master plays on from there. See `bots/outlook.py`.

    A play is taught what it added to the critic's estimate, which takes the luck of the deal out.
    """

    asks_everything = True

    def __init__(self, model: Model, master: Model) -> None:
        self._model, self._master = model, master

    def prizes(self, stakes: Stakes, places: Array) -> Array:
        return stakes.scores(places)

    def decide(self, choices: Choices, rng: np.random.Generator) -> Decisions:
        counts, traits = choices.option_count, choices.traits
        scores = self._master.think(choices).scores
        proper = best(scores + IRRESISTIBLE * (traits[:, CARDS_LEFT] == 0), choices)
        manner = np.repeat(rng.integers(len(HEED), size=len(counts)), counts)
        whims = HEED[manner] * scores + URGE_TO_PASS[manner] * (traits[:, CARDS_LAID] == 0)
        stray = best(whims + rng.gumbel(size=len(scores)), choices)
        strays = rng.random(len(counts)) < STRAYING[(choices.table + choices.seat) % len(STRAYING)]
        chosen = np.where(strays, stray, proper)
        judged = self._model.judge(choices, self._model.think(_against_no_play(choices, chosen)))
        return Decisions(chosen, np.ones(len(counts)), judged.worth, chosen != proper)

    def gradients(self, batch: Experience, to_go: float) -> dict[str, Array]:
        decisions, outcome = batch.decisions, batch.outcome
        choices = _against_no_play(batch.choices, decisions.chosen)
        thought = self._model.think(choices)
        judged = self._model.judge(choices, thought)
        slope = thought.scores / MAGNIFIED
        slope[0::2] -= decisions.worth
        slope[1::2] -= outcome - decisions.worth
        error = (judged.worth - outcome) * ~decisions.strayed
        return self._model.gradients(
            choices, thought, judged, slope / len(error), error / len(error)
        )


def _against_no_play(choices: Choices, chosen: Array) -> Choices:
    """Two options for each choice: `outlook.NO_PLAY`, and the play that was made."""
    traits = np.zeros((2 * len(chosen), choices.traits.shape[1]), np.uint8)
    traits[1::2] = choices.traits[choices.starts + chosen]
    return choices._replace(option_count=np.full(len(chosen), 2, np.int32), traits=traits)
