"""Puts text where the player can paste it. The host that has a clipboard offers one of these."""

import ctypes
import sys

PATIENCE_SECONDS = 2


class Clipboard:
    """This one takes nothing."""

    def copy(self, text: str) -> None:
        """`copied` says how it went."""

    def copied(self) -> bool | None:
        """None while the answer is still to come."""
        return False

    def take_pasted(self) -> str:
        """What the player has pasted since the last call. It is asked while text is wanted."""
        return ""


class DesktopClipboard(Clipboard):
    _copied = False

    def copy(self, text: str) -> None:
        # Where SDL is hidden inside Pyxel, the system has a program for this.
        program = {"darwin": "pbcopy", "win32": "clip"}.get(sys.platform)
        self._copied = _pipe_to(program, text) if program else _hand_to_sdl(text)

    def copied(self) -> bool:
        return self._copied


def _hand_to_sdl(text: str) -> bool:
    """A process on Linux has SDL's functions once Pyxel is loaded."""
    set_text = getattr(ctypes.CDLL(None), "SDL_SetClipboardText", None)
    return set_text is not None and set_text(text.encode()) == 0


def _pipe_to(program: str, text: str) -> bool:
    import subprocess  # not at the top, to keep start-up short

    try:
        subprocess.run(
            [program],
            input=text.encode(),
            timeout=PATIENCE_SECONDS,
            check=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
