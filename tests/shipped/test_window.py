"""The size of the real window, and full screen."""

import shutil
import subprocess
from contextlib import closing

import pytest

from deckhand.gfx.palette import BLACK
from tests.shipped.conftest import virtual_display
from tests.shipped.window_player import WindowPlayer

MEASURE = """
import ctypes
sdl, size = ctypes.CDLL(None), (ctypes.c_int(), ctypes.c_int())
sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
sdl.SDL_GetWindowSize(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), *map(ctypes.byref, size))
answer = [side.value for side in size]
"""
# As on Windows and macOS, where SDL is hidden inside Pyxel.
OFF_LINUX = """
import types
from deckhand.console import host, system
host.sys = types.SimpleNamespace(platform="darwin")
system._sdl = lambda: None
"""
# With no window manager a window does not get its size back from full screen, so that is not asked.
NOTE_RESIZES = f"""{MEASURE}
import pyxel
resizes, resize = [], pyxel.resize
def noting(*size):
    flags = sdl.SDL_GetWindowFlags(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()))
    resizes.append([*size, bool(flags & 1)])  # whether it is in full screen
    resize(*size)
pyxel.resize = noting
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


@pytest.fixture
def off_linux(tmp_path):
    with virtual_display("1440x900") as display:
        player = WindowPlayer(display, "--stick", tmp_path, before_launch=OFF_LINUX)
        with closing(player):
            player.display = display
            yield player


def test_a_window_that_could_not_grow_again_keeps_its_size_without_the_shell(off_linux):
    body = "import pyxel; answer = pyxel.pget(40, 160)"
    shell = off_linux.execute(body)
    assert off_linux.execute(f"app.prefs.shell = False; frames(5){MEASURE}") == [1280, 640]
    assert off_linux.execute(body) == BLACK != shell
    assert off_linux.execute(f"app.prefs.shell = True; frames(5){MEASURE}") == [1280, 640]


def test_there_the_picture_is_cropped_in_full_screen_alone(off_linux):
    off_linux.execute(NOTE_RESIZES + "app.prefs.shell, app.prefs.fullscreen = False, True")
    off_linux.execute("frames(5); app.prefs.fullscreen = False; frames(5)")
    assert off_linux.ask("resizes") == [[480, 272, True], [640, 320, True]]


@pytest.mark.skipif(not shutil.which("xdotool"), reason="needs xdotool")
def test_the_preference_follows_alt_and_enter(off_linux):
    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=off_linux.display, check=True, timeout=60)
        off_linux.execute("frames(15)")

    off_linux.until("title").execute(NOTE_RESIZES + "app.prefs.shell = False")
    xdotool("search", "--all", "--pid", str(off_linux.process.pid), "--class", ".", "windowfocus")
    for wanted in (True, False):
        for stroke in ("keydown alt", "key Return", "keyup alt"):
            xdotool(*stroke.split())
        assert off_linux.ask("app.prefs.fullscreen") is wanted
    assert off_linux.ask("resizes") == [[480, 272, True], [640, 320, True]]
    assert off_linux.scene == "title"
