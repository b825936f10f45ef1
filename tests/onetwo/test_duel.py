"""A case for each rule of One-two."""

import copy
import dataclasses

import pytest

from deckhand.cards import format_cards, standard_deck
from deckhand.onetwo import Duel, Play, Refill
from deckhand.onetwo.events import Called, Ended, Laid, Missed, Stalled, Turned
from deckhand.onetwo.position import format_hand


def duel_of(first, second, tops, stocks=("", ""), **options):
    return Duel.from_position([first, second], list(stocks), tops, **options)


def table(duel):
    return (*map(format_hand, duel.hands), format_cards(duel.tops))


def wait(duel, ticks):
    return [event for _ in range(ticks) for event in duel.tick(None, None)]


def test_the_deal_is_four_in_hand_one_on_the_pile_and_21_in_stock():
    duel = Duel.deal(seed=7)
    assert [len(hand) for hand in duel.hands] == [4, 4]
    assert [len(stock) for stock in duel.stocks] == [21, 21]
    rows = [*duel.hands, *duel.stocks, duel.tops]
    assert sorted(card for row in rows for card in row) == sorted(standard_deck())
    assert duel.result is None


def test_a_seed_fixes_the_deal():
    assert table(Duel.deal(7)) == table(Duel.deal(7)) != table(Duel.deal(8))


def test_the_example_of_the_public_interface():
    duel = Duel.from_position(hands=["4 - 9 K", "2 2 7 J"], stocks=["5 6", ""], tops="3 Q")
    duel.tick(Play(slot=0, pile=0), None)
    assert table(duel) == ("- - 9 K", "2 2 7 J", "4 Q")
    duel.tick(Refill(slot=0), None)
    assert table(duel) == ("5 - 9 K", "2 2 7 J", "4 Q")
    assert [format_cards(stock) for stock in duel.stocks] == ["6", ""]


@pytest.mark.parametrize("pile", [0, 1])
@pytest.mark.parametrize(
    ("card", "top", "fits"),
    [
        ("4", "3", True),
        ("3", "4", True),
        ("K", "A", True),
        ("A", "K", True),
        ("A", "2", True),
        ("2", "3", True),
        ("Q", "J", True),
        ("4h", "3s", True),
        ("5", "5", False),
        ("5", "3", False),
        ("K", "2", False),
    ],
)
def test_a_card_goes_one_above_or_one_below_on_either_pile(card, top, fits, pile):
    duel = duel_of(f"{card} 8 8 8", "- 8 8 8", f"{top} {top}", stocks=("", "8"))
    duel.tick(Play(0, pile), None)
    assert (duel.hands[0][0] is None) == fits
    assert str(duel.tops[pile]) == (card if fits else top)


def test_nothing_refills_by_itself():
    duel = duel_of("4 9 9 9", "9 9 9 9", "3 3", stocks=("7 8", ""))
    duel.tick(Play(0, 0), None)
    wait(duel, 200)
    assert table(duel)[0] == "- 9 9 9"


@pytest.mark.parametrize("action", [Refill(0), Play(1, 0)])
def test_refilling_a_full_slot_or_playing_an_empty_one_does_nothing(action):
    duel = duel_of("4 - 9 9", "9 9 9 9", "3 3", stocks=("7", ""))
    assert duel.tick(action, None) == []
    assert table(duel)[0] == "4 - 9 9"
    assert duel.may_act(0)


def test_an_empty_stock_refills_nothing():
    duel = duel_of("4 - 9 9", "9 9 9 9", "3 3")
    assert duel.tick(Refill(1), None) == []


def test_both_may_lay_on_different_piles_in_one_tick():
    duel = duel_of("4 9 9 9", "J 9 9 9", "3 Q")
    duel.tick(Play(0, 0), Play(0, 1))
    assert table(duel) == ("- 9 9 9", "- 9 9 9", "4 J")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_card_cannot_follow_one_laid_in_the_same_tick(seat):
    hands = ["5 9 9 9", "4 9 9 9"] if seat == 0 else ["4 9 9 9", "5 9 9 9"]
    duel = duel_of(*hands, "3 Q")
    assert Missed(seat, 0, 0, "too late") in duel.tick(Play(0, 0), Play(0, 0))
    assert str(duel.tops[0]) == "4"


