"""Which rules a network practises, against whom, and for what prize."""

from random import Random
from typing import NamedTuple

import numpy as np

from deckhand.president import Rules
from deckhand.president.options import OPTIONS, PRESETS, clash
from tools.train.native import Array
from tools.train.tables import LEARNER, SEATS, Tables

TITLED_SHARE = 0.35
# First place is worth this much more than its due. The contest pays by place alone.
FOR_WINNING = {"classic": 0.7, "contest": 0.0}
USUALLY_FOR_WINNING = 0.5
RULE_SETS = 6000


def rules_of(kind: str, random: Random) -> Rules:
    """A preset at any of its tables; "house", which is one with a few changes; or "random"."""
    if kind == "party":
        return Rules.party(random.choice((4, 4, 5, 6)), *(random.random() < 0.4 for _ in "cs"))
    if kind in ("president", "daifugo"):
        return Rules.preset(kind).changed(players=random.choice((3, 4, 4, 4, 4, 5, 5, 6, 7, 8)))
    if kind in PRESETS:
        return Rules.preset(kind)
    while True:
        options = Rules.preset(random.choice(list(PRESETS))).options
        changed = list(OPTIONS) if kind == "random" else random.sample(list(OPTIONS), 4)
        options |= {name: random.choice(OPTIONS[name]) for name in changed}
        if not clash(options):
            return Rules.of(options)


class Syllabus:
    """`kinds` and `company` are shares of the games: by `rules_of`, and by player's number."""

    def __init__(self, kinds: dict[str, int], company: dict[int, int], seed: int) -> None:
        random = Random(seed)
        drawn = random.choices(list(kinds), list(kinds.values()), k=RULE_SETS)
        self._rules = [rules_of(kind, random) for kind in drawn]
        self._sizes = np.array([rules.players for rules in self._rules])
        self._bonus = np.array([FOR_WINNING.get(r.name, USUALLY_FOR_WINNING) for r in self._rules])
        self._company = np.array(list(company))
        self._shares = np.array(list(company.values())) / sum(company.values())

    def deal(self, tables: Tables, rng: np.random.Generator) -> "Stakes":
        """The learner has one seat, and one kind of rival has the others."""
        count = len(tables.memory)
        drawn = rng.integers(RULE_SETS, size=count)
        players = np.repeat(rng.choice(self._company, count, p=self._shares)[:, None], SEATS, 1)
        own = rng.integers(self._sizes[drawn])
        players[np.arange(count), own] = LEARNER
        titled, seeds = rng.random(count) < TITLED_SHARE, rng.integers(1 << 62, size=count)
        tables.deal([self._rules[number] for number in drawn], players, titled, seeds)
        return Stakes(own, self._sizes[drawn][:, None], self._bonus[drawn][:, None])


class Stakes(NamedTuple):
    """A row for each table."""

    own_seat: Array
    players: Array
    for_winning: Array

    def scores(self, places: Array) -> Array:
        """By table and seat: 1 for first and 0 for last."""
        scores: Array = 1 - places / (self.players - 1)
        return scores

    def prizes(self, places: Array) -> Array:
        prizes: Array = (1 - self.for_winning) * self.scores(places) + self.for_winning * (
            places == 0
        )
        return prizes
