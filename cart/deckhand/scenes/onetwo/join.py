"""Two players take their seats, each by pressing a button on whatever they hold."""

from collections.abc import Callable
from dataclasses import dataclass

from deckhand.console.frame import TOUCH
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rules import SEATS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import controls, portraits, scenery
from deckhand.scenes.onetwo.controls import KEYBOARD_HALVES, WHOLE_KEYBOARD
from deckhand.scenes.onetwo.layout import SEAT_RAMPS
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.two_players import TwoPlayers
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

PANELS = (Rect(30, 60, 200, 156), Rect(250, 60, 200, 156))
CAPTION = Rect(30, 224, WIDTH - 60, 24)
BACK = Button.SQUARE | Button.SELECT
BEGIN = Button.CROSS | Button.CIRCLE | Button.L | Button.R


@dataclass
class Entrant:
    device: str
    character: int


class Join(Scene):
    name = "onetwo_join"
    split_keyboard = True

    def __init__(self, ctx: Context, back: Callable[[], object]) -> None:
        super().__init__(ctx)
        self._back = back
        ladder = ctx.profile.ladder
        self._cast = [sailor(key) for key in (*ladder.open_players, *RIVALS[: ladder.beaten])]
        self.entrants: list[Entrant] = []

    @property
    def _is_full(self) -> bool:
        return len(self.entrants) == len(SEATS)

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        if self.ctx.pad.pressed(BACK):
            self._undo()
            return
        if self._is_full and self.ctx.pad.pressed(BEGIN):
            self._begin()
            return
        for entrant in self.entrants:
            if step := self.ctx.input.pads[entrant.device].tap_x():
                entrant.character = (entrant.character + step) % len(self._cast)
                self.ctx.audio.play("cursor")
        for device, pad in self.ctx.input.pads.items():
            tapped = device == TOUCH and any(map(self.ctx.pointer.clicked, PANELS))
            if pad.pressed() or tapped:
                self._seat(device)

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Two players")
        for seat, panel in enumerate(PANELS):
            ramp = SEAT_RAMPS[seat]
            widgets.panel(panel, edge=ramp[2])
            row = "BOTTOM" if seat == 0 else "TOP"
            SMALL.centre(panel.centre_x, panel.y + 5, f"PLAYER {seat + 1}: THE {row} ROW", ramp[3])
            if seat < len(self.entrants):
                self._draw_entrant(seat, panel)
            else:
                self._draw_invitation(panel, is_next=seat == len(self.entrants))
        widgets.panel(CAPTION)
        BODY.centre(CAPTION.centre_x, CAPTION.y + 6, self._caption)

    def hints(self) -> list[Hint]:
        go = Hint(Button.CROSS, "Race" if self._is_full else "Join")
        return [go, Hint(Button.SELECT, "Undo a seat" if self.entrants else "Back")]

    def state(self) -> dict[str, object]:
        return {
            "devices": [entrant.device for entrant in self.entrants],
            "players": [self._cast[entrant.character].name for entrant in self.entrants],
            "text": self._caption,
        }

    @property
    def _caption(self) -> str:
        if self._is_full:
            return "Both aboard! Press a play button to race."
        left, right = (" ".join(controls.half_keys(half)) for half in KEYBOARD_HALVES)
        return f"Sharing a keyboard? One takes {left}, the other {right}."

    def _seat(self, device: str) -> None:
        taken = [entrant.device for entrant in self.entrants]
        if self._is_full or device in taken:
            return
        self.entrants.append(Entrant(device, character=len(self.entrants)))
        self.ctx.audio.play("join", 5 * len(taken))
        # The halves take keys from the whole keyboard, so whoever had that gets the other half.
        free = [half for half in KEYBOARD_HALVES if half not in (*taken, device)]
        for entrant in self.entrants:
            if entrant.device == WHOLE_KEYBOARD and len(free) == 1:
                entrant.device = free[0]

    def _undo(self) -> None:
        self.ctx.audio.play("back")
        if self.entrants:
            self.entrants.pop()
        else:
            self._back()

    def _begin(self) -> None:
        sailors = [self._cast[entrant.character] for entrant in self.entrants]
        devices = [entrant.device for entrant in self.entrants]
        contest = TwoPlayers(self.ctx, sailors, devices, leave=lambda: self.ctx.nav.reset(self))
        self.ctx.audio.play("confirm")
        self.ctx.nav.reset(Race(self.ctx, contest))

    def _draw_entrant(self, seat: int, panel: Rect) -> None:
        entrant = self.entrants[seat]
        who, middle = self._cast[entrant.character], panel.centre_x
        window = Rect(middle - 49, panel.y + 16, 98, 68)
        widgets.rounded(window, NAVY[3])
        mood = "happy" if self._is_full else "calm"
        x, y = middle - portraits.SIZE // 2, window.bottom - portraits.SIZE
        portraits.draw(who, mood, x, y, faces_left=bool(seat))
        widgets.arrow(window.x - 12, window.centre_y, -1, 0, size=5)
        widgets.arrow(window.right + 11, window.centre_y, 1, 0, size=5)
        BOLD.centre(middle, panel.y + 87, who.name, SEAT_RAMPS[seat][3])
        SMALL.centre(middle, panel.y + 101, controls.DEVICE_NAMES[entrant.device], FAINT)
        controls.draw_legend(self.ctx, entrant.device, middle, panel.y + 114)

    def _draw_invitation(self, panel: Rect, is_next: bool) -> None:
        bob = is_next and self.age // 30 % 2
        colour = INK if is_next else FAINT
        portraits.draw_unknown(self._cast[0], panel.centre_x - portraits.SIZE // 2, panel.y + 20)
        BOLD.centre(panel.centre_x, panel.y + 100 - bob, "Press a button to join", colour)
        BODY.centre(panel.centre_x, panel.y + 118, "on a gamepad or the keyboard", FAINT)
