"""Prints every figure as Markdown, each beside its target. docs/performance.md explains them."""

import argparse
import gc
import os
import platform
import statistics
import sys
from collections.abc import Iterable

from deckhand.manifest import FPS
from deckhand.web.runtime import Runtime
from tools.bench import (
    browser,
    endurance,
    first_visit,
    frames,
    launches,
    link,
    linked_race,
    own_move,
    presses,
    slowed,
)

MIB = 2**20
ROUNDS = 5


def table(heading: str, rows: Iterable[Iterable[object]]) -> None:
    columns = heading.split(" | ")
    for row in (columns, ["---", *["---:"] * (len(columns) - 1)], *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def ms(seconds: float, digits: int = 2) -> str:
    return f"{seconds * 1000:.{digits}f} ms"


def report_launches(mode: str) -> None:
    empty, sample, own = launches.measure(mode).values()
    starts = [ms(each.seconds, 0) for each in (empty, sample, own)]
    peaks = [f"{each.peak / MIB:.0f} MiB" for each in (empty, sample, own)]
    table(
        f"{mode} | empty app | mega_wing | Deckhand | against empty (target 3×)",
        [
            ["start to first frame", *starts, f"{own.seconds / empty.seconds:.1f}×"],
            ["peak memory", *peaks, f"{own.peak / empty.peak:.1f}×"],
        ],
    )


def report_frames() -> None:
    # A shared machine's speed wanders, so both are measured several times, in turns.
    rounds = [(launches.sample_frame(), frames.by_scene()) for _ in range(ROUNDS)]
    sample = statistics.median(frame for frame, _ in rounds)
    medians = {
        scene: statistics.median(statistics.median(times[scene]) for _, times in rounds)
        for scene in rounds[0][1]
    }
    busiest_first = sorted(medians.items(), key=lambda item: -item[1])
    table(
        "scene | median frame | against mega_wing (target 3×)",
        [
            [scene, ms(median, 3), f"{median / sample:.1f}×"]
            for scene, median in [("mega_wing", sample), *busiest_first]
        ],
    )
    loaded = sorted(frames.under_load())
    slow = [ms(loaded[int(len(loaded) * share)]) for share in (0.5, 0.99, 0.999)]
    table(
        "masters thinking, stick writing | median | 99% | 99.9% | slowest | target for 99.9%",
        [[f"{len(loaded):,} frames", *slow, ms(loaded[-1]), ms(0.5 / FPS)]],
    )
    table("press to changed pixel | frames (target 1)", frames.press_to_pixel().items())


def report_endurance() -> None:
    table(
        "games played | memory | save size | save time",
        [
            [games, f"{memory / MIB:.1f} MiB", f"{size / 1024:.1f} KiB", ms(seconds)]
            for games, memory, size, seconds in endurance.measure()
        ],
    )


def report_presses() -> None:
    counts, waits = zip(*map(presses.measure, presses.SEEDS), strict=True)
    table(
        f"{len(counts)} Classic games with quick play | mean | most | target",
        [
            ["presses", f"{statistics.mean(counts):.1f}", max(counts), 50],
            ["waiting", f"{statistics.mean(waits):.1f} s", f"{max(waits):.1f} s", "35 s"],
        ],
    )


def report_link(runtime: Runtime | None) -> None:
    link.main()
    frames_taken = own_move.measure() or "it waits for the server"
    table(
        "over the link | frames | target", [["your own move on your own screen", frames_taken, 1]]
    )
    if runtime:
        gc.collect()  # now, because Pyxel's images may not be freed on the server's thread
        print(first_visit.report(*first_visit.measure(runtime)), end="\n\n")
    else:
        print("No figures for a first visit: they need RUNTIME=<folder>. See docs/web.md.\n")


def report_race(runtime: Runtime | None) -> None:
    counts = linked_race.press_to_pixel()
    table(
        "One-two at a 150 ms round trip: press to changed pixel | presses",
        [[f"{frames} frames (target 1)", counts[frames]] for frames in sorted(counts)],
    )
    table(
        "One-two | median | slowest | target",
        [["a rollback of 15 ticks", *map(ms, linked_race.rollback_seconds()), ms(0.25 / FPS)]],
    )


def report_solo(runtime: Runtime | None) -> None:
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        report_launches("window")
    else:
        print("No display, so no figures for a real window. Try: xvfb-run -a make bench\n")
    report_launches("headless")
    report_presses()
    report_endurance()
    report_frames()
    if runtime:
        gc.collect()  # now, because Pyxel's images may not be freed on the server's thread
        print(browser.report(*browser.measure(runtime)), end="\n\n")
    else:
        print("No figures for the browser: they need RUNTIME=<folder>. See docs/web.md.\n")


def report_slowed(runtime: Runtime | None) -> None:
    if runtime:
        gc.collect()  # now, because Pyxel's images may not be freed on the server's thread
        print(slowed.report(slowed.measure(runtime)), end="\n\n")
    else:
        print("No figures for a slow phone: they need RUNTIME=<folder>. See docs/web.md.\n")


def main() -> None:
    parts = {"solo": report_solo, "slowed": report_slowed, "link": report_link, "race": report_race}
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="only these figures")
    chosen, runtime = parser.parse_args().part, Runtime.from_environment()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    for name, report in parts.items():
        if chosen in (name, None):
            report(runtime)


if __name__ == "__main__":
    main()