@pytest.mark.parametrize("favoured", [0, 1])
def test_dead_heats_alternate_and_cost_no_stumble(favoured):
    duel = duel_of("4 5 6 9", "4 5 6 9", "3 K", favoured=favoured)
    winners = []
    for slot in range(3):
        events = duel.tick(Play(slot, 0), Play(slot, 0))
        (winner,) = (event.seat for event in events if isinstance(event, Laid))
        assert Missed(1 - winner, slot, 0, "dead heat") in events
        assert duel.hands[1 - winner][slot] is not None
        winners.append(winner)
    assert winners == [favoured, 1 - favoured, favoured]


def test_the_deal_draws_the_side_of_the_first_dead_heat():
    winners = []
    for seed in range(400):
        duel = Duel.deal(seed)
        for mine in duel.legal_actions(0)[:1]:
            for theirs in [play for play in duel.legal_actions(1) if play.pile == mine.pile][:1]:
                winners += [e.seat for e in duel.tick(mine, theirs) if isinstance(e, Laid)]
    assert 0.3 < sum(winners) / len(winners) < 0.7


@pytest.mark.parametrize("action", [Play(0, 0), Refill(1)])
def test_a_stumble_ignores_exactly_the_next_18_ticks(action):
    duel = duel_of("4 - 9 9", "9 9 9 9", "3 3", stocks=("7", ""))
    assert duel.tick(Play(2, 0), None) == [Missed(0, 2, 0, "stumble")]
    assert [duel.tick(action, None) for _ in range(18)] == [[]] * 18
    assert table(duel)[0] == "4 - 9 9"
    assert duel.tick(action, None)


def test_misplays_during_a_stumble_do_not_lengthen_it():
    duel = duel_of("4 9 9 9", "9 9 9 9", "3 3")
    for _ in range(19):
        duel.tick(Play(1, 0), None)
    assert duel.may_act(0)


def test_a_stumble_leaves_the_opponent_free_and_brings_no_call():
    duel = duel_of("4 9 9 9", "J 9 9 9", "3 Q")
    duel.tick(Play(1, 0), None)
    assert [type(event) for event in duel.tick(None, Play(0, 1))] == [Laid]


@pytest.mark.parametrize(("later", "why"), [(1, "too late"), (12, "too late"), (13, "stumble")])
def test_a_race_lost_by_12_ticks_or_fewer_is_no_stumble(later, why):
    duel = duel_of("4 J 9 9", "4 9 9 9", "3 Q")
    duel.tick(None, Play(0, 0))
    wait(duel, later - 1)
    assert duel.tick(Play(0, 0), None) == [Missed(0, 0, 0, why)]
    assert duel.may_act(0) == (why == "too late")


def test_a_change_to_the_other_pile_excuses_nothing():
    duel = duel_of("4 9 9 9", "J 9 9 9", "3 Q")
    assert Missed(0, 1, 0, "stumble") in duel.tick(Play(1, 0), Play(0, 1))


def test_ones_own_change_excuses_nothing():
    duel = duel_of("4 9 J 9", "9 9 9 9", "3 Q")
    duel.tick(Play(0, 0), None)
    assert duel.tick(Play(1, 0), None) == [Missed(0, 1, 0, "stumble")]


def test_the_call_takes_60_ticks_and_turns_each_stock_onto_its_own_pile():
    duel = duel_of("4 9 9 9", "9 9 9 9", "3 Q", stocks=("7 8 K", "T 2"))
    duel.tick(Play(0, 0), None)
    assert duel.tick(Refill(0), None)[-1] == Called(again=False)
    assert [duel.tick(Play(1, 0), Play(1, 0)) for _ in range(59)] == [[]] * 59
    assert [type(event) for event in wait(duel, 1)] == [Turned, Turned]
    assert table(duel) == ("7 9 9 9", "9 9 9 9", "8 T")
    assert duel.may_act(0) and duel.may_act(1)


def test_a_race_may_open_with_a_call():
    assert duel_of("9 9 9 9", "9 9 9 9", "3 Q").call_left == 60


def test_the_call_is_repeated_while_there_is_no_play():
    duel = duel_of("9 9 9 9", "9 9 9 9", "3 Q", stocks=("4 8", "5 2"))
    assert wait(duel, 60)[-1] == Called(again=True)
    wait(duel, 60)
    assert table(duel)[2] == "8 2"
    assert not duel.call_left


def test_with_no_stock_the_call_takes_its_owners_leftmost_card():
    duel = duel_of("- 6 9 9", "- - 7 9", "3 Q")
    wait(duel, 60)
    assert table(duel) == ("- - 9 9", "- - - 9", "6 7")


