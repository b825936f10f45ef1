"""What Pyxel does not tell or offer, asked of the system beneath it where that can be done."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


def video_driver() -> str:
    """SDL's name for what shows the window, or "" if that cannot be asked."""
    if not (sdl := _sdl()):
        return ""
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return bytes(sdl.SDL_GetCurrentVideoDriver() or b"").decode()


def can_enlarge_window() -> bool:
    return _sdl() is not None


def enlarge_window(width: int, height: int) -> None:
    """If it is smaller than that, and the display has room. Only where SDL can be asked."""
    if not (sdl := _sdl()):
        return
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    now, room = ctypes.c_int(), (ctypes.c_int * 4)()
    sdl.SDL_GetWindowSize(window, ctypes.byref(now), None)
    sdl.SDL_GetDisplayUsableBounds(sdl.SDL_GetWindowDisplayIndex(window), room)
    left, top, room_x, room_y = room
    if now.value < width <= room_x and height <= room_y:
        sdl.SDL_SetWindowSize(window, width, height)
        sdl.SDL_SetWindowPosition(
            window, left + (room_x - width) // 2, top + (room_y - height) // 2
        )


def count_devices() -> int:
    """A number that falls when a gamepad is unplugged."""
    if sys.platform == "win32":
        # This counts mice and keyboards too, and losing one of those is worth a pause as well.
        count, entry_size = ctypes.c_uint(), 2 * ctypes.sizeof(ctypes.c_void_p)
        ctypes.windll.user32.GetRawInputDeviceList(None, ctypes.byref(count), entry_size)
        return count.value
    return sdl.SDL_NumJoysticks() if (sdl := _sdl()) else 0


def has_focus() -> bool:
    """Whether the keyboard goes to our window. True where that cannot be asked."""
    if sys.platform == "win32":
        user, owner = ctypes.windll.user32, ctypes.c_ulong()
        user.GetForegroundWindow.restype = ctypes.c_void_p
        window = ctypes.c_void_p(user.GetForegroundWindow())
        user.GetWindowThreadProcessId(window, ctypes.byref(owner))
        return owner.value == os.getpid()
    if not (sdl := _sdl()):
        return True
    sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    return bool(sdl.SDL_GetKeyboardFocus())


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
def _sdl() -> ctypes.CDLL | None:
    # Only on Linux does Pyxel load SDL as a shared library; elsewhere it is built in and hidden.
    loaded = ctypes.CDLL(None) if sys.platform == "linux" else None
    return loaded if hasattr(loaded, "SDL_Init") else None
