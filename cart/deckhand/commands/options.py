"""What the command and its subcommands share in reading their options."""

import argparse
from pathlib import Path
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def folder(text: str) -> Path:
    if not text:  # an unset shell variable, which would otherwise mean "here"
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)
