"""The `deckhand` command: reads the options, then hands over to the game or a subcommand."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from deckhand.commands.options import Parser, add_patience, folder
from deckhand.commands.terminal import accept_any_text
from deckhand.manifest import VERSION
from deckhand.scenes.games import GAMES, PASTIMES

SUBCOMMANDS = ("stick", "skin", "host", "bot", "arena")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="deckhand",
        description="President and One-two, on a pixel-art handheld.",
        epilog="Also: `deckhand host`, `deckhand bot`, `deckhand arena`, "
        "`deckhand stick check|export|import|undo` and `deckhand skin new|check`.",
        allow_abbrev=False,
        # Asking the terminal for its width would import three archive libraries at each start.
        formatter_class=partial(argparse.HelpFormatter, width=90),
    )
    add = parser.add_argument
    start = parser.add_mutually_exclusive_group().add_argument
    start(
        "--game", choices=(*GAMES, *PASTIMES), help="skip the title: resume that game, or start one"
    )
    start("--deal", metavar="CODE", help="play that deal, with no question first")
    start("--rules", metavar="RULES", help="play a match under a preset or a rules code")
    start("--join", metavar="ADDRESS", help="sit down at a friend's table")
    start("--review", type=Path, metavar="FILE", help="open a replay that the arena kept")
    add("--bot", metavar="BOT", help="seat module:Class, or a level; nothing is saved")
    add_patience(parser)
    add("--stick", type=folder, metavar="DIR", help="the folder that is the memory stick")
    add("--seed", type=int, metavar="N", help="fix all randomness")
    add("--demo", action="store_true", help="the computer plays your seat; nothing is saved")
    add("--headless", action="store_true", help="no window and no waiting")
    add("--version", action="version", version=f"deckhand {VERSION}")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--script", type=Path, metavar="FILE", help="take the pad from a script, then exit")
    add("--replay", type=Path, metavar="FILE", help="play a crash report again; nothing is saved")
    options = parser.parse_args(arguments)
    if options.headless and not (options.script or options.replay or options.demo):
        parser.error("--headless needs --script or --demo, or nobody would be playing")
    if options.bot is not None:
        if options.join is not None:
            parser.error("to seat a bot at a friend's table: deckhand bot BOT --join ADDRESS")
        if options.game == "onetwo":
            parser.error("--bot plays President, not One-two")
    if options.replay and (options.bot is not None or options.review):
        parser.error("--replay takes all that it needs from the report")
    if options.review and options.demo:
        parser.error("--review shows a finished game, so it cannot go with --demo")
    return options


def main(argv: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if argv is None else argv)
    accept_any_text()
    # `--stick DIR` may stand before a subcommand as well as after it.
    lead = 2 if arguments[:1] == ["--stick"] else "".join(arguments[:1]).startswith("--stick=")
    if (name := "".join(arguments[lead : lead + 1])) in SUBCOMMANDS:
        command = import_module(f"deckhand.commands.{name}")
        sys.exit(command.main(arguments[lead + 1 :] + arguments[:lead]))

    if sys.platform == "emscripten":
        from deckhand.commands.play import play_in_browser

        play_in_browser(parse)
    else:
        options = parse(arguments)
        from deckhand.commands.play import play_on_desktop

        play_on_desktop(options)
