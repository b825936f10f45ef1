"""From "Who will play?" through the lesson and up the ladder."""

import pytest

from deckhand.gfx.geometry import Rect
from deckhand.onetwo.crew import parse_line, post_of
from deckhand.onetwo.lesson import Lesson
from deckhand.scenes.onetwo import lesson
from deckhand.scenes.onetwo.textbox import TextBox
from tests.scenes.onetwo.racing import aboard, read_on, win_at_once, win_two

TRIES = {
    "choose": ["right"],
    "refill": ["square", "right", "circle", "left", "left", "l"],
    "right": ["right", "r"],
    "left": ["right", "square"],
    "quit": ["select", "cross"],
}


def in_lesson():
    player = aboard().press("cross")
    assert "Welcome aboard" in read_on(player)
    return player


def take_step(player):
    """Do what the step asks, and return the screen's state as it ends."""
    number, task = player.state["step"], player.state["task"]
    if task:
        player.press(*TRIES[task])
    else:
        player.press("cross").until(lambda state: state["done"])
    ended = player.state
    if not task:
        player.press("cross")
    player.until(lambda state: state.get("step") != number, limit=100)
    return ended


def at_step(topic):
    player = in_lesson()
    while player.state["topic"] != topic:
        take_step(player)
    return player


def at_the_offer():
    player = in_lesson().press("triangle")
    assert "full of good players" in read_on(player)
    assert player.state["items"] == ["Sure", "No thanks"]
    return player


def test_the_lesson_is_acted_out_in_order_and_ends_in_the_offer():
    player, steps = in_lesson(), []
    while player.scene == "onetwo_lesson":
        steps.append(take_step(player))
    assert [(step.get("topic"), step.get("tops")) for step in steps[3:-1]] == [
        ("The deal", "3d Ah"),
        ("One up", "4s Ah"),
        ("One down", "3h Ah"),
        ("A stumble", "3h Ah"),
        ("King and ace", "3h Ac"),
        ("Choosing a slot", "3h Ac"),
        ("Refilling", "3h Ac"),
        ("Playing right", "3h Kc"),
        ("Playing left", "4d Kc"),
        ("No turns", "6s Qh"),
        ("The call", "Js 7h"),
        ("The call, again", "8d Kh"),
        ("The call, no stock", "6h 8c"),
        ("Winning", "6h 7d"),
    ]
    assert steps[-2]["result"] == 1
    assert "full of good players" in player.state["text"]
    assert player.app.profile.ladder.total.losses == 0


def test_a_task_waits_and_survives_wrong_presses(golden):
    player = at_step("Playing right").press("cross", "cross", "square").wait(200)
    assert (player.state["topic"], player.state["tops"]) == ("Playing right", "3h Ac")
    golden(player, "onetwo-lesson")
    assert player.press("right", "right", "square").state["tops"] == "3h Ac"
    assert player.press("left", "circle").state["done"]


def test_a_task_never_needs_its_page_turned():
    ctx = aboard().app.ctx
    for step in Lesson().steps:
        box = TextBox(ctx, lesson.BOX, parse_line(step.say, "marlo"))
        box.hurry()
        assert box.finished, step.topic


def test_a_long_line_is_typed_out_and_paged():
    box = TextBox(
        aboard().app.ctx, Rect(0, 0, 100, 30), parse_line("quill: Sign here. And here.", "wick")
    )
    box.update()
    assert box.typing
    seen = []
    for _ in range(3):
        box.hurry()
        seen.append((box.typing, box.finished))
    assert seen == [(False, False), (True, False), (False, True)]


def test_sure_leads_to_the_mate(golden):
    player = at_the_offer()
    golden(player.wait(60), "onetwo-offer")
    assert "eyelids" in read_on(player.choose("Sure"))
    assert player.state["players"] == ["Wick", "Mate Dunnage"]


def test_no_thanks_leads_to_the_ship_where_the_lesson_can_be_had_again():
    player = at_the_offer().choose("No thanks")
    assert "hurricane" in read_on(player)
    assert player.scene == "onetwo_ship"
    assert player.press("triangle").state["step"] == 1


def test_the_lesson_is_not_given_twice_unasked():
    player = at_the_offer().choose("No thanks").press("triangle", "square", "cross")
    assert player.scene == "onetwo_ship"


def test_the_otter_is_locked_until_the_first_win(golden):
    player = aboard()
    assert player.state["items"] == ["Wick", "Marlo", "???", "Two players"]
    assert player.choose("???").scene == "onetwo_who"
    player = aboard(beaten=1).point_at("Bilge")
    golden(player.wait(10), "onetwo-who")
    player.press("cross", "cross", "triangle")
    assert player.state["players"] == ["Bilge", "Skillet"]
    assert win_at_once(player).app.profile.ladder.record_as("bilge").wins == 1


def test_a_win_opens_the_next_room_and_no_other(golden):
    player = win_two(aboard(beaten=2).press("cross", "cross", "triangle"))
    assert player.state["news"][:2] == ["You take it 2-0", "Tappet will race you now"]
    assert "pearl" in read_on(player.choose("Onward"))
    assert (player.state["rival"], player.state["beaten"]) == ("Tappet", 3)
    golden(player.wait(60), "onetwo-ship")
    assert player.press("left").state["rival"] == "Old Fathom"
    assert player.press("up", "up", "cross").state["rival"] == "???"


def test_a_room_can_be_clicked():
    player = aboard(beaten=2).press("cross").click(*post_of("skillet").spot)
    assert player.state["players"] == ["Wick", "Skillet"]


def test_the_last_win_has_an_ending_even_after_switching_off(golden):
    player = win_two(aboard(beaten=5).press("cross", "cross", "triangle"))
    player = player.restart("onetwo").press("select").choose("Yes")
    assert "Three cheers for Wick" in read_on(player)
    golden(player.wait(70), "onetwo-ending")
    assert player.press("cross").state["beaten"] == 6


@pytest.mark.parametrize("beaten", range(6))
def test_every_rival_is_met_and_parted_from(beaten):
    player = aboard(beaten)
    player.app.profile.ladder.taught = True
    assert read_on(player.press("cross", "cross"))
    assert read_on(win_two(player).choose("Onward"))
    assert player.scene == ("onetwo_ending" if beaten == 5 else "onetwo_ship")
