"""What a report holds, where it goes, and what the player is told."""

import json
import os
import tempfile
import zlib
from binascii import b2a_base64
from pathlib import Path

import pytest

from deckhand import crash_report, report_file
from deckhand.console.recording import Recording
from deckhand.console.stick.store import SAVES_FOLDER, Ejected, Full, MemoryStore, WriteProtected
from deckhand.crash_report import REPORT_FILE
from deckhand.guard.calls import MOST_JOURNAL_ENTRIES, BotCall, JournalEntry
from deckhand.guard.journal import JournalledLine, ReplayedLine
from deckhand.manifest import GAME_ID
from deckhand.report_file import Launch, ReportError
from deckhand.slices import at_once
from tests.console.test_recording import restless
from tests.player import Player
from tests.test_cli import FAULTY, deckhand  # noqa: F401  (a fixture)

LAUNCH = Launch(7, None, False, {})
RELEASED = Path(__file__).parent / "release" / "crash_report_1.json"


class FailingStore(MemoryStore):
    fault = None

    def write(self, path, data):
        if self.fault is Full:
            super().write(path, data[:10])
        if self.fault:
            raise self.fault
        super().write(path, data)


def crash(app, launch=LAUNCH, error=None):
    message = crash_report.file(app, launch, error or KeyError("planted"))
    return message, app.store.contents.get(REPORT_FILE)


def test_a_released_report_replays_its_fault(deckhand):  # noqa: F811
    replayed = deckhand("--headless", "--replay", str(RELEASED), program=("-c", FAULTY))
    fault = json.loads(RELEASED.read_bytes())["error"][-1].partition(": ")[2]
    assert fault.startswith("planted at")
    assert fault in replayed.stderr


def test_past_its_bound_a_report_has_the_error_and_says_what_it_lacks(deckhand, tmp_path):  # noqa: F811
    app = Player().app
    app.recording = Recording(room=1)
    for _, frame in zip(range(9000), restless(), strict=False):
        app.recording.add(frame)
    message, report = crash(app)
    lack = "lacks the input after minute 0 of 3"
    assert f"may not replay it: it {lack}" in message
    assert json.loads(report)["error"] == ["KeyError: 'planted'"]
    (tmp_path / "report").write_bytes(report)
    assert lack in deckhand("--headless", "--replay", "report").stderr


def test_neither_an_error_nor_a_stray_file_nor_a_bot_makes_a_report_large(tmp_path):
    folder = f"{SAVES_FOLDER}/{GAME_ID}00"
    strays = {f"{folder}/{size}.PSD": os.urandom(size) for size in (900_000, 2_000_000)}
    saves = crash_report.saves_on(MemoryStore({**strays, f"{folder}/SAVE": b"kept"}))
    journal = [JournalEntry()] * MOST_JOURNAL_ENTRIES
    line = JournalledLine(ReplayedLine("bot", [JournalEntry(answered=True)]), journal)
    at_once(line.ask(BotCall(0, 0, 0)))
    assert len(journal) == MOST_JOURNAL_ENTRIES

    launch = LAUNCH._replace(saves=saves, bot="bot", journal=journal)
    message, report = crash(Player().app, launch, ValueError("long " * 10**5 + "\n" * 10**5))
    assert message.endswith("lacks the bot's later answers and 2 oversized save files.")
    assert len(report) < 30_000
    (tmp_path / "report").write_bytes(report)
    again = report_file.read(tmp_path / "report").launch
    assert (again.saves, again.journal) == ({f"{folder}/SAVE": b"kept"}, journal)


@pytest.mark.parametrize("fault", [Full, WriteProtected, Ejected])
def test_a_report_that_the_stick_refuses_is_put_aside_or_said_to_be_lost(
    fault, tmp_path, monkeypatch
):
    app = Player(store=FailingStore({REPORT_FILE: b"earlier"})).app
    app.store.fault, before = fault, dict(app.store.contents)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    message, _ = crash(app)
    (aside,) = tmp_path.iterdir()
    assert f"{fault.sentence} So the report is {aside}," in message
    assert report_file.read(aside).launch.seed == 7

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    assert crash(app)[0].endswith(f"No report could be written. {fault.sentence}")
    assert app.store.contents == before


def test_a_fault_in_reporting_does_not_hide_the_first():
    app = Player().app
    app.recording = None
    message, report = crash(app)
    assert "planted" in message
    assert ("No report could be written" in message, report) == (True, None)


BOMB = b2a_base64(zlib.compress(bytes(17 << 20))).decode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"saves": {"a": BOMB}}, "unpacks to more than 8192 KiB"),
        ({"bot": "b", "journal": BOMB}, "unpacks to more than 16384 KiB"),
        ({"review": " " * (2 << 20)}, "at most 1 MiB"),
        ({"error": [[]] * 100_000}, "more than 100000 values"),
        ({"inputs": ["[" * 100_000]}, "nested too deeply"),
        ({"inputs": [5]}, "wrong kind"),
        ({"seed": 1e999}, "wrong kind"),
        ({"format": 3}, "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_report_beyond_a_limit_is_refused(tmp_path, change, cause):
    report = json.loads(report_file.write(LAUNCH, Recording(), "", linked=False)[0])
    (tmp_path / "report").write_text(json.dumps(report | change), encoding="utf-8")
    with pytest.raises(ReportError, match=cause):
        report_file.read(tmp_path / "report")
