"""Titles, and who trades cards with whom."""

from enum import IntEnum


class Title(IntEnum):
    """Best first."""

    PRESIDENT = 0
    VICE_PRESIDENT = 1
    SECRETARY = 2
    VICE_SECRETARY = 3
    VICE_ASSHOLE = 4
    ASSHOLE = 5

    def __str__(self) -> str:
        return _NAMES[self]


_NAMES = [title.name.replace("_", " ").title() for title in Title]


# title: (its partner in the exchange, how many cards each hands over)
TRADES = {
    Title.PRESIDENT: (Title.ASSHOLE, 2),
    Title.VICE_PRESIDENT: (Title.VICE_ASSHOLE, 1),
    Title.VICE_ASSHOLE: (Title.VICE_PRESIDENT, 1),
    Title.ASSHOLE: (Title.PRESIDENT, 2),
}


def titles_for(players: int) -> tuple[Title, ...]:
    """In finishing order. Smaller tables drop the secretaries."""
    return (*tuple(Title)[: players - 2], Title.VICE_ASSHOLE, Title.ASSHOLE)
