from itertools import pairwise

import pytest

from deckhand.cards import parse_cards
from deckhand.console.pad import Button
from deckhand.onetwo import Duel, Play, Refill
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import temper_of
from deckhand.onetwo.events import Laid, Missed, Refilled
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.tactics import Belief, Temper, choose

STEADY = Temper(reaction_ms=500, press_ms=100)
DELAY = 30


def watch(duel, temper, ticks, moves=None):
    """The rival's events by tick, while the other seat makes `moves`, also by tick."""
    rival, seen = Rival(temper, 1, Controller(left_pile=1)), []
    for tick in range(ticks):
        events = duel.tick((moves or {}).get(tick), rival.act(duel.view(1)))
        seen += [(tick, event) for event in events if getattr(event, "seat", 0) == 1]
    return seen


def belief(hand, other_hand, tops, gaps=()):
    return Belief(parse_cards(hand), parse_cards(other_hand), parse_cards(tops), gaps)


def test_reactions_quicken_from_the_mate_to_the_captain():
    delays = [temper_of(rival).reaction_ms for rival in RIVALS]
    assert (delays[0], delays[-1]) == (1500, 450)
    assert all(slower > quicker for slower, quicker in pairwise(delays))


def test_a_new_top_card_is_acted_on_only_after_the_delay():
    duel = Duel.from_position(["4 9 9 J", "5 9 9 9"], ["", ""], "3 Q")
    [(tick, event)] = watch(duel, STEADY, 160, {100: Play(0, 0)})
    assert isinstance(event, Laid)
    assert tick == 101 + DELAY


def test_a_rival_can_be_beaten_to_a_pile_and_stumble():
    duel = Duel.from_position(["2 9 9 J", "4 9 9 9"], ["", ""], "3 Q")
    assert watch(duel, STEADY, 200, {5: Play(0, 0)}) == [(DELAY, Missed(1, 0, 0, "stumble"))]


def test_its_own_new_card_has_to_be_read_too():
    duel = Duel.from_position(["9 9 9 J", "- 9 9 9"], ["", "4"], "3 Q")
    (drawn, refill), (laid, _) = watch(duel, STEADY, 100)
    assert isinstance(refill, Refilled)
    assert laid - drawn > DELAY


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_presses_one_button_at_a_time_and_steps_its_cursor(name):
    duel, temper = Duel.deal(5), temper_of(name)
    rival, presses = Rival(temper, 1, Controller(left_pile=1)), []
    while duel.result is None:
        cursor = rival.controller.cursor
        mine = duel.legal_actions(0) if duel.ticks % 100 == 0 else []
        action = rival.act(duel.view(1))
        assert (rival.controller.cursor - cursor) % 4 == rival.pad.tap_x() % 4
        assert not action or rival.pad.pressed(Button.SQUARE | Button.CIRCLE)
        if rival.pad.pressed():
            assert rival.pad.state.buttons.bit_count() == 1
            presses.append(duel.ticks)
        duel.tick(mine[0] if mine else None, action)
    assert min(later - sooner for sooner, later in pairwise(presses)) >= 6


def test_a_planner_starts_its_longest_run():
    table = belief("2 4 5 6", "9 9 9 9", "3 Q")
    assert choose(table, STEADY, cursor=0) == Play(0, 0)
    assert choose(table, STEADY._replace(plans=True), cursor=0) == Play(1, 0)


def test_a_blocker_covers_the_pile_that_the_other_hand_needs():
    table = belief("4 9 J 9", "K 7 7 7", "3 Q")
    assert choose(table, STEADY, cursor=0) == Play(0, 0)
    assert choose(table, STEADY._replace(blocks=True), cursor=0) == Play(2, 1)


def test_a_careful_rival_refills_before_it_plays():
    table = belief("4 9 9", "7 7 7 7", "3 Q", gaps=[3])
    assert choose(table, STEADY, cursor=0) == Play(0, 0)
    assert choose(table, STEADY._replace(refills_first=True), cursor=0) == Refill(3)


@pytest.mark.parametrize(("slips", "stumbles"), [(0.0, False), (1.0, True)])
def test_a_hasty_rival_stumbles_unprovoked(slips, stumbles):
    duel = Duel.from_position(["9 9 9 J", "4 6 9 9"], ["", ""], "3 Q")
    events = watch(duel, STEADY._replace(slips=slips), 120)
    assert any(isinstance(event, Missed) for _, event in events) == stumbles
