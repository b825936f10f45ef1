"""Races players of fixed skill, and blind ones, against the rival who follows their rating."""

import sys
from statistics import mean
from typing import NamedTuple

from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.rating import FIRST, SETTLING_RACES, Rating, temper_at
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.tactics import Temper
from deckhand.onetwo.tally import Tally
from tools.arena.blind import MASHINGS, Masher
from tools.arena.parallel import play_seeds
from tools.arena.shares import Share

RACES = 150
BLIND_RACES = 30
FAIR = (0.42, 0.58)
# None of these lies on the endless rival's own scale.
STEADY = {
    "1800 ms": Temper(1800, 300, slips=0.1),
    "1100 ms": Temper(1100, 260, refills_first=True),
    "750 ms": Temper(750, 150, slips=0.05),
    "500 ms, plans": Temper(500, 140, plans=True),
    "300 ms, blocks": Temper(300, 90, plans=True, blocks=True),
}
MASHERS = ("mash 10/s", "mash 30/s", "sweep 10/s", "sweep 30/s")
NAMES = (*STEADY, *MASHERS)


class Career(NamedTuple):
    wins: Share  # of the decided races, once the rating has settled
    points: int  # the mean over those
    peak: int


def career(name: str, races: int) -> Career:
    rating, settled = Rating(), []
    for race in range(races):
        seed = 1000 * NAMES.index(name) + race
        player: Rival | Masher = (
            Rival(STEADY[name], 2 * seed, Controller())
            if name in STEADY
            else Masher(MASHINGS[name], 2 * seed, Controller())
        )
        rival = Rival(temper_at(rating.points), 2 * seed + 1, Controller(left_pile=1))
        duel, tally = Duel.deal(seed), Tally()
        while duel.result is None:
            tally.tick(duel.tick(player.act(duel.view(0)), rival.act(duel.view(1))))
        if race >= SETTLING_RACES and duel.result != "draw":
            settled.append((duel.result == 0, rating.points))
        rating = rating.after_race(duel, tally)
    wins, points = zip(*settled, strict=True)
    return Career(Share(sum(wins), len(wins)), round(mean(points)), rating.peak)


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
