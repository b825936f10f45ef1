"""`deckhand bot`, at real tables."""

import json
import socket
from contextlib import ExitStack

import pytest

from deckhand.cli import main
from deckhand.link.address import Address
from deckhand.link.protocol import Start
from tests.link.sockets.rig import (
    PATIENCE,
    Caller,
    Server,
    altered,
    four_programs,
    pageless,
    run,
    start_bot,
    until,
)

OWN_BOTS = """
class Chatty:
    def choose(self, view):
        print("thinking")
        return str(view.legal_moves()[0])

    def give(self, hand, title, count):
        return hand[-count:] if title.pays_tribute else hand[:count]

class Raiser:
    def choose(self, view):
        raise KeyError("two\\nlines")

class Cheat:
    def choose(self, view):
        return "3 4 5 6 7 8 9"

class Babbler:
    def choose(self, view):
        return 7

class Spinner:
    def choose(self, view):
        while True: pass

class Miser(Chatty):
    def give(self, hand, title, count):
        return hand[: count + 1]
"""
HASTY = (
    "from deckhand.link import bot_visit\nbot_visit.LONGEST_ABSENCE = bot_visit.LEAVE_WITHIN = 0.3"
)


@pytest.fixture
def here(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS, encoding="utf-8")
    return tmp_path


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    no_pauses = pageless("from deckhand.link.server.table import Table\nTable.pace = 0")
    with Server(tmp_path_factory.mktemp("bots"), "--table=classic", command=no_pauses) as server:
        yield server


def seat(stack, *arguments, **options):
    bot = stack.enter_context(start_bot(*arguments, **options))
    stack.callback(bot.kill)
    return bot


def test_four_play_their_games_across_a_restart_and_each_reports_each_game_once(here, stack):
    server = stack.enter_context(Server(here, "--table=party circle social"))
    names = ("easy", "easy", "normal", "mine:Chatty")
    bots = [seat(stack, name, "--join", server.table, "--games=4", cwd=here) for name in names]
    first = bots[0].stdout.readline()
    server.kill()
    server.start(server.port)
    assert [bot.wait(PATIENCE) for bot in bots] == [0] * 4
    printed = [first + bots[0].stdout.read(), *(bot.stdout.read() for bot in bots[1:])]
    games = list(zip(*(map(json.loads, text.splitlines()) for text in printed), strict=True))
    assert len(games) == 4
    for number, lines in enumerate(games, 1):
        assert [list(line) for line in lines] == [["game", "seat", "standings"]] * 4
        assert {(line["game"], *line["standings"]) for line in lines} == {
            (number, *lines[0]["standings"])
        }
        assert (
            sorted(line["seat"] for line in lines) == sorted(lines[0]["standings"]) == [0, 1, 2, 3]
        )
    assert [bot.stderr.read() for bot in bots[:3]] == [""] * 3
    assert set(bots[3].stderr) == {"[mine:Chatty] thinking\n"}
    assert [guest.name for guest in Caller(server.table, "Ann").visit.lobby.guests] == ["Ann"]


def test_it_finds_a_free_name_and_leaves_when_it_is_stopped(server, stack):
    ann = Caller(Address(server.url), "Ten letter")
    bot = seat(stack, "easy", "--join", ann.address, "--name=TEN LETTER")
    until(lambda: len(ann.visit.lobby.guests) == 2, ann)
    assert (ann.visit.lobby.guests[1].name, ann.visit.lobby.guests[1].program) == (
        "TEN LETT 2",
        True,
    )
    bot.terminate()
    assert bot.communicate(timeout=PATIENCE) == ("", "")
    assert bot.returncode == 130
    until(lambda: len(ann.visit.lobby.guests) == 1, ann)


@pytest.mark.parametrize(
    "name, words",
    [
        ("Raiser", r"raised KeyError('two\nlines') in mine.py, line"),
        ("Cheat", "illegal move '3 4 5 6 7 8 9'"),
        ("Babbler", "illegal move 7"),
        ("Miser", "illegal gift"),
        ("Spinner", "hung for 1 s in mine.py, line"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_leaves(server, here, stack, name, words):
    ann = Caller(Address(server.url), "Ann")
    bot = seat(stack, f"mine:{name}", "--join", ann.address, "--patience=1", cwd=here)
    until(lambda: len(ann.visit.lobby.guests) == 2, ann)
    ann.client.wish(Start())
    until(lambda: bot.poll() is not None and len(ann.visit.lobby.guests) == 1, ann)
    ann.client.close()
    *trace, line = bot.stderr
    assert bot.returncode == 1 and words in line
    assert ("in choose" in "".join(trace)) == (name in ("Raiser", "Spinner"))


def complaint(*arguments, **options):
    done = run("bot", *arguments, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_wrong_code_a_full_table_and_another_version_each_get_one_line(server):
    assert "No table here" in complaint("easy", "--join", f"{server.url}AAAA")
    four_programs(server.table)
    assert "seats at this table are taken" in complaint("easy", "--join", server.table)
    newer = altered("from deckhand.link import protocol\nprotocol.PROTOCOL += 1")
    assert "older Deckhand" in complaint("easy", "--join", server.table, command=newer)


def test_a_host_that_never_answers_gets_one_line():
    hasty = altered(
        "from deckhand.link.client import Client\nClient.__init__.__defaults__ = (0.3,)"
    )
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{shut.getsockname()[1]}/BCDF"
        assert "Nothing answers" in complaint("easy", "--join", address, command=hasty)


def test_it_gives_up_on_a_server_that_does_not_come_back(tmp_path, stack):
    with Server(tmp_path) as server:
        ann = Caller(server.table, "Ann")
        bot = seat(stack, "easy", "--join", server.table, command=altered(HASTY))
        until(lambda: len(ann.visit.lobby.guests) == 2, ann)
    assert bot.wait(PATIENCE) == 1
    assert "has not answered" in bot.stderr.read()


def test_a_bot_that_cannot_be_loaded_gets_one_line(here):
    assert "could not be loaded" in complaint("mine:Nobody", "--join=127.0.0.1:1/BCDF", cwd=here)


@pytest.mark.parametrize(
    "options, words",
    [
        ([], "--join"),
        (["--join=127.0.0.1:1"], "four-letter code"),
        (["--join=ftp://"], "An address looks like"),
        (["--join=127.0.0.1:1/BCDF", "--games=0"], "from 1"),
        (["--join=127.0.0.1:1/BCDF", "--name=Far too long a name"], "at most 10"),
    ],
)
def test_a_bad_option_gets_one_line(options, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bot", "easy", *options])
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
