"""samples/v1 is a stick in version 1 of the format. It never changes, and must always open."""

import dataclasses

from ps3iso.sfo import SfoFile

from deckhand.cards import format_cards
from deckhand.save.profile import Profile
from tests.save.sticks import SAMPLES, path_of, sample, switch_on


def test_every_section_opens_with_what_was_saved():
    saves = switch_on(sample())
    profile = saves.profile
    assert (saves.fault, saves.report, saves.slot_number) == (None, None, 0)
    for field in dataclasses.fields(Profile):
        assert getattr(profile, field.name) != getattr(Profile(), field.name)

    prefs, scores, ladder = profile.prefs, profile.scores, profile.ladder
    assert (prefs.name, prefs.pace, prefs.polite, prefs.skin.faces) == ("Zoë", 4, True, "harbour")
    assert (profile.bindings.keyboard["triangle"], profile.bindings.dead_zone) == (["D"], 30)
    assert list(map(len, (scores.points, scores.reigns, scores.party_reigns))) == [10, 3, 2]
    assert (scores.points[0].value, scores.pending[0].entry.value) == (256, 400)
    assert (ladder.beaten, ladder.total.losses, ladder.total.best_ticks) == (3, 3, 2100)
    assert (len(profile.replays), profile.seen) == (12, ["guide"])


def test_both_games_resume_where_they_were():
    classic, party = map(switch_on(sample()).profile.matches.get, ("classic", "party"))
    assert (classic.games_played, classic.ranking, classic.reign_of(0)) == (25, [0, 3, 2, 1], 1)
    assert classic.seating[classic.game.turn] == 0
    assert len(classic.game.hand(classic.game.turn)) == 24
    assert format_cards(party.game.hand(party.game.turn)) == "Td Qd Ah 2d 2s"
    assert [tab.total for tab in party.tabs] == [219, 188, 198, 197, 201]


def test_it_can_be_saved_to_and_its_second_profile_opens():
    store = sample()
    saves = switch_on(store)
    saves.profile.prefs.pace = 1
    saves.close()
    again = switch_on(store)
    assert again.profile == saves.profile
    again.switch_to(1)
    assert (again.profile.prefs.name, again.report) == ("Sam", None)


def test_its_label_sums_it_up():
    label = SfoFile.parse_file(SAMPLES / "v1" / path_of("PARAM.SFO")).parameters
    assert label.SAVEDATA_DETAIL.splitlines() == [
        "Classic: game 26, reign 1",
        "Party: game 22, reign 1",
        "One-two: 3 of 6 beaten",
    ]
