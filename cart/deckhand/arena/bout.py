"""A bout, and all that a seed decides of one of its games: rules, seat, titles and deal."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from deckhand.guard.calls import PATIENCE
from deckhand.president.deal import seating
from deckhand.president.deal_code import WIDE_SEEDS, DealCode
from deckhand.president.options import OPTIONS
from deckhand.president.rules import Rules

RANDOM = "random"


class Bout(NamedTuple):
    """One bot against a table of another."""

    bot: str
    rivals: str
    rules: Rules | None  # with none, each seed draws its own
    titles: bool = False
    patience: float = PATIENCE

    @property
    def terms(self) -> str:
        return (self.rules.key if self.rules else RANDOM) + ", titles" * self.titles

    def __str__(self) -> str:
        return f"{self.terms}: {self.bot} v {self.rivals}"

    def deal(self, seed: int) -> DealCode:
        """From seed to seed the bot takes each seat in turn or, with titles, each title."""
        rules = self.rules or random_rules(seed)
        players, shuffle = rules.players, abs(seed) % WIDE_SEEDS
        if not self.titles:
            return DealCode(rules, shuffle, (), seed % players)
        ranking = Random(f"titles {seed}").sample(range(players), players)
        seated = seating(rules, ranking)
        titles = tuple(rules.titles[ranking.index(player)] for player in seated)
        return DealCode(rules, shuffle, titles, seated.index(ranking[seed % players]))


def random_rules(seed: int) -> Rules:
    """Every valid rule set is as likely as any other."""
    random = Random(f"rules {seed}")
    while True:
        with suppress(ValueError):  # two of the options clash
            return Rules.of({name: random.choice(values) for name, values in OPTIONS.items()})
