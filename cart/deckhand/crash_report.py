"""A crash as a file: the seed, the saves and the inputs that lead to it again."""

import json
from binascii import a2b_base64, b2a_base64
from pathlib import Path
from typing import NamedTuple

from deckhand import codec
from deckhand.app import App
from deckhand.console.recording import Recording, play_back
from deckhand.console.script import Frames
from deckhand.console.stick.store import GAME_FOLDER, SAVES_FOLDER, StickError, Store
from deckhand.guard.calls import JournalEntry
from deckhand.manifest import GAME_ID, VERSION
from deckhand.president.record import GameRecord
from deckhand.president.replay_file import decode_replay
from deckhand.save.bookmark import BOOKMARK_FILE
from deckhand.scenes.games import GAMES, PASTIMES

REPORT_FILE = f"{GAME_FOLDER}/CRASH.JSON"
LARGEST_SAVE = 1 << 20


class ReportError(ValueError):
    """A file that is not a crash report."""


class Launch(NamedTuple):
    """All that decides a run, apart from its inputs."""

    seed: int
    game: str | None
    demo: bool
    saves: dict[str, bytes]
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


def saves_on(store: Store) -> dict[str, bytes]:
    try:
        ours = f"{SAVES_FOLDER}/{GAME_ID}"
        paths = [path for path in store.files(SAVES_FOLDER) if path.startswith(ours)]
        paths += [path for path in store.files(GAME_FOLDER) if path == BOOKMARK_FILE]
        return {path: store.read(path) for path in paths if store.size(path) <= LARGEST_SAVE}
    except StickError:
        return {}  # the game meets the same fault in a moment, and tells the player


def file(app: App, launch: Launch, error: Exception) -> str:
    """Put a report where the player can find it, and return what to tell them."""
    message = f"The game stopped on a fault of its own ({error!r}). Your save is intact. "
    if launch.replayed:
        return message + "The report's fault has happened again."
    report = _written(launch, app.recording, error)
    if app.host.can_transfer_files:
        app.host.download("deckhand-crash.json", report)
        return message + "A report that replays it was downloaded."
    try:
        app.store.write(REPORT_FILE, report)
    except StickError as fault:
        return message + f"No report could be written. {fault}"
    return message + f"`deckhand --replay FILE` replays it, from {REPORT_FILE} on the stick."


def _written(launch: Launch, recording: Recording, error: Exception) -> bytes:
    import traceback  # slow to import, and hardly ever needed

    saves = {path: b2a_base64(data, newline=False).decode() for path, data in launch.saves.items()}
    report = {
        "version": VERSION,
        "error": "".join(traceback.format_exception(error)).splitlines(),
        "seed": launch.seed,
        "game": launch.game,
        "deal": launch.deal,
        "rules": launch.rules,
        "demo": launch.demo,
        "saves": saves,
        "inputs": recording.lines(),
    }
    if launch.bot:
        report |= {"bot": launch.bot, "journal": codec.encode(launch.journal).decode()}
    if launch.review:
        report["review"] = codec.encode(launch.review).decode()
    return json.dumps(report, indent=1).encode()


def read(path: Path) -> tuple[Launch, list[Frames]]:
    try:
        report = json.loads(path.read_bytes())
        saves = {name: a2b_base64(text) for name, text in report["saves"].items()}
        if report["game"] not in (None, *GAMES, *PASTIMES):
            raise ValueError("unknown game")
        deal, rules = (report.get(key) and str(report[key]) for key in ("deal", "rules"))
        launch = Launch(
            int(report["seed"]), report["game"], bool(report["demo"]), saves, deal, rules, True
        )
        if "bot" in report:
            journal = codec.decode(list[JournalEntry], report["journal"].encode())
            launch = launch._replace(bot=str(report["bot"]), journal=journal)
        if "review" in report:
            launch = launch._replace(review=decode_replay(report["review"].encode()))
        return launch, list(play_back(report["inputs"]))
    except OSError as error:
        raise ReportError(f"cannot read the report {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ReportError(f"{path} is not a crash report, or is damaged") from None
