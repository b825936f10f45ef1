"""The named opponents. A `Person` is one of them by their avatar, so no save needs to say more."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from deckhand.manifest import RESOURCES
from deckhand.president.people import FIRST_OF_CAST, LEVELS, Person, check_level

CAST_FILE = RESOURCES / "president" / "cast.toml"


@dataclass(frozen=True)
class Character:
    id: str
    avatar: int
    name: str
    level: str
    epithet: str  # their style, in a word or two
    about: str  # and in a sentence
    likes: tuple[tuple[str, int], ...] = ()  # tastes of `bots.tastes`, each with its weight
    daring: int = 0  # how much worse a play they will make for those, in a network's logits

    def __post_init__(self) -> None:
        check_level(self.level)

    @property
    def person(self) -> Person:
        return Person(self.name, self.avatar)


@cache
def CAST() -> tuple[Character, ...]:
    tables = tomllib.loads(CAST_FILE.read_text(encoding="utf-8"))
    return tuple(
        Character(key, avatar, likes=tuple(table.pop("likes", {}).items()), **table)
        for avatar, (key, table) in enumerate(tables.items(), FIRST_OF_CAST)
    )


def cast_ids() -> list[str]:
    return [each.id for each in CAST()]


def member(key: str) -> Character:
    if key not in cast_ids():
        raise ValueError(f"there is no {key!r} in the cast: choose from {', '.join(cast_ids())}")
    return CAST()[cast_ids().index(key)]


def character_of(person: Person) -> Character | None:
    is_cast = person.avatar >= FIRST_OF_CAST and not person.human
    return CAST()[person.avatar - FIRST_OF_CAST] if is_cast else None


def level_of(person: Person, usual: str) -> str:
    """At a table whose other computer players are of the `usual` level."""
    character = character_of(person)
    return character.level if character else usual


def weakest_level(people: Iterable[Person], usual: str) -> str:
    """That of the table's weakest computer player, which is what a result there is worth."""
    levels = (level_of(person, usual) for person in people if not person.human)
    return min(levels, key=LEVELS.index, default=usual)
