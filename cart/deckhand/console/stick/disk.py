"""Flushing and locking, which each system does in its own way."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from deckhand.console.stick.store import InUse

F_FULLFSYNC = 51  # only macOS's `fcntl` has the name
NO_SPACE = (errno.ENOSPC, errno.EDQUOT)


def flush(descriptor: int) -> None:
    """On macOS `fsync` stops at the drive's cache, but some file systems know nothing better."""
    system = sys.platform
    if system == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, F_FULLFSYNC)
        except OSError as error:
            if error.errno in (errno.EIO, *NO_SPACE):
                raise
        else:
            return
    os.fsync(descriptor)


def flush_folder(folder: Path) -> None:
    """Make a new name last. Windows and some network drives cannot, and do not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)


def lock_until_closed(file: BinaryIO) -> None:
    """The system holds this lock, not the file's presence, so a crash leaves none behind."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError) as error:
        raise InUse from error
