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


def test_mashing_loses_to_the_second_rival():
    wins = Counter(onetwo.race("skillet", "mash 10/s", seed).winner for seed in range(20))
    assert wins["skillet"] > 10


def test_a_ladder_out_of_order_fails(monkeypatch, capsys):
    monkeypatch.setattr(onetwo, "RIVALS", ("halyard", "dunnage"))
    monkeypatch.setattr(onetwo, "MASHERS", {})
    assert onetwo.main(["--races", "2", "--jobs", "1"]) == 1
    assert "FAILED: dunnage v halyard" in capsys.readouterr().out


def test_no_races_is_refused(capsys):
    with pytest.raises(SystemExit):
        onetwo.main(["--races", "0"])
    assert "at least 1" in capsys.readouterr().err
