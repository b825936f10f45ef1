"""A worker process: it answers one view after another, until the server's end of the pipe goes."""

import os
import pickle
import struct
import sys
from contextlib import suppress

from deckhand.president.bots.seat import plan_for

LENGTH = struct.Struct("!I")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _give_way() -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":  # a server that wakes then gets the core at once
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def main() -> None:
    _give_way()
    asked = sys.stdin.buffer
    with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
        while asked.read(LENGTH.size):
            os.write(sys.stdout.fileno(), framed(plan_for(*pickle.load(asked))))


if __name__ == "__main__":
    main()
