"""What holds in every race, however it is played."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.cards import standard_deck
from deckhand.onetwo import Duel, Play, Refill
from deckhand.onetwo.events import Laid, Refilled
from deckhand.onetwo.rules import PILES, SEATS, SLOTS

ACTIONS = [Play(slot, pile) for slot in SLOTS for pile in PILES] + [Refill(slot) for slot in SLOTS]
DECK = sorted(standard_deck())
LONGEST_RACE = 20_000

races = settings(max_examples=20, derandomize=True, deadline=None)
seeds = st.integers(0, 2**32)


def pick(duel, seat, random):
    return random.choice([None, random.choice(ACTIONS), *duel.legal_actions(seat)])


@races
@given(seeds)
def test_every_card_is_accounted_for_and_every_race_ends(seed):
    duel, random = Duel.deal(seed), Random(seed)
    while duel.result is None:
        duel.tick(*(pick(duel, seat, random) for seat in SEATS))
        rows = [*duel.hands, *duel.stocks, *duel.piles]
        assert sorted(card for row in rows for card in row if card) == DECK
        assert duel.ticks < LONGEST_RACE
    out = [seat for seat in SEATS if not any(duel.hands[seat]) and not duel.stocks[seat]]
    assert out == ([0, 1] if duel.result == "draw" else [duel.result])


@races
@given(seeds)
def test_every_listed_action_is_accepted_and_no_other(seed):
    duel, random = Duel.deal(seed), Random(seed)
    while duel.result is None:
        seat = random.choice(SEATS)
        action = pick(duel, seat, random)
        listed, in_call = action in duel.legal_actions(seat), duel.call_left
        before = duel.hands, duel.stocks, duel.piles
        events = duel.tick(*((action, None) if seat == 0 else (None, action)))
        assert any(isinstance(event, Laid | Refilled) for event in events) == listed
        assert listed or in_call or (duel.hands, duel.stocks, duel.piles) == before


@races
@given(seeds)
def test_a_seed_and_its_inputs_give_the_same_race(seed):
    duel, twin, random = Duel.deal(seed), Duel.deal(seed), Random(seed)
    while duel.result is None:
        actions = [pick(duel, seat, random) for seat in SEATS]
        assert duel.tick(*actions) == twin.tick(*actions)
