"""Races each rival against the one below, against model players and against blind ones."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from deckhand.arena.parallel import play_seeds
from deckhand.arena.shares import Share
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import par_of, temper_of
from deckhand.onetwo.dizziness import Dizziness
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.rules import TICKS_PER_SECOND
from deckhand.onetwo.tactics import Temper
from tools.arena.blind import BLIND, MASHINGS, SEARCHES, Masher, Searcher

# Models of people, who read the cards and make honest mistakes.
PEOPLE = {
    "beginner, 1100 ms": Temper(1100, 280, slips=0.2),
    "casual, 750 ms": Temper(750, 220, slips=0.08),
    "keen, 550 ms": Temper(550, 160, slips=0.05),
    "expert, 400 ms": Temper(400, 120, slips=0.03, plans=True),
}
WITH_KEYS = {name for name, mashing in MASHINGS.items() if mashing.aids.slot_keys}
# A sweep can fall into step with its own stumbles, and pass over the one card that fits for ever.
LONGEST_TICKS = 180 * TICKS_PER_SECOND
BLIND_LIMIT = 0.05  # of the races won, which comes to under 1% of best-of-threes
SEASICK_LIMIT = 0.01  # of an honest player's races


class Outcome(NamedTuple):
    winner: str | None
    ticks: int
    spells: int  # of dizziness
    seasick: bool = False


Meet = Callable[[str, str], list[Outcome]]


def race(one: str, other: str, seed: int) -> Outcome:
    """Each deal is raced twice, by an even and an odd seed, with the seats swapped."""
    names = (other, one) if seed % 2 else (one, other)
    racers = [_racer(name, 2 * seed + seat, seat) for seat, name in enumerate(names)]
    # As on the ladder, where only the player gets dizzy, and never against the first rival.
    players = [seat for seat, name in enumerate(names) if name not in RIVALS]
    heads = [
        Dizziness(seat, names[seat] in WITH_KEYS) for seat in players if RIVALS[0] not in names
    ]
    duel, spells = Duel.deal(seed // 2), 0
    while duel.result is None:
        if duel.ticks == LONGEST_TICKS:
            return Outcome(None, duel.ticks, spells)
        views = [duel.view(0), duel.view(1)]
        for head in heads:
            views[head.seat] = head.seen(views[head.seat])
        first, second = (racer.act(view) for racer, view in zip(racers, views, strict=True))
        events = duel.tick(
            first if views[0].may_act else None, second if views[1].may_act else None
        )
        spells += sum(head.follow(events) for head in heads)
        for head in heads:
            if head.seasick and duel.result is None:
                return Outcome(names[1 - head.seat], duel.ticks, spells, seasick=True)
    return Outcome(None if duel.result == "draw" else names[duel.result], duel.ticks, spells)


def _racer(name: str, seed: int, seat: int) -> Rival | Masher | Searcher:
    controller = Controller(left_pile=seat)
    if name in SEARCHES:
        return Searcher(SEARCHES[name])
    if name in MASHINGS:
        return Masher(MASHINGS[name], seed, controller)
    return Rival(PEOPLE.get(name) or temper_of(name), seed, controller)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.arena onetwo", description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="for each step (default: 200)")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(argv)
    if options.races < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--races and --jobs must be at least 1")

    print(f"One-two, {options.races} races a step, and half that in other pairs. A draw is no win.")
    meet = partial(_meet, races=options.races, jobs=options.jobs)
    briefly = partial(meet, races=(options.races + 1) // 2)
    failures = [*_steps(meet), *_people(briefly), *_blind(briefly)]
    for failure in failures:
        print(f"FAILED: {failure}")
    return 1 if failures else 0


def _meet(one: str, other: str, races: int, jobs: int | None) -> list[Outcome]:
    return play_seeds(partial(race, one, other), range(races), f"{one} v {other}", jobs)


def _share(name: str, outcomes: list[Outcome]) -> Share:
    return Share(sum(outcome.winner == name for outcome in outcomes), len(outcomes))


def _steps(meet: Meet) -> Iterator[str]:
    print(f"{'':24}{'won':>5}{'lost':>6}{'drawn':>7}  {'wins (95% interval)':24}median race")
    for lower, upper in pairwise(RIVALS):
        label, outcomes = f"{upper} v {lower}", meet(upper, lower)
        wins, share = Counter(outcome.winner for outcome in outcomes), _share(upper, outcomes)
        seconds = median(outcome.ticks for outcome in outcomes) / TICKS_PER_SECOND
        print(
            f"{label:24}{wins[upper]:5}{wins[lower]:6}{wins[None]:7}  {share!s:24}{seconds:.0f} s"
        )
        if share.value <= 0.5:
            yield f"{label} was not won more often than not"


def _people(meet: Meet) -> Iterator[str]:
    print(f"\n{'wins (within par) of':24}{_columns(RIVALS)}  races dizzy, seasick")
    for name in PEOPLE:
        row = {rival: meet(name, rival) for rival in RIVALS}
        cells = []
        for rival, outcomes in row.items():
            quick = [each for each in outcomes if each.ticks <= par_of(rival) * TICKS_PER_SECOND]
            medals = _share(name, quick).wins / len(outcomes)
            cells.append(f"{_share(name, outcomes).value:.0%} ({medals:.0%})")
        races = [outcome for rival in RIVALS[1:] for outcome in row[rival]]
        dizzy, seasick = sum(each.spells > 0 for each in races), sum(each.seasick for each in races)
        print(f"{name:24}{_columns(cells)}  {dizzy}, {seasick} of {len(races)}", flush=True)
        if seasick > SEASICK_LIMIT * len(races):
            yield f"{name} was seasick too often"


def _blind(meet: Meet) -> Iterator[str]:
    print(f"\n{'races won blind by':24}{_columns(RIVALS[1:])}")
    for name in BLIND:
        shares = {rival: _share(name, meet(name, rival)) for rival in RIVALS[1:]}
        print(f"{name:24}{_columns(str(share.wins) for share in shares.values())}", flush=True)
        for rival, share in shares.items():
            if share.value > BLIND_LIMIT:
                yield f"{name} won {share} against {rival}"


def _columns(cells: Iterable[str]) -> str:
    return "".join(f"{cell:>11}" for cell in cells)
