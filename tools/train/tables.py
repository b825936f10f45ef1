"""Many games at once, on the quick copy of the engine."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from deckhand.president import Rules
from deckhand.president.bots import layout
from deckhand.president.bots.features import rule_features
from deckhand.president.options import OPTIONS
from tools.train.native import Array, call

SEATS = layout.MOST_RIVALS + 1
SPARRING = ("greedy", "sensible", "tidy", "careless")
LEARNER = len(SPARRING)
OPTIONS_A_TABLE = 24
MOST_OPTIONS = 400

_FEW, _MANY = (1, 2, 3), (1, 2, 3, 4, 5, 7)
# What `write_secrets` tells the critic of each rival's hand.
SECRETS: list[layout.Thresholds] = [
    *(_MANY, _MANY, _FEW, (1,), _MANY, _MANY, _FEW, _MANY, _MANY, tuple(range(3, 12))),
    *((3, 5, 7, 9, 11), (6, 7, 8, 9, 10, 11), (1, 2), _FEW, _FEW, (1, 3, 7, 16)),
] * layout.MOST_RIVALS


class Choices(NamedTuple):
    """A row for each choice, but `traits` has one for each of their options in turn."""

    table: Array
    seat: Array
    option_count: Array
    features: Array
    secrets: Array
    traits: Array

    @property
    def starts(self) -> Array:
        """Where each choice's options begin."""
        starts: Array = self.option_count.cumsum() - self.option_count
        return starts

    def some(self, rows: Array) -> "Choices":
        counts = self.option_count[rows]
        options = np.repeat(self.starts[rows] - counts.cumsum() + counts, counts)
        options += np.arange(len(options))
        return Choices._make((*(column[rows] for column in self[:-1]), self.traits[options]))


class Tables:
    """`players` has a row of SEATS for each game: an index of SPARRING, LEARNER, or above."""

    def __init__(self, count: int, asks_everything: bool = False) -> None:
        self._count = count
        self.memory = np.zeros((count, call("table_size")), np.uint8)
        call("ask_everything", self.memory, count * asks_everything)
        self._asked = np.zeros((count, 3), np.int32)
        self._features = np.zeros((count, len(layout.FEATURES)), np.uint8)
        self._secrets = np.zeros((count, len(SECRETS)), np.uint8)
        room = count * OPTIONS_A_TABLE + MOST_OPTIONS
        self._traits = np.zeros((room, len(layout.TRAITS)), np.uint8)

    def deal(self, rules: Sequence[Rules], players: Array, titled: Array, seeds: Array) -> None:
        packed = np.frombuffer(b"".join(map(_packed, rules)), np.uint8)
        flags = players.astype(np.uint8), titled.astype(np.uint8)
        call("deal", self.memory, self._count, packed, *flags, seeds.astype(np.uint64))

    def ask(self, player: int) -> Choices | None:
        """A game ends once the learner is out of it."""
        out = self._asked, self._features, self._secrets, self._traits
        rows = call("ask", self.memory, self._count, player, len(self._traits), *out)
        if not rows:
            return None
        table, seat, counts = self._asked[:rows].T.copy()
        seen = self._features[:rows], self._secrets[:rows], self._traits[: counts.sum()]
        return Choices(table, seat, counts, *(each.copy() for each in seen))

    def answer(self, chosen: Array) -> None:
        """The choices last asked, each with an index among its own options."""
        call("answer", self.memory, len(chosen), self._asked, chosen.astype(np.int32))

    def places(self) -> Array:
        places = np.zeros((self._count, SEATS), np.uint8)
        call("places", self.memory, self._count, places)
        return places


@cache
def _packed(rules: Rules) -> bytes:
    dealing = (
        OPTIONS[name].index(rules.options[name]) for name in ("exchange", "opener", "leader")
    )
    return bytes((*rule_features(rules), *dealing))
