"""`deckhand host` as the game's own child. It ends when its input does, so even a killed game's."""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from deckhand.link.children import child_command, child_options
from deckhand.link.radio import OwnServer

READY, COMPLAINT = "Ready: ", "deckhand host: "
GRACE = 0.5  # seconds in which the game's last message reaches it
PATIENCE = 5.0


class ChildServer:
    """No method waits. With no `data`, its tables go with it. It starts once `after` has ended."""

    def __init__(self, lan: bool, data: Path | None, after: "ChildServer | None" = None) -> None:
        self.lan = lan
        self.status = OwnServer()
        self._process: subprocess.Popen[str] | None = None
        self._stopping = False
        self._started = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(data, after), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if not self._stopping:
            self._stopping = True
            threading.Thread(target=self._stop, daemon=True).start()

    def _run(self, data: Path | None, after: "ChildServer | None") -> None:
        if after:
            after._thread.join()
        try:
            with ExitStack() as stack:
                data = data or Path(stack.enter_context(tempfile.TemporaryDirectory()))
                self._process = subprocess.Popen(
                    [*child_command("deckhand"), "host", *self._arguments(data)],
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                    errors="replace",
                    **child_options(),
                )
                self._started.set()
                fault = self._follow(stack.enter_context(self._process))
        except OSError as error:
            fault = f"The server could not be started: {str(error.strerror).lower()}."
        self._started.set()
        self.status = OwnServer(fault=fault)

    def _arguments(self, data: Path) -> list[str]:
        arguments = ["--for-game", f"--data={data}", *["--lan"] * self.lan]
        if runtime := os.environ.get("RUNTIME"):
            # Pyxel has changed the working folder by now, but not the shell's note of it.
            folder = Path(os.environ.get("PWD", ""), os.path.expanduser(runtime))  # noqa: PTH111
            arguments.append(f"--runtime={folder}")
        return arguments

    def _follow(self, process: subprocess.Popen[str]) -> str:
        """Reads all that it says, or it would block. Returns why it stopped."""
        assert process.stdout
        fault = "The server stopped as it was starting. Run deckhand host to see why."
        for line in map(str.strip, process.stdout):
            if line.startswith(READY):
                self.status = OwnServer(url=line.removeprefix(READY))
                fault = "The server has stopped. Host again to go on."
            elif line.startswith(COMPLAINT) and not self.status.url:
                words = line.removeprefix(COMPLAINT)
                fault = words[:1].upper() + words[1:]
        return fault

    def _stop(self) -> None:
        self._started.wait()
        if (process := self._process) and process.stdin:
            time.sleep(GRACE)
            with suppress(OSError):
                process.stdin.close()
            self._thread.join(PATIENCE)
            process.kill()