@pytest.mark.parametrize(
    ("hand", "stocks"), [("4 9 9 9", ("", "")), ("- 9 9 9", ("", "7"))], ids=["play", "refill"]
)
def test_an_unused_move_brings_no_call_but_is_pointed_out_after_five_seconds(hand, stocks):
    duel = duel_of("9 9 9 9", hand, "3 Q", stocks)
    assert wait(duel, 299) == []
    assert not duel.stalled
    assert wait(duel, 600) == [Stalled(seats=(1,))]
    assert duel.stalled


def test_the_first_with_no_hand_and_no_stock_wins():
    duel = duel_of("9 9 9 9", "- 4 - -", "3 Q", stocks=("", "5"))
    duel.tick(None, Play(1, 0))
    duel.tick(None, Refill(3))
    assert duel.result is None
    assert duel.tick(None, Play(3, 0))[-1] == Ended(1)
    assert duel.result == 1


def test_a_call_can_win():
    duel = duel_of("- - 9 -", "9 9 - -", "3 Q")
    wait(duel, 60)
    assert duel.result == 0


def test_going_out_in_the_same_tick_is_a_draw():
    by_play, by_call = duel_of("4 - - -", "J - - -", "3 Q"), duel_of("9 - - -", "9 - - -", "3 Q")
    by_play.tick(Play(0, 0), Play(0, 1))
    wait(by_call, 60)
    assert by_play.result == by_call.result == "draw"


def test_a_dead_heat_between_last_cards_is_no_draw():
    duel = duel_of("4 - - -", "2 - - -", "3 Q", favoured=1)
    duel.tick(Play(0, 0), Play(0, 0))
    assert duel.result == 1


def test_nothing_moves_after_the_end():
    duel = duel_of("4 - - -", "5 - - -", "3 Q")
    duel.tick(Play(0, 0), None)
    assert duel.tick(None, Play(0, 0)) == []
    assert (duel.result, duel.ticks) == (0, 1)


def test_a_view_does_not_depend_on_face_down_cards():
    one = duel_of("4 9 9 9", "J 9 9 9", "3 Q", stocks=("5 6", "7"))
    other = duel_of("4 9 9 9", "J 9 9 9", "3 Q", stocks=("K 2", "A"))
    assert one.view(1) == other.view(1)


def test_callers_cannot_change_the_table_or_an_event():
    duel = duel_of("4 9 9 9", "J 9 9 9", "3 Q")
    duel.hands[0][0] = None
    (event,) = duel.tick(Play(0, 0), None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        event.seat = 1


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Play(4, 0), "no slot 4"),
        (lambda: Play(0, -1), "no pile -1"),
        (lambda: Refill("0"), "no slot '0'"),
        (lambda: Duel.deal(None), "whole number"),
        (lambda: duel_of("4 9", "9 9 9 9", "3 Q"), "4 slots"),
        (lambda: duel_of("4 9 9 Z", "9 9 9 9", "3 Q"), "'Z' is not a card"),
        (lambda: duel_of("4 9 9 N", "9 9 9 9", "3 Q"), "knight"),
        (lambda: duel_of("4 9 9 9", "9 9 9 9", "3"), "two piles"),
        (lambda: duel_of("4 9 9 9", "9 9 9 9", ["3", "Q"]), "as text"),
        (lambda: Duel.from_position(["4 9 9 9"], ["", ""], "3 Q"), "each seat"),
    ],
)
def test_malformed_input_says_what_is_wrong(attempt, message):
    with pytest.raises((ValueError, TypeError), match=message):
        attempt()


def test_a_malformed_action_changes_nothing():
    duel = duel_of("4 9 9 9", "9 9 9 9", "3 Q")
    with pytest.raises(TypeError, match="a Play, a Refill or None"):
        duel.tick(Play(0, 0), "play")
    assert (duel.ticks, table(duel)[2]) == (0, "3 Q")


@pytest.mark.parametrize("duplicate", [Duel.copy, copy.copy])
def test_a_copy_goes_on_separately_and_in_the_same_way(duplicate):
    duel = Duel.from_position(["4 - 9 K", "2 2 7 J"], ["5 6", ""], "3 Q")
    twin, before = duplicate(duel), copy.deepcopy(vars(duel))
    # A stumble, a card laid and a refill: between them they change every list.
    ticks = [(None, Play(2, 0)), (Play(0, 0), None), (Refill(0), None)]
    events = [twin.tick(*actions) for actions in ticks]
    assert vars(duel) == before != vars(twin)
    assert [duel.tick(*actions) for actions in ticks] == events
    assert vars(duel) == vars(twin)
