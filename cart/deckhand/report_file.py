"""A crash report's format: the seed, the saves and the inputs that lead to the fault again."""

import json
import re
import struct
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from deckhand import codec
from deckhand.commands.terminal import short_trace
from deckhand.console.frame_block import inflate
from deckhand.console.recording import Recording, play_back
from deckhand.console.script import Frames
from deckhand.console.text_file import MIB, read_text
from deckhand.guard.calls import MOST_JOURNAL_ENTRIES, JournalEntry
from deckhand.manifest import FPS, VERSION
from deckhand.president.record import GameRecord
from deckhand.president.replay_file import decode_replay
from deckhand.scenes.games import GAMES, PASTIMES
from deckhand.words import counted

FORMAT = 2  # the first packed nothing, and did not name its format
LARGEST_REPORT = 128 * MIB  # five hours of a moving nub, in the first format
MOST_VALUES = 100_000
LARGEST_JOURNAL = 16 * MIB
LARGEST_SAVES = 8 * MIB  # all together
LARGEST_PACKED_SAVES = MIB // 2
MINUTE = 60 * FPS


class ReportError(ValueError):
    """A file that is not a crash report."""


class Launch(NamedTuple):
    """All that decides a run, apart from its inputs."""

    seed: int
    game: str | None
    demo: bool
    saves: dict[str, bytes | None]  # None for a file that is too large to hold
    deal: str | None = None
    rules: str | None = None
    replayed: bool = False
    bot: str | None = None
    journal: list[JournalEntry] | None = None  # of that bot's answers, which grows as it plays
    review: GameRecord | None = None

    @property
    def is_kept(self) -> bool:
        """Whether the run writes to the player's save."""
        return not (self.demo or self.bot or self.review)


class Crash(NamedTuple):
    launch: Launch
    inputs: Iterator[Frames]
    lacks: list[str]


def write(
    launch: Launch, recording: Recording, trace: str, linked: bool
) -> tuple[bytes, list[str]]:
    """The report, and what it lacks for a true replay."""
    saves = _packed_saves(launch.saves)
    left_out = len(launch.saves) - len(saves)
    kept, played = recording.frames, recording.frames + recording.missed
    gaps = {
        f"the input after minute {kept // MINUTE} of {-(-played // MINUTE)}": recording.missed,
        "the bot's later answers": len(launch.journal or ()) >= MOST_JOURNAL_ENTRIES,
        counted(left_out, "oversized save file"): left_out,
        "what came over the link": linked,
    }
    lacks = [what for what, is_lacking in gaps.items() if is_lacking]
    report = {
        "version": VERSION,
        "format": FORMAT,
        "error": short_trace(trace),
        "lacks": lacks,
        "seed": launch.seed,
        "game": launch.game,
        "deal": launch.deal,
        "rules": launch.rules,
        "demo": launch.demo,
        "saves": saves,
        "inputs": recording.lines(),
    }
    if launch.bot:
        report |= {"bot": launch.bot, "journal": _packed(codec.encode(launch.journal))}
    if launch.review:
        report["review"] = codec.encode(launch.review).decode()
    return json.dumps(report, indent=1).encode(), lacks


def read(path: Path) -> Crash:
    """All of it is checked now. The inputs are unpacked again as they are played."""
    text = read_text(path, "crash report", LARGEST_REPORT)
    try:
        report = json.loads(_not_too_many_values(text))
        if int(report.get("format", 1)) > FORMAT:
            raise ReportError(f"{path} is from a newer version of Deckhand")
        launch, lines = _launch_in(report), list(report["inputs"])
        for _ in play_back(lines):
            pass
        return Crash(launch, play_back(lines), [str(each) for each in report.get("lacks", ())])
    except ReportError:
        raise
    except json.JSONDecodeError as error:
        cause = f"its JSON is broken at line {error.lineno}"
    except ValueError as error:
        cause = str(error)
    except KeyError as error:
        cause = f"it has no {error}"
    except RecursionError:
        cause = "it is nested too deeply"
    except (IndexError, TypeError, AttributeError, OverflowError, struct.error):
        cause = "a value is of the wrong kind"
    raise ReportError(f"{path} is not a crash report, or is damaged: {cause}")


def _launch_in(report: dict[str, Any]) -> Launch:
    is_packed = "format" in report
    saves: dict[str, bytes | None] = {}
    room = LARGEST_SAVES
    for name, text in report["saves"].items():
        saves[name] = data = inflate(a2b_base64(text), room) if is_packed else a2b_base64(text)
        room -= len(data)
    if report["game"] not in (None, *GAMES, *PASTIMES):
        raise ValueError(f"there is no game {report['game']!r}")
    deal, rules = (
        None if report.get(key) is None else str(report[key]) for key in ("deal", "rules")
    )
    seed, demo = int(report["seed"]), bool(report["demo"])
    launch = Launch(seed, report["game"], demo, saves, deal, rules, replayed=True)
    if "bot" in report:
        text = report["journal"]
        data = inflate(a2b_base64(text), LARGEST_JOURNAL) if is_packed else text.encode()
        if len(data) > LARGEST_JOURNAL or data.count(b",") > 20 * MOST_JOURNAL_ENTRIES:
            raise ValueError("its bot's answers are more than any run gives")
        journal = codec.decode(list[JournalEntry], data)
        launch = launch._replace(bot=str(report["bot"]), journal=journal)
    if "review" in report:
        launch = launch._replace(review=decode_replay(report["review"].encode()))
    return launch


def _not_too_many_values(text: str) -> str:
    """A report is a few long strings. As many bytes of small values would fill the memory."""
    between = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text, count=MOST_VALUES)
    if sum(map(between.count, ",[{")) > MOST_VALUES:
        raise ValueError(f"it has more than {MOST_VALUES} values")
    return text


def _packed_saves(saves: dict[str, bytes | None]) -> dict[str, str]:
    """The smallest first, so that a stray large file is the one to be left out."""
    packed = {path: _packed(data) for path, data in saves.items() if data is not None}
    room, chosen = LARGEST_PACKED_SAVES, {}
    for path in sorted(packed, key=lambda path: len(packed[path])):
        room -= len(json.dumps({path: packed[path]}))
        if room >= 0:
            chosen[path] = packed[path]
    return chosen


def _packed(data: bytes) -> str:
    return b2a_base64(zlib.compress(data), newline=False).decode()
