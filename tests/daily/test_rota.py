from datetime import date, timedelta

import pytest

from deckhand.daily.months import DayPlace
from deckhand.daily.par import place_taken
from deckhand.daily.rota import deal_of, fixture_of, match_of
from deckhand.daily.share import share_line
from deckhand.president.bots.seat import plan_for
from deckhand.president.people import LEVELS, OWNER
from deckhand.president.sitting import Sitting
from deckhand.slices import at_once

WEEK = [date(2030, 6, 3) + timedelta(n) for n in range(7)]
# Players compare these across releases: they may never change.
PINNED = [
    ("1970-01-01", "XVCPQ-C4B92-F1SA5", "normal", "3c 5c 5h 5s 6c 6h"),
    ("2030-06-03", "XDK4J-4SY8N-FBA73", "normal", "3s 4h 4s 5d 6d 7d"),
    ("2030-06-04", "XZFXP-EEFMT-DPYNS", "normal", "4d 5h 6s 7h 8s 9h"),
    ("2030-06-05", "1V00E-N4000", "normal", "3c 3c 3d 4d 4s 5c"),
    ("2030-06-06", "XVCPQ-KVHXV-K6CXF", "normal", "4d 4h 5h 6d 8d 8s"),
    ("2030-06-07", "X73NV-QM7T0-ZVTBE-30000", "hard", "3d 3s 7c 8d Ts Qh"),
    ("2030-06-08", "X8ASE-563C3-XP5Y9-X0000", "normal", "4c 6c 7h 7s 9h Qc"),
    ("2030-06-09", "XDAH3-27T02-G6S86-20000", "hard", "3c 4h 6c 6s 6s 7c"),
    ("9999-12-31", "X73NB-1B8KP-WSJQ0-10000", "hard", "4h 5c 5h 8c 8d 8s"),
]


@pytest.mark.parametrize(("day", "code", "level", "lowest"), PINNED)
def test_a_date_deals_the_same_for_ever(day, code, level, lowest):
    record = deal_of(date.fromisoformat(day), "Anybody")
    assert (record.code, record.level) == (code, level)
    assert record.hands[record.seat].startswith(lowest)


def test_each_weekday_has_rules_of_its_own_and_each_week_new_cards():
    assert len({fixture_of(day).rules for day in WEEK}) == 7
    first, later = deal_of(WEEK[0]), deal_of(WEEK[0] + timedelta(7))
    assert first.rules == later.rules
    assert first.hands != later.hands


@pytest.mark.parametrize("day", WEEK)
def test_a_level_takes_the_place_that_its_moves_would_take_at_the_table(day):
    level, match = LEVELS[day.weekday() % len(LEVELS)], match_of(day, "Player")
    seed, sitting = match.current.seed, Sitting(match)
    while not sitting.outcomes:
        if (view := sitting.views[sitting.owner]).question:
            sitting.send(view.seat, plan_for(view, level, seed).answers[0])
        while not sitting.poll():
            sitting.think()
        sitting.advance()
    assert at_once(place_taken(day, level)) == match.ranking.index(OWNER) + 1


def test_the_shared_line_is_plain_and_tells_of_a_hint():
    line = share_line(WEEK[4], DayPlace(2, hinted=True), 12)
    assert line == "Deckhand daily 2030-06-07, Five Aboard: 2nd of 5, hinted, streak 12"
    assert all(share_line(day, DayPlace(1), 1).isascii() for day in WEEK)
