"""An event loop in a thread of its own, so that the game's frame never waits for the network."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine
from typing import Any

LAST_WORDS_WITHIN = 2.0  # seconds for which the process's exit waits


class Background:
    """Making one starts the thread. Each job is told to `stop` at exit, and given time to."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._jobs: dict[asyncio.Task[None], Callable[[], None]] = {}
        threading.Thread(target=self._loop.run_forever, name="link", daemon=True).start()
        atexit.register(self.finish)

    def call(self, action: Callable[[], object]) -> None:
        self._loop.call_soon_threadsafe(action)

    def start(self, job: Callable[[], Coroutine[Any, Any, None]], stop: Callable[[], None]) -> None:
        def begin() -> None:
            task = self._loop.create_task(job())
            self._jobs[task] = stop
            task.add_done_callback(self._jobs.pop)

        self.call(begin)

    def finish(self) -> None:
        finished = threading.Event()

        async def wind_up() -> None:
            for stop in self._jobs.values():
                stop()
            if self._jobs:
                await asyncio.wait(self._jobs)
            finished.set()

        asyncio.run_coroutine_threadsafe(wind_up(), self._loop)
        finished.wait(LAST_WORDS_WITHIN)
