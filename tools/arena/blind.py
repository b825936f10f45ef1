"""Ways to race at One-two without reading a card."""

from collections.abc import Sequence
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from deckhand.console.pad import Button, Pad, PadState
from deckhand.onetwo import Action, Play, Refill
from deckhand.onetwo.aids import SLOT_BUTTONS, Aids, AutoRefill, SlotKeys
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.rules import GRACE_TICKS, PILES, SLOTS, TICKS_PER_SECOND

ANY_PRESS = (Button.LEFT, Button.RIGHT, Button.SQUARE, Button.CIRCLE)
SWEEP = (Button.SQUARE, Button.CIRCLE, Button.RIGHT)
CHORD = (Button.SQUARE | Button.RIGHT, Button.CIRCLE)  # steps and plays in one press
DWELL = (*(Button.SQUARE, Button.CIRCLE) * 6, Button.RIGHT)
BOTH_AIDS = Aids(slot_keys=True, auto_refill=True)


class Mashing(NamedTuple):
    rate: int  # presses a second
    pattern: tuple[int, ...] = ()  # with none, any press
    aids: Aids = Aids()


MASHINGS = {
    "mash 10/s": Mashing(10),
    "mash 30/s": Mashing(30),
    "sweep 10/s": Mashing(10, SWEEP),
    "sweep 30/s": Mashing(30, SWEEP),
    "chord 30/s": Mashing(30, CHORD),
    "dwell 30/s": Mashing(30, DWELL),
    "sweep 30/s, refill": Mashing(30, SWEEP, Aids(auto_refill=True)),
    "sweep 10/s, keys": Mashing(10, SLOT_BUTTONS, Aids(slot_keys=True)),
    "mash 30/s, both": Mashing(30, (), BOTH_AIDS),
    "sweep 30/s, both": Mashing(30, SLOT_BUTTONS, BOTH_AIDS),
}
SEARCHES = {"search 60/s": 0, "pounce 60/s": 2 * TICKS_PER_SECOND}  # by their patience
BLIND = (*MASHINGS, *SEARCHES)


class Masher:
    """Hammers the pad. It sits out each stumble, or a sweep could miss one card for ever."""

    def __init__(self, mashing: Mashing, seed: int, controller: Controller) -> None:
        self._pattern = cycle(mashing.pattern)
        self._random = Random(seed)
        self._beat = cycle(range(TICKS_PER_SECOND // mashing.rate))
        self._controller = controller
        self._keys = SlotKeys(controller) if mashing.aids.slot_keys else None
        self._refill = AutoRefill() if mashing.aids.auto_refill else None
        self._pad = Pad()

    def act(self, view: DuelView) -> Action | None:
        buttons = 0
        if next(self._beat) == 0 and view.may_act:
            buttons = next(self._pattern, 0) or self._random.choice(ANY_PRESS)
        self._pad.update(PadState(buttons))
        refill = self._refill.due(view) if self._refill else None
        if self._keys:
            return self._keys.read(self._pad, view) or refill
        return self._controller.read(self._pad, view.hand) or refill


class Searcher:
    """Beyond any pad: it reaches any slot in a tick, and never repeats a try that has failed.

    It tells one card from another, but not their ranks. With `patience` it tries only a pile
    whose misses are forgiven, until the table has been still for that many ticks.
    """

    def __init__(self, patience: int) -> None:
        self._patience = patience
        self._tried: set[object] = set()
        self._tops: Sequence[object] = (None, None)
        self._ages = [0, 0]
        self._own: set[object] = set()

    def act(self, view: DuelView) -> Action | None:
        self._ages = [(self._ages[p] + 1) * (view.tops[p] == self._tops[p]) for p in PILES]
        self._tops = view.tops
        self._own.update(view.hand)
        if not view.may_act:
            return None
        if view.stock and None in view.hand:
            return Refill(view.hand.index(None))
        for slot, pile in product(SLOTS, PILES):
            card, top = view.hand[slot], view.tops[pile]
            forgiven = self._ages[pile] < GRACE_TICKS and top not in self._own
            worth_it = forgiven or min(self._ages) >= self._patience
            if card and worth_it and (card, top) not in self._tried:
                self._tried.add((card, top))
                return Play(slot, pile)
        return None
