from itertools import cycle

import pytest

from deckhand.console.pad import Button, Pad, PadState
from deckhand.onetwo import Duel, Play
from deckhand.onetwo.aids import (
    HEAD_STARTS,
    REFILL_TICKS,
    SLOT_BUTTONS,
    AutoRefill,
    Handicap,
    SlotKeys,
)
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.events import Laid, Missed
from deckhand.onetwo.position import format_hand

LEFT, RIGHT, SQUARE, CIRCLE = SLOT_BUTTONS


class Hands:
    """Seat 0 has slot keys. Seat 1 can always play, so that no call comes."""

    def __init__(self, hand, tops="3 Q", other="2 4 J K"):
        self.duel = Duel.from_position([hand, other], ["", ""], tops)
        self.keys, self.pad = SlotKeys(Controller()), Pad()

    def tick(self, buttons=0, other=None):
        self.pad.update(PadState(buttons))
        return self.duel.tick(self.keys.read(self.pad, self.duel.view(0)), other)

    def press(self, buttons):
        """What became of it: the pile of a card laid, and why of each miss."""
        events = self.tick(buttons) + [event for _ in range(120) for event in self.tick()]
        tries = [event for event in events if isinstance(event, Laid | Missed)]
        return [event.pile if isinstance(event, Laid) else event.why for event in tries]


def test_one_press_finds_the_pile():
    hands = Hands("K 9 9 4")
    assert (hands.press(LEFT), hands.press(CIRCLE)) == ([1], [0])


@pytest.mark.parametrize(
    ("buttons", "pile"), [(LEFT, 0), (CIRCLE, 1), (LEFT | Button.R, 1), (CIRCLE | Button.L, 0)]
)
def test_a_card_for_both_piles_takes_the_one_held_or_else_the_nearer(buttons, pile):
    assert Hands("4 9 9 4", tops="3 5").press(buttons) == [pile]


def test_misses_cost_more_and_more_and_each_card_that_fits_works_one_off():
    hands = Hands("9 9 5 4")
    assert [len(hands.press(LEFT)) for _ in range(6)] == [2, 3, 4, 5, 6, 6]
    assert (hands.press(CIRCLE), hands.press(SQUARE)) == ([0], [0])
    assert hands.press(LEFT) == ["stumble"] * 5


def test_all_four_keys_at_once_are_no_search():
    assert Hands("9 9 9 4").press(sum(SLOT_BUTTONS)) == ["stumble"] * 2


def test_a_pile_just_lost_is_forgiven_even_if_it_is_the_further_one():
    hands = Hands("J 9 9 9")
    hands.tick(other=Play(3, 1))
    assert hands.press(LEFT) == ["too late"]
    assert hands.press(RIGHT) == ["stumble"] * 2


def test_no_drumming_cuts_a_stumble_short():
    hands, beat = Hands("9 9 9 4"), cycle((0, CIRCLE))
    hands.tick(LEFT)
    for _ in range(36):
        hands.tick(next(beat))
    assert hands.duel.cards_left(0) == 4


def test_gaps_fill_after_a_moment_until_the_stock_is_gone():
    duel, refill = Duel.from_position(["- 9 - -", "4 4 4 4"], ["5c 6c", ""], "3 Q"), AutoRefill()
    for tick in range(1, 3 * REFILL_TICKS):
        duel.tick(refill.due(duel.view(0)), None)
        assert (duel.hands[0][0] is None) == (tick < REFILL_TICKS)
    assert format_hand(duel.hands[0]) == "5c 9 6c -"


@pytest.mark.parametrize("lead", HEAD_STARTS)
def test_a_head_start_changes_nothing_but_one_stocks_length(lead):
    even = Duel.deal(3)
    duel = Handicap(lead).apply(even)
    assert (duel.hands, duel.tops) == (even.hands, even.tops)
    assert duel.cards_left(0) - duel.cards_left(1) == lead
    assert len({card for row in duel.hands + duel.stocks + duel.piles for card in row}) == 52
