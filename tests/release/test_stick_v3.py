"""samples/v3 is a stick in version 3 of the format. It never changes, and must always open."""

import dataclasses
from datetime import date

from deckhand.onetwo.ladder import Series
from deckhand.save.profile import Profile
from tests.save.sticks import sample, switch_on

SECTIONS = 12


def test_every_section_opens_with_what_was_saved():
    saves = switch_on(sample("v3"))
    profile = saves.profile
    assert (saves.fault, saves.report) == (None, None)
    for field in dataclasses.fields(Profile)[:SECTIONS]:
        assert getattr(profile, field.name) != getattr(Profile(), field.name)

    ladder, practice = profile.ladder, profile.practice
    assert (ladder.beaten, ladder.series, profile.aids.key) == (3, {"tappet": Series(1)}, "refill")
    assert ladder.logbook("refill").record_against("dunnage").clean_wins == 1
    assert practice.rating("refill").history == [800, 960, 812, 948]
    assert practice.trial("", date(2026, 12, 25)).ghost == practice.races[0].reel
    assert practice.races[0].reel.ticks == 1161


def test_a_version_2_stick_keeps_all_that_it_had():
    old, new = (switch_on(sample(version)).profile for version in ("v2", "v3"))
    assert (old.ladder.beaten, old.matches, old.replays) == (3, new.matches, new.replays)
