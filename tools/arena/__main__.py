"""`deckhand arena`, which with no BOT plays the tournaments of both games' manuals."""

import argparse
import sys

from deckhand.arena.contest import FIRST_SEED, Fixture
from deckhand.commands import arena
from deckhand.manifest import ROOT
from tools.arena import endless, lag, onetwo
from tools.arena.president import standard_fixtures

PUBLISHED_CHART = ROOT / "docs" / "arena.png"


def main(argv: list[str]) -> int:
    if argv[:1] == ["onetwo"]:
        return _play_onetwo(argv[1:])
    options = _parse(argv)
    status = arena.reporting(lambda: arena.play(_fixtures(options), options))
    if status or options.bots:
        return status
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
    parser = arena.make_parser("python -m tools.arena", ROOT / "dist")
    parser.add_argument(
        "bots",
        nargs="*",
        metavar="BOT",
        help="a level, greedy or module:Class; or president or onetwo, for that game's tournaments",
    )
    options = parser.parse_intermixed_args(argv)
    options.standard = options.bots in ([], ["president"])
    if options.standard:
        if options.against or options.rules or options.titles or options.baseline or options.keep:
            parser.error("--against, --rules, --titles, --baseline and --keep need a BOT")
        if not options.games and options.seed == FIRST_SEED:
            options.chart = options.chart or PUBLISHED_CHART
    return options


def _fixtures(options: argparse.Namespace) -> list[Fixture]:
    if options.standard:
        return [each._replace(games=options.games or each.games) for each in standard_fixtures()]
    return arena.fixtures_for(options)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
