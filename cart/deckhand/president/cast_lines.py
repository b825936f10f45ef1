"""What the cast say, and when. It follows from the events, so a resumed game repeats nothing."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from deckhand.manifest import RESOURCES
from deckhand.president.cast import character_of
from deckhand.president.events import Effect, Event, Fell, GameOver, Played, RoundWon, WentOut
from deckhand.president.grudges import Grudges
from deckhand.president.people import Person
from deckhand.president.titles import Title

LINES_FILE = RESOURCES / "president" / "cast_lines.toml"
# Plays that must follow a line before the next, by occasion. The others never wait.
QUIET_PLAYS = {"cut": 2, "was_cut": 2, "lock": 4, "grudge": 7, "won": 7}
SORE_AFTER = 2  # beatings by one rival
BIG_ROUND = 5  # cards


class Quip(NamedTuple):
    seat: int
    occasion: str
    text: str


@cache
def lines() -> dict[str, dict[str, list[str]]]:
    """By cast id, and then by occasion."""
    return tomllib.loads(LINES_FILE.read_text(encoding="utf-8"))


class Banter:
    """One game's talk. Each of the cast speaks once at most on each occasion.

    `number` rises by one from game to game, and moves every list on to its next line.
    """

    def __init__(self, people: Sequence[Person], number: int) -> None:
        seated = enumerate(map(character_of, people))
        self._ids = {seat: character.id for seat, character in seated if character}
        self._number, self._last_place = number, len(people) - 1
        self._lines = lines() if self._ids else {}
        self._grudges = Grudges()
        self._said: set[tuple[int, str]] = set()
        self._gone: set[int] = set()
        self._quiet_plays = 0

    def greet(self) -> Quip | None:
        return self._first_of([(seat, "greeting") for seat in self._in_turn()])

    def pay_tribute(self, titles: Sequence[Title | None]) -> Quip | None:
        payers = [seat for seat, title in enumerate(titles) if title and title.pays_tribute]
        return self._first_of([(seat, "tribute") for seat in self._in_turn() if seat in payers])

    def hear(self, event: Event) -> Quip | None:
        """Give it every event of the game, in order."""
        beaten = self._grudges.follow(event)
        self._quiet_plays += isinstance(event, Played)
        quip = self._first_of(list(self._occasions(event, beaten)))
        if isinstance(event, WentOut | Fell):
            self._gone.add(event.seat)
        return quip

    def _occasions(self, event: Event, beaten: int | None) -> Iterator[tuple[int, str]]:
        """Who might speak, and of what: the best claim first."""
        match event:
            case Played() if Effect.FOUL not in event.effects:
                yield from self._occasions_of_play(event, beaten)
            case WentOut(seat, 0):
                yield seat, "first"
            case WentOut(seat, place) | Fell(seat, place) if place == self._last_place:
                yield seat, "last"
            case GameOver(standings):
                yield standings[-1], "last"
            case RoundWon(seat, cards) if cards >= BIG_ROUND and seat not in self._gone:
                yield seat, "won"

    def _occasions_of_play(self, play: Played, beaten: int | None) -> Iterator[tuple[int, str]]:
        victims = [] if beaten is None or beaten in self._gone else [beaten]
        if Effect.REVOLUTION in play.effects:
            others = (seat for seat in self._in_turn() if seat not in self._gone)
            yield from ((seat, "revolution") for seat in (play.seat, *others))
        if play.effect in (Effect.CUT, Effect.CIRCLE):
            yield play.seat, "cut"
            yield from ((seat, "was_cut") for seat in victims)
        if Effect.LOCK in play.effects:
            yield play.seat, "lock"
        if victims and self._grudges.owed(play.seat, victims[0]) >= SORE_AFTER:
            yield play.seat, "grudge"

    def _in_turn(self) -> list[int]:
        """The cast's seats, in this game's own order."""
        return Random(self._number).sample(list(self._ids), len(self._ids))

    def _first_of(self, claims: Sequence[tuple[int, str]]) -> Quip | None:
        for seat, occasion in claims:
            is_new = seat in self._ids and (seat, occasion) not in self._said
            if is_new and self._quiet_plays >= QUIET_PLAYS.get(occasion, 0):
                self._said.add((seat, occasion))
                self._quiet_plays = 0
                choices = self._lines[self._ids[seat]][occasion]
                return Quip(seat, occasion, choices[self._number % len(choices)])
        return None
