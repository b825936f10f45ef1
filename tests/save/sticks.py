"""Sticks in every state, for the tests of saving."""

from datetime import datetime
from pathlib import Path

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import MemoryStore, StickError
from deckhand.gfx import png
from deckhand.save import envelope
from deckhand.save.saves import Saves
from deckhand.save.slot import COPY_FILES, Slot

NOW = datetime(2030, 6, 1, 12, 30)
SAMPLES = Path(__file__).parent / "samples"


def switch_on(store, keep=True):
    return Saves(store, lambda: NOW, keep)


def settle(saves, ticks=200):
    """Let frames pass: enough for a retry and a whole save."""
    for _ in range(ticks):
        saves.update()
    return saves


def play(saves, name):
    """Change the profile so that it can be told by its name, and is several blocks long."""
    saves.profile.prefs.name = name
    saves.profile.seen = [f"{name} {number}".ljust(200) for number in range(50)]
    saves.save()
    return saves


def stick_with(*names, store=None, slot=0):
    """A store on which each of these was saved in turn."""
    store = MemoryStore() if store is None else store
    saves = switch_on(store)
    saves.switch_to(slot)
    for name in names:
        play(saves, name).flush()
    saves.close()
    return store


def sample(version="v1"):
    """A copy of the kept sample stick."""
    folder = FolderStore(SAMPLES / version)
    return MemoryStore({path: folder.read(path) for path in folder.files("")})


def name_on(store):
    return switch_on(store, keep=False).profile.prefs.name


def path_of(file, slot=0):
    return Slot(MemoryStick(MemoryStore()), slot).path(file)


def newest_path(store, slot=0):
    paths = [path_of(file, slot) for file in COPY_FILES]
    return max(paths, key=lambda path: envelope.unseal(store.read(path)))


def forge(store, body=None, version=envelope.VERSION, paths=None):
    """Give copies other contents, or another version, under a true checksum."""
    for path in paths or map(path_of, COPY_FILES):
        copy = envelope.unseal(store.read(path))
        store.write(path, envelope.seal(copy._replace(body=body or copy.body, version=version)))
    return store


def photo(colour=5):
    return png.encode(480, 272, bytes([colour]) * (480 * 272))


class FailingStore(MemoryStore):
    """Refuses to write while it has an `error`, and to read while it is also `unreachable`."""

    error = None
    unreachable = False

    def files(self, folder):
        if self.unreachable:
            raise StickError("The folder is out of reach.")
        return super().files(folder)

    def write(self, path, data):
        if self.error:
            raise self.error
        super().write(path, data)


class PowerCut(BaseException):
    """Nothing in the game can catch it."""


class MortalStore(MemoryStore):
    """Loses power in the middle of its nth change, and with it half of whatever was not flushed."""

    def __init__(self, contents, changes_left):
        super().__init__(contents)
        self.changes_left = changes_left
        self.unflushed = set()

    def _change(self):
        self.changes_left -= 1
        if self.changes_left == 0:
            self.cut()

    def cut(self):
        for path in self.unflushed & self.contents.keys():
            self.contents[path] = self.contents[path][: len(self.contents[path]) // 2]
        raise PowerCut

    def write(self, path, data):
        super().write(path, data)
        self.unflushed.add(path)
        self._change()

    def append(self, path, data):
        super().append(path, data)
        self.unflushed.add(path)
        self._change()

    def flush(self, path):
        self._change()
        self.unflushed.discard(path)

    def rename(self, path, new_path):
        self._change()
        super().rename(path, new_path)
        if path in self.unflushed:
            self.unflushed.add(new_path)
        self._change()

    def delete(self, path):
        super().delete(path)
        self._change()
