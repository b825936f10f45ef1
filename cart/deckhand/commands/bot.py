"""`deckhand bot`: seat a bot at a table or in a contest, and print a line of JSON a game."""

import json
import os
import signal
import sys
import threading
import time
from argparse import Namespace
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from itertools import islice

from deckhand.commands.options import Parser, add_patience, explained
from deckhand.commands.terminal import complain
from deckhand.contest.entry import ContestEntry
from deckhand.contest.line import ContestError, Venue
from deckhand.guard.named_bot import dismiss_bots
from deckhand.link.address import Address
from deckhand.link.background import Background
from deckhand.link.bot_visit import BotVisit, NoSeat
from deckhand.link.libraries import what_to_install
from deckhand.link.threaded_socket import ThreadedSocket
from deckhand.president.bots.loader import BotError, screen_name
from deckhand.words import check_name

INTERRUPTED = 130
LONGEST_PAUSE = 0.1


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    if options.join and (missing := what_to_install("aiohttp")):
        return _fail(missing)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        (_join if options.join else _compete)(options)
    except BotError as error:
        return _fail(str(error), error.trace)
    except (ContestError, NoSeat) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # whoever read the results has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        with suppress(KeyboardInterrupt):  # a second one; the bot's process ends with its pipe
            dismiss_bots()
    return 0


def _join(options: Namespace) -> None:
    import_module("aiohttp")  # now, so that it takes none of the time in which a table must answer
    news = threading.Event()

    def pause() -> None:
        news.wait(LONGEST_PAUSE)
        news.clear()

    dial = partial(ThreadedSocket, background=Background(), on_change=news.set)
    name, now = _chosen_name(options), time.monotonic
    visit = BotVisit(options.bot, name, options.join, dial, now, pause, options.patience)
    try:
        for finished in islice(visit.games(), options.games):
            game, seat, standings = finished.match.games_played, finished.seat, finished.standings
            _report({"game": game, "seat": seat, "standings": standings})
    finally:
        visit.leave()


def _compete(options: Namespace) -> None:
    entry = ContestEntry(options.bot, _chosen_name(options), time.perf_counter, options.patience)
    try:
        with closing(entry.games(options.contest)) as games:
            for result in islice(games, options.games):
                _report(result._asdict() | {"points": result.points})
    finally:
        if entry.sheet.points:  # a contest that is cut short still counts
            _report(entry.sheet.summary())


def _chosen_name(options: Namespace) -> str:
    return options.name or screen_name(options.bot)


def _report(result: dict[str, object]) -> None:
    print(json.dumps(result), flush=True)


def _fail(message: str, trace: str = "") -> int:
    complain(f"deckhand bot: {message}", trace)
    return 1


def _parser() -> Parser:
    parser = Parser(
        prog="deckhand bot",
        description="Seat a bot at a table or in a contest. It prints a line of JSON a game.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("bot", metavar="BOT", help="a level, or module:Class from here: see docs/your-bot.md")
    place = parser.add_mutually_exclusive_group(required=True).add_argument
    place("--join", type=explained(_table), metavar="ADDRESS", help="the table's")
    place("--contest", type=explained(Venue.parse), metavar="HOST:PORT", help="a UECda server's")
    add("--games", type=explained(_games), metavar="N", help="leave after N (default: never)")
    add("--name", type=explained(_name), help="if a table has it in use, a number is added")
    add_patience(parser)
    return parser


def _table(text: str) -> Address:
    address = Address.parse(text)
    if not address.code:
        raise ValueError(f"add the table's four-letter code, as in {address.server}BCDF")
    return address


def _games(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= sys.maxsize):
        raise ValueError("give a number from 1 up")
    return int(text)


def _name(text: str) -> str:
    check_name(text)
    return text
