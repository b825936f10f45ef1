"""Well-formed saves with any one thing changed are refused, or can be played on and saved."""

import json
from functools import cache, reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand import codec
from deckhand.console.pad import Button
from deckhand.president import exchange
from deckhand.save import envelope
from deckhand.save.profile import Profile
from tests.player import Player
from tests.save.sticks import forge, newest_path, sample, stick_with, switch_on

REMOVED = object()
NUMBERS = (-(2**64), -1, 0, 1, 2, 3, 5, 6, 2**31, 2**64, 1.5)
TEXTS = ("", " ", "x", "\n", "é" * 300, "../..", "classic", "party", "3c", "0:pass", "9:X X")


@cache
def sample_json():
    store = sample("v4")
    plain = json.loads(envelope.unseal(store.read(newest_path(store))).body)
    plain["replays"] = [plain["replays"][0], plain["replays"][-1]]
    return json.dumps(plain)


def places(plain, path=()):
    """The path to each value. Of a long list, its two ends stand for the rest."""
    yield path
    if isinstance(plain, dict):
        keys = list(plain)
    else:
        keys = sorted({0, len(plain) - 1}) if plain and isinstance(plain, list) else []
    for key in keys:
        yield from places(plain[key], (*path, key))


def value_at(plain, path):
    return reduce(getitem, path, plain)


def replacements(old):
    """Mostly of the right type, so as to get past the codec to each class's own check."""
    if isinstance(old, bool):
        likely = [not old]
    elif isinstance(old, list):
        likely = [[], old[1:], old[:-1], old[::-1], old + old[-1:], old * 20]
    elif isinstance(old, dict):
        swapped = dict(zip(old, reversed(old.values()), strict=True))
        likely = [{}, swapped, old | {"x": next(iter(old.values()), 1)}]
    elif isinstance(old, str):
        likely = [*TEXTS, old[:-3], f"{old} {old}"]
    else:
        likely = [*NUMBERS, "x"]
    return [*likely, None, REMOVED]


def changed(path, new):
    """A save of just the section that `path` starts in, which keeps the test quick."""
    plain = {path[0]: json.loads(sample_json())[path[0]]}
    if new is REMOVED:
        del value_at(plain, path[:-1])[path[-1]]
    else:
        value_at(plain, path[:-1])[path[-1]] = new
    return json.dumps(plain).encode()


@cache
def changes_to(section):
    plain = json.loads(sample_json())
    paths = places(plain[section], (section,))
    return [(path, new) for path in paths for new in replacements(value_at(plain, path))]


def finish_game(match):
    for seat in match.record.choosers:
        match.give(seat, exchange.due(match.record.titles[seat], match.record.dealt[seat]))
    while match.game.turn is not None:
        match.play(next(iter(match.game.legal_moves())))
    match.conclude()


def play_on(profile):
    for match in (*profile.matches.values(), *profile.side_games):
        if match.record:
            finish_game(match)
        match.deal()
    assert all(record.code for record in profile.replays)
    while profile.scores.pending:
        profile.scores.claim(profile.scores.last_name or profile.prefs.name)
    profile.scores.offer("points", 300, "easy", profile.prefs.name)
    profile.ladder.begin(profile.ladder.current_rival)
    profile.ladder.win(900)
    assert all(profile.bindings.key_label(button) for button in Button)


@pytest.mark.parametrize("section", Profile.__dataclass_fields__)
@settings(max_examples=40)
@given(data=st.data())
def test_a_changed_save_opens_plays_and_saves(section, data):
    body = changed(*data.draw(st.sampled_from(changes_to(section))))
    store = forge(stick_with("Ann"), body)
    saves = switch_on(store)
    if saves.report is None:
        assert saves.profile == codec.decode(Profile, body)
    play_on(saves.profile)
    saves.close()
    again = switch_on(store)
    assert (again.profile, again.report) == (saves.profile, None)


@pytest.mark.parametrize(
    ("section", "game"),
    [
        *(("matches", "president"), ("matches", "party"), ("ladder", "onetwo")),
        *(("tour", "tour"), ("daily", "daily"), ("puzzles", "puzzles"), ("career", "president")),
    ],
)
@settings(max_examples=15)
@given(data=st.data())
def test_a_changed_save_can_be_put_on_the_screen(section, game, data):
    body = changed(*data.draw(st.sampled_from(changes_to(section))))
    player = Player(game, store=forge(stick_with("Ann"), body))
    player.wait(20).press("cross", "circle").wait(20).press("start")
    assert player.restart().app.saves.report is None


@pytest.mark.parametrize(
    ("path", "new", "reason"),
    [
        (("matches", "classic", "rules"), "x", "matches.classic"),
        (("matches", "classic", "reign"), 999, "the reign does not fit"),
        (("matches", "party", "record", "hands", 0), "3c 3c", "too few"),
        (("replays", 0, "moves", -1), REMOVED, "stops before the end"),
        (("replays", 0, "players", 0), 9, "does not seat the owner"),
        (("scores", "points", 0, "value"), 1, "not a top ten"),
        (("seen",), ["x"] * 65, "more than 64"),
    ],
)
def test_impossible_contents_are_named(path, new, reason):
    with pytest.raises(codec.DecodeError, match=reason):
        codec.decode(Profile, changed(path, new))
