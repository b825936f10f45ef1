"""Plays seeded tournaments between bots. With no BOT it plays those of both games' manuals."""

import argparse
import sys
from pathlib import Path

from deckhand.manifest import ROOT
from deckhand.president import Rules
from deckhand.president.bots.loader import BotError, load_bot
from tools.arena import endless, lag, onetwo
from tools.arena.games import Bout
from tools.arena.president import FIRST_SEED, HEADING, Fixture, contest, standard_fixtures

PUBLISHED_CHART = ROOT / "docs" / "arena.png"
OWN_CHART = ROOT / "dist" / "arena.png"
OWN_GAMES = 1000


def main(argv: list[str]) -> int:
    if argv[:1] == ["onetwo"]:
        return _play_onetwo(argv[1:])
    options = _parse(argv)
    try:
        _play_president(options)
    except (BotError, OSError) as error:
        print(f"arena: {error}", file=sys.stderr)
        return 1
    if options.bots:
        return 0
    print()
    return _play_onetwo(["--jobs", str(options.jobs)] if options.jobs else [])


def _play_onetwo(argv: list[str]) -> int:
    """Each part runs, whether or not one before it has failed."""
    failed = onetwo.main(argv)
    print()
    failed |= endless.main()
    print()
    failed |= lag.main(argv)
    return failed


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument(
        "bots",
        nargs="*",
        metavar="BOT",
        help="a level, greedy or module:Class; or president or onetwo, for that game's tournaments",
    )
    parser.add_argument("--against", metavar="BOT", help="in the other seats (default: greedy)")
    parser.add_argument(
        "--rules", type=_rules, help='a preset, a code, or such as "party 5 circle"'
    )
    parser.add_argument("--games", type=_positive, help=f"a bout (default for a BOT: {OWN_GAMES})")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of each bout's first game")
    parser.add_argument("--jobs", type=_positive, help="processes (default: one for each core)")
    parser.add_argument("--chart", type=Path, metavar="PNG", help="where the chart goes")
    options = parser.parse_args(argv)
    options.standard = options.bots in ([], ["president"])
    if options.standard and (options.against or options.rules):
        parser.error("--against and --rules need a BOT")
    return options


def _rules(text: str) -> Rules:
    try:
        return Rules.from_key(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _fixtures(options: argparse.Namespace) -> list[Fixture]:
    if options.standard:
        return [each._replace(games=options.games or each.games) for each in standard_fixtures()]
    rivals, rules = options.against or "greedy", options.rules or Rules.classic()
    for name in (*options.bots, rivals):
        load_bot(name, 0)  # a mistyped name shows now, not after the other bouts
    return [Fixture(Bout(bot, rivals, rules), options.games or OWN_GAMES) for bot in options.bots]


def _play_president(options: argparse.Namespace) -> None:
    fixtures, standings = _fixtures(options), []
    print(HEADING)
    for fixture in fixtures:
        standings.append(contest(fixture, options.seed, options.jobs))
        print(standings[-1], flush=True)

    from tools.arena.chart import draw_chart  # slow to import, and no worker needs it

    published = options.standard and not options.games and options.seed == FIRST_SEED
    path = options.chart or (PUBLISHED_CHART if published else OWN_CHART)
    draw_chart(standings, path)
    print(f"\nChart: {path}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
