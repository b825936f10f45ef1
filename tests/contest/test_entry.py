"""Whole contests, and `deckhand bot --contest`."""

import json
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from deckhand.commands import bot as command
from deckhand.contest import line
from deckhand.contest.entry import ContestEntry
from deckhand.contest.line import ContestError, Venue
from deckhand.guard.named_bot import NamedBot
from deckhand.president.bots import LEVELS
from deckhand.president.bots.gifts import choose_gift
from tests.contest.mock_server import CONTEST, Tournament, deal, grid, reciting, serving, turn
from tests.own_bots import write_bots

COUNTS = [2, 5, 5, 5, 5]


@pytest.fixture
def random_views(monkeypatch):
    """Every bot plays at random, and so reaches the odd corners. These are the views it had."""
    views, random = [], Random(2)

    def choose(self, view):
        views.append(view)
        return random.choice(view.legal_moves())

    monkeypatch.setattr(NamedBot, "choose", choose)
    return views


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """The command's status, its results and its complaints."""
    monkeypatch.chdir(write_bots(tmp_path))
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)

    def run(bot, venue, *options):
        status = command.main([bot, "--contest", str(venue), *options])
        out, err = capfd.readouterr()
        return status, [json.loads(each) for each in out.splitlines()], err.splitlines()

    return run


def entered(venue, bot="easy"):
    entry = ContestEntry(bot, "Ann", time.perf_counter)
    return list(entry.games(venue)), entry.sheet


@pytest.mark.parametrize("encore", [True, False])
def test_the_bot_has_the_view_that_our_own_referee_would_give(random_views, encore):
    tournament = Tournament(60, CONTEST.changed(encore=encore))
    with serving(tournament) as venue:
        results, sheet = entered(venue)
    assert [(each.seat, each.standings) for each in results] == tournament.results
    assert sheet.refusals == 0 and random_views[-1].rules == tournament.rules
    for ours, true in zip(random_views, tournament.views, strict=True):
        if true.trade and not true.titles[true.seat].pays_tribute:
            true = replace(true, trade=true.trade._replace(received=()))
        assert replace(ours, rules=true.rules) == true


@pytest.mark.parametrize("level", [*LEVELS, "greedy"])
def test_each_level_gets_a_line_a_game_and_a_summary(run, level):
    tournament = Tournament(4)
    with serving(tournament) as venue:
        status, (*games, summary), complaints = run(level, venue, "--name=Zoë")
    assert (status, complaints) == (0, [])
    assert (tournament.greeting[0], bytes(tournament.greeting[15:19])) == (20070, b"Zo?\0")
    assert games == [
        {"game": game, "seat": seat, "standings": list(order), "points": 5 - order.index(seat)}
        for game, (seat, order) in enumerate(tournament.results, 1)
    ]
    assert summary["points"] == sum(game["points"] for game in games) / 4
    assert (summary["games"], summary["interval"], summary["refusals"]) == (4, None, 0)


def test_it_leaves_after_so_many_games(run):
    with serving(Tournament(9)) as venue:
        status, lines, _ = run("easy", venue, "--games=2")
    assert (status, len(lines), lines[-1]["games"]) == (0, 3, 2)


def test_a_bot_chooses_its_gift_or_has_ours(run):
    for name in ("Generous", "Plain"):
        tournament = Tournament(15)
        with serving(tournament) as venue:
            assert run(f"mine:{name}", venue)[0] == 0
        assert tournament.gifts
        for hand, gift in tournament.gifts:
            ours = choose_gift(CONTEST, CONTEST.titles[2 - len(gift)], hand)
            assert gift == (ours if name == "Plain" else tuple(hand[-len(gift) :]))


