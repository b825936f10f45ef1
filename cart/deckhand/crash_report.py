"""After a crash: puts a report where the player can find it, and says what became of it."""

import os
from contextlib import suppress
from pathlib import Path

from deckhand import report_file
from deckhand.app import App
from deckhand.commands.terminal import cut, one_line
from deckhand.console.stick.store import GAME_FOLDER, SAVES_FOLDER, StickError, Store
from deckhand.manifest import GAME_ID
from deckhand.report_file import LARGEST_SAVES, Launch
from deckhand.save.bookmark import BOOKMARK_FILE
from deckhand.words import listed

REPORT_FILE = f"{GAME_FOLDER}/CRASH.JSON"
UNFINISHED_FILE = "CRASH.TMP"
LARGEST_SAVE = 1 << 20
LONGEST_ERROR = 120  # characters, so that the rest of the message fits the screen


def saves_on(store: Store) -> dict[str, bytes | None]:
    try:
        ours = f"{SAVES_FOLDER}/{GAME_ID}"
        paths = [path for path in store.files(SAVES_FOLDER) if path.startswith(ours)]
        paths += [path for path in store.files(GAME_FOLDER) if path == BOOKMARK_FILE]
        saves, room = {}, LARGEST_SAVES
        for size, path in sorted((store.size(path), path) for path in paths):
            room -= size
            saves[path] = store.read(path) if size <= LARGEST_SAVE and room >= 0 else None
        return saves
    except StickError:
        return {}  # the game meets the same fault in a moment, and tells the player


def file(app: App, launch: Launch, error: Exception) -> str:
    """Returns what to tell the player."""
    if launch.replayed:
        outcome = "The report's fault has happened again."
    else:
        try:
            outcome = _report(app, launch, error)
        except Exception as fault:  # the first fault must be told, whatever else is broken
            outcome = f"No report could be written ({_brief(fault)})."
    message = f"The game stopped on a fault of its own ({_brief(error)}). Your save is intact."
    return one_line(f"{message} {outcome}")


def _brief(error: Exception) -> str:
    return cut(one_line(repr(error)), LONGEST_ERROR)


def _report(app: App, launch: Launch, error: Exception) -> str:
    import traceback  # slow to import, and hardly ever needed

    trace = "".join(traceback.format_exception(error))
    report, lacks = report_file.write(launch, app.recording, trace, linked=bool(app.ctx.link))
    caveat = f"It holds the error, but may not replay it: it lacks {listed(lacks)}."
    if app.host.can_transfer_files:
        app.host.download("deckhand-crash.json", report)
        return f"A report was downloaded. {caveat if lacks else 'It replays the fault.'}"
    try:
        _put_on_stick(app.store, report)
        place = f"The report is {REPORT_FILE} on the stick."
    except StickError as fault:
        try:
            place = f"{fault} So the report is {_put_aside(report)}, and not on the stick."
        except OSError:
            return f"No report could be written. {fault}"
    return f"{place} {caveat if lacks else '`deckhand --replay FILE` replays it.'}"


def _put_on_stick(store: Store, report: bytes) -> None:
    """Half a report takes neither the last one's place nor the last of the disk."""
    try:
        store.write(UNFINISHED_FILE, report)
        store.flush(UNFINISHED_FILE)
        store.rename(UNFINISHED_FILE, REPORT_FILE)
    except StickError:
        with suppress(StickError):
            store.delete(UNFINISHED_FILE)
        raise


def _put_aside(report: bytes) -> str:
    import tempfile  # as slow

    descriptor, name = tempfile.mkstemp(".json", "deckhand-crash-")
    try:
        with os.fdopen(descriptor, "wb") as aside:
            aside.write(report)
    except OSError:
        Path(name).unlink()
        raise
    return name
