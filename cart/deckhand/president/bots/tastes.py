"""What a style can like or dislike about a play. Each taste is a small count, by its name."""

from collections.abc import Callable
from functools import cached_property

from deckhand.president.bots.position import Position
from deckhand.president.combos import KING, Combo
from deckhand.president.events import Effect
from deckhand.president.grudges import Grudges
from deckhand.president.view import View

NEARLY_OUT = 4  # cards
FOUR_OF_A_KIND = 4


class Occasion:
    """One turn, with what the tastes ask about it more than once."""

    def __init__(self, view: View, position: Position) -> None:
        self.view, self.position = view, position
        self.hand = position.hands[position.turn]
        top = view.pile.top
        self.to_beat = top.seat if top and top.seat != view.seat else None

    def height(self, play: Combo) -> int:
        return 1 + self.position.strength(play.rank) if play.size else 0

    def brings(self, play: Combo, effect: Effect) -> bool:
        return play.size > 0 and effect in self.position.effects(play)

    def beats(self, play: Combo) -> bool:
        return self.to_beat is not None and play.size > 0 and not self.position.is_aside(play)

    def splits(self, play: Combo, held: int = 2) -> bool:
        """It takes some, and not all, of a rank of which at least so many are held."""
        pairs = zip(self.hand, self.position.left_after(play), strict=True)
        return play.size > 0 and any(0 < left < had >= held for had, left in pairs)

    @cached_property
    def is_early(self) -> bool:
        """More than half of the seat's cards are still in hand."""
        rules = self.view.rules
        return 2 * len(self.view.hand) > len(rules.deck()) // rules.players

    @cached_property
    def has_grudge(self) -> bool:
        rival = self.to_beat
        return rival is not None and Grudges(self.view.events).owed(self.view.seat, rival) > 0

    @cached_property
    def faces_ruler(self) -> bool:
        """The President's cards are on top; with none in play, those of whoever holds fewest."""
        sizes, president = self.position.sizes, self.position.president
        rivals = self.position.rivals()
        if president in rivals:
            return self.to_beat == president
        return self.to_beat in rivals and sizes[self.to_beat] == min(sizes[n] for n in rivals)

    @cached_property
    def is_urgent(self) -> bool:
        return any(self.position.sizes[seat] <= NEARLY_OUT for seat in self.position.rivals())


TASTES: dict[str, Callable[[Occasion, Combo], int]] = {
    "passing": lambda _, play: not play.size,
    "waiting": lambda now, play: not play.size and now.is_early,
    "height": lambda now, play: now.height(play),
    "size": lambda now, play: 0 if now.view.top else play.size,
    "nibbling": lambda now, play: max(0, KING - now.height(play)) * (play.size == 1),
    "splitting": lambda now, play: now.splits(play),
    "splitting_four": lambda now, play: now.splits(play, FOUR_OF_A_KIND),
    "treasure": lambda now, play: now.height(play) > KING + 1 or play.naturals < play.size,
    "wilds": lambda _, play: play.naturals < play.size,
    "cutting": lambda now, play: now.brings(play, Effect.CUT),
    "runs": lambda _, play: play.size * bool(play.run_to),
    "locking": lambda now, play: now.brings(play, Effect.LOCK),
    "revolution": lambda now, play: (
        now.brings(play, Effect.REVOLUTION) and not now.view.trick.revolution
    ),
    "restoration": lambda now, play: (
        now.brings(play, Effect.REVOLUTION) and now.view.trick.revolution
    ),
    "revenge": lambda now, play: now.beats(play) and now.has_grudge,
    "regicide": lambda now, play: now.beats(play) and now.faces_ruler,
    "blocking": lambda now, play: now.height(play) * now.is_urgent,
}
