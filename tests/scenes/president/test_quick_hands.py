"""Choosing and making a play in few presses, and never by accident."""

from itertools import pairwise

import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from deckhand.cards import parse_card
from deckhand.president import Move, Rules
from deckhand.president.events import Passed, Played
from deckhand.president.moves import PASS
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.president import layout
from deckhand.scenes.president.hand_layout import slots
from deckhand.ui.skin.skin_library import BUILT_IN
from tests.scenes.president.seated import Seated, seated
from tools.bench import presses

HAND = "3 5 5 5 7 7 9 K K 2 X"
DAIFUGO = Rules.preset("daifugo")


def ranks(cards):
    return " ".join(card[0] for card in cards)


def leading(**prefs):
    return seated(hands=[HAND, "A A 4", "4 6", "6 6 3"], **prefs).my_turn().wait(20)


def following(hand=HAND, **prefs):
    """Two 6s are to be beaten."""
    player = seated(hands=[hand, "A A 4", "4 8", "6 6"], leader=3, **prefs)
    return player.my_turn().wait(20)


def own_moves(player):
    game = player.match.game
    events = [event for event in game.events if isinstance(event, Played | Passed)]
    return [str(getattr(event, "move", "pass")) for event in events if event.seat == 0]


def test_the_hand_is_grouped_by_rank(golden):
    assert leading().state["groups"] == [1, 3, 2, 1, 2, 1, 1]
    golden(Seated("president", seed=3).my_turn().wait(130).press("up").wait(20), "hand-stepping")


def test_it_is_grouped_by_suit_on_request_only_where_there_are_runs(golden):
    hands = ["3h 4s 4h 5h 9c Ks Kh", "6c", "7c", "Tc"]
    player = seated(DAIFUGO, hands, sort_by_suit=True).my_turn().wait(130)
    assert player.state["hand"] == ["9c", "3h", "4h", "5h", "Kh", "4s", "Ks"]
    assert player.state["groups"] == [1, 4, 2]
    golden(player, "hand-by-suit")
    assert ranks(leading(sort_by_suit=True).state["hand"]) == HAND


@given(st.lists(st.integers(0, 14), min_size=1, max_size=40))
def test_any_hand_fits_with_a_gap_and_a_whole_index_for_each_rank(hand):
    placed = slots(sorted(hand), layout.HAND)
    assert placed[0].x >= layout.HAND.x
    assert placed[-1].x + placed[-1].width <= layout.HAND.right
    for slot, after in pairwise(placed):
        assert after.x - slot.x >= (layout.INDEX_WIDTH + 5 if slot.tops else 4)
    assert sum(slot.tops for slot in placed) == len(hand)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_narrow_card_shows_no_sliver_of_its_pips(name):
    player = leading(skin=SkinChoice(faces=name))
    for card in map(parse_card, ("Th", "Ks", "8c", "X21")):
        player.app.ctx.skin.draw_strip(card, 0, 0, 24)
        beyond_index = {
            pyxel.pget(x, y) for x in range(2, 22) for y in range(2, 48) if x >= 14 or y >= 27
        }
        assert len(beyond_index) == 1


def test_up_steps_through_every_legal_play_cheapest_first_and_starts_again():
    player = following()
    steps = [ranks(player.press("up").state["raised"]) for _ in range(7)]
    assert steps == ["7 7", "K K", "7 2", "9 2", "K 2", "X", "7 7"]
    assert {Move.parse(step) for step in steps} == set(player.match.game.legal_moves()) - {PASS}


def test_a_lead_steps_through_whole_sets_before_it_breaks_one():
    player = leading()
    steps = [ranks(player.press("up").state["raised"]) for _ in range(6)]
    assert steps == ["3", "5 5 5", "7 7", "9", "K K", "5 5"]


def test_in_a_revolution_the_cheapest_is_the_highest():
    player = seated(DAIFUGO, ["5c 5d 5h 5s 4c 9d Kh", "6c 7c", "7d 9c", "Tc Th"])
    player.play("5 5 5 5").wait(5).my_turn()
    assert ranks(player.press("up").state["raised"]) == "K"


@pytest.mark.parametrize(("situation", "played"), [(leading, "K"), (following, "K K")])
def test_two_presses_on_a_playable_card_play_it(situation, played):
    assert own_moves(situation().move_to(7).press("circle", "circle").wait(2)) == [played]


@pytest.mark.parametrize("raised", ["", "3", "K"])
def test_two_presses_never_pass_while_there_is_a_play(raised):
    player = following().move_to(0)
    if raised:
        player.raise_cards(raised)
    assert player.press("circle").state["item"] == "Choose again"
    assert player.press("circle").state["message"] == "Needs 2 cards"
    assert own_moves(player) == []
    assert own_moves(player.press("circle", "down", "circle").wait(2)) == ["pass"]


def test_with_no_play_at_all_the_menu_opens_on_pass():
    assert following("3 4").press("circle").state["item"] == "Pass"


def test_a_hint_and_two_presses_make_the_hinted_move_even_a_pass():
    player = following("3 4 5 8 9 T J X").press("triangle")
    assert player.until(lambda s: s["message"] != "Thinking…").state["message"].startswith("Pass")
    assert own_moves(player.press("circle", "circle").wait(2)) == ["pass"]


@pytest.mark.parametrize("situation", [leading, following])
def test_the_menu_never_opens_on_a_disabled_item(situation):
    player = situation()
    for _ in HAND.split():
        for presses_before in ((), ("cross",)):
            player.press(*presses_before, "circle")
            assert not player.app.scene.menu.item.faint
            player.press("square")
        player.press("right")


