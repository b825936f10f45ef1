"""samples/v5 is a stick in version 5 of the format. It never changes, and must always open."""

from dataclasses import replace

from tests.player import Player
from tests.save.sticks import sample, switch_on


def test_its_layout_and_its_older_keys_are_kept():
    bindings = Player(store=sample("v5")).app.profile.bindings
    assert (bindings.layout, bindings.by_symbol["cross"]) == ("AZERTY", ["W"])
    assert (bindings.keyboard["cross"], bindings.label("keyboard", "cross")) == (["Z"], "W")


def test_a_version_4_stick_keeps_all_that_it_had():
    old, new = (switch_on(sample(version)) for version in ("v4", "v5"))
    assert (new.fault, new.report) == (None, None)
    assert replace(old.profile, bindings=new.profile.bindings) == new.profile
