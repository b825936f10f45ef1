"""Pyxel notes the command and its folder, to restart on Alt+R, and fails unless all is UTF-8."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def launch_as_text() -> Iterator[None]:
    """Where a name holds other bytes, shows Pyxel a command in ASCII that runs the real one."""
    python, command = sys.executable, sys.orig_argv
    folder = os.getcwd()  # noqa: PTH109 (as Pyxel asks)
    if not all(map(_is_text, (python, folder, *command))):
        again = [python, *command[1:]]
        restart = f"import os; os.chdir({folder!a}); os.execv({python!a}, {again!a})"
        sys.executable = python if _is_text(python) else "python3"
        sys.orig_argv = [sys.executable, "-c", restart]
        os.chdir(os.sep)  # Pyxel is about to leave the folder anyway
    try:
        yield
    finally:
        sys.executable, sys.orig_argv = python, command


def _is_text(name: str) -> bool:
    return not any("\ud800" <= each <= "\udfff" for each in name)
