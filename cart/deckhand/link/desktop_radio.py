"""Link play on a desktop. Until it is used it opens no socket, and imports no network library."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from deckhand.link.libraries import what_to_install
from deckhand.link.radio import Nearby, OwnServer, Radio, Socket

if TYPE_CHECKING:  # asyncio and subprocess would slow the start of every solo game
    from deckhand.link.background import Background
    from deckhand.link.child_server import ChildServer
    from deckhand.link.lookout import Lookout

HOSTED = "hosted"  # the folder, beside the keys, of the game's own server
LARGEST_KEYS = 64 * 1024


class DesktopRadio(Radio):
    """`keys` is the file that holds this device's tokens. With none, they last until it exits."""

    def __init__(self, keys: Path | None) -> None:
        super().__init__()
        self.missing = what_to_install()
        self.can_serve = not self.missing
        self._file = keys and keys.absolute()  # Pyxel changes the working folder
        self._file_is_stale = False
        self._lookout: Lookout | None = None
        self._child: ChildServer | None = None
        self._is_serving = False

    @cached_property
    def _background(self) -> "Background":
        from deckhand.link.background import Background

        return Background()

    def dial(self, url: str) -> Socket:
        from deckhand.link.threaded_socket import ThreadedSocket

        return ThreadedSocket(url, self._background)

    def read_keys(self) -> str:
        if self._file and not self._file_is_stale:
            with suppress(OSError), self._file.open(encoding="utf-8", errors="replace") as file:
                return file.read(LARGEST_KEYS)
        return super().read_keys()

    def write_keys(self, text: str) -> None:
        super().write_keys(text)
        if self._file:
            self._file_is_stale = not _write_privately(self._file, text)

    def look_around(self) -> list[Nearby]:
        from deckhand.link.lookout import Lookout

        self._lookout = self._lookout or Lookout(self._background)
        return list(self._lookout.found)

    def stop_looking(self) -> None:
        if self._lookout:
            self._lookout.stop()
            self._lookout = None

    def start_server(self, lan: bool) -> None:
        from deckhand.link.child_server import ChildServer

        child = self._child
        if self._is_serving and child and child.lan == lan and not child.status.fault:
            return
        self.stop_server()
        self._child = ChildServer(lan, self._file and self._file.with_name(HOSTED), after=child)
        self._is_serving = True

    def stop_server(self) -> None:
        self._is_serving = False
        if self._child:
            self._child.stop()

    @property
    def server(self) -> OwnServer | None:
        return self._child.status if self._child and self._is_serving else None


def _write_privately(file: Path, text: str) -> bool:
    """Whole or not at all, and says which."""
    draft = file.with_name(f"{file.name}.{os.urandom(8).hex()}.part")
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.touch(mode=0o600, exist_ok=False)
    except OSError:
        return False
    try:
        draft.write_text(text, encoding="utf-8", errors="replace")
        draft.replace(file)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return False
    return True
