"""The bot's end: `python -m deckhand.guard.child BOT PATIENCE` answers calls until its input ends.

`faulthandler` keeps the time, since it can end a process that is stuck even in C, and needs no
parent to do so. Its dump goes down the same pipe as the replies.
"""

import faulthandler
import io
import json
import os
import pickle
import reprlib
import sys
import time
from contextlib import suppress
from typing import TextIO

from deckhand.guard import traces
from deckhand.guard.calls import LOADING_FACTOR, BotCall, BotReply
from deckhand.president.bots.loader import BotError, Chooser, load_bot
from deckhand.president.moves import MalformedMove, Move

LONGEST_CAUSE = 160  # characters, to fit a dialog


class LabelledOutput(io.TextIOWrapper):
    """Standard error, with the bot's name before each line."""

    def __init__(self, label: str) -> None:
        raw = io.FileIO(sys.stderr.fileno(), "w", closefd=False)
        super().__init__(io.BufferedWriter(raw), "utf-8", "backslashreplace", line_buffering=True)
        self.used = False
        self._label = label
        self._mid_line = False

    def write(self, text: str) -> int:
        for line in text.splitlines(keepends=True):
            super().write(line if self._mid_line else self._label + line)
            self.used, self._mid_line = True, not line.endswith("\n")
        return len(text)

    def end_line(self) -> None:
        if self._mid_line:
            self.write("\n")


class BotKeeper:
    def __init__(self, name: str, patience: float, replies: TextIO) -> None:
        self._name = name
        self._patience = patience
        self._replies = replies
        self._bots: dict[int, tuple[int, Chooser]] = {}  # by seat, with its game
        sys.stdout = self._output = LabelledOutput(f"[{name}] ")

    def answer(self, call: BotCall) -> None:
        reply = self._reply_to(call)
        faulthandler.cancel_dump_traceback_later()
        with suppress(ValueError, OSError):  # the bot may have closed it
            self._output.end_line()
        reply = reply._replace(printed=self._output.used)
        print(json.dumps(reply), file=self._replies, flush=True)

    def allow(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, file=self._replies, exit=True)

    def _reply_to(self, call: BotCall) -> BotReply:
        try:
            method = getattr(self._bot_for(call), call.method, None)
            if not method:
                return BotReply()
            self.allow(self._patience)
            started = time.process_time()
            chosen = method(*call.arguments)
            return _read(chosen, call.method)._replace(seconds=time.process_time() - started)
        except BotError as error:
            place, trace = traces.of_error(error.__cause__) if error.__cause__ else ("", "")
            return BotReply(fault=_clipped(error.cause) + place, trace=trace)
        except BaseException as error:
            place, trace = traces.of_error(error)
            return BotReply(fault=_clipped(f"raised {error!r}") + place, trace=trace)

    def _bot_for(self, call: BotCall) -> Chooser:
        if call.seat not in self._bots or self._bots[call.seat][0] != call.game:
            self.allow(self._patience * LOADING_FACTOR)
            self._bots[call.seat] = call.game, load_bot(self._name, call.seed)
        return self._bots[call.seat][1]


def _read(chosen: Move | str | None, method: str) -> BotReply:
    if chosen is None and method == "give":
        return BotReply()
    try:
        return BotReply(Move.of(chosen).with_suits())  # type: ignore[arg-type]  # it refuses None
    except MalformedMove as error:
        what = "gift" if method == "give" else "move"
        reason = str(error).replace(repr(chosen), "That")
        return BotReply(fault=_clipped(f"made the illegal {what} {reprlib.repr(chosen)}: {reason}"))


def _clipped(cause: str) -> str:
    return cause if len(cause) <= LONGEST_CAUSE else cause[:LONGEST_CAUSE] + "..."


def main(name: str, patience: float) -> None:
    # The pipes move out of the bot's way, so that neither `print` nor `input` can touch them.
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable(replies, all_threads=False)
    keeper = BotKeeper(name, patience, replies)
    with suppress(EOFError, pickle.UnpicklingError, OSError):
        while True:
            keeper.answer(pickle.load(calls))
    keeper.allow(patience)  # for its threads and exit handlers
    os.dup2(os.open(os.devnull, os.O_WRONLY), replies.fileno())
    faulthandler.disable()


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
