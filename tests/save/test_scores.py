from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.save.scores import Entry, Pending, Scores


def full_table():
    return Scores(points=[Entry("Old", value, "easy") for value in range(100, 0, -10)])


def test_a_score_waits_for_its_name_and_then_takes_its_place():
    scores = full_table()
    assert scores.offer("points", 95, "easy", "Player")
    assert scores.points == full_table().points
    assert scores.claim("Zoë") == 1
    assert scores.points[1] == Entry("Zoë", 95, "easy")
    assert (len(scores.points), scores.points[-1].value, scores.pending) == (10, 20, [])


def test_an_equal_score_ranks_below_the_earlier_one():
    scores = full_table()
    assert not scores.offer("points", 10, "easy", "New")
    assert scores.offer("points", 100, "easy", "New")
    assert scores.claim("New") == 1


def test_each_level_has_a_ten_of_its_own():
    scores = full_table()
    assert scores.offer("points", 1, "hard", "New")
    assert scores.claim("New") == 0
    assert scores.top_ten("points", "easy") == full_table().points
    assert replace(scores) == scores


def test_a_reign_of_no_games_is_no_score():
    assert not Scores().offer("reigns", 0, "easy", "Player")


def test_a_refused_name_loses_nothing():
    scores = Scores()
    scores.offer("party_reigns", 3, "easy", "Player")
    with pytest.raises(ValueError, match="at least one"):
        scores.claim("")
    assert len(scores.pending) == 1


@given(st.lists(st.tuples(st.integers(1, 8), st.booleans()), max_size=40))
def test_the_ten_are_the_same_whenever_the_names_are_entered(offers):
    scores = Scores()
    for number, (value, claim_now) in enumerate(offers):
        scores.offer("points", value, "easy", str(number))
        assert replace(scores) == scores
        while scores.pending and (claim_now or number == len(offers) - 1):
            assert scores.claim(scores.pending[0].entry.name) < 10
    best = sorted(range(len(offers)), key=lambda number: -offers[number][0])[:10]
    assert [int(entry.name) for entry in scores.points] == best


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Entry("A", 0, "easy"), "between"),
        (lambda: Entry("A", 1, "x" * 99), "not a level"),
        (lambda: Pending("goals", Entry("A", 1, "easy")), "no top ten"),
        (lambda: Scores(reigns=[Entry("A", 1, "easy")] * 11), "not a top ten"),
        (lambda: Scores(reigns=[Entry("A", 1, "easy"), Entry("B", 2, "easy")]), "best first"),
        (lambda: Scores(pending=[Pending("points", Entry("A", 1, "easy"))] * 121), "waiting"),
        (lambda: Scores(last_name="\0"), "print"),
    ],
)
def test_impossible_scores_are_refused(build, cause):
    with pytest.raises(ValueError, match=cause):
        build()
