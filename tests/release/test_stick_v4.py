"""samples/v4 is a stick in version 4 of the format. It never changes, and must always open."""

import dataclasses
from datetime import date

import pytest

from deckhand.daily.months import DayPlace
from deckhand.save.profile import Profile
from tests.player import Player
from tests.save.sticks import sample, switch_on


def test_every_section_opens_with_what_was_saved():
    saves = switch_on(sample("v4"))
    profile = saves.profile
    assert (saves.fault, saves.report) == (None, None)
    for field in dataclasses.fields(Profile):
        assert getattr(profile, field.name) != getattr(Profile(), field.name)

    assert (profile.tour.call.port, profile.puzzles.solved_count) == ("shingle", 1)
    assert profile.daily.placing(date(2030, 5, 31)) == DayPlace(2)
    assert profile.last_played == "puzzles"


@pytest.mark.parametrize("pastime", ["tour", "daily"])
def test_its_unfinished_games_go_on(pastime):
    assert Player(pastime, store=sample("v4")).until(lambda state: state.get("waiting_for"))


def test_a_version_3_stick_keeps_all_that_it_had():
    old, new = (switch_on(sample(version)).profile for version in ("v3", "v4"))
    assert (old.ladder, old.practice, old.matches) == (new.ladder, new.practice, new.matches)
