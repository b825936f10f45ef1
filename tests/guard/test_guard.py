"""Somebody's own bot, in its process."""

import subprocess
import sys
from contextlib import closing

import pytest

from deckhand.guard.guarded_bot import GuardedBot
from deckhand.guard.process import BotProcess
from deckhand.link.children import child_options
from deckhand.president import Game, Rules
from deckhand.president.bots.loader import BotError
from deckhand.president.titles import Title
from deckhand.slices import at_once
from tests.own_bots import write_bots

GAME = Game.deal(Rules.preset("president"), seed=1)
VIEW = GAME.view(GAME.turn)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_bots(tmp_path))


@pytest.mark.parametrize(
    ("name", "cause", "traced"),
    [
        ("mine:Raiser", "raised ZeroDivisionError('division by zero') in mine.py, line", "1 / 0"),
        ("mine:Quitter", "raised SystemExit(3) in mine.py", "sys.exit(3)"),
        ("mine:Vanisher", "exited with status 7", ""),
        ("mine:Aborter", "crashed (Abort", "os.abort()"),
        ("mine:Asker", "raised EOFError", "input()"),
        ("mine:Spinner", "hung for 0.3 s in mine.py", "while True"),
        ("mine:Cruncher", "hung for 0.3 s in mine.py", "10**15"),
        ("mine:Sleeper", "hung for 0.3 s in mine.py", "time.sleep(1000)"),
        ("mine:Unborn", "hung for 0.9 s while loading, in mine.py", "in __init__"),
        ("stuck:Bot", "hung for 0.9 s while loading, in stuck.py, line 1", "while True"),
        ("mine:Stillborn", "could not be loaded: KeyError('weights') in mine.py", "in __init__"),
        ("typo:Bot", "could not be loaded: SyntaxError", 'typo.py", line 1'),
        ("mine:Nobody", "there is no class Nobody in", ""),
        ("mine:Mute", "has no method choose(view)", ""),
        ("mine:Cheat", "made the illegal move '3 4 5 6 7 8 9 9': ", ""),
        ("mine:Silent", "made the illegal move None: That is not a move", ""),
    ],
)
def test_a_fault_is_named_with_its_cause_and_the_bots_own_frames(name, cause, traced):
    process = BotProcess(name, 0.3 if "hung" in cause else 30)
    with closing(process), pytest.raises(BotError) as caught:
        GuardedBot(process, 0).choose(VIEW)
    assert str(caught.value).startswith(name) and cause in str(caught.value)
    assert traced in caught.value.trace
    assert "guard" not in caught.value.trace and "importlib" not in caught.value.trace


@pytest.mark.parametrize(("name", "cause"), [("Miser", "Choose 2 cards"), ("Forger", "not hold")])
def test_a_gift_is_checked(name, cause):
    with closing(BotProcess(f"mine:{name}")) as process, pytest.raises(BotError, match=cause):
        GuardedBot(process, 0).give(VIEW.hand, Title.PRESIDENT, 2)


def test_what_it_prints_goes_to_standard_error_under_its_name(capfd):
    with closing(BotProcess("mine:Chatty")) as process:
        bot = GuardedBot(process, 0)
        assert bot.choose(VIEW) == VIEW.moves[0] and bot.last_reply.printed
    assert capfd.readouterr() == ("", "[mine:Chatty] thinking\n[not a reply]\n")


def test_an_answer_that_is_no_longer_wanted_is_not_taken_for_the_next():
    other = Game.deal(Rules.classic(), seed=2)
    view = other.view(other.turn)
    with closing(BotProcess("mine:Slow", blocks=False)) as process:
        bot = GuardedBot(process, 0)
        next(bot.think(VIEW))
        assert at_once(bot.think(view)).cards == view.moves[0].cards != VIEW.moves[0].cards


def test_a_spinning_bot_does_not_outlive_a_killed_game():
    program = (
        "import os; from deckhand.guard.process import *\n"
        "process = BotProcess('stuck:Bot', 0.2, blocks=False)\n"
        "next(process.ask(BotCall(0, 0, 0)))\n"
        "os._exit(0)"
    )
    # Standard error is the bot's too, so this returns only when both have let go of it.
    command, environment = [sys.executable, "-c", program], child_options()["env"]
    subprocess.run(command, env=environment, capture_output=True, check=True, timeout=60)
