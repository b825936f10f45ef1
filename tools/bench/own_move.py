"""How soon a player's own card moves at a linked table, while the server's answer is held back."""

import time

from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.link.desktop_radio import DesktopRadio
from deckhand.link.radio import Socket
from deckhand.manifest import FPS
from deckhand.scenes.president import layout
from tools.driver import Driver

MOST_FRAMES = 30


class Pausing(Driver):
    """A real server keeps real time."""

    def tick(self, frame: Frame | None = None) -> None:
        time.sleep(1 / FPS)
        super().tick(frame)


class MutedRadio(DesktopRadio):
    def dial(self, url: str) -> Socket:
        self.socket = super().dial(url)
        return self.socket

    def mute(self) -> None:
        self.socket.take = lambda: None  # type: ignore[method-assign]


def measure() -> int | None:
    """Frames from the press until the hand's pixels change, or None if they wait for the server."""
    radio = MutedRadio(None)
    driver = Pausing(radio=radio)
    driver.app.prefs.quick_play = True
    driver.app.nav.open_link()
    try:
        driver.choose("Host").choose("This computer only").until("lobby").wait(20).choose("Deal")
        driver.until(lambda state: state.get("message", "").startswith("Play ")).wait(60)
        radio.mute()
        hand = (layout.HAND.x, layout.HAND.y, layout.HAND.right, layout.HAND.bottom)
        before = driver.screen().crop(hand)
        for frames in range(1, MOST_FRAMES):
            driver.tick(Frame({"gamepad1": PadState(Button.CIRCLE)}))
            if driver.screen().crop(hand) != before and driver.state["tendered"]:
                return frames
        return None
    finally:
        radio.stop_server()
