"""The size at which the real window opens."""

import pytest

from tests.shipped.conftest import virtual_display
from tests.shipped.window_player import WindowPlayer

MEASURE = """
import ctypes
sdl, size = ctypes.CDLL(None), (ctypes.c_int(), ctypes.c_int())
sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
sdl.SDL_GetWindowSize(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), *map(ctypes.byref, size))
answer = [side.value for side in size]
"""


@pytest.mark.parametrize(
    ("screen", "window"),
    [("1024x600", [640, 320]), ("1366x768", [1280, 640]), ("2560x1440", [1920, 960])],
)
def test_the_window_is_as_large_as_suits_the_display(screen, window, tmp_path):
    with virtual_display(screen) as display:
        player = WindowPlayer(display, "--stick", tmp_path)
        size = player.execute(MEASURE)
        player.close()
    assert size == window


def test_it_keeps_its_scale_when_the_shell_goes_and_comes_back(tmp_path):
    with virtual_display("1366x768") as display:
        player = WindowPlayer(display, "--stick", tmp_path)
        sizes = [
            player.execute(f"app.prefs.shell = {shown}; frames(5){MEASURE}")
            for shown in (False, True)
        ]
        player.close()
    assert sizes == [[960, 544], [1280, 640]]
