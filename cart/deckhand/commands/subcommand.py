"""What `deckhand stick` and `deckhand skin` share: the --stick option, and how they fail."""

import argparse
from collections.abc import Callable

from deckhand.commands.options import Parser, folder
from deckhand.commands.terminal import complain
from deckhand.console.stick.folder import FolderStore, default_folder
from deckhand.console.stick.store import StickError


def stick_option() -> Parser:
    """A parent for a subcommand's parser and for each of its actions."""
    parser = Parser(add_help=False)
    parser.add_argument(
        "--stick",
        type=folder,
        metavar="DIR",
        default=argparse.SUPPRESS,  # or the action's default would undo one given before it
        help="the folder that is the memory stick (default: the user's data folder)",
    )
    return parser


def run(
    parser: Parser, argv: list[str], act: Callable[[FolderStore, argparse.Namespace], int]
) -> int:
    """Returns the exit status. The parser names what to do in `action`."""
    options = parser.parse_args(argv)
    try:
        return act(FolderStore(getattr(options, "stick", None) or default_folder()), options)
    except (StickError, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename}: {error.strerror}"
        complain(f"{parser.prog} {options.action}: {cause}")
        return 1
