import pytest

from deckhand.onetwo.ladder import RIVALS, Ladder, Record


def win(ladder, rival, ticks=3000):
    ladder.begin(rival)
    ladder.win(ticks)


def test_each_win_opens_the_next_rung_and_the_top_stays_open():
    ladder = Ladder()
    for rung, rival in enumerate(RIVALS):
        assert (ladder.beaten, ladder.current_rival) == (rung, rival)
        win(ladder, rival)
    assert (ladder.beaten, ladder.open_rivals) == (len(RIVALS), RIVALS)


def test_beating_a_rival_again_opens_nothing():
    ladder = Ladder()
    win(ladder, "dunnage")
    win(ladder, "dunnage")
    assert ladder.current_rival == "skillet"


def test_the_third_character_joins_after_the_first_win():
    ladder = Ladder()
    assert ladder.open_players == ("wick", "marlo")
    win(ladder, "dunnage")
    assert ladder.open_players == ("wick", "marlo", "bilge")


def test_records_keep_streaks_and_best_times_by_rival_and_by_character():
    ladder = Ladder()
    win(ladder, "dunnage", 2000)
    win(ladder, "dunnage", 2500)
    ladder.player = "marlo"
    ladder.begin("skillet")
    ladder.lose()
    assert ladder.total == Record(wins=2, losses=1, streak=0, best_streak=2, best_ticks=2000)
    assert ladder.record_as("wick") == ladder.record_against("dunnage") == Record(2, 0, 2, 2, 2000)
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
        lambda: Record(losses=-1),
        lambda: Record(wins=2**64),
        lambda: Record(wins=1, streak=2, best_streak=2),
        lambda: Record(best_ticks=100),
    ],
)
def test_an_impossible_save_is_refused(impossible):
    with pytest.raises(ValueError, match="One-two"):
        impossible()
