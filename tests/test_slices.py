"""A thought ends in the same tick however much spare time a machine has."""

import pytest

from deckhand.slices import LONGEST_THOUGHT_TICKS, Steps, Thinking


def work(slices: int, log: list[int], fails: bool = False) -> Steps[str]:
    for number in range(slices):
        log.append(number)
        yield
    if fails:
        raise KeyError("a fault")
    return "done"


def ticks_taken(thought: Thinking[str], spare_slices: int) -> int:
    for tick in range(1, 1000):
        for _ in range(spare_slices):
            thought.think_ahead()
        assert thought.result is None
        try:
            if thought.think():
                return tick
        except KeyError:
            return -tick
    raise AssertionError("it never ended")


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize("slices", [0, 1, 5, 40, 150, 5000])
def test_spare_time_changes_neither_a_results_tick_nor_a_faults(slices, fails):
    ticks = {ticks_taken(Thinking(work(slices, [], fails)), spare) for spare in (0, 1, 7, 6000)}
    assert len(ticks) == 1
    assert 0 < ticks.pop() * (-1 if fails else 1) <= LONGEST_THOUGHT_TICKS


def test_a_tick_does_only_what_spare_time_has_left():
    log: list[int] = []
    thought = Thinking(work(100, log))
    for _ in range(10):
        thought.think_ahead()
    for _ in range(8):
        thought.think()
    assert len(log) == 10


def test_with_no_spare_time_a_long_thought_is_spread_over_its_ticks():
    log: list[int] = []
    thought = Thinking(work(190, log))
    while thought.result is None:
        log.clear()
        thought.think()
        assert len(log) <= 12