def test_with_quick_play_one_press_plays_what_the_prompt_names():
    player = following(quick_play=True)
    assert player.state["message"] == "Play two 7s"
    assert player.press("up").state["message"] == "Play two kings"
    assert own_moves(player.press("circle").wait(2)) == ["K K"]


def test_with_quick_play_down_passes_but_not_from_a_rolling_thumb():
    player = following(quick_play=True).run("press down+left")
    assert own_moves(player) == []
    assert own_moves(player.press("down").wait(2)) == ["pass"]


def test_with_quick_play_a_forced_pass_needs_no_press():
    player = seated(hands=["3 4", "A A 4", "4 8", "6 6"], leader=3, quick_play=True)
    player.until(lambda state: state["seats"][0]["status"] == "passed", limit=200)


@pytest.mark.parametrize("button", ["circle", "down"])
def test_a_quick_press_that_was_on_its_way_before_the_turn_does_nothing(button):
    player = seated(hands=[HAND, "A A 4", "4 8", "6 6"], leader=3, quick_play=True)
    assert own_moves(player.my_turn().press(button).wait(30)) == []


def test_with_quick_play_holding_circle_orders_a_sip():
    player = seated(Rules.party(4), ranking=[0, 1, 2, 3], quick_play=True)
    player.until(lambda state: state["waiting_for"]).press("circle").my_turn().wait(20)
    assert "Nobody" in player.run("hold circle 40").state["items"]
    assert own_moves(player.choose("Nobody").wait(20)) == []
    assert len(own_moves(player.wait(20).press("circle").wait(3))) == 1


def test_a_double_click_plays_and_two_slow_clicks_do_not():
    player = following()
    at = player.card_at(7)
    assert player.click(*at).wait(30).click(*at).wait(30).state["raised"] == []
    assert own_moves(player.click(*at).click(*at).wait(2)) == ["K K"]


def test_a_flick_plays_what_is_raised():
    player = following().raise_cards("9 2").wait(10)
    x, y = player.card_at(6)
    assert own_moves(player.run(f"drag {x} {y} {x + 9} {y - 60}").wait(2)) == ["9 2"]


def test_a_right_click_lowers():
    assert following().raise_cards("9 2").run("rightclick 240 120").state["raised"] == []


def test_sliding_and_lifting_picks_the_card_under_the_finger():
    player = leading()
    (start, y), (end, _) = player.card_at(0), player.card_at(6)
    assert ranks(player.run(f"drag {start} {y} {end} {y}").state["raised"]) == "9"


def test_a_phones_panel_offers_the_hand_and_plays_it():
    player = following().run("tap rank 7").wait(2)
    panel = player.app.scene.touch_panel()
    assert [card.new_group for card in panel.cards[:5]] == [True, True, False, False, True]
    assert panel.buttons[-1].label == "Play two kings"
    assert own_moves(player.run("tap play").wait(2)) == ["K K"]
    assert own_moves(following().run("tap pass").wait(2)) == ["pass"]


@pytest.mark.parametrize("way", ["press square", "click 240 156", "tap log"])
def test_the_rounds_log_is_one_press_away_and_takes_no_other_press(way, golden):
    player = seated(hands=[HAND, "4 4", "3 8", "6 6 9"], leader=1).my_turn().wait(130).run(way)
    assert player.state["log"] == [
        *("Juno played two 4s", "Juno went out", "Rook passed", "Pip played two 6s")
    ]
    assert player.scene == "president"
    if way == "press square":
        golden(player, "president-log")
    player.press("cross")
    assert (player.state["log"], len(player.state["raised"])) == (None, 1)


def test_the_bench_counts_presses_that_really_make_the_bots_moves():
    assert 10 < presses.measure(seed=2).presses <= 50


def test_a_hint_marks_the_game_even_if_the_power_is_cut():
    player = following().press("triangle").until(lambda state: state["raised"]).wait(200)
    assert player.restart(clean=False).app.profile.matches["classic"].record.hinted == [0]


def test_a_double_press_on_the_exchange_does_not_reach_the_turn():
    def after(how):
        player = seated(ranking=[0, 1, 2, 3], pace=5).run("analog 255 128")
        player.until(lambda state: state["waiting_for"] == "go on").wait(30)
        return how(player, "press circle\nwait 16\npress circle").scene

    assert (after(Seated.by_hand), after(Seated.run)) == ("president", "actions")


def test_once_a_hint_to_pass_has_gone_the_menu_opens_on_the_play_again():
    player = following("3 4 5 8 9 T J X").press("triangle").wait(400)
    assert player.press("circle").state["item"] == "Play a trump"


@pytest.mark.parametrize("first", ["up", "square"])
def test_with_quick_play_down_first_undoes_a_raise_or_closes_the_log(first):
    player = following(quick_play=True).press(first, "down")
    assert (own_moves(player), player.state["raised"], player.state["log"]) == ([], [], None)


def test_with_quick_play_a_press_too_late_for_the_circle_plays_nothing():
    hands = ["7 9 9 9 3", "7 7 7", "5 6", "3 4"]
    player = seated(Rules.party(circle=True), hands, leader=1, quick_play=True, pace=5)
    player.until(lambda state: state["waiting_for"] == "circle").my_turn()
    assert own_moves(player.wait(20).press("circle").wait(5)) == []
    assert len(own_moves(player.wait(60).press("circle").wait(5))) == 1


def test_a_click_on_the_logs_line_claims_no_circle():
    player = seated(Rules.party(circle=True), ["7 9 3", "7 7 7", "5 6", "3 4"], leader=1)
    player.until(lambda state: state["waiting_for"] == "circle").click(240, 156).wait(5)
    assert (own_moves(player), player.state["log"]) == (
        [],
        ["Juno played three 7s", "Juno went out"],
    )
