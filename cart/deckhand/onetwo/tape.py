"""A race written down: how the cards lay, and what each seat did at which tick."""

from dataclasses import dataclass, field

from deckhand.onetwo.actions import Action
from deckhand.onetwo.duel import Snapshot


@dataclass
class Tape:
    opening: Snapshot
    moves: list[tuple[int, int, Action]] = field(default_factory=list)  # tick, seat, action

    def note(self, tick: int, *actions: Action | None) -> None:
        self.moves += [(tick, seat, action) for seat, action in enumerate(actions) if action]
