"""A store in the browser's localStorage: a key for each file, a character for each byte."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from deckhand.console.stick.store import (
    KEPT_FOLDER,
    SAVES_FOLDER,
    SCRATCH_FILE,
    Full,
    InUse,
    Quota,
    StickError,
    Tenure,
    WriteProtected,
)
from deckhand.manifest import GAME_ID

PER_FILE = len(f"{GAME_ID}/")  # what the page puts before each path
DEFLATED = b"\0DEFLATED\0"
LARGEST_INFLATED = 1 << 20


class PageStorage(Protocol):
    """resources/web/storage.js. What it throws arrives as an exception with a `name`."""

    tenure: Tenure

    def keys(self) -> Iterable[str]: ...
    def size(self, key: str) -> int | None: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def quota(self) -> Iterable[int]: ...
    def lock(self) -> bool: ...
    def unlock(self) -> None: ...


class BrowserStore:
    """See `Store`. Storage that the browser blocks is an empty, write-protected stick.

    A key is set whole or not at all, so the scratch file is held in memory and takes no room.
    When storage is full all the same, saves are deflated to a fraction of their size.
    """

    def __init__(self, storage: PageStorage) -> None:
        self._storage = storage
        self._scratch: bytearray | None = None

    def files(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        paths = []
        with suppress(WriteProtected), _explained():
            paths = list(self._storage.keys())
        return sorted(path for path in paths if path.startswith(prefix))

    def size(self, path: str) -> int:
        return len(self.read(path)) if _may_deflate(path) else self._stored_size(path)

    def footprint(self, path: str) -> int:
        return PER_FILE + len(path) + self._stored_size(path)

    def quota(self) -> Quota | None:
        with suppress(StickError), _explained():
            limit, others = self._storage.quota()
            return Quota(limit, others, PER_FILE)
        return None

    def tenure(self) -> Tenure | None:
        with suppress(StickError), _explained():
            return self._storage.tenure
        return None

    def read(self, path: str) -> bytes:
        if path == SCRATCH_FILE and self._scratch is not None:
            return bytes(self._scratch)
        data = self._get(path)
        if _may_deflate(path) and data.startswith(DEFLATED):
            with suppress(zlib.error):  # then it is damaged, and will be found so
                return zlib.decompressobj().decompress(data[len(DEFLATED) :], LARGEST_INFLATED)
        return data

    def write(self, path: str, data: bytes) -> None:
        if path == SCRATCH_FILE:
            self.delete(path)  # an older release may have left one in storage
            self._scratch = bytearray(data)
            return
        try:
            self._set(path, data)
        except Full:
            self._deflate_saves()
            self._set(path, _deflated(data) if _may_deflate(path) else data)

    def append(self, path: str, data: bytes) -> None:
        if path == SCRATCH_FILE and self._scratch is not None:
            self._scratch += data
        else:
            self.write(path, self.read(path) + data)

    def flush(self, path: str) -> None:
        """The browser decides when storage reaches the disk."""

    def rename(self, path: str, new_path: str) -> None:
        data = self.read(path)
        try:
            self.write(new_path, data)
        except Full:
            if path == SCRATCH_FILE:
                raise
            self._move_without_a_copy(path, new_path, data)
        else:
            self.delete(path)

    def delete(self, path: str) -> None:
        if path == SCRATCH_FILE:
            self._scratch = None
        with _explained():
            self._storage.remove(path)

    def lock(self) -> None:
        with _explained():
            ours = self._storage.lock()
        if not ours:
            raise InUse

    def unlock(self) -> None:
        with suppress(StickError), _explained():
            self._storage.unlock()

    def _stored_size(self, path: str) -> int:
        with _explained():
            size = self._storage.size(path)
        if size is None:
            raise _missing(path)
        return size

    def _get(self, path: str) -> bytes:
        with _explained():
            text = self._storage.read(path)
        if text is None:
            raise _missing(path)
        return text.encode("latin-1", errors="replace")

    def _set(self, path: str, data: bytes) -> None:
        with _explained():
            self._storage.write(path, data.decode("latin-1"))

    def _deflate_saves(self) -> None:
        for path in filter(_may_deflate, self.files("")):
            data = self._get(path)
            if not data.startswith(DEFLATED) and (smaller := _deflated(data)) != data:
                self._set(path, smaller)

    def _move_without_a_copy(self, path: str, new_path: str, data: bytes) -> None:
        stored = self._get(path)
        self.delete(path)
        try:
            self.write(new_path, data)
        except Full:
            self._set(path, stored)
            raise


def _may_deflate(path: str) -> bool:
    ours = path.startswith((f"{SAVES_FOLDER}/", f"{KEPT_FOLDER}/"))
    return ours and path.endswith((".SAV", ".SFO"))


def _deflated(data: bytes) -> bytes:
    if len(data) > LARGEST_INFLATED:
        return data
    return min(data, DEFLATED + zlib.compress(data), key=len)


def _missing(path: str) -> StickError:
    return StickError(f"There is no {path} on the memory stick.")


@contextmanager
def _explained() -> Iterator[None]:
    """Turn the browser's errors into the stick's."""
    try:
        yield
    except Exception as error:  # Pyodide's JsException, which no desktop can import
        if getattr(error, "name", "") == "QuotaExceededError":
            raise Full(f"{Full.sentence} The browser has no more room for it.") from error
        blocked = f"{WriteProtected.sentence} The browser does not let this site keep data."
        raise WriteProtected(blocked) from error
