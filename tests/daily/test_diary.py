from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand import codec
from deckhand.daily.diary import Diary
from deckhand.daily.months import MOST_MONTHS, DayPlace, first_of, length_of, month_of

TODAY = date(2030, 6, 1)


def played(*days, diary=None):
    diary = diary or Diary()
    for day in days:
        diary.enter(day, DayPlace(2))
    return diary


def run_to(last, length):
    return [last - timedelta(n) for n in reversed(range(length))]


def ten_years():
    months = range(month_of(TODAY) - 120, month_of(TODAY))
    return Diary({first_of(month).isoformat()[:7]: "1" * length_of(month) for month in months})


def test_a_day_keeps_its_first_place():
    diary = Diary()
    diary.enter(TODAY, DayPlace(3, hinted=True))
    diary.enter(TODAY, DayPlace(1))
    assert (diary.placing(TODAY), diary.days_played) == (DayPlace(3, True), 1)


def test_a_streak_lives_until_a_whole_day_is_missed():
    diary = played(*run_to(TODAY, 5))
    assert [diary.streak(TODAY + timedelta(n)) for n in range(3)] == [5, 5, 0]


@given(st.sets(st.integers(0, 75), min_size=30), st.integers(0, 77))
def test_streaks_are_those_of_a_plain_count(offsets, now):
    start = date(2027, 12, 25)  # over a new year and a leap day

    def run(last):
        return 1 + run(last - 1) if last in offsets else 0

    diary = played(*(start + timedelta(n) for n in offsets))
    assert diary.streak(start + timedelta(now)) == (run(now) or run(now - 1))
    assert (diary.best_streak, diary.days_played) == (max(map(run, offsets)), len(offsets))


@pytest.mark.parametrize("wrong", [date.min, date(1970, 1, 1), date(2037, 3, 9), date.max])
def test_a_day_on_a_wrong_clock_leaves_the_streak_whole(wrong):
    diary = played(*run_to(TODAY, 9), wrong, TODAY + timedelta(1))
    diary = codec.decode(Diary, codec.encode(diary))
    assert (diary.streak(wrong), diary.streak(TODAY + timedelta(1))) == (1, 10)


@pytest.mark.parametrize("diary", [ten_years(), played(*run_to(TODAY, 2))])
def test_no_number_of_wrong_clocks_evicts_the_true_history(diary):
    true, days = dict(diary.months), diary.days_played
    wrong = [date(year, 1, 1) for year in (*range(1900, 1971), *range(2033, 2150), 9999)]
    played(*wrong, diary=diary)
    assert true.items() <= diary.months.items()
    assert (len(diary.months), diary.days_played) == (MOST_MONTHS, days + len(wrong))
    assert len(codec.encode(diary)) < 6500


def test_the_eleventh_year_drops_the_oldest_days_but_not_their_count():
    diary = ten_years()
    days = diary.days_played
    played(TODAY, diary=diary)
    assert (len(diary.months), min(diary.months)) == (120, "2020-07")
    assert diary.days_played == diary.best_streak == days + 1


@pytest.mark.parametrize(
    "months",
    [{"2030-13": "1"}, {"0000-01": "1"}, {"June": "1"}, {"2030-02": "1" * 29}, {"2030-06": "9"}],
)
def test_impossible_days_are_refused(months):
    with pytest.raises(codec.DecodeError):
        codec.build(Diary, {"months": months})
