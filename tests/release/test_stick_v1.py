"""samples/v1 is a stick in version 1 of the format. It never changes, and must always open."""

import hashlib

from ps3iso.sfo import SfoFile

from deckhand.cards import format_cards
from tests.save.sticks import SAMPLES, path_of, sample, switch_on


def test_the_sample_is_as_it_was_released():
    copies = sorted((SAMPLES / "v1").rglob("*.SAV"))
    assert [hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in copies] == [
        *("73279167ae46bc38", "5d8e51c667b86807", "20efdf1497126a29", "36aaff7f7e5f4bc2")
    ]


def test_every_replay_keeps_its_code_and_its_result():
    replays = switch_on(sample()).profile.replays
    assert {record.code: record.game().standings for record in replays} == {
        "FJQ4N-0VK00": [3, 0, 2, 1],
        "W2A9H-YDK00": [0, 2, 3, 1],
        "BEZ1E-6CJ00": [1, 2, 0, 3],
        "3BGY7-C4J00": [0, 3, 1, 2],
        "8AVTM-D3J00": [0, 1, 3, 2],
        "YJX0S-1WK00": [3, 0, 1, 2],
        "AY9NJ-BNJ00": [0, 1, 2, 3],
        "6NDZ3-5VJ00": [0, 2, 3, 1],
        "VNFBN-9ZWYG": [0, 4, 2, 3, 1],
        "07XH4-79NZG": [4, 0, 2, 1, 3],
        "Q8GZ1-92V2H": [4, 0, 3, 2, 1],
        "ZC0TG-3QK4H": [4, 1, 2, 0, 3],
    }


def test_every_section_opens_with_what_was_saved():
    saves = switch_on(sample())
    profile = saves.profile
    assert (saves.fault, saves.report, saves.slot_number) == (None, None, 0)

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
    assert (classic.record.code, party.record.code) == ("HKECN-V7J00", "H72Z7-YJ7XG")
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
