"""Start-up time, peak memory and the sample's frame time, each from fresh processes."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from deckhand.manifest import WINDOW_HEIGHT, WINDOW_SCALE, WINDOW_WIDTH
from tools.sticks import SAMPLE

PROBE = Path(__file__).with_name("probe.py")
STARTS = 9
# For peak memory: President, once its waiting score is named; every menu over it; then One-two.
VISIT = (
    "wait 130\npress cross\n"
    + "wait 30\npress circle\n" * 2
    + "wait 300\n"
    + "".join(
        "press start\n" + "press down\n" * item + "press cross\nwait 40\npress start\n"
        for item in range(2, 9)
    )
    + "press start\npress up\npress up\npress cross\nwait 20\npress left\n"
    + "press cross\nwait 30\n" * 12
    + "wait 9999"
)
VISIT_FRAMES = 1800
SAMPLE_FRAMES = 6000


class Launch(NamedTuple):
    seconds: float  # from starting the process to its first frame
    peak: float  # bytes
    frame: float  # median seconds in update and draw


def measure(mode: str) -> dict[str, Launch]:
    """`mode` is "headless" or "window"."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(SAMPLE, folder / "stick")
        (folder / "visit.txt").write_text(VISIT, encoding="utf-8")
        stick = ["--stick", str(folder / "stick"), "--seed", "1"]
        size = [str(WINDOW_WIDTH), str(WINDOW_HEIGHT), str(WINDOW_SCALE)]
        short = {"empty": size, "mega_wing": [], "deckhand": stick}
        # In turns, so that a busy moment falls on all alike. The first round fills the caches.
        rounds = [
            {program: _probe(folder, program, mode, 1, extra) for program, extra in short.items()}
            for _ in range(STARTS + 1)
        ][1:]
        long = short | {"deckhand": [*stick, "--script", str(folder / "visit.txt")]}
        return {
            program: _probe(folder, program, mode, VISIT_FRAMES, extra)._replace(
                seconds=statistics.median(each[program].seconds for each in rounds)
            )
            for program, extra in long.items()
        }


def sample_frame() -> float:
    """The median frame of `mega_wing`, in play."""
    with tempfile.TemporaryDirectory() as folder:
        return _probe(Path(folder), "mega_wing", "headless", SAMPLE_FRAMES, []).frame


def _probe(folder: Path, program: str, mode: str, frames: int, arguments: list[str]) -> Launch:
    environment = os.environ | {
        "SDL_AUDIODRIVER": "dummy",
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    if mode == "headless":
        environment["SDL_VIDEODRIVER"] = "dummy"
    command = [sys.executable, str(PROBE), program, mode, str(frames), *arguments]
    start = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        assert process.stdout
        if not any(line.startswith("first frame") for line in process.stdout):
            sys.exit(f"{program} did not reach its first frame")
        seconds = time.perf_counter() - start
        report = json.loads(process.stdout.readlines()[-1])
    return Launch(seconds, report["peak"], statistics.median(report["times"]))
