"""Reels, marks, the rating and the daily deal, and what the stick keeps of them."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from deckhand import codec
from deckhand.cards import format_cards
from deckhand.onetwo import Duel, Play, Refill
from deckhand.onetwo.aids import Aids
from deckhand.onetwo.ghost import format_gap, gap, pace_of
from deckhand.onetwo.marks import RaceReview
from deckhand.onetwo.practice import AIDS_KEYS, MOST_TRIALS, KeptRace, Practice
from deckhand.onetwo.rating import FIRST, HIGHEST, LOWEST, MOST_HISTORY, Rating, temper_at
from deckhand.onetwo.reel import LONGEST_TICKS, Playback, cut
from deckhand.onetwo.solo import daily_deal
from deckhand.onetwo.tape import Tape
from tools.arena.endless import career

DAY = date(2030, 6, 1)


def taped(duel, actions):
    tape = Tape(duel.snapshot())
    while duel.result is None:
        pair = actions(duel)
        duel.tick(*pair)
        tape.note(duel.ticks, *pair)
    return tape


def mashed(duel, seed):
    """Both seats press something in every tick."""
    random = Random(seed)

    def press():
        slot, what = random.randrange(4), random.randrange(3)
        return Refill(slot) if what == 2 else Play(slot, what)

    return taped(duel, lambda _: (press(), press()))


def run_of(day, every=20):
    def act(duel):
        legal = duel.legal_actions(0) if duel.ticks % every == 0 else []
        return legal[0] if legal else None, None

    return cut(taped(daily_deal(day), act), solo=True)


def review_of(hands, script, stocks=("", "")):
    duel = Duel.from_position(hands, stocks, "3 Q")
    return RaceReview(cut(taped(duel, lambda duel: script.get(duel.ticks + 1, (None, None)))))


@pytest.mark.parametrize("seed", range(25))
def test_a_mashers_reel_is_small_and_plays_to_the_same_end(seed):
    duel = Duel.deal(seed)
    reel = cut(mashed(duel, seed))
    assert len(codec.encode(reel)) < 900
    playback = Playback(codec.decode(type(reel), codec.encode(reel)))
    while not playback.over:
        playback.tick()
    end = playback.duel
    assert (end.result, end.ticks, end.piles) == (duel.result, duel.ticks, duel.piles)
    for seat in (0, 1):
        assert all(0 <= mark.tick < end.ticks for mark in RaceReview(reel, seat).marks)


def test_a_race_that_is_unfinished_or_too_long_has_no_reel():
    tape = Tape(Duel.from_position(["4 - - -", "9 - - -"], ["", ""], "3 Q").snapshot())
    assert cut(tape) is None
    tape.note(LONGEST_TICKS + 1, Play(0, 0), None)
    assert cut(tape) is None


def test_each_kind_of_mark_is_found_and_timed():
    script = {
        120: (None, Play(0, 0)),  # covers the 3, which the 4 fitted
        150: (Play(1, 1), None),
        240: (Refill(3), None),
        360: (Play(3, 1), None),
        370: (None, Play(1, 0)),
    }
    review = review_of(["4 9 7 -", "2 A - -"], script, stocks=("K", ""))
    assert [(mark.tick, mark.words) for mark in review.marks] == [
        (119, "The 4 fitted the 3 for 2.0s, until the pile was covered."),
        (149, "The 9 does not go on the queen."),
        (239, "Nothing fitted, and this slot lay empty for 2.0s."),
        (359, "You took 2.0s to see that the king fitted."),
    ]
    assert review.median == 120


def test_a_play_that_was_gone_at_once_is_not_missed():
    assert not review_of(["4 9 9 9", "2 - - -"], {20: (None, Play(0, 0))}).marks


def test_the_daily_deal_is_fixed_by_its_date():
    assert format_cards(daily_deal(DAY).hands[0]) == "2s 3d 4h 9d"
    assert daily_deal(DAY).stocks != daily_deal(DAY + timedelta(1)).stocks


@pytest.mark.parametrize("days", range(10))
def test_every_run_sheds_all_its_cards_and_is_level_with_its_own_ghost(days):
    run = run_of(DAY + timedelta(days))
    pace = pace_of(run)
    assert (len(pace), pace[-1]) == (25, run.ticks)
    assert {gap([t for t in pace if t <= now], pace, now) for now in range(run.ticks)} == {0}


def test_the_gap_grows_while_a_card_is_overdue():
    assert [gap([50], [60, 120], now) for now in (50, 110, 150)] == [-10, -10, 30]
    assert [format_gap(ticks) for ticks in (-1, 0, 90)] == ["-0.02", "+0.0", "+1.5"]


def test_only_a_quicker_run_becomes_the_ghost():
    practice = Practice()
    for every in (20, 10, 30):
        practice.add_run("", DAY, run_of(DAY, every))
    assert (practice.trial("", DAY).ghost, practice.trial("", DAY).runs) == (run_of(DAY, 10), 3)
    assert practice.trial("keys", DAY) is None


def test_a_wrong_clock_pushes_out_neither_the_fastest_nor_the_latest():
    practice = Practice()
    practice.add_run("", DAY, run_of(DAY, 2))
    for year in (*range(9990, 9999), 1970):
        practice.add_run("", date(year, 1, 1), run_of(date(year, 1, 1)))
    assert len(practice.trials[""]) == MOST_TRIALS
    assert practice.trial("", DAY)
    assert practice.trial("", date(1970, 1, 1))


def test_a_higher_rating_is_never_a_slower_rival():
    reactions = [temper_at(points).reaction_ms for points in range(LOWEST, HIGHEST + 1)]
    assert reactions == sorted(reactions, reverse=True)


@pytest.mark.parametrize(("won", "end"), [(True, HIGHEST), (False, LOWEST)])
def test_a_rating_stays_on_its_scale(won, end):
    rating = Rating()
    for _ in range(200):
        rating = rating.after(won)
    assert (rating.points, len(rating.history)) == (end, MOST_HISTORY)


def test_a_steady_player_wins_about_half_and_a_blind_one_never_climbs():
    assert 0.35 <= career("750 ms", 40).wins.value <= 0.65
    assert career("sweep 30/s", 12).peak == FIRST


def test_every_choice_of_aids_can_be_kept():
    assert {Aids(*on).key for on in product((False, True), repeat=2)} == set(AIDS_KEYS)


def test_a_full_practice_section_is_small():
    practice = Practice()
    for seed in range(12):
        reel = cut(mashed(Duel.deal(seed), seed))
        practice.keep(KeptRace("ladder", ("wick", "quill"), reel))
        day = DAY + timedelta(seed)
        run = cut(mashed(daily_deal(day), seed), solo=True)
        for key in AIDS_KEYS:
            practice.add_run(key, day, run)
            for _ in range(6):
                practice.ratings[key] = practice.rating(key).after(True)
    data = codec.encode(practice)
    print(len(data))
    assert len(data) < 28_000
    assert codec.decode(Practice, data) == practice


@pytest.mark.parametrize(
    "change",
    [
        {"ticks": 0},
        {"ticks": 5},
        {"favoured": 2},
        {"moves": "12z"},
        {"moves": "0a" * 241},
        {"cards": ""},
        {"cards": "- - - -/4 - - -///3 Q"},
        {"cards": "X 2 3 4/4 - - -///3 Q"},
    ],
)
def test_an_impossible_reel_is_refused(change):
    with pytest.raises(ValueError, match=r"\w"):
        replace(run_of(DAY), **change)


@pytest.mark.parametrize(
    "plain",
    [
        {"ratings": {"wings": {}}},
        {"ratings": {"": {"history": []}}},
        {"ratings": {"": {"history": [800, 810], "peak": 810}}},
        {"ratings": {"": {"history": [9000], "peak": 9000}}},
        {"trials": {"": [{"day": "2030-13-01", "ghost": "RUN"}]}},
        {"trials": {"": [{"day": "2030-06-01", "ghost": "RUN"}] * 2}},
        {"races": [{"kind": "ladder", "sailors": ["wick", "quill"], "reel": "RUN"}]},
        {"races": [{"kind": "trial", "sailors": ["wick", "nobody"], "reel": "RUN"}]},
    ],
)
def test_an_impossible_section_is_refused(plain):
    data = codec.encode(plain).replace(b'"RUN"', codec.encode(run_of(DAY)))
    with pytest.raises(codec.DecodeError):
        codec.decode(Practice, data)
