"""The achievements, which are data: each is a figure that has to reach a goal."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from deckhand.career.career import Career
from deckhand.manifest import RESOURCES


class Achievement(NamedTuple):
    id: str
    shelf: str
    name: str
    about: str  # this and the tip are templates for `Wording.fill`
    tip: str  # where to go for it
    figure: str
    goal: int = 1

    def progress(self, figures: Mapping[str, int]) -> int:
        return min(self.goal, figures.get(self.figure, 0))


@cache
def achievements() -> tuple[Achievement, ...]:
    """In the order of the shelves, which is also that of the medals' sheet."""
    text = (RESOURCES / "career/achievements.toml").read_text(encoding="utf-8-sig")
    return tuple(
        Achievement(key, shelf, **fields)
        for shelf, entries in tomllib.loads(text).items()
        for key, fields in entries.items()
    )


def due(career: Career, figures: Mapping[str, int]) -> list[Achievement]:
    """Those that the figures prove, and that are not yet earned."""
    unearned = (each for each in achievements() if each.id not in career.earned)
    return [each for each in unearned if each.progress(figures) == each.goal]


def count_earned(career: Career) -> int:
    return sum(each.id in career.earned for each in achievements())
