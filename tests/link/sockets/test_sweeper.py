"""With Python's own collector off, old garbage must still go."""

import sys

from tests.link.sockets.rig import run

OLD_GARBAGE = """
import asyncio, gc, sys, weakref
from deckhand.link.server import sweeper

class Knot: ...

async def main():
    sweeper.SWEEP_EVERY, sweeper.WEIGH_EVERY = 0, 1
    sweeping = asyncio.create_task(sweeper.sweep())
    await turns()
    knot = Knot()
    knot.end, gone = knot, weakref.ref(knot)
    await turns()
    del knot
    await turns()
    print(gone() is None)
    ballast = [[] for _ in range(2 * sys.getallocatedblocks())]
    await turns()
    print(gone() is None)

async def turns():
    for _ in range(5):
        await asyncio.sleep(0)

asyncio.run(main())
"""


def test_everything_is_gone_through_only_once_memory_has_grown():
    assert run(OLD_GARBAGE, command=[sys.executable, "-c"]).stdout.split() == ["False", "True"]
