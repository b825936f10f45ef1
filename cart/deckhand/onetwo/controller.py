"""Turns a pad into actions. People and rivals all play through this."""

from collections.abc import Sequence

from deckhand.cards import Card
from deckhand.console.pad import Button, Pad
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.rules import SLOTS

PLAY_LEFT = Button.SQUARE | Button.L
PLAY_RIGHT = Button.CIRCLE | Button.R

Hand = Sequence[Card | None]


class Controller:
    """A cursor over four slots. `left_pile` is the pile that its holder sees on the left."""

    def __init__(self, left_pile: int = 0) -> None:
        self.left_pile = left_pile
        self.cursor = 0

    def read(self, pad: Pad, hand: Hand) -> Action | None:
        # The cursor moves first, so a step and a play in one tick both count.
        self.cursor = (self.cursor + pad.tap_x()) % len(SLOTS)
        if pad.pressed(PLAY_LEFT):
            return self.send_to(self.left_pile, hand)
        if pad.pressed(PLAY_RIGHT):
            return self.send_to(1 - self.left_pile, hand)
        return None

    def send_to(self, pile: int, hand: Hand) -> Action:
        """Play the card under the cursor, or refill its slot if there is none."""
        return Play(self.cursor, pile) if hand[self.cursor] else Refill(self.cursor)

    def button_towards(self, action: Action) -> Button:
        """The next press on the shortest way to that action."""
        rightwards = (action.slot - self.cursor) % len(SLOTS)
        if rightwards == 0:
            on_right = isinstance(action, Play) and action.pile != self.left_pile
            return Button.CIRCLE if on_right else Button.SQUARE
        # Both ways are as short to the opposite slot: take the one that does not wrap.
        if 2 * rightwards == len(SLOTS):
            return Button.RIGHT if action.slot > self.cursor else Button.LEFT
        return Button.RIGHT if rightwards == 1 else Button.LEFT
