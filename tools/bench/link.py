"""The link server under load, beside a bare echo server. docs/performance.md has the method.

python -m tools.bench.link
"""

import asyncio
import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiohttp
import psutil

from deckhand.link.server.machine import allow_many_sockets
from deckhand.manifest import ROOT
from tools.bench.crowd import THINKING, BusyTable, Crowd, EchoTable

CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
FLOOR = 0.050
MOST_KILOBYTES = 300


class Load(NamedTuple):
    tables: int = 500
    seconds: float = 15.0
    head_start: int = 80  # moves at most, so that the tables are at every stage of a game
    master_tables: int = 25
    lasting_tables: int = 15
    games: tuple[int, int] = (1, 10)


class Spell(NamedTuple):
    """One measured stretch of time."""

    waits: list[float]  # sorted
    server_share: float  # of its core
    worker_share: float
    crowded: float  # the share of the time for which the server or its load waited for a core

    def within(self, share: float) -> float:
        return self.waits[int(share * (len(self.waits) - 1))]


class Figures(NamedTuple):
    load: Load
    echo: Spell
    plain: Spell
    with_masters: Spell
    bytes_a_table: float
    lasting: list[int]  # the server's memory after each of `load.games`


def measure(load: Load) -> Figures:
    allow_many_sockets()
    try:
        return asyncio.run(_measure(load))
    finally:
        _pin(CORES)


def report(figures: Figures) -> str:
    load, echo, plain, masters, bytes_a_table, lasting = figures
    rows = [
        ("echo server", echo, ""),
        ("Deckhand", plain, _ms(max(5 * echo.within(0.99), FLOOR))),
        (f"with masters at {load.master_tables} more", masters, _ms(2 * plain.within(0.99))),
    ]
    lines = [
        f"| a move, at {load.tables} tables | moves | median | 99% | slowest | target for 99% "
        "| server's share of its core | masters' share | waiting for a core |",
        "| --- |" + " ---: |" * 8,
    ]
    for name, spell, target in rows:
        times = " | ".join(_ms(spell.within(share)) for share in (0.5, 0.99, 1))
        shares = f"{spell.server_share:.0%} | {spell.worker_share:.0%} | {spell.crowded:.0%}"
        lines.append(f"| {name} | {len(spell.waits):,} | {times} | {target} | {shares} |")
    lines += [
        "",
        "| the server's memory | | target |",
        "| --- | ---: | ---: |",
        f"| for each of {load.tables} tables | {bytes_a_table / 1000:.0f} KB "
        f"| {MOST_KILOBYTES} KB |",
    ]
    for games, memory, target in zip(load.games, lasting, ("", "flat"), strict=True):
        lines.append(
            f"| in all, after game {games} at {load.lasting_tables} tables "
            f"| {memory / 1e6:.1f} MB | {target} |"
        )
    if len(CORES) < 2:
        lines += ["", "The server and its load could not be pinned to a core each."]
    return "\n".join(lines)


async def _measure(load: Load) -> Figures:
    async with _crowd_at("tools.bench.echo") as (crowd, server):
        for _ in range(load.tables):
            await EchoTable(crowd).sit_down()
        echo = await _spell(crowd, server, load.seconds)

    async with _crowd_at_deckhand() as (crowd, server):
        empty = server.memory_info().rss
        tables = await _seat(crowd, load.tables)
        starts = {table: crowd.dice.randrange(load.head_start) for table in tables}
        await _hurry(tables, lambda table: table.moves < starts[table], deal=True)
        plain = await _spell(crowd, server, load.seconds)
        bytes_a_table = (server.memory_info().rss - empty) / load.tables
        for _ in range(load.master_tables):
            await (table := BusyTable(crowd, people=1, level="master")).sit_down()
            await table.deal()
        with_masters = await _spell(crowd, server, load.seconds)

    async with _crowd_at_deckhand() as (crowd, server):
        tables, lasting = await _seat(crowd, load.lasting_tables), list[int]()
        for games in load.games:
            await _hurry(tables, lambda table: table.games < games, deal=not lasting)  # noqa: B023
            lasting.append(server.memory_info().rss)
    return Figures(load, echo, plain, with_masters, bytes_a_table, lasting)


async def _seat(crowd: Crowd, count: int) -> list[BusyTable]:
    tables = [BusyTable(crowd) for _ in range(count)]
    for table in tables:
        await table.sit_down()
    return tables


async def _hurry(tables: list[BusyTable], hurries: Callable[[BusyTable], bool], deal: bool) -> None:
    for table in tables:
        table.hurries = hurries
        if deal:
            await table.deal()
    while any(map(hurries, tables)):
        await asyncio.sleep(0.1)


async def _spell(crowd: Crowd, server: psutil.Process, seconds: float) -> Spell:
    def spent() -> tuple[float, float, float]:
        workers = sum(sum(worker.cpu_times()[:2]) for worker in server.children())
        return (
            sum(server.cpu_times()[:2]),
            workers,
            sum(map(_kept_waiting, (server.pid, os.getpid()))),
        )

    gc.collect()
    gc.disable()  # this process's own pauses are not the server's
    try:
        await asyncio.sleep(min(seconds, THINKING[1]))  # for every table to fall into its pace
        before = spent()
        crowd.waits.clear()
        await asyncio.sleep(seconds)
        while not crowd.waits:
            await asyncio.sleep(seconds)
        waits = sorted(crowd.waits)
    finally:
        gc.enable()
    return Spell(
        waits, *((now - then) / seconds for now, then in zip(spent(), before, strict=True))
    )


@asynccontextmanager
async def _crowd_at_deckhand() -> AsyncIterator[tuple[Crowd, psutil.Process]]:
    with tempfile.TemporaryDirectory() as data:
        async with _crowd_at("deckhand", "host", "--port=0", f"--data={data}") as both:
            yield both


@asynccontextmanager
async def _crowd_at(*module: str) -> AsyncIterator[tuple[Crowd, psutil.Process]]:
    _pin(CORES[-1:])  # the server, and its workers after it, inherit this
    with subprocess.Popen(
        [sys.executable, "-m", *module], cwd=ROOT, stdout=subprocess.PIPE
    ) as server:
        try:
            _pin(CORES[:1])
            assert server.stdout
            url = server.stdout.readline().decode().removeprefix("Page: ").strip()
            async with (
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
                asyncio.TaskGroup() as tasks,
            ):
                crowd = Crowd(url, session, tasks)
                yield crowd, psutil.Process(server.pid)
                crowd.go_home()
        finally:
            server.kill()


def _kept_waiting(pid: int) -> float:
    try:
        return int(Path(f"/proc/{pid}/schedstat").read_text(encoding="utf-8").split()[1]) / 1e9
    except OSError:
        return 0.0


def _pin(cores: Sequence[int]) -> None:
    if sys.platform == "linux":
        os.sched_setaffinity(0, cores)


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms"


def main() -> None:
    print(report(measure(Load())), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
