import pytest

from deckhand.onetwo.ladder import RIVALS, Ladder, Logbook, Record, Series


def win(ladder, rival, ticks=3000):
    ladder.begin(rival)
    ladder.win(ticks)


def beat(ladder, rival):
    win(ladder, rival)
    win(ladder, rival)


def play(ladder, races, aids=""):
    """Races with the mate, as a string of W and L."""
    for race in races:
        ladder.begin("dunnage", aids)
        series = ladder.win(2000) if race == "W" else ladder.lose()
    return series


@pytest.mark.parametrize(
    ("races", "score", "beaten", "clean"),
    [
        ("W", (1, 0), 0, 0),
        ("WW", (2, 0), 1, 1),
        ("WLW", (2, 1), 1, 0),
        ("LWW", (2, 1), 1, 0),
        ("WLL", (1, 2), 0, 0),
        ("WLLW", (1, 0), 0, 0),
        ("LLWW", (2, 0), 1, 1),
    ],
)
def test_a_rival_is_beaten_in_a_best_of_three(races, score, beaten, clean):
    ladder = Ladder()
    series = play(ladder, races)
    assert ((series.won, series.lost), ladder.beaten) == (score, beaten)
    assert ladder.record_against("dunnage").clean_wins == clean
    assert bool(ladder.series) != series.decided


def test_aided_races_open_rooms_but_have_their_own_records():
    ladder = Ladder()
    play(ladder, "WW", "keys")
    assert (ladder.beaten, ladder.total, ladder.has_met("dunnage")) == (1, Record(), True)
    assert ladder.logbook("keys").record_against("dunnage") == Record(2, 0, 2, 2, 2000, 1)
    assert ladder.logbook("refill").total == Record()


def test_a_change_of_aids_keeps_the_score_and_earns_no_clean_win():
    ladder = Ladder()
    play(ladder, "W", "refill")
    assert play(ladder, "W").decided
    assert ladder.total.clean_wins == ladder.logbook("refill").total.clean_wins == 0


def test_an_aided_race_left_midway_is_an_aided_loss():
    ladder = Ladder(racing="dunnage", racing_aids="keys")
    ladder.forfeit_unfinished()
    assert (ladder.total.losses, ladder.logbook("keys").total.losses) == (0, 1)


def test_each_best_of_three_opens_the_next_rung_and_the_top_stays_open():
    ladder = Ladder()
    for rung, rival in enumerate(RIVALS):
        assert (ladder.beaten, ladder.current_rival) == (rung, rival)
        beat(ladder, rival)
    assert (ladder.beaten, ladder.open_rivals) == (len(RIVALS), RIVALS)


def test_beating_a_rival_again_opens_nothing():
    ladder = Ladder()
    beat(ladder, "dunnage")
    beat(ladder, "dunnage")
    assert ladder.current_rival == "skillet"


def test_the_third_character_joins_when_the_mate_is_beaten():
    ladder = Ladder()
    assert ladder.open_players == ("wick", "marlo")
    beat(ladder, "dunnage")
    assert ladder.open_players == ("wick", "marlo", "bilge")


def test_records_keep_streaks_and_best_times_by_rival_and_by_character():
    ladder = Ladder()
    win(ladder, "dunnage", 2000)
    win(ladder, "dunnage", 2500)
    ladder.player = "marlo"
    ladder.begin("skillet")
    ladder.lose()
    assert ladder.total == Record(2, 1, streak=0, best_streak=2, best_ticks=2000, clean_wins=1)
    assert ladder.record_as("wick") == ladder.record_against("dunnage")
    assert ladder.record_as("wick") == Record(2, 0, 2, 2, 2000, 1)
    assert ladder.record_as("marlo") == ladder.record_against("skillet") == Record(losses=1)


def test_a_draw_counts_for_nothing():
    ladder = Ladder()
    ladder.begin("dunnage")
    ladder.draw()
    assert ladder == Ladder()


def test_a_race_left_midway_is_one_loss():
    ladder = Ladder(racing="dunnage")
    assert [ladder.forfeit_unfinished(), ladder.forfeit_unfinished()] == ["dunnage", None]
    assert ladder.total == Record(losses=1)


@pytest.mark.parametrize(
    "impossible",
    [
        lambda: Ladder(player="halyard"),
        lambda: Ladder(racing=""),
        lambda: Ladder(against={"wick": Record()}),
        lambda: Ladder(told=1),
        lambda: Ladder(beaten=7),
        lambda: Ladder(aided={"": Logbook()}),
        lambda: Ladder(racing_aids="wings"),
        lambda: Ladder(series={"quill": Series(won=2)}),
        lambda: Ladder(series={"wick": Series(won=1)}),
        lambda: Record(clean_wins=1),
        lambda: Record(losses=-1),
        lambda: Record(wins=2**64),
        lambda: Record(wins=1, streak=2, best_streak=2),
        lambda: Record(best_ticks=100),
    ],
)
def test_an_impossible_save_is_refused(impossible):
    with pytest.raises(ValueError, match="One-two"):
        impossible()
