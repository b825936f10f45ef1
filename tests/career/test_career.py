from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from deckhand import codec
from deckhand.career import backlog, feats, history
from deckhand.career.achievements import achievements, due
from deckhand.career.career import Career, band_of
from deckhand.president import Rules, make_bot
from deckhand.president.bots.network import Network, weights_path
from deckhand.president.cast import member
from deckhand.president.match import Match, MatchKind
from deckhand.president.options import PRESETS
from deckhand.president.people import LEVELS, Person, company
from deckhand.president.review import Reviewer
from deckhand.president.titles import Title
from deckhand.save import honours, ledger
from deckhand.save.profile import Profile
from deckhand.slices import at_once
from tests.president.games import CLASSIC, DAIFUGO, recorded
from tests.president.mentors import made_up

PLAIN = Rules.preset("president").changed(exchange="automatic")


def play_a_game(profile, match):
    match.deal()
    bot = make_bot("easy", 1)
    while (seat := match.game.turn) is not None:
        match.play(bot.choose(match.game.view(seat)))
    return ledger.close_game(profile, match)


def a_match(kind=MatchKind.RANKED, rules=CLASSIC):
    return Match(rules, "hard", 3, company("Ada", rules.players), kind=kind)


def feats_of(rules, hands, moves, **changes):
    """The owner leads. After the moves that are given, everybody plays their first legal one."""
    record = replace(made_up(rules, hands).cut_at(0), **changes)
    game = record.game()
    while game.turn is not None:
        plays = [move for move in game.legal_moves() if not move.is_pass]
        game.play(moves.pop(0) if moves else plays[0] if plays else "pass")
    career = Career()
    feats.enter_game(career, record, game)
    return career.feats


@pytest.mark.parametrize("kind", MatchKind)
def test_only_real_games_are_entered(kind):
    profile = Profile()
    outcomes = play_a_game(profile, a_match(kind))
    place = [each.player for each in outcomes].index(0)
    counts = kind.value in ("ranked", "tour", "daily")
    assert profile.career.bands("classic", "hard") == [counts * (n == place) for n in range(4)]
    assert (profile.career.games, len(profile.career.unreviewed)) == (counts, counts)


def test_practice_on_a_daily_deal_is_not_entered():
    profile, match = Profile(), a_match(MatchKind.DAILY)
    profile.daily.practice = SimpleNamespace(match=match)
    play_a_game(profile, match)
    assert profile.career == Career()


def test_a_linked_game_counts_once_and_not_for_a_watcher():
    profile, record = Profile(), recorded(CLASSIC, 1)
    record.people[1] = Person("Bo", 1, human=True)
    ledger.keep_replay(profile, recorded(CLASSIC, 2), seated=False)
    assert profile.career == Career()
    for _ in range(2):
        ledger.keep_replay(profile, record)
    assert (profile.career.games, profile.career.feats["linked_games"]) == (1, 1)


def test_a_mixed_table_counts_as_its_weakest_bot():
    ada, heron, nettle = company("Ada", 1)[0], member("heron").person, member("nettle").person
    assert feats.opposition([ada, heron, nettle], "master") == "normal"
    assert feats.opposition([ada, heron], "easy") == "master"
    assert feats.opposition([ada, replace(ada, name="Bo")], "easy") == "people"


def test_places_fall_into_four_bands_at_any_table():
    bands = {n: "".join(str(band_of(place, n)) for place in range(n)) for n in (3, 4, 5, 8)}
    assert bands == {3: "013", 4: "0123", 5: "01123", 8: "01112223"}


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "feat", "figure"),
    [
        (DAIFUGO, ["5 5 5 5", "9", "T", "J"], ["5 5 5 5"], "revolutions_won", 1),
        (DAIFUGO, ["5 5 5 5", "9", "T", "J"], ["5 5 5 5"], "counter_revolutions", None),
        (
            DAIFUGO,
            ["6 4 4 4 4", "K 9 9 9 9 7", "T Q", "J Q"],
            ["6", "K", "pass", "pass", "pass", "9 9 9 9", "pass", "pass", "4 4 4 4"],
            "counter_revolutions",
            1,
        ),
        (
            DAIFUGO,
            ["4h 3s 5h", "X 6", "T", "J"],
            ["4h", "X", "pass", "pass", "3s"],
            "spade_threes",
            1,
        ),
        (DAIFUGO, ["9h Th Jh Qh Kh", "4", "5", "6"], ["9h Th Jh Qh Kh"], "longest_run", 5),
        (DAIFUGO, ["8h 8s 4", "8d 5", "T", "J"], ["8h", "8s", "4"], "eight_cuts", 2),
        (CLASSIC, ["5 5 5 5 2 2", "9", "T", "J"], ["5 5 5 5 2 2"], "largest_set", 6),
        (
            Rules.party(circle=True),
            ["5h 5s 5d 9", "5c K", "T", "J"],
            ["5 5 5", "5"],
            "circles",
            None,
        ),
        (
            Rules.party(circle=True),
            ["5h 5s 5d 9", "5c K", "T", "J"],
            ["5h", "5c", "pass", "5 5"],
            "circles",
            1,
        ),
    ],
)
def test_the_owners_plays_are_counted(rules, hands, moves, feat, figure):
    assert feats_of(rules, hands, moves).get(feat) == figure


