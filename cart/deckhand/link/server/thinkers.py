"""The strong bots think in other processes, so that no table waits for another's master."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from deckhand.link.children import child_command, child_options
from deckhand.link.server import thinker
from deckhand.link.server.log import log
from deckhand.president.bots.seat import Plan, plan_for
from deckhand.president.questions import Question
from deckhand.president.table_view import TableView

SLOW_LEVELS = ("hard", "master")
STAND_IN = "normal"  # quick enough for the server itself, when no worker answers
PATIENCE = 8.0  # seconds, on a machine too busy to leave a worker any time
REST = 5.0  # after a worker has died, before another is started
MOST_WORKERS = 4


class Puzzle:
    """One question, which is answered exactly once."""

    def __init__(self, view: TableView, level: str, seed: int, then: Callable[[Plan], None]):
        self.asked = (view, level, seed)
        self.is_open = True
        self._then = then
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.answer)

    def answer(self, plan: Plan | None = None) -> None:
        if self.is_open:
            self.is_open = False
            self._timer.cancel()
            view, _, seed = self.asked
            self._then(plan or plan_for(view, STAND_IN, seed))


class Thinkers:
    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        self._most = min(MOST_WORKERS, max(1, cores - 1))
        self._loop = asyncio.get_running_loop()
        self._puzzles: deque[Puzzle] = deque()
        self._workers: set[asyncio.Task[None]] = set()
        self._idle: list[asyncio.Event] = []
        self._resting_until = 0.0

    def think(self, view: TableView, level: str, seed: int, then: Callable[[Plan], None]) -> None:
        has_choice = view.question is Question.MOVE and view.game and len(view.game.moves) > 1
        if level not in SLOW_LEVELS or not has_choice:
            then(plan_for(view, level, seed))
            return
        while self._puzzles and not self._puzzles[0].is_open:
            self._puzzles.popleft()
        self._puzzles.append(Puzzle(view, level, seed, then))
        if self._idle:
            self._idle.pop().set()
        elif len(self._workers) < self._most and self._loop.time() >= self._resting_until:
            self._workers.add(worker := asyncio.create_task(self._run_worker()))
            worker.add_done_callback(self._part_with)
        else:
            self._stand_in_if_alone()

    async def close(self) -> None:
        self._most = 0
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)

    def _part_with(self, worker: asyncio.Task[None]) -> None:
        self._workers.discard(worker)
        if not worker.cancelled():
            cause = type(worker.exception()).__name__
            log.warning(f"a bot's process has stopped ({cause}); {STAND_IN} bots stand in for now")
            self._resting_until = self._loop.time() + REST
            self._stand_in_if_alone()

    def _stand_in_if_alone(self) -> None:
        while self._puzzles and not self._workers:
            self._loop.call_soon(self._puzzles.popleft().answer)

    async def _run_worker(self) -> None:
        options: dict[str, Any] = {**child_options(), "stderr": subprocess.DEVNULL}
        if sys.platform == "win32":
            options["creationflags"] |= subprocess.IDLE_PRIORITY_CLASS
        process = await asyncio.create_subprocess_exec(*child_command(thinker.__name__), **options)
        assert process.stdin and process.stdout
        try:
            while True:
                puzzle, plan = await self._next_puzzle(), None
                try:
                    process.stdin.write(thinker.framed(puzzle.asked))
                    (size,) = thinker.LENGTH.unpack(
                        await process.stdout.readexactly(thinker.LENGTH.size)
                    )
                    plan = pickle.loads(await process.stdout.readexactly(size))
                finally:
                    if self._most:  # a server that is stopping leaves the move for its next start
                        self._loop.call_soon(puzzle.answer, plan)
        finally:
            process.stdin.close()
            # To kill one that has died would reap it behind asyncio's back, and asyncio says so.
            if not process.stdout.at_eof():
                with suppress(ProcessLookupError):
                    process.kill()
            await process.wait()

    async def _next_puzzle(self) -> Puzzle:
        while True:
            while self._puzzles:
                if (puzzle := self._puzzles.popleft()).is_open:
                    return puzzle
            self._idle.append(called := asyncio.Event())
            await called.wait()
