"""samples/v2 is a stick in version 2 of the format. It never changes, and must always open."""

import dataclasses
import json

from deckhand.president import Rules
from deckhand.president.match import MatchKind
from deckhand.save import envelope
from deckhand.save.profile import Profile
from deckhand.save.scores import Entry
from tests.save.sticks import forge, newest_path, sample, stick_with, switch_on

SECTIONS = 10


def test_every_section_opens_with_what_was_saved():
    saves = switch_on(sample("v2"))
    profile = saves.profile
    assert (saves.fault, saves.report) == (None, None)
    for name in [field.name for field in dataclasses.fields(Profile)[:SECTIONS]]:
        assert getattr(profile, name) != getattr(Profile(), name)

    match = profile.matches["daifugo"]
    assert (match.rules, match.kind) == (Rules.from_key("daifugo 5"), MatchKind.RANKED)
    assert (match.games_played, len(match.current.moves)) == (2, 14)
    assert (match.current.hinted, match.reign_hinted) == ([1], True)
    assert len(profile.matches["president"].unseen.outcomes) == 4
    assert profile.scores.points[-1] == Entry("Ida", 7, "master", hinted=True, people_only=True)
    night = profile.matches["Big night"]
    assert night.rules == profile.rule_sets[0].rules == Rules.from_code(night.rules.code)
    assert (night.length, night.league()) == (3, [1, 3, 2, 4, 7, 0, 5, 6])
    replay, deal = profile.side_games
    assert (replay.kind, len(replay.current.moves)) == (MatchKind.REPLAY, 20)
    assert (deal.kind, deal.current.seed, deal.current.seat) == (MatchKind.DEAL, 2**64 - 5, 3)
    assert deal.current.code == "XTJAJ-NQP1W-FS5ZZ-ZZZY6-1Z6VK-20000"


def test_a_version_1_stick_is_written_back_whole_in_the_newest_version():
    store = sample("v1")
    saves = switch_on(store)
    opened = saves.profile
    saves.save()
    saves.close()
    assert envelope.unseal(store.read(newest_path(store))).version == envelope.VERSION
    assert switch_on(store).profile == opened


def test_what_makes_sense_in_a_damaged_version_1_save_is_migrated_too():
    old = sample("v1")
    plain = json.loads(envelope.unseal(old.read(newest_path(old))).body)
    plain["replays"] = [{"people": 7}, 3]
    saves = switch_on(forge(stick_with("Ann"), json.dumps(plain).encode(), version=1))
    assert "Whatever still made sense" in saves.report
    assert (saves.profile.matches["classic"].games_played, saves.profile.replays) == (25, [])
