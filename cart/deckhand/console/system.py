"""What Pyxel does not tell or offer, asked of the system beneath it where that can be done."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


def video_driver() -> str:
    """SDL's name for what shows the window, or "" if that cannot be asked."""
    if not (function := _function("SDL_GetCurrentVideoDriver")):
        return ""
    function.restype = ctypes.c_char_p
    return bytes(function() or b"").decode()


def count_devices() -> int:
    """A number that falls when a gamepad is unplugged."""
    if sys.platform == "win32":
        # This counts mice and keyboards too, and losing one of those is worth a pause as well.
        count, entry_size = ctypes.c_uint(), 2 * ctypes.sizeof(ctypes.c_void_p)
        ctypes.windll.user32.GetRawInputDeviceList(None, ctypes.byref(count), entry_size)
        return count.value
    function = _function("SDL_NumJoysticks")
    return function() if function else 0


@contextmanager
def hushed() -> Iterator[None]:
    """Drop what C libraries print. Without a sound card it is a screenful, and harmless."""
    streams = [stream for stream in (sys.__stdout__, sys.__stderr__) if stream]
    kept = {stream.fileno(): os.dup(stream.fileno()) for stream in streams}
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        for descriptor in kept:
            os.dup2(nowhere, descriptor)
        yield
    finally:
        os.close(nowhere)
        for descriptor, copy in kept.items():
            os.dup2(copy, descriptor)
            os.close(copy)


@cache
def _function(name: str) -> "ctypes._NamedFuncPointer | None":
    # Only on Linux does Pyxel load SDL as a shared library; elsewhere it is built in and hidden.
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
