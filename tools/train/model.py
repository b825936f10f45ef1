"""The cart's network, in floating point, with a critic beside it that is never shipped.

The critic sees the rivals' hands, so it can tell a good move from a lucky deal.
"""

from typing import NamedTuple

import numpy as np

from deckhand.president.bots import layout
from tools.train.layers import Dense, Layer, Questions, pooled, rectified
from tools.train.native import Array
from tools.train.tables import SECRETS, Choices

SHIPPED = ("wide", "narrow", "context", "play", "verdict", "score")
CRITIC, CRITIC_VERDICT = 96, 32


class Build(NamedTuple):
    """The widths of the layers. `wide` and `play` are multiples of 32."""

    reads_habits: bool
    wide: int
    narrow: int
    play: int
    verdict: int


class Thought(NamedTuple):
    """What each layer held."""

    wide: Array
    narrow: Array
    play: Array
    verdict: Array
    scores: Array


class Judgement(NamedTuple):
    insight: Array
    verdict: Array
    worth: Array


class Model:
    def __init__(self, build: Build, rng: np.random.Generator) -> None:
        features = layout.FEATURES if build.reads_habits else layout.PLAIN_FEATURES
        self.wide = Questions(features, build.wide, rng)
        self.narrow = Dense(build.wide, build.narrow, rng)
        self.context = Dense(build.narrow, build.play, rng, 0.7)
        self.play = Questions(layout.TRAITS, build.play, rng)
        self.verdict = Dense(build.play, build.verdict, rng)
        self.score = Dense(build.verdict, 1, rng, 0.05)
        self.briefing = Dense(build.narrow, CRITIC, rng, 0.7)
        self.insight = Questions(SECRETS, CRITIC, rng)
        self.opinion = Dense(CRITIC, CRITIC_VERDICT, rng)
        self.worth = Dense(CRITIC_VERDICT, 1, rng, 0.05)

    @property
    def layers(self) -> dict[str, Layer]:
        return dict(vars(self))

    def think(self, choices: Choices) -> Thought:
        wide = rectified(self.wide.forward(choices.features))
        narrow = rectified(self.narrow.forward(wide))
        context = np.repeat(self.context.forward(narrow), choices.option_count, 0)
        play = rectified(self.play.forward(choices.traits, context))
        verdict = rectified(self.verdict.forward(play))
        return Thought(wide, narrow, play, verdict, self.score.forward(verdict).ravel())

    def judge(self, choices: Choices, thought: Thought) -> Judgement:
        briefing = self.briefing.forward(thought.narrow)
        insight = rectified(self.insight.forward(choices.secrets, briefing))
        verdict = rectified(self.opinion.forward(insight))
        return Judgement(insight, verdict, self.worth.forward(verdict).ravel())

    def gradients(
        self, choices: Choices, thought: Thought, judged: Judgement, scores: Array, worth: Array
    ) -> dict[str, Array]:
        """For each layer, given the slope of the loss at each score and at each worth."""
        found = {}

        def through(name: str, inputs: Array, slope: Array) -> Array:
            layer: Dense = getattr(self, name)
            found[name] = layer.gradient(inputs, slope)
            return layer.backward(inputs, slope)

        verdict = through("score", thought.verdict, scores.astype(np.float32)[:, None])
        play = through("verdict", thought.play, verdict)
        found["play"] = self.play.gradient(choices.traits, play)
        narrow = through("context", thought.narrow, pooled(play, choices.option_count))
        opinion = through("worth", judged.verdict, worth.astype(np.float32)[:, None])
        insight = through("opinion", judged.insight, opinion)
        found["insight"] = self.insight.gradient(choices.secrets, insight)
        narrow += through("briefing", thought.narrow, insight)
        found["wide"] = self.wide.gradient(
            choices.features, through("narrow", thought.wide, narrow)
        )
        return found
