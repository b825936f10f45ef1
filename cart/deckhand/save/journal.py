"""Makes an import and its undo all or nothing, whatever stops them.

An import first writes a marker that names a backup, then that backup, then its files, and last
deletes the marker. Whoever finds a marker puts the backup back, which can be done twice. So an
undo has only to write the marker again.
"""

import re

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import CONTENTS_FOLDER
from deckhand.save import quarantine

MARKER_FILE = f"{CONTENTS_FOLDER}/IMPORT.JNL"
BACKUP_NAME = "before-import.zip"

_BACKUP_PATH = re.compile(rf"{quarantine.KEPT_FOLDER}/\d+-{re.escape(BACKUP_NAME)}")


def latest_backup(stick: MemoryStick) -> str | None:
    return next(filter(_BACKUP_PATH.fullmatch, reversed(quarantine.kept(stick))), None)


def recover(stick: MemoryStick) -> None:
    """Take back an import that was cut short. Call it before the saves are read or written."""
