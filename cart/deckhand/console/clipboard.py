"""Text to and from other programs. The host that has a clipboard offers one of these."""

import ctypes
import os
import sys

PATIENCE_SECONDS = 2
LONGEST_PASTE = 2000  # characters; a crash report records every paste


class Clipboard:
    """This one takes nothing, and gives nothing."""

    # Of the last paste: "" if it went well or is still to come, else "empty" or "refused".
    paste_fault = ""

    def copy(self, text: str) -> None:
        """`copied` says how it went."""

    def copied(self) -> bool | None:
        """None while the answer is still to come."""
        return False

    def ask_to_paste(self) -> None:
        """As the keyboard's shortcut does. `take_pasted` has the text, when it comes."""
        self.paste_fault = "refused"

    def cancel_paste(self) -> None:
        """Drop a paste that was asked for, or that came while no text was wanted."""
        self.paste_fault = ""

    def take_pasted(self, shortcut: bool = False) -> str:
        """What the player has pasted since the last call. It is asked while text is wanted.

        `shortcut` is Ctrl or Cmd with V, for a host that does not paste by itself.
        """
        return ""

    def _received(self, text: str | None) -> str:
        """None is a clipboard that cannot be read."""
        self.paste_fault = "refused" if text is None else "" if text.strip() else "empty"
        # Half of a surrogate pair could not be written to a file.
        return (text or "").strip()[:LONGEST_PASTE].encode(errors="replace").decode()


class DesktopClipboard(Clipboard):
    """Only on Linux can SDL be asked: elsewhere it is hidden inside Pyxel."""

    _copied = _asked = False

    def copy(self, text: str) -> None:
        program = {"darwin": "pbcopy", "win32": "clip"}.get(sys.platform)
        self._copied = _run(program, text) is not None if program else _hand_to_sdl(text)

    def copied(self) -> bool:
        return self._copied

    def ask_to_paste(self) -> None:
        self._asked, self.paste_fault = True, ""

    def cancel_paste(self) -> None:
        self._asked, self.paste_fault = False, ""

    def take_pasted(self, shortcut: bool = False) -> str:
        if not (self._asked or shortcut):
            return ""
        self._asked = False
        readers = {"darwin": lambda: _run("pbpaste"), "win32": _read_from_windows}
        return self._received(readers.get(sys.platform, _read_from_sdl)())


def _hand_to_sdl(text: str) -> bool:
    set_text = getattr(ctypes.CDLL(None), "SDL_SetClipboardText", None)
    return set_text is not None and set_text(text.encode()) == 0


def _read_from_sdl() -> str | None:
    sdl = ctypes.CDLL(None)
    if not hasattr(sdl, "SDL_GetClipboardText"):
        return None
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    if not (address := sdl.SDL_GetClipboardText()):
        return None
    text = ctypes.string_at(address).decode(errors="replace")
    sdl.SDL_free(ctypes.c_void_p(address))
    return text


def _read_from_windows() -> str | None:
    """Windows has a program to copy with, and no quick one to paste with."""
    libraries = vars(ctypes)["windll"]  # which only Windows has
    user, kernel, unicode_text = libraries.user32, libraries.kernel32, 13
    user.GetClipboardData.restype = kernel.GlobalLock.restype = ctypes.c_void_p
    if not user.OpenClipboard(None):
        return None
    try:
        handle = ctypes.c_void_p(user.GetClipboardData(unicode_text))
        if not (handle and (address := kernel.GlobalLock(handle))):
            return ""
        text = ctypes.wstring_at(address)
        kernel.GlobalUnlock(handle)
        return text
    finally:
        user.CloseClipboard()


def _run(program: str, text: str = "") -> str | None:
    """What it prints, or None if it fails."""
    import subprocess  # not at the top, to keep start-up short

    try:
        done = subprocess.run(
            [program],
            input=text.encode(),
            stdout=subprocess.PIPE,
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # or macOS's two speak Mac Roman
            timeout=PATIENCE_SECONDS,
            check=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")
