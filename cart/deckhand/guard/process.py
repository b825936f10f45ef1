"""The game's end of a bot's process: starts it, puts calls to it, and says why it has stopped."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Protocol

from deckhand.guard import traces
from deckhand.guard.calls import LOADING_FACTOR, PATIENCE, BotCall, BotReply
from deckhand.link.children import child_command, child_options
from deckhand.president.bots.loader import BotError
from deckhand.slices import Steps
from deckhand.words import inert

GRACE = 10.0  # seconds for Python to start, after which we keep the time if the child has not
LONGEST_WAIT = 0.1  # a longer gap between two looks was our own pause, and is not held against it
LAST_WORDS = 0.5  # seconds in which an ended process's output is still awaited
FAREWELL = 1.0
NICENESS = 5


class BotLine(Protocol):
    name: str

    def ask(self, call: BotCall) -> Steps[BotReply]:
        """Raises BotError. An answer that is no longer wanted may be left unfinished."""


class BotProcess:
    """It starts when first asked, and afresh after a fault.

    Unless it `blocks`, no step of `ask` waits, so a frame can take one.
    """

    def __init__(self, name: str, patience: float = PATIENCE, blocks: bool = True) -> None:
        self.name = name
        self._patience = patience
        self._blocks = blocks
        self._folder = Path.cwd()  # now, as Pyxel will change it
        self._environment = child_options()
        self._child: subprocess.Popen[bytes] | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._owed: BotCall | None = None

    def ask(self, call: BotCall) -> Steps[BotReply]:
        if self._owed:
            yield from self._reply(self._owed)
        child = self._child or self._start()
        assert child.stdin
        with suppress(OSError):  # it has ended, and the reply will say how
            child.stdin.write(pickle.dumps(call))
            child.stdin.flush()
        self._owed = call
        return (yield from self._reply(call))

    def close(self) -> None:
        """An idle bot has a moment to run its exit handlers."""
        self._stop(0 if self._owed else FAREWELL)

    def kill(self) -> None:
        self._stop(0)

    def _start(self) -> subprocess.Popen[bytes]:
        command = [*child_command("deckhand.guard.child"), self.name, str(self._patience)]
        try:
            self._child = subprocess.Popen(command, cwd=self._folder, **self._environment)
        except OSError as error:
            raise BotError(self.name, f"could not be started: {error}") from None
        if not self._blocks and sys.platform != "win32":
            with suppress(OSError):  # where cores are few, the frames come first
                os.setpriority(os.PRIO_PROCESS, self._child.pid, os.nice(0) + NICENESS)
        self._lines = SimpleQueue()
        threading.Thread(target=_read, args=(self._child.stdout, self._lines), daemon=True).start()
        return self._child

    def _reply(self, call: BotCall) -> Steps[BotReply]:
        child, dump = self._child, list[str]()
        assert child
        left, looked_at = self._patience * (1 + LOADING_FACTOR) + GRACE, time.monotonic()
        while left > 0:
            try:
                line = self._lines.get(self._blocks, LONGEST_WAIT)
            except Empty:
                now = time.monotonic()
                left, looked_at = left - min(now - looked_at, LONGEST_WAIT), now
                if child.poll() is not None:  # a child of its own may be holding the pipe open
                    left = min(left, LAST_WORDS)
                if not self._blocks:
                    yield
                continue
            if line.startswith(b"["):
                return self._accept(BotReply(*json.loads(line)))
            if line:
                dump.append(line.decode(errors="replace").rstrip())
            elif child.poll() is None:  # its pipe closes a moment before its status is known
                self._lines.put(line)
                left = min(left, LAST_WORDS) - 0.001
                time.sleep(0.001)
                if not self._blocks:
                    yield
            else:
                break
        place, trace = traces.of_dump(dump)
        cause = self._why_silent(dump, child.poll())
        self.kill()
        raise BotError(self.name, inert(cause + place), trace)

    def _accept(self, reply: BotReply) -> BotReply:
        self._owed = None
        if reply.fault:
            self.kill()
            raise BotError(self.name, inert(reply.fault), reply.trace)
        return reply

    def _why_silent(self, dump: list[str], status: int | None) -> str:
        if any(line.startswith("Timeout") for line in dump):
            if any(line.endswith(" in load_bot") for line in dump):
                return f"hung for {self._patience * LOADING_FACTOR:g} s while loading,"
            return f"hung for {self._patience:g} s"
        if status is None:
            return "hung, and had to be stopped"
        if status < 0:
            return f"crashed ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def _stop(self, seconds: float) -> None:
        child, self._child, self._owed = self._child, None, None
        if not child:
            return
        assert child.stdin
        with suppress(OSError):
            child.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            child.wait(seconds)
        if sys.platform != "win32":
            with suppress(OSError):  # it leads a group, with whatever it has started
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        threading.Thread(target=child.wait, daemon=True).start()


def _read(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
