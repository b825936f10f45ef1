"""A store in the browser's localStorage: a key for each file, a character for each byte."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from deckhand.console.stick.store import Full, InUse, StickError, WriteProtected


class PageStorage(Protocol):
    """resources/web/storage.js. What it throws arrives as an exception with a `name`."""

    def keys(self) -> Iterable[str]: ...
    def size(self, key: str) -> int | None: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def lock(self) -> bool: ...
    def unlock(self) -> None: ...


class BrowserStore:
    """See `Store`. Storage that the browser blocks is an empty, write-protected stick."""

    def __init__(self, storage: PageStorage) -> None:
        self._storage = storage

    def files(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        paths = []
        with suppress(WriteProtected), _explained():
            paths = list(self._storage.keys())
        return sorted(path for path in paths if path.startswith(prefix))

    def size(self, path: str) -> int:
        with _explained():
            size = self._storage.size(path)
        if size is None:
            raise _missing(path)
        return size

    def read(self, path: str) -> bytes:
        with _explained():
            text = self._storage.read(path)
        if text is None:
            raise _missing(path)
        return text.encode("latin-1", errors="replace")

    def write(self, path: str, data: bytes) -> None:
        with _explained():
            self._storage.write(path, data.decode("latin-1"))

    def append(self, path: str, data: bytes) -> None:
        self.write(path, self.read(path) + data)

    def flush(self, path: str) -> None:
        """The browser decides when storage reaches the disk."""

    def rename(self, path: str, new_path: str) -> None:
        # A key is set whole or not at all, so the new name never holds half a file.
        self.write(new_path, self.read(path))
        self.delete(path)

    def delete(self, path: str) -> None:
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
