"""A day's rules and cards, which follow from its date alone."""

import tomllib
from datetime import date
from functools import cache
from random import Random
from typing import NamedTuple

from deckhand.manifest import RESOURCES
from deckhand.president.deal_code import SEEDS, DealCode
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import company
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules


class WeekdayRules(NamedTuple):
    """What is played on one day of the week."""

    name: str
    about: str
    rules: Rules
    level: str  # of every opponent


@cache
def _week() -> list[WeekdayRules]:
    days = tomllib.loads((RESOURCES / "daily" / "rota.toml").read_text(encoding="utf-8"))["day"]
    return [
        WeekdayRules(
            day["name"],
            day["about"],
            Rules.preset(day["preset"]).changed(**day.get("changes", {})),
            day["level"],
        )
        for day in days
    ]


def fixture_of(day: date) -> WeekdayRules:
    return _week()[day.weekday()]


def deal_of(day: date, owner: str = "Player") -> GameRecord:
    fixture = fixture_of(day)
    # Of a generator's methods, only `random` is promised to stay the same in every Python.
    seed = int(Random(f"daily {day.isoformat()}").random() * SEEDS)
    people = company(owner, fixture.rules.players)
    return GameRecord.from_code(DealCode(fixture.rules, seed, (), 0), people, fixture.level)


def match_of(day: date, owner: str) -> Match:
    return Match.of_one_game(deal_of(day, owner), MatchKind.DAILY)
