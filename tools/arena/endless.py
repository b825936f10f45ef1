"""Races players of fixed skill, and blind ones, against the rival who follows their rating."""

import sys
from statistics import mean
from typing import NamedTuple

from deckhand.arena.parallel import play_seeds
from deckhand.arena.shares import Share
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.events import Event
from deckhand.onetwo.rating import FIRST, SETTLING_RACES, Rating, temper_at
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.rules import TICKS_PER_SECOND
from deckhand.onetwo.tactics import Temper
from tools.arena.blind import BLIND, MASHINGS, SEARCHES, Masher, Searcher

RACES = 150
BLIND_RACES = 20
GIVE_UP_TICKS = 3 * 60 * TICKS_PER_SECOND  # a blind player can miss the only play for ever
FAIR = (0.42, 0.58)
# None of these lies on the endless rival's own scale.
STEADY = {
    "1800 ms": Temper(1800, 300, slips=0.1),
    "1100 ms": Temper(1100, 260, refills_first=True),
    "750 ms": Temper(750, 150, slips=0.05),
    "500 ms, plans": Temper(500, 140, plans=True),
    "300 ms, blocks": Temper(300, 90, plans=True, blocks=True),
}
NAMES = (*STEADY, *BLIND)


class Career(NamedTuple):
    wins: Share  # of the decided races, once the rating has settled
    points: int  # the mean over those
    peak: int


def career(name: str, races: int) -> Career:
    rating, settled = Rating(), []
    for race in range(races):
        seed = 1000 * NAMES.index(name) + race
        player = _player(name, 2 * seed)
        rival = Rival(temper_at(rating.points), 2 * seed + 1, Controller(left_pile=1))
        duel, events = Duel.deal(seed), list[Event]()
        while duel.result is None and duel.ticks < GIVE_UP_TICKS:
            events += duel.tick(player.act(duel.view(0)), rival.act(duel.view(1)))
        if race >= SETTLING_RACES and duel.result != "draw":
            settled.append((duel.result == 0, rating.points))
        rating = rating.after_race(duel, events)
    wins, points = zip(*settled, strict=True)
    return Career(Share(sum(wins), len(wins)), round(mean(points)), rating.peak)


def _player(name: str, seed: int) -> Rival | Masher | Searcher:
    if name in SEARCHES:
        return Searcher(SEARCHES[name])
    if name in MASHINGS:
        return Masher(MASHINGS[name], seed, Controller())
    return Rival(STEADY[name], seed, Controller())


def _career_of(number: int) -> Career:
    name = NAMES[number]
    return career(name, RACES if name in STEADY else BLIND_RACES)


def main() -> int:
    print(f"The endless rival: {RACES} races each, or {BLIND_RACES} if blind, from {FIRST}.")
    print(f"{'':24}{f'wins after the first {SETTLING_RACES}':28}{'mean rating':>11}{'highest':>9}")
    failures = []
    for name, each in zip(NAMES, play_seeds(_career_of, range(len(NAMES)), "endless"), strict=True):
        print(f"{name:24}{each.wins!s:28}{each.points:11}{each.peak:9}")
        if name in STEADY and not FAIR[0] <= each.wins.value <= FAIR[1]:
            failures.append(f"{name} did not win about half")
        elif name not in STEADY and each.peak > FIRST:
            failures.append(f"{name} climbed without looking")
    for failure in failures:
        print(f"FAILED: {failure}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
