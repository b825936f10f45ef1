"""`deckhand arena`: seeded games of President between bots, and a table of how they did."""

import argparse
import os
import shlex
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from importlib.util import find_spec
from pathlib import Path

from deckhand.arena import tables
from deckhand.arena.bout import RANDOM, Bout
from deckhand.arena.contest import FIRST_SEED, Fixture, Showing, contest
from deckhand.arena.losses import keep_losses
from deckhand.commands.options import Parser, add_patience, explained, folder, positive
from deckhand.commands.terminal import complain
from deckhand.president.bots.loader import BUILT_IN, BotError, check_bot_name
from deckhand.president.rules import Rules
from deckhand.words import counted

GAMES = 1000
KEPT = 5
MOST_KEPT, MOST_JOBS, MOST_GAMES = 1000, 60, 10**7
INTERRUPTED = 130
BOT_HELP = "a level, a cast id, greedy, or module:Class from this folder: see docs/your-bot.md"


def main(argv: list[str]) -> int:
    parser = make_parser("deckhand arena", Path("arena"))
    parser.add_argument("bots", nargs="+", metavar="BOT", help=BOT_HELP)
    options = parser.parse_intermixed_args(argv)
    return reporting(lambda: play(fixtures_for(options), options))


def make_parser(prog: str, out: Path) -> Parser:
    """All but the bots, of which `make arena` needs none."""
    about = "Play each BOT against a table of another, on the same seeds."
    parser = Parser(prog=prog, description=about)
    add = parser.add_argument
    add("--against", metavar="BOT", help="in the other seats (default: greedy)")
    add(
        "--rules",
        type=explained(_rules),
        help=f'a preset, a code, such as "party 5 circle", or {RANDOM} for new rules each game',
    )
    add("--titles", action="store_true", help="deal titles too, and make the exchange")
    add("--baseline", metavar="BOT", help="play this one too, and compare each BOT with it")
    add("--games", type=_up_to(MOST_GAMES), help=f"a bout (default for a BOT: {GAMES})")
    add("--seed", type=int, default=FIRST_SEED, help="of each bout's first game")
    add("--jobs", type=_up_to(MOST_JOBS), help="processes (default: one for each core)")
    add(
        "--keep",
        type=_up_to(MOST_KEPT, or_none=True),
        metavar="N",
        help=f"replays of each BOT's worst losses (default: {KEPT} of your own, none of a level)",
    )
    add("--out", type=folder, default=out, metavar="DIR", help="for the replays and the chart")
    add("--chart", type=Path, metavar="PNG", help="where the chart goes; it needs matplotlib")
    add_patience(parser)
    return parser


def fixtures_for(options: argparse.Namespace) -> list[Fixture]:
    rivals = options.against or "greedy"
    bots = list(dict.fromkeys([*options.bots, *filter(None, [options.baseline])]))
    for name in (*bots, rivals):
        check_bot_name(name)  # a mistyped name shows now, not after the other bouts
    rules = None if options.rules == RANDOM else options.rules or Rules.classic()
    bouts = (Bout(bot, rivals, rules, options.titles, options.patience) for bot in bots)
    return [Fixture(bout, options.games or GAMES) for bout in bouts]


def play(fixtures: Sequence[Fixture], options: argparse.Namespace) -> None:
    showings: list[Showing] = []
    for fixture in fixtures:
        showing = contest(fixture, options.seed, options.jobs, _to_keep(fixture.bout.bot, options))
        if not showings:
            print(tables.RESULTS_HEADING)
        showings.append(showing)
        print(tables.result_row(showing), flush=True)
    _compare(showings, options.baseline)
    for showing in showings:
        if _to_keep(showing.fixture.bout.bot, options):
            _offer_replays(showing, options.out)
    _chart(showings, options)


def reporting(run: Callable[[], None]) -> int:
    """The exit status, with whatever went wrong put into words."""
    try:
        run()
    except BotError as error:
        complain(f"deckhand arena: {error}", error.trace)
    except BrokenPipeError:  # whoever read the results has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, BrokenExecutor) as error:
        complain(f"deckhand arena: {error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    else:
        return 0
    return 1


def _to_keep(bot: str, options: argparse.Namespace) -> int:
    if bot == options.baseline and bot not in options.bots:
        return 0
    return KEPT * (bot not in BUILT_IN) if options.keep is None else int(options.keep)


def _compare(showings: Sequence[Showing], baseline: str | None) -> None:
    others = [each for each in showings if each.fixture.bout.bot != baseline]
    if baseline and others:
        base = next(each for each in showings if each.fixture.bout.bot == baseline)
        print(f"\nSeed by seed, with 95% intervals:\n\n{tables.LEADS_HEADING}")
        print("\n".join(tables.lead_row(each, base) for each in others))


def _offer_replays(showing: Showing, out: Path) -> None:
    if paths := keep_losses(showing, out):
        print(f"\nThe worst of {showing.fixture.bout.bot}'s losses:")
    for path, loss in zip(paths[:KEPT], showing.losses, strict=False):
        place, players, cards_left, *_ = loss.result
        left = f", with {counted(cards_left, 'card')} left" * bool(cards_left)
        print(f"  deckhand --review {shlex.quote(str(path))}  # {place + 1} of {players}{left}")
    if len(paths) > KEPT:
        print(f"  and {len(paths) - KEPT} more in that folder")


def _chart(showings: Sequence[Showing], options: argparse.Namespace) -> None:
    if find_spec("matplotlib"):
        from deckhand.arena.chart import draw_chart  # slow to import, and no worker needs it

        path = options.chart or options.out / "arena.png"
        draw_chart(showings, path)
        print(f"\nChart: {path}")
    elif options.chart:
        complain("deckhand arena: there is no chart without `pip install matplotlib`")


def _rules(text: str) -> Rules | str:
    return RANDOM if text.lower() == RANDOM else Rules.from_key(text)


def _up_to(most: int, or_none: bool = False) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = 0 if or_none and text == "0" else positive(text)
        if number > most:
            raise argparse.ArgumentTypeError(f"give at most {most}")
        return number

    return read
