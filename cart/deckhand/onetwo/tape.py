"""A race written down: how the cards lay, and what each seat did at which tick."""

from dataclasses import dataclass, field

from deckhand.onetwo.actions import Action
from deckhand.onetwo.duel import Duel, Snapshot
from deckhand.onetwo.events import Event


@dataclass
class Tape:
    opening: Snapshot
    moves: list[tuple[int, int, Action]] = field(default_factory=list)  # tick, seat, action

    def note(self, tick: int, *actions: Action | None) -> None:
        self.moves += [(tick, seat, action) for seat, action in enumerate(actions) if action]

    def presses(self) -> dict[int, list[Action | None]]:
        """Both seats' actions, for each tick that has any."""
        pressed: dict[int, list[Action | None]] = {}
        for tick, seat, action in self.moves:
            pressed.setdefault(tick, [None, None])[seat] = action
        return pressed

    def run(self, ticks: int) -> tuple[Duel, list[Event]]:
        """The table that far in, and all that has happened."""
        duel, events, pressed = Duel.at(self.opening), list[Event](), self.presses()
        while duel.result is None and duel.ticks < ticks:
            first, second = pressed.get(duel.ticks + 1, (None, None))
            events += duel.tick(first, second)
        return duel, events
