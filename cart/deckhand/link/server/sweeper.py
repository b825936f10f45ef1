"""Collects garbage on a schedule that suits tables, in place of Python's own.

Python goes through every object every few seconds on a busy server. At 500 tables that stops them
all for a fifth of a second, and finds next to nothing: only partings leave garbage in cycles.
"""

import asyncio
import gc
import sys

SWEEP_EVERY = 0.2  # seconds; so few objects are young by then that it takes a moment
WEIGH_EVERY = 25  # sweeps
TIDY_EVERY = 5 * 60  # seconds
URGENT_GROWTH, NOTABLE_GROWTH = 2.0, 1.1


async def sweep() -> None:
    """Until it is cancelled."""
    now = asyncio.get_running_loop().time
    gc.collect()
    gc.freeze()  # the modules are never garbage
    gc.disable()
    try:
        least, tidied_at = sys.getallocatedblocks(), now()
        while True:
            for _ in range(WEIGH_EVERY):
                await asyncio.sleep(SWEEP_EVERY)
                gc.collect(1)
            growth = NOTABLE_GROWTH if now() - tidied_at > TIDY_EVERY else URGENT_GROWTH
            if sys.getallocatedblocks() >= growth * least:
                gc.collect()
                least, tidied_at = sys.getallocatedblocks(), now()
    finally:
        gc.enable()
