"""What the command and its subcommands share in reading their options."""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TypeVar

from deckhand.commands.terminal import complain
from deckhand.guard.calls import PATIENCE

T = TypeVar("T")
LEAST_PATIENCE, MOST_PATIENCE = 0.01, 86400


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message} (see --help)")
        self.exit(2)


def folder(text: str) -> Path:
    if not text:  # an unset shell variable, which would otherwise mean "here"
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)


def explained(read: Callable[[str], T]) -> Callable[[str], T]:
    """argparse would put its own words in place of a ValueError's."""

    def explain(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return explain


def positive(text: str) -> int:
    with suppress(ValueError):  # more digits than Python reads
        if text.isdecimal() and 0 < int(text) <= sys.maxsize:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")


def add_patience(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--patience",
        type=_seconds,
        default=PATIENCE,
        metavar="SECONDS",
        help=f"how long your own bot may think (default: {PATIENCE:g})",
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if LEAST_PATIENCE <= float(text) <= MOST_PATIENCE:
            return float(text)
    raise argparse.ArgumentTypeError(f"give seconds, from {LEAST_PATIENCE} to {MOST_PATIENCE}")
