"""The ports, as resources/tour/ports.toml has them."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from deckhand.cards import Card, parse_cards
from deckhand.manifest import RESOURCES
from deckhand.president.moves import pick
from deckhand.president.options import PRESETS
from deckhand.president.rules import Rules
from deckhand.tour.goals import Goal


class LocalLine(NamedTuple):
    """A local's line, and any cards that they lay out meanwhile."""

    who: str
    words: str
    mood: str = "calm"
    show: str = ""  # plays, in order, with ">" between them
    caption: str = ""

    @property
    def plays(self) -> list[list[Card]]:
        return [parse_cards(play) for play in self.show.split(">") if play]


@dataclass(frozen=True)
class Port:
    id: str
    name: str
    teaches: str
    rules: Rules
    locals: tuple[str, ...]  # the host first
    games: int
    goals: tuple[Goal, ...]  # the first wins the port
    talk: tuple[LocalLine, ...]
    parting: str
    consoling: str
    holds: tuple[str, ...]  # the first deal gives the player one of these
    every_deal: bool = False  # and so does each later one

    def teaches_with(self, hand: Sequence[Card]) -> bool:
        return any(pick(_cards(wanted), hand) for wanted in self.holds)


@cache
def ports() -> tuple[Port, ...]:
    text = (RESOURCES / "tour" / "ports.toml").read_text(encoding="utf-8")
    return tuple(_port(key, table) for key, table in tomllib.loads(text).items())


def port_index(key: str) -> int | None:
    return next((index for index, port in enumerate(ports()) if port.id == key), None)


_cards = cache(parse_cards)


def _port(key: str, table: dict[str, Any]) -> Port:
    options, players = dict(table["rules"]), ["", *table["locals"]]
    preset = PRESETS.get(options.pop("preset", ""), {})
    goals = (each | {"above": players.index(each.get("above", ""))} for each in table["goals"])
    read: dict[str, Any] = {
        "rules": Rules.of({**preset, **options}),
        "locals": tuple(table["locals"]),
        "holds": tuple(table["holds"]),
        "goals": tuple(Goal(**goal) for goal in goals),
        "talk": tuple(LocalLine(**line) for line in table["talk"]),
    }
    return Port(key, **table | read)
