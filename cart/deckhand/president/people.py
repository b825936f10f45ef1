"""Who sits at the table. A person is known by their place in a match, never by their look."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckhand.words import check_name

LEVELS = ("easy", "normal", "hard", "master")
# By avatar. The first is the stick's owner, who goes by a name of their own.
NICKNAMES = ("Player", "Juno", "Rook", "Pip", "Moss", "Wren", "Tam", "Isla")
SPARE_NICKNAMES = ("Finn", "Ada", "Bo", "Cleo", "Dov", "Edda", "Gus", "Hana")
FIRST_OF_CAST, CAST_SIZE = len(NICKNAMES), 16  # the avatars that follow are the cast's
OWNER = 0  # the player whose stick it is


@dataclass(frozen=True)
class Person:
    name: str
    avatar: int
    human: bool = False

    def __post_init__(self) -> None:
        check_name(self.name)
        # The cast's faces are their own: no person wears one.
        if self.avatar not in range(FIRST_OF_CAST + (0 if self.human else CAST_SIZE)):
            raise ValueError(f"there is no avatar {self.avatar}")


def company(owner: str, players: int) -> list[Person]:
    """The owner, and computer players in the other seats."""
    return [Person(owner, 0, human=True)] + [Person(NICKNAMES[n], n) for n in range(1, players)]


def bots_beside(people: Sequence[Person]) -> list[Person]:
    """Every computer player who could join them, with a face and a name that none of them has."""
    faces, names = {each.avatar for each in people}, {each.name.casefold() for each in people}
    spare = (name for name in SPARE_NICKNAMES if name.casefold() not in names)
    return [
        Person(name if face != OWNER and name.casefold() not in names else next(spare), face)
        for face, name in sorted(enumerate(NICKNAMES), key=lambda pair: pair[0] == OWNER)
        if face not in faces
    ]


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; choose from {', '.join(LEVELS)}")
