"""Feeds the app its frames: from the player on a real clock, or from a script."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pyxel

from deckhand.app import App
from deckhand.console import input_map
from deckhand.console.clock import Clock
from deckhand.console.frame import Frame, FrameQueue
from deckhand.console.script import Frames, ScriptError, Shot, Step
from deckhand.crash_screen import CrashScreen, leave
from deckhand.gfx import picture, png
from deckhand.manifest import FPS
from deckhand.ui.panel_feed import PanelFeed

Update = Callable[[], None]
MOST_CALM_TICKS = 2
# Thinking stops this long after a frame began. The rest is for Pyxel to show the picture.
THINKING_SECONDS = 0.4 / FPS
# A race may be dealt in the background, so it is told again, in time to stop before "Start!".
BACKGROUND_REMINDER_POLLS = 20


def live(app: App, now: Callable[[], float] = time.perf_counter) -> Update:
    """Each update polls the host once, and runs as many ticks as are due: none, one or several."""
    clock, queue = Clock(), FrameQueue()
    feed = PanelFeed(app.host, lambda: app.ctx.skin)
    polls_away = 0

    def update() -> None:
        nonlocal polls_away
        scene, due = app.scene, clock.due(now())
        frame = _poll(app)
        app.follow_fullscreen()
        if scene.has_thought_ahead:
            frame = frame._replace(caught_up=True)
        # Only a race minds the focus: at a card table an interruption frees the players' pads.
        polls_away = polls_away + 1 if app.host.is_in_background() and scene.realtime else 0
        deserted = polls_away % BACKGROUND_REMINDER_POLLS == 1
        queue.put(frame._replace(interrupted=True) if due.stalled or deserted else frame)
        # Only a race must keep true time. Elsewhere a slow machine just takes longer.
        for _ in range(due.ticks if scene.realtime else min(due.ticks, MOST_CALM_TICKS)):
            app.tick_by_hand(queue.take())
        feed.show(app.scene.touch_panel() if app.host.has_room_for_panel() else None)

    return update


def _poll(app: App) -> Frame:
    scene, bindings = app.scene, app.profile.bindings
    slots = app.input.slot_keys and (scene.realtime or scene.split_keyboard)
    wants = input_map.Wants(scene.wants_text, scene.split_keyboard, scene.wants_keys, slots)
    layout = wants.layout(bindings)
    app.input.race_key_names = layout.names if layout else None
    return input_map.poll(app.host, bindings, wants)


def think_until(app: App, deadline: float, now: Callable[[], float] = time.perf_counter) -> None:
    """Spend a frame's spare time on work that later ticks would otherwise have to do."""
    while now() < deadline and app.scene.think_ahead():
        pass


def scripted(app: App, steps: Iterable[Step]) -> Update:
    """Each update is one tick of the script, and the app quits at its end."""
    frames = script_frames(app, steps)

    def update() -> None:
        frame = next(frames, None)
        if frame is None:
            app.quit()
        else:
            app.tick(frame)

    return update


def script_frames(app: App, steps: Iterable[Step]) -> Iterator[Frame]:
    """The script's frames. Its other steps are carried out as they are passed."""
    for step in steps:
        if isinstance(step, Frames):
            for _ in range(step.repeats):
                yield step.frame
        elif isinstance(step, Shot):
            _write_shot(app, step.path)
        else:
            _print_state(app)


def window_png(app: App) -> bytes:
    app.draw()
    width, height = pyxel.width, pyxel.height
    return png.encode(width, height, picture.grab(0, 0, width, height))


def _print_state(app: App) -> None:
    try:
        print(json.dumps(app.state()), flush=True)
    except BrokenPipeError:  # as under `| head`: nobody is reading any more
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        app.quit()


def _write_shot(app: App, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(window_png(app))
    except OSError as error:
        raise ScriptError(f"cannot write the shot {path}: {error.strerror}") from None


def run(app: App, update: Update, on_crash: Callable[[Exception], str]) -> None:
    """Run until the app quits. With a window this never returns: Pyxel ends the process.

    `on_crash` deals with an exception, and returns what to tell the player.
    """
    if not app.host.headless:
        window = Window(app, update, on_crash)
        pyxel.run(window.update, window.draw)
        return
    # SDL turns this signal into an event, which a loop with no window would never read.
    signal.signal(signal.SIGTERM, lambda *_: app.quit())
    try:
        while app.running:
            update()
            app.draw()
    except ScriptError:
        raise
    except Exception as error:
        on_crash(error)
        sys.exit(1)


class Window:
    """Pyxel's two callbacks. After a crash they only show the crash screen."""

    def __init__(self, app: App, update: Update, on_crash: Callable[[Exception], str]) -> None:
        self.app = app
        self.advance = update
        self._on_crash = on_crash
        self._crash_screen: CrashScreen | None = None
        self._began = 0.0

    def update(self) -> None:
        self._began = time.perf_counter()
        if self._crash_screen:
            self._crash_screen.update()
        elif self.app.running:
            self._guarded(self.advance)
        else:
            pyxel.quit()

    def draw(self) -> None:
        if self._crash_screen:
            self._crash_screen.draw()
        else:
            self._guarded(self._draw_and_think)

    def _draw_and_think(self) -> None:
        self.app.draw()
        think_until(self.app, self._began + THINKING_SECONDS)

    def _guarded(self, action: Update) -> None:
        try:
            action()
        except KeyboardInterrupt:
            self.app.quit()
        except ScriptError as error:
            leave(self.app, f"deckhand: {error}")
        except Exception as error:
            self._crash_screen = CrashScreen(self.app, self._on_crash(error))
