import json

import pytest

from deckhand.onetwo.ladder import RIVALS
from deckhand.save.migrations import migrated
from tests.save.sticks import forge, stick_with, switch_on


def opened(ladder, version):
    store = forge(stick_with("Ann"), json.dumps({"ladder": ladder}).encode(), version=version)
    return store, switch_on(store)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("beaten", range(len(RIVALS) + 1))
def test_a_rival_beaten_in_one_race_stays_beaten(beaten, version):
    against = {rival: {"losses": 2} for rival in RIVALS[: beaten + 1]}
    against |= {rival: {"wins": 1, "best_ticks": 2000} for rival in RIVALS[:beaten]}
    store, saves = opened({"against": against, "told": beaten}, version)
    ladder = saves.profile.ladder
    assert (saves.report, ladder.beaten, ladder.series) == (None, beaten, {})
    saves.save()
    saves.close()
    assert switch_on(store).profile.ladder == ladder


def test_one_race_won_in_version_3_beats_nobody():
    _, saves = opened({"against": {"dunnage": {"wins": 1}}}, version=3)
    assert (saves.report, saves.profile.ladder.beaten) == (None, 0)


@pytest.mark.parametrize("ladder", [None, 7, [], {"against": []}, {"against": {"dunnage": 3}}])
def test_a_step_passes_over_what_it_does_not_expect(ladder):
    migrated({"ladder": ladder}, 2)
