from hypothesis import given
from hypothesis import strategies as st

from deckhand.president.grading import (
    BLUNDER,
    HALF_ACCURATE,
    IDLE_MARGIN,
    MISTAKE,
    MOST_MAGNIFIED,
    SLIP,
    Decision,
    Grade,
    accuracy,
    grades,
)

LAST = 3000
places = st.integers(0, LAST)
decisions = st.builds(Decision, places, places, st.just(LAST))


def costing(cost, best=1000):
    return Decision(best + cost, best, LAST)


def test_marks_go_by_size():
    costs = (-500, 0, SLIP - 1, SLIP, MISTAKE - 1, MISTAKE, BLUNDER - 1, BLUNDER)
    signs = [grade and grade.sign for grade in (costing(cost).grade for cost in costs)]
    assert signs == [None, None, None, "?!", "?!", "?", "?", "??"]


def test_a_small_cost_counts_when_little_is_left_to_play_for():
    assert costing(SLIP // 2).grade is None
    assert costing(SLIP // 2, best=LAST - 400).grade is Grade.SLIP


def test_only_a_real_loss_is_a_blunder():
    assert costing(BLUNDER - 1, best=LAST - BLUNDER).grade is Grade.MISTAKE


def test_the_noise_of_a_hopeless_position_is_not_marked():
    crumb = SLIP // MOST_MAGNIFIED - 1
    assert costing(crumb, best=LAST - crumb).grade is None


def test_small_losses_that_add_up_are_marked_at_the_largest():
    small = [costing(SLIP - 2)] * (MISTAKE // (SLIP - 2) + 1)
    assert grades([*small, costing(SLIP - 1)]) == [None] * len(small) + [Grade.SLIP]
    assert grades(small[:1]) == [None]


def test_a_nearly_lost_game_that_is_thrown_is_marked_and_inaccurate():
    """Each pass gives up a third of the hope that is left, and then there is none to lose."""
    hope, thrown = 300, []
    for _ in range(12):
        thrown.append(costing(hope // 3, best=LAST - hope))
        hope -= hope // 3
    thrown += [costing(0, best=LAST)] * 20
    assert sum(map(bool, grades(thrown))) >= 3
    assert accuracy(thrown) < 35


def test_an_idle_pass_is_marked_where_the_estimate_sees_no_hope_either_way():
    idle = Decision(LAST, LAST, LAST, idle=True)
    assert idle.grade is Grade.SLIP
    assert accuracy([idle] * 12 + [costing(0, best=LAST)] * 12) < 50


def test_an_idle_pass_is_not_marked_against_the_estimate():
    assert Decision(1000, 1000, LAST, idle=True).grade is None
    assert Decision(LAST - IDLE_MARGIN, LAST, LAST, idle=True).grade is None


def test_accuracy():
    assert accuracy([costing(0), costing(-200)]) == 100
    assert accuracy([costing(HALF_ACCURATE)]) == 50
    assert accuracy([costing(0)] * 200 + [costing(10)]) == 99
    assert accuracy([]) is accuracy([costing(0, best=LAST)]) is None


@given(st.lists(decisions, max_size=6), decisions, st.integers(0, 500))
def test_a_worse_move_is_never_marked_less_or_more_accurate(others, one, more):
    worse = one._replace(played=min(LAST, one.played + more))
    assert (worse.grade or 0) >= (one.grade or 0)
    assert 0 <= (accuracy([*others, worse]) or 0) <= (accuracy([*others, one]) or 0) <= 100
