"""A day's rules and cards, which follow from its date alone."""

import tomllib
from datetime import date
from functools import cache, lru_cache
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


def _seed_of(day: date) -> int:
    # Of a generator's methods, only `random` is promised to stay the same in every Python.
    return int(Random(f"daily {day.isoformat()}").random() * SEEDS)


def deal_of(day: date, owner: str = "Player") -> GameRecord:
    fixture, seed = fixture_of(day), _seed_of(day)
    people = company(owner, fixture.rules.players)
    return GameRecord.from_code(DealCode(fixture.rules, seed, (), 0), people, fixture.level)


def fixture_behind(record: GameRecord, today: date) -> WeekdayRules | None:
    """If it is the daily deal of a day in the last two years. A record does not say so itself."""
    for weekday, fixture in enumerate(_week()):
        if fixture.rules == record.rules and record.seed in _recent_seeds(weekday, today):
            return fixture
    return None


@lru_cache(maxsize=7)
def _recent_seeds(weekday: int, today: date) -> set[int]:
    latest = today.toordinal() - (today.weekday() - weekday) % 7
    return {_seed_of(date.fromordinal(day)) for day in range(latest, max(0, latest - 731), -7)}


def match_of(day: date, owner: str) -> Match:
    return Match.of_one_game(deal_of(day, owner), MatchKind.DAILY)
