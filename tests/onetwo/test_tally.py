from deckhand.cards import parse_card
from deckhand.onetwo.events import Called, Laid, Missed
from deckhand.onetwo.tally import RUN_GAP_TICKS, Tally, format_time

LAID = [Laid(0, 0, 0, parse_card("4"))]


def tally_of(*ticks):
    tally = Tally()
    for events in ticks:
        tally.tick(events)
    return tally


def test_a_run_is_broken_by_a_stumble_a_call_or_a_wait_but_not_by_a_race_lost():
    def best_run(*between):
        return tally_of(LAID, LAID, *between, LAID).seats[0].best_run

    assert best_run([Missed(0, 0, 0, "too late")]) == 3
    assert best_run([Missed(0, 0, 0, "stumble")]) == 2
    assert best_run([Called(again=False)]) == 2
    assert best_run(*[[]] * RUN_GAP_TICKS) == 2


def test_cards_a_minute():
    tally = tally_of(LAID, LAID, *[[]] * 598)
    assert (tally.cards_a_minute(0), tally.cards_a_minute(1)) == (12, 0)


def test_times_read_as_minutes_seconds_and_tenths():
    assert [format_time(ticks) for ticks in (0, 3599, 4044)] == ["0:00.0", "0:59.9", "1:07.4"]
