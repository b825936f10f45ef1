"""Plays many seeds on all cores, with a count on the terminal."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import parent_process
from typing import TypeVar

T = TypeVar("T")
LARGEST_BATCH = 25  # a bot's fault is told after the batches that are under way
BATCHES_A_JOB = 100
REDRAW_SECONDS = 0.2


def play_seeds(
    play: Callable[[int], T], seeds: Sequence[int], label: str, jobs: int | None = None
) -> list[T]:
    """`play(seed)` for every seed, in order. `play` must pickle, as a plain function does."""
    batches = play_batches(partial(_play_each, play), seeds, label, jobs)
    return [result for batch in batches for result in batch]


def play_batches(
    play: Callable[[Sequence[int]], T], seeds: Sequence[int], label: str, jobs: int | None = None
) -> Iterator[T]:
    """The same, for a `play` that takes several seeds at a time."""
    jobs = min(jobs or os.cpu_count() or 1, len(seeds))
    size = min(LARGEST_BATCH, 1 + len(seeds) // (BATCHES_A_JOB * max(1, jobs)))
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    pool = ProcessPoolExecutor(jobs, initializer=_become_worker) if jobs > 1 else None
    line, drawn_at = "", 0.0
    try:
        for done, result in enumerate(pool.map(play, batches) if pool else map(play, batches), 1):
            if sys.stderr.isatty() and time.monotonic() - drawn_at > REDRAW_SECONDS:
                line = f"{label}  {min(done * size, len(seeds))}/{len(seeds)}"
                drawn_at = time.monotonic()
                print(line, end="\r", file=sys.stderr, flush=True)
            yield result
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
        if pool:
            pool.shutdown(cancel_futures=True)


def _play_each(play: Callable[[int], T], seeds: Sequence[int]) -> list[T]:
    return list(map(play, seeds))


def _become_worker() -> None:
    """Ctrl+C ends a worker in silence, and so does the end of its parent, however that comes."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
