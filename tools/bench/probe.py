"""Runs one program in this process, and reports on it: `probe.py PROGRAM headless|window ...`.

It prints a line at the first frame, and then its frame times and peak memory as JSON.
It imports next to nothing before that first frame, so that it does not pad the empty app's figures.
"""

import os
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import pyxel

if TYPE_CHECKING:
    from typing import Any

FIRST_FRAME = "first frame"
program, mode, frames, *arguments = sys.argv[1:]
real_init = pyxel.init


def init(width: int, height: int, **options: "Any") -> None:
    # So high a frame rate that `flip` never waits.
    options |= {"headless": mode == "headless", "capture_sec": 0, "fps": 10_000}
    real_init(width, height, **options)
    os.chdir(os.path.dirname(sys._getframe(1).f_code.co_filename))  # as Pyxel would  # noqa: PTH120


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    update()
    draw()
    pyxel.flip()
    print(FIRST_FRAME, flush=True)
    times = []
    for frame in range(int(frames)):
        if program == "mega_wing":
            fly(frame)
        start = time.perf_counter()
        update()
        draw()
        times.append(time.perf_counter() - start)
        pyxel.flip()
    print(f'{{"peak": {peak_memory()}, "times": {times}}}', flush=True)
    os._exit(0)


def peak_memory() -> int:
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        with open("/proc/self/status", encoding="utf-8") as status:  # noqa: PTH123
            return 1024 * int(next(line for line in status if "VmHWM" in line).split()[1])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def fly(frame: int) -> None:
    """Start a game whenever it is over, and weave about with the trigger held."""
    pyxel.set_btn(pyxel.KEY_RETURN, True)
    pyxel.set_btn(pyxel.KEY_SPACE, True)
    pyxel.set_btn(pyxel.KEY_LEFT, frame % 80 < 40)
    pyxel.set_btn(pyxel.KEY_RIGHT, frame % 80 >= 40)


pyxel.init, pyxel.run = init, run  # type: ignore[assignment]
if program == "empty":
    pyxel.init(int(arguments[0]), int(arguments[1]), display_scale=int(arguments[2]))
    pyxel.run(lambda: None, lambda: pyxel.cls(0))
elif program == "mega_wing":
    from pyxel import cli

    pyxel.rseed(1)
    cli.play_pyxel_app(f"{pyxel.__path__[0]}/examples/apps/mega_wing.pyxapp")
else:
    from deckhand.cli import main

    main(arguments)
