"""Titles, and who trades cards with whom."""

from enum import IntEnum


class Title(IntEnum):
    """Saves hold these numbers. `precedence` is their order."""

    PRESIDENT = 0
    VICE_PRESIDENT = 1
    SECRETARY = 2
    VICE_SECRETARY = 3
    VICE_ASSHOLE = 4
    ASSHOLE = 5
    CITIZEN = 6

    def __str__(self) -> str:
        return _NAMES[self]

    @property
    def precedence(self) -> int:
        """From 0, for the President."""
        return _BEST_FIRST.index(self)

    @property
    def pays_tribute(self) -> bool:
        return self in (Title.VICE_ASSHOLE, Title.ASSHOLE)


_NAMES = [title.name.replace("_", " ").title() for title in Title]
_UPPER = (Title.PRESIDENT, Title.VICE_PRESIDENT, Title.SECRETARY)
_LOWER = (Title.VICE_SECRETARY, Title.VICE_ASSHOLE, Title.ASSHOLE)
_BEST_FIRST = (*_UPPER, Title.CITIZEN, *_LOWER)

# title: (its partner in the exchange, how many cards each hands over)
TRADES = {
    Title.PRESIDENT: (Title.ASSHOLE, 2),
    Title.VICE_PRESIDENT: (Title.VICE_ASSHOLE, 1),
    Title.VICE_ASSHOLE: (Title.VICE_PRESIDENT, 1),
    Title.ASSHOLE: (Title.PRESIDENT, 2),
}


def titles_for(players: int) -> tuple[Title, ...]:
    """In finishing order. Small tables drop the secretaries, and large ones add Citizens."""
    if players == 3:
        return Title.PRESIDENT, Title.CITIZEN, Title.ASSHOLE
    if players < 6:
        return *_UPPER[: players - 2], *_LOWER[1:]
    return *_UPPER, *[Title.CITIZEN] * (players - 6), *_LOWER
