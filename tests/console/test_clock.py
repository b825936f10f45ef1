"""The fixed timestep, and the queue between polls and ticks."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand import runner
from deckhand.console import input_map
from deckhand.console.clock import Clock
from deckhand.console.frame import Frame, FrameQueue
from deckhand.console.pad import Button, Pad, PadState
from deckhand.console.pointer import PointerState
from tests.player import Player


@pytest.mark.parametrize("rate", [12, 30, 50, 60, 75, 144])
def test_ten_seconds_are_600_ticks_at_any_frame_rate(rate):
    clock = Clock()
    assert abs(sum(clock.due(n / rate).ticks for n in range(10 * rate + 1)) - 601) <= 1


def test_jitter_at_the_right_rate_never_skips_or_doubles_a_tick():
    clock, chance = Clock(), random.Random(1)
    assert {clock.due(n / 60 + chance.uniform(0, 0.012)).ticks for n in range(600)} == {1}


def test_a_stall_is_reported_and_not_made_up_for():
    clock = Clock()
    clock.due(0)
    assert clock.due(5) == (1, True)
    assert clock.due(5 + 1 / 60) == (1, False)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9), st.integers(0, 4))))
def test_no_press_is_lost_or_doubled_however_ticks_fall(polls):
    queue, pad = FrameQueue(), Pad()
    made = seen = was_down = 0
    for down, x, ticks in [*polls, (False, 0, len(polls) + 1)]:
        made += down and not was_down
        was_down = down
        queue.put(Frame({"keyboard": PadState(Button.L * down)}, PointerState(x, 0)))
        for _ in range(ticks):
            pad.update(queue.take().pads.get("keyboard", PadState()))
            seen += pad.pressed(Button.L)
    assert seen == made


def test_typing_is_not_repeated_when_ticks_catch_up():
    queue = FrameQueue()
    queue.put(Frame({}, typed="a"))
    assert [queue.take().typed for _ in range(3)] == ["a", "", ""]


def race_at(rate, monkeypatch):
    """Twelve seconds of one race, with the same presses at the same moments."""
    player, chance = Player("onetwo"), random.Random(5)
    presses = [chance.choice([Button.RIGHT, Button.L, Button.R]) for _ in range(25)]
    # A poll reports what happened since the last one, so a press counts from that one on.
    halves = [divmod(2 * (frame - 1), rate) for frame in range(12 * rate + 1)]
    polls = (PadState(0 if within or half < 0 else presses[half]) for half, within in halves)
    monkeypatch.setattr(input_map, "poll", lambda *_: Frame({"keyboard": next(polls)}))
    times = (frame / rate for frame in range(len(halves)))
    update = runner.live(player.app, now=lambda: next(times))
    for _ in halves:
        update()
    return player.state


def test_the_same_inputs_give_the_same_race_at_any_frame_rate(monkeypatch):
    usual = race_at(60, monkeypatch)
    assert usual != Player("onetwo").wait(721).state
    assert [race_at(rate, monkeypatch) for rate in (10, 20, 30)] == [usual] * 3


def test_a_long_stall_pauses_a_race():
    player, now = Player("onetwo").wait(200), 0.0
    update = runner.live(player.app, now=lambda: now)
    update()
    before, now = player.state["frame"], 30.0
    update()
    assert player.scene != "onetwo"
    assert player.state["frame"] == before + 1
