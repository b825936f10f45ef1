"""A race between two who are apart. It runs only as far as both have been heard from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from deckhand.cards import Card
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.duel import Duel, Snapshot
from deckhand.onetwo.events import Event
from deckhand.onetwo.rules import SEATS, fits

LEAD_IN = 94  # ticks of counting before the race goes on, in which the two clocks come into step
MOST_AHEAD = 45  # ticks that an end may run past the last word from the other
CHECK_EVERY = 30
CHECKS_KEPT = 8


@dataclass(frozen=True)
class Press:
    """An action, with what its player saw, since the race may turn out to have been otherwise."""

    tick: int
    slot: int
    pile: int | None = None  # none, for a refill
    card: Card | None = None
    fitted: bool = False

    def __post_init__(self) -> None:
        _ = self.action  # which checks the slot and the pile

    @classmethod
    def of(cls, tick: int, action: Action, seen: Duel, seat: int) -> "Press":
        if isinstance(action, Refill):
            return cls(tick, action.slot)
        card = seen.hands[seat][action.slot]
        fitted = card is not None and fits(card, seen.tops[action.pile])
        return cls(tick, action.slot, action.pile, card, fitted)

    @property
    def action(self) -> Action:
        return Refill(self.slot) if self.pile is None else Play(self.slot, self.pile)

    def turned(self) -> "Press":
        return self if self.pile is None else replace(self, pile=1 - self.pile)


class Lockstep:
    """`turned` says that `start` has the seats swapped, which its checksums then undo."""

    def __init__(self, start: Snapshot, turned: bool = False) -> None:
        self.duel = Duel.at(start)
        self.heard = [start.ticks - LEAD_IN for _ in SEATS]  # each seat is known up to this tick
        self.presses: list[dict[int, Press]] = [{} for _ in SEATS]
        self.checksums: dict[int, int] = {}  # by tick; the latest few
        self._turned = turned

    def hear(self, seat: int, upto: int, presses: Sequence[Press]) -> None:
        """Raises ValueError, and changes nothing, for a press that would rewrite what is known."""
        ticks = [max(self.heard[seat], self.duel.ticks), *(press.tick for press in presses)]
        if presses and (ticks != sorted(set(ticks)) or ticks[-1] > upto):
            raise ValueError("presses come in order, one a tick, after those already sent")
        self.presses[seat] |= {press.tick: press for press in presses}
        self.heard[seat] = max(upto, self.heard[seat])

    def settle(self) -> Iterator[list[Event]]:
        """The events of each tick that is now certain."""
        duel = self.duel
        while duel.result is None and duel.ticks < min(self.heard):
            events = self.step(duel)
            if duel.ticks % CHECK_EVERY == 0:
                self._check()
            yield events

    def step(self, duel: Duel) -> list[Event]:
        """One tick of this duel or of a guess at its future, in which the unheard do nothing."""
        tick, actions, forgiven = duel.ticks + 1, list[Action | None](), []
        for seat in SEATS:
            press = self.presses[seat].get(tick)
            # A card that lost its pile is back in its slot, in place of the one that was meant.
            if press and press.card != duel.hands[seat][press.slot]:
                press = None
            actions.append(press.action if press else None)
            # It is taken on trust that it fitted, but only if the other has just laid a card.
            if press and press.fitted and duel.ticks_since_laid(1 - seat) in range(MOST_AHEAD):
                forgiven.append(seat)
        first, second = actions
        return duel.tick(first, second, forgiven)

    def disagrees(self, tick: int, checksum: int) -> bool:
        return self.checksums.get(tick, checksum) != checksum

    def _check(self) -> None:
        snapshot, now = self.duel.snapshot(), self.duel.ticks
        self.checksums[now] = (snapshot.turned() if self._turned else snapshot).checksum()
        self.checksums.pop(now - CHECK_EVERY * CHECKS_KEPT, None)
        self.presses = [
            {tick: press for tick, press in each.items() if tick > now} for each in self.presses
        ]
