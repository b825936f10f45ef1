"""What the command and its subcommands share in reading their options."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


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