@pytest.mark.parametrize(
    "name, words",
    [
        ("Raiser", "raised ZeroDivisionError"),
        ("Quitter", "SystemExit"),
        ("Vanisher", "exited with status 7"),
        ("Cheat", "illegal move"),
        ("Silent", "illegal move"),
        ("Miser", "illegal gift"),
        ("Forger", "illegal gift"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_in_the_last_line(run, name, words):
    with serving(Tournament(15)) as venue:
        status, _, (*own_frames, complaint) = run(f"mine:{name}", venue)
    assert "deckhand" not in "".join(own_frames)
    assert status == 1 and f"mine:{name}" in complaint and words in complaint


def test_an_absent_server_gets_one_line_and_a_missing_bot_calls_none(run):
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        venue = Venue(*shut.getsockname())
        refused = f"deckhand bot: Nothing answers at {venue}: Connection refused"
        assert run("easy", venue) == (1, [], [refused])
        assert "could not be loaded" in run("mine:Nobody", venue)[2][0]


@pytest.mark.parametrize(
    "said, words",
    [
        ([], "may have five players"),
        ([0x48545450], "does not speak UECda 20070: it sent 1213486160 for a player's number"),
        ([0], "hung up"),
        ([0, deal("3h")[:50]], "hung up"),
        ([0, [7] * 120], "the seats are"),
        ([0, [7, *deal("3h")[1:]]], "row 0, column 0 holds 7"),
        ([0, turn("3h 4h", 0, COUNTS)], "no deal"),
        ([0, deal("3h", places=[1, 1, 1, 1, 1])], "places are"),
        ([0, deal("", give=2)], "empty hand"),
        ([0, deal("3h 4h"), turn("3h 4h", 9, COUNTS)], "nobody's"),
        ([0, deal("3h"), turn("3h", 0, COUNTS)], "do not match"),
        ([0, deal("3h 4h"), turn("3h 4h", 0, COUNTS), 5], "5 for a verdict"),
        ([0, deal("3h 4h"), turn("3h 4h", 1, COUNTS), grid(counts=COUNTS), 3], "a turn's end"),
        ([0, deal("3h 4h"), turn("3h 4h", 1, COUNTS), grid(counts=[2, 4, 5, 5, 5])], "no set"),
        ([0, deal("3h 4h"), turn("3h 4h", 1, COUNTS, back=True)], "not set to the contest's"),
    ],
)
def test_a_dead_or_garbled_server_gets_one_line(run, said, words):
    with serving(reciting(*said)) as venue:
        status, results, (complaint,) = run("easy", venue)
    assert (status, results) == (1, []) and words in complaint and str(venue) in complaint


@pytest.mark.parametrize(
    "said, limit", [([], "ANSWER_WITHIN"), ([0, deal("3h")], "LONGEST_SILENCE")]
)
def test_a_silent_server_gets_one_line(run, monkeypatch, said, limit):
    monkeypatch.setattr(line, limit, 0.2)
    with serving(reciting(*said, then_hang_up=False)) as venue:
        status, _, (complaint,) = run("easy", venue)
    assert status == 1 and "said nothing for 0.2 seconds" in complaint


def test_a_spoiled_message_never_brings_a_traceback():
    class Tap:
        def __init__(self, client):
            self.hear, self._say = client.hear, client.say

        def say(self, message):
            said.append(message)
            self._say(message)

    said, random = [], Random(3)
    with serving(lambda client: Tournament(2)(Tap(client))) as venue:
        entered(venue, "greedy")
    for _ in range(100):
        spoiled = [[each] if isinstance(each, int) else each[:] for each in said]
        message = random.choice([each for each in spoiled if len(each) > 1])
        message[random.randrange(105)] = random.choice([0, 1, 2, 3, 2**32 - 1])
        with serving(reciting(*spoiled)) as venue:
            try:
                entered(venue, "greedy")
            except ContestError as error:
                assert "\n" not in str(error)


STALEMATE = [0, deal("3h 4h")]
STALEMATE += [turn("3h 4h", 2, [2, 5, 1, 5, 5], leads=True), grid("8h", counts=[2, 5, 0, 5, 5]), 0]
STALEMATE += [turn("3h 4h", 3, [2, 5, 0, 5, 5], leads=True), grid(counts=[2, 5, 0, 5, 5])]


def test_a_stalemate_is_settled_by_the_next_deal_and_counts_though_the_server_then_dies(run):
    with serving(reciting(*STALEMATE, 1, deal("3h", places=[4, 2, 0, 1, 3]))) as venue:
        status, (game, summary), _ = run("easy", venue)
    assert (status, game["standings"], summary["points"]) == (1, [2, 3, 1, 4, 0], 1)


@pytest.mark.parametrize("ending", [[2], [1, deal("3h")]])
def test_a_stalemate_that_is_never_settled_is_worth_the_mean_of_the_places_left(run, ending):
    with serving(reciting(*STALEMATE, *ending)) as venue:
        _, (game, _), _ = run("easy", venue)
    assert (game["standings"], game["points"]) == ([2], 2.5)


def test_a_refused_play_and_a_refused_gift_are_counted(run):
    counts = [3, 5, 5, 5, 5]
    asked = [deal("3h 4d 9s", give=1, places=[1, 0, 2, 3, 4]), turn("3h 4d 9s", 0, counts, True)]
    with serving(reciting(0, *asked, 8, grid(counts=counts), 2)) as venue:
        assert run("easy", venue)[1][-1]["refusals"] == 2


@pytest.mark.parametrize("text", ["", ":5", "a:b", "a:0", "a:70000", "http://a:5", "a..b", "[:5"])
def test_a_bad_address_is_explained(text):
    with pytest.raises(ValueError, match="give HOST:PORT"):
        Venue.parse(text)


def test_an_address_may_leave_out_the_usual_port():
    assert Venue.parse("localhost") == ("localhost", 42485)
    assert str(Venue.parse("[::1]:5")) == "[::1]:5"


@pytest.mark.skipif(
    not os.environ.get("UECDA_SERVER"),
    reason="set UECDA_SERVER to the HOST:PORT of a contest's server that is waiting for five",
)
def test_a_real_server_refuses_nothing_of_five_random_bots(random_views):
    venue = Venue.parse(os.environ["UECDA_SERVER"])
    with ThreadPoolExecutor(5) as pool:
        results, sheets = zip(*pool.map(entered, [venue] * 5), strict=True)
    assert [sheet.refusals for sheet in sheets] == [0] * 5
    for game in zip(*results, strict=True):
        assert len({each.standings for each in game}) == 1
        assert sorted(each.points for each in game) == [1, 2, 3, 4, 5]
