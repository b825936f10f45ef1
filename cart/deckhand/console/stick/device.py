"""The stick as hardware: it fills up, ejects, has a write-protect switch and is slow.

Whatever takes time is a generator, `Steps`, which its caller advances once a frame.
"""

from deckhand.console.stick.store import (
    CONTENTS_FOLDER,
    SCRATCH_FILE,
    Ejected,
    NoRoom,
    StickError,
    Store,
    Swapped,
    WriteProtected,
)
from deckhand.console.stick.usage import CAPACITY, Usage, size_in_words
from deckhand.slices import Steps

__all__ = ["BLOCK", "CAPACITY", "SCRATCH_FILE", "MemoryStick", "size_in_words"]

BLOCK = 4096
FILES_MEASURED_A_STEP = 48


class MemoryStick:
    def __init__(self, store: Store, read_only: bool = False) -> None:
        self.store = store
        self._read_only = read_only
        self.inserted = True
        self.protected = False

    @property
    def capacity(self) -> int:
        quota = self.store.quota()
        return quota.limit if quota else CAPACITY

    def eject(self) -> None:
        self.inserted = False
        self.release()

    def insert(self) -> None:
        self.inserted = True

    def claim(self) -> None:
        """Become the stick's only writer, or raise the reason why not."""
        try:
            self._claimed()
        except Swapped:
            self._claimed()

    def release(self) -> None:
        """Let another program have it. Any write claims it again."""
        self.store.unlock()

    def files(self, folder: str) -> list[str]:
        return self._readable().files(folder)

    def exists(self, path: str) -> bool:
        return path in self.files(path.rpartition("/")[0])

    def size(self, path: str) -> int:
        return self._readable().size(path)

    def read(self, path: str) -> bytes:
        return self._readable().read(path)

    def measure(self) -> Steps[dict[str, int]]:
        """The size of each file that counts towards the capacity."""
        sizes = {}
        for count, path in enumerate(self.files("" if self.store.quota() else CONTENTS_FOLDER)):
            if count % FILES_MEASURED_A_STEP == 0:
                yield
            try:
                sizes[path] = self._readable().footprint(path)
            except StickError:
                if self.exists(path):  # else it was deleted since the listing, frames ago
                    raise
        return sizes

    def usage(self) -> Steps[Usage]:
        return Usage.of((yield from self.measure()), self.store.quota())

    def room_taken_by(self, path: str, size: int) -> int:
        """By a file that is yet to be written."""
        quota = self.store.quota()
        return size + len(path) + quota.per_file if quota else size

    def require_room(self, size: int) -> Steps[None]:
        """For anything but saves: those are written for as long as the store takes them."""
        usage = yield from self.usage()
        if size > usage.free:
            raise NoRoom(f"{NoRoom.sentence} {usage.blame()}")

    def write(self, path: str, data: bytes) -> Steps[None]:
        """Replace a file, a block a step. Stopped anywhere, it leaves the old file or the new."""
        yield
        self._claimed().write(SCRATCH_FILE, data[:BLOCK])
        yield
        for start in range(BLOCK, len(data), BLOCK):
            self._claimed().append(SCRATCH_FILE, data[start : start + BLOCK])
            yield
        self._claimed().flush(SCRATCH_FILE)
        yield
        self.move(SCRATCH_FILE, path)
        yield
        self._claimed().flush(path.rpartition("/")[0])

    def move(self, path: str, new_path: str) -> None:
        self._claimed().rename(path, new_path)

    def delete(self, path: str) -> None:
        self._claimed().delete(path)

    def _readable(self) -> Store:
        if not self.inserted:
            raise Ejected
        return self.store

    def _writable(self) -> Store:
        store = self._readable()
        if self.protected:
            raise WriteProtected
        if self._read_only:
            raise WriteProtected("The memory stick is only being read: nothing is saved.")
        return store

    def _claimed(self) -> Store:
        self._writable().lock()
        return self.store
