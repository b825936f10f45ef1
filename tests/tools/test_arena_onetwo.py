from collections import Counter

import pytest

from tools.arena import onetwo


def test_a_race_depends_on_its_seed_alone():
    outcomes = [onetwo.race("halyard", "quill", seed) for seed in (1, 1, 2)]
    assert outcomes[0] == outcomes[1] != outcomes[2]


def test_the_captain_outclasses_the_mate_from_either_seat():
    for seat in (0, 1):
        winners = [onetwo.race("halyard", "dunnage", seed).winner for seed in range(seat, 10, 2)]
        assert winners.count("halyard") >= 4


@pytest.mark.parametrize("blind", onetwo.BLIND)
def test_no_blind_strategy_beats_the_second_rival(blind):
    wins = Counter(onetwo.race("skillet", blind, seed).winner for seed in range(10))
    assert wins[blind] == 0


def test_a_beginner_who_reads_the_cards_is_never_seasick():
    assert not any(onetwo.race("beginner, 1100 ms", "skillet", seed).seasick for seed in range(10))


def test_a_blind_win_fails(monkeypatch, capsys):
    monkeypatch.setattr(onetwo, "RIVALS", ("dunnage", "dunnage"))  # who makes nobody dizzy
    monkeypatch.setattr(onetwo, "PEOPLE", {})
    monkeypatch.setattr(onetwo, "BLIND", ["search 60/s"])
    assert onetwo.main(["--races", "8", "--jobs", "1"]) == 1
    assert "FAILED: search 60/s won" in capsys.readouterr().out


def test_a_ladder_out_of_order_fails(monkeypatch, capsys):
    monkeypatch.setattr(onetwo, "RIVALS", ("halyard", "dunnage"))
    monkeypatch.setattr(onetwo, "BLIND", ())
    assert onetwo.main(["--races", "2", "--jobs", "1"]) == 1
    assert "FAILED: dunnage v halyard" in capsys.readouterr().out


def test_no_races_is_refused(capsys):
    with pytest.raises(SystemExit):
        onetwo.main(["--races", "0"])
    assert "at least 1" in capsys.readouterr().err
