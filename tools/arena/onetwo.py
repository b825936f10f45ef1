"""Races each rival against the one below, and mashers against the second."""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle, pairwise
from random import Random
from statistics import median
from typing import NamedTuple

from deckhand.console.pad import Button, Pad, PadState
from deckhand.onetwo import Action, Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import temper_of
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.rules import TICKS_PER_SECOND
from tools.arena.parallel import play_seeds
from tools.arena.shares import Share

ANY_PRESS = (Button.LEFT, Button.RIGHT, Button.SQUARE, Button.CIRCLE)
SWEEP = (Button.SQUARE, Button.CIRCLE, Button.RIGHT)
# name: ticks from press to press, and whether it sweeps the slots in order
MASHERS = {
    "mash 10/s": (6, False),
    "mash 30/s": (2, False),
    "sweep 10/s": (6, True),
    "sweep 30/s": (2, True),
}
# Every card on every pile in under half a second is a search that no thumb can make. It is shown
# to mark the limit, and the second rival does not have to beat it.
BEYOND_THUMBS = "sweep 30/s"


class Masher:
    """Hammers the pad without looking at the cards.

    It sits out each stumble, or a sweep could keep missing the same card for ever.
    """

    def __init__(self, period: int, sweeps: bool, seed: int, controller: Controller) -> None:
        self._next_press: Callable[[], Button] = (
            partial(next, cycle(SWEEP)) if sweeps else partial(Random(seed).choice, ANY_PRESS)
        )
        self._beat = cycle(range(period))
        self._controller = controller
        self._pad = Pad()

    def act(self, view: DuelView) -> Action | None:
        presses = next(self._beat) == 0 and view.may_act
        self._pad.update(PadState(self._next_press() if presses else 0))
        return self._controller.read(self._pad, view.hand)


class Outcome(NamedTuple):
    winner: str | None
    ticks: int


def race(one: str, other: str, seed: int) -> Outcome:
    """Each deal is raced twice, by an even and an odd seed, with the seats swapped."""
    names = (other, one) if seed % 2 else (one, other)
    first, second = (_racer(name, 2 * seed + seat, seat) for seat, name in enumerate(names))
    duel = Duel.deal(seed // 2)
    while duel.result is None:
        duel.tick(first.act(duel.view(0)), second.act(duel.view(1)))
    return Outcome(None if duel.result == "draw" else names[duel.result], duel.ticks)


def _racer(name: str, seed: int, seat: int) -> Rival | Masher:
    controller = Controller(left_pile=seat)
    if name in MASHERS:
        return Masher(*MASHERS[name], seed, controller)
    return Rival(temper_of(name), seed, controller)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.arena onetwo", description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="for each pair (default: 200)")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(argv)
    if options.races < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--races and --jobs must be at least 1")

    pairs = [(upper, lower) for lower, upper in pairwise(RIVALS)]
    pairs += [(RIVALS[1], masher) for masher in MASHERS]
    print(f"One-two, {options.races} races a pair. A draw is not a win.")
    print(f"{'':24}{'won':>5}{'lost':>6}{'drawn':>7}  {'wins (95% interval)':24}median race")
    failures = []
    for favourite, other in pairs:
        label = f"{favourite} v {other}"
        outcomes = play_seeds(
            partial(race, favourite, other), range(options.races), label, options.jobs
        )
        wins = Counter(outcome.winner for outcome in outcomes)
        share = Share(wins[favourite], options.races)
        seconds = median(outcome.ticks for outcome in outcomes) / TICKS_PER_SECOND
        print(
            f"{label:24}{wins[favourite]:5}{wins[other]:6}{wins[None]:7}  "
            f"{share!s:24}{seconds:.0f} s"
        )
        if share.value <= 0.5 and other != BEYOND_THUMBS:
            failures.append(label)
    for label in failures:
        print(f"FAILED: {label} was not won more often than not")
    return 1 if failures else 0
