"""One-two between a desktop window and a phone's page, each through a proxy that delays."""

import asyncio
import os
import random
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from tests.link.sockets.rig import DECKHAND, Server
from tests.scenes.onetwo.racing import next_button
from tests.shipped.browser_player import UPRIGHT
from tests.shipped.test_link_evening import take_a_seat
from tests.shipped.window_player import SDL_BUTTONS, WindowPlayer

pytestmark = pytest.mark.browser

DELAY, JITTER = 0.06, 0.03  # each way
PATIENCE = 150
# The window plays by itself, on the real clock, through SDL's gamepad.
PLAY_TO_THE_END = f"""
import sys, time
from tests.scenes.onetwo.racing import next_button
puppet, began = sys.modules["__main__"].puppet, time.monotonic()
offset = puppet.seconds - began
while app.scene.name != "onetwo_results" and time.monotonic() < began + {PATIENCE}:
    state, button = app.state(), None
    if state["scene"] == "onetwo_paused":
        button = "cross"
    elif state.get("phase") == "racing":
        button = next_button(state)
    for held in ([{SDL_BUTTONS}[button]] if button else [], [], [], [], [], [], [], []):
        pad.hold(held)
        for _ in range(3):
            puppet.seconds = time.monotonic() + offset
            frames()
"""


async def carry(reader, writer, dice):
    """In order, as TCP does."""
    loop, due = asyncio.get_running_loop(), 0.0
    with suppress(OSError):
        while data := await reader.read(1 << 20):
            due = max(due + 1e-6, loop.time() + DELAY + JITTER * dice.random())
            loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
    loop.call_at(due + 1e-6, writer.close)


@contextmanager
def slow_road(port):
    async def connect(*near):
        far = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(near[0], far[1], dice), carry(far[0], near[1], dice))

    dice, loop = random.Random(1), asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    opening = asyncio.start_server(connect, "127.0.0.1", 0)
    listener = asyncio.run_coroutine_threadsafe(opening, loop).result()
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(listener.close)


def test_a_window_races_a_phone_and_both_see_the_same_result(new_page, display, runtime, tmp_path):
    server = Server(tmp_path / "server", "--runtime", os.environ["RUNTIME"], command=DECKHAND)
    with server, slow_road(server.port) as port:
        address = f"http://127.0.0.1:{port}/?table={server.table.code}"
        phone = take_a_seat(new_page(**UPRIGHT, reduced_motion="reduce"), address, "Zoë", 3)
        own = display | {"XDG_DATA_HOME": str(tmp_path)}
        desktop = WindowPlayer(own, "--stick", tmp_path / "stick", "--join", address).plug_in()
        while not desktop.scene == phone.scene == "lobby":
            desktop.execute("frames(10)")
        window = threading.Thread(target=desktop.execute, args=[PLAY_TO_THE_END])
        window.start()
        phone.wait(20).choose("Rules and table").press("right", "square").choose("Deal")

        deadline, photographed = time.monotonic() + PATIENCE, False
        while (state := phone.state)["scene"] != "onetwo_results":
            assert time.monotonic() < deadline, state
            if state["scene"] == "onetwo_paused":
                phone.press("cross")
            elif state.get("phase") == "racing" and (button := next_button(state)):
                phone.page.keyboard.press({"l": "q", "r": "w", "right": "ArrowRight"}[button])
                phone.settle()
                if state["ticks"] > 400 and not photographed:
                    phone.page.evaluate("window.posing = true")
                    phone.settle().page.screenshot(path=tmp_path / "race.png")
                    photographed = not phone.page.evaluate("window.posing = false")
        window.join()
        phone.page.close()
        theirs = desktop.state
        desktop.execute("app.quit()")
        desktop.close()
    assert theirs["time"] == state["time"]
    assert {key: pair[::-1] for key, pair in theirs["figures"].items()} == state["figures"]
    assert min(state["figures"]["Cards a minute"]) > 0 == min(state["figures"]["Cards left"])
