"""After an unplugging, each player with a gamepad shows which one is theirs.

A pad that comes back takes the first free number, and two of one make cannot be told apart.
"""

from collections.abc import Callable, Sequence

from deckhand.console.frame import GAMEPADS
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import FAINT, GOOD, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import Sailor
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import portraits, scenery
from deckhand.scenes.onetwo.layout import SEAT_RAMPS
from deckhand.scenes.scene import DEAF_TICKS, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

PANELS = (Rect(30, 76, 200, 126), Rect(250, 76, 200, 126))
CAPTION = Rect(30, 224, WIDTH - 60, 24)


class RollCall(Scene):
    """`then` is given each seat's device. `leave` is for a pad that is gone for good."""

    name = "onetwo_roll_call"

    def __init__(
        self,
        ctx: Context,
        sailors: Sequence[Sailor],
        devices: Sequence[str],
        then: Callable[[list[str]], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(ctx)
        self._sailors, self._before = sailors, devices
        self._then, self._leave = then, leave
        self._start()

    @property
    def _called(self) -> int:
        return self._devices.index("")

    @property
    def _text(self) -> str:
        return f"{self._sailors[self._called].name}, press a button on your gamepad."

    def update(self) -> None:
        if self.ctx.input.unplugs != self._unplugs:
            self._start()
        if self.ctx.pad.pressed(Button.SELECT):
            self.ctx.audio.play("back")
            self._leave()
            return
        pads = self.ctx.input.pads
        free = [pad for pad in GAMEPADS if pad not in self._devices and pads[pad].pressed()]
        # A thumb that is still racing must not take the other player's seat.
        if free and self.age > 2 * DEAF_TICKS:
            self.ctx.audio.play("join", 5 * self._called)
            self._devices[self._called] = free[0]
        if all(self._devices):
            self._then(self._devices)
            self.ctx.nav.pop()

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Whose pad is whose?")
        for seat, panel in enumerate(PANELS):
            ramp, middle, called = SEAT_RAMPS[seat], panel.centre_x, seat == self._called
            widgets.panel(panel, edge=ramp[2] if called else NAVY[4])
            window = Rect(middle - 49, panel.y + 12, 98, 68)
            widgets.rounded(window, NAVY[3])
            mood = "happy" if self._devices[seat] else "talking" if called else "calm"
            x, y = middle - portraits.SIZE // 2, window.bottom - portraits.SIZE
            portraits.draw(self._sailors[seat], mood, x, y, faces_left=bool(seat))
            BOLD.centre(middle, panel.y + 85, self._sailors[seat].name, ramp[3])
            if called:
                BOLD.centre(middle, panel.y + 104 - self.age // 30 % 2, "Press a button", INK)
            elif self._devices[seat]:
                BODY.centre(middle, panel.y + 104, "Ready", GOOD)
            else:
                BODY.centre(middle, panel.y + 104, "Wait your turn", FAINT)
        widgets.panel(CAPTION)
        BODY.centre(CAPTION.centre_x, CAPTION.y + 6, self._text)

    def hints(self) -> list[Hint]:
        mine = [] if self.ctx.input.on_keyboard else [Hint(Button.CROSS, "This one is mine")]
        return [*mine, Hint(Button.SELECT, "Change players")]

    def state(self) -> dict[str, object]:
        return {"devices": list(self._devices), "text": self._text}

    def _start(self) -> None:
        self._unplugs = self.ctx.input.unplugs
        self._devices = ["" if device in GAMEPADS else device for device in self._before]