def test_rising_from_last_topples_the_president():
    titles = [Title.ASSHOLE, Title.PRESIDENT, Title.VICE_PRESIDENT, Title.VICE_ASSHOLE]
    rules = DAIFUGO.changed(exchange="none")
    found = feats_of(rules, ["5", "9", "T", "J"], ["5"], titles=titles, gifts=[""] * 4)
    assert (found["rises"], found["topplings"], found["house_games"]) == (1, 1, 1)


def test_every_achievement_asks_for_a_figure_that_is_kept():
    cart = Path(feats.__file__).parent.parent
    keepers = ("career/feats.py", "save/honours.py", "save/ledger.py", "scenes/replays/viewer.py")
    source = "".join((cart / name).read_text(encoding="utf-8") for name in keepers)
    assert len({each.id for each in achievements()}) == 32
    for each in achievements():
        assert f'"{each.figure}"' in source
        assert each in due(Career(), {each.figure: each.goal})
        assert each not in due(Career(), {each.figure: each.goal - 1})


def test_an_old_save_earns_what_it_proves():
    played, match = Profile(), a_match()
    played.matches["classic"] = match
    for _ in range(3):
        play_a_game(played, match)
    old = replace(played, career=Career(), best_reigns={"party": 5})
    old.replays = [recorded(DAIFUGO, 9), *old.replays]  # a friend's deal
    old.ladder.beaten = 1
    assert {each.id for each in honours.award(old)} >= {"chair", "dynasty", "bolt"}
    assert (old.career.places, old.career.unreviewed) == (
        played.career.places,
        played.career.unreviewed,
    )
    assert honours.award(old) == []
    play_a_game(old, match)
    assert old.career.games == 4


def test_a_game_gets_the_figure_that_its_replay_shows_and_hints_are_marked():
    profile, record = Profile(), replace(recorded(CLASSIC, 1), hinted=[0])
    ledger.keep_replay(profile, record)
    at_once(backlog.review_oldest(profile.career, [recorded(CLASSIC, 2), record]))
    assert profile.career.history == [(1, at_once(Reviewer(record).review()).accuracy, 1)]
    assert profile.career.unreviewed == []
    assert "best_accuracy" not in profile.career.feats


def test_a_game_whose_replay_has_gone_stops_waiting():
    career = Career(unreviewed=[7])
    at_once(backlog.review_oldest(career, []))
    assert career == Career()


@pytest.mark.parametrize("name", ["coach", "master", "master-classic", "master-party"])
def test_a_network_is_read_within_its_slices(name):
    adviser = Network(weights_path(name))
    assert not all(adviser.read_ahead() for _ in range(backlog.READING_SLICES))


def test_the_save_stays_flat_over_thousands_of_games_and_loses_no_game():
    tables = [*map(Rules.preset, PRESETS), PLAIN]
    games = [(record, record.game()) for record in (recorded(rules, 1) for rules in tables)]
    profile, random, sizes, total = Profile(), Random(1), {}, 0
    career = profile.career
    for number in range(1, 5001):
        record, game = random.choice(games)
        record.level, accuracy = random.choice(LEVELS), random.randint(40, 100)
        feats.enter_game(career, record, game)
        feats.enter_accuracy(career, record, accuracy, 9)
        total += accuracy
        if number in (500, 5000):
            honours.award(profile)
            sizes[number] = len(codec.encode(career))
    assert sizes[5000] < min(sizes[500] + 250, 2600), sizes
    assert codec.decode(Career, codec.encode(career)) == career
    assert history.joined(career.history)[:2] == (5000, total)
    lengths = [span.games for span in career.history]
    assert lengths[-history.KEPT_SINGLE :] == [1] * history.KEPT_SINGLE
    assert 100 < lengths[0] < 1500


@pytest.mark.parametrize(
    "damage",
    [
        {"places": {"bridge": {}}},
        {"places": {"party": {"easy": [1, 2]}}},
        {"feats": {"wins": -1}},
        {"history": [[0, 0, 0]]},
        {"history": [[1, 101, 0]]},
        {"unreviewed": [1] * 13},
    ],
)
def test_an_impossible_record_is_refused(damage):
    with pytest.raises(codec.DecodeError):
        codec.build(Career, damage)
