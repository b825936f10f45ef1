"""Plays many seeds on all cores, behind a progress bar."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tqdm import tqdm

Result = TypeVar("Result")


def play_seeds(
    play: Callable[[int], Result], seeds: Sequence[int], label: str, jobs: int | None = None
) -> list[Result]:
    """`play(seed)` for every seed, in order. `play` must pickle, as a plain function does."""
    jobs = jobs or os.cpu_count() or 1
    # With `disable=None` the bar shows only on a terminal.
    progress = partial(tqdm, desc=label, total=len(seeds), unit="game", leave=False, disable=None)
    if jobs == 1:
        return list(progress(map(play, seeds)))
    pool = ProcessPoolExecutor(jobs)
    try:
        return list(progress(pool.map(play, seeds, chunksize=1 + len(seeds) // (100 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)
