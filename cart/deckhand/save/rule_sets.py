"""The rule sets that a player has named."""

from collections.abc import Iterable
from dataclasses import dataclass

from deckhand.president.options import PRESETS
from deckhand.president.rules import HOUSE, Rules
from deckhand.words import check_name

MOST_RULE_SETS = 12


@dataclass(frozen=True)
class RuleSet:
    name: str
    rules: Rules

    def __post_init__(self) -> None:
        check_name(self.name)


def check_unused(name: str, others: Iterable[RuleSet]) -> None:
    """A match is filed under its set's name. Raises ValueError, with words fit for the screen."""
    check_name(name)
    taken = {*PRESETS, HOUSE, "daifugō", "52-card", *(other.name.casefold() for other in others)}
    if name.casefold() in taken:
        raise ValueError(f"There are rules called {name} already")


def spare_name(others: list[RuleSet]) -> str:
    taken = {other.name.casefold() for other in others}
    names = (f"House {number}" for number in range(1, len(others) + 2))
    return next(name for name in names if name.casefold() not in taken)
