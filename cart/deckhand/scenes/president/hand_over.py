"""Calls the next person to the handheld. The public table stays in view behind it."""

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, headline
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.choice_menu import Beneath
from deckhand.scenes.president.seat_pads import SeatPads
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.scenes.scene import DEAF_TICKS, GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import HandPanel, PanelButton
from deckhand.ui.tween import ease_out, progress

BOX = Rect(2, layout.HAND.y - 9, 476, 59)


class HandOver(Scene):
    """The device that answers is that person's pad from then on."""

    name = "hand_over"
    overlay = True
    moves_beneath = True
    deaf_ticks = DEAF_TICKS

    def __init__(
        self, ctx: Context, table: Beneath, panel: SeatPanel, seat: int, pads: SeatPads, why: str
    ) -> None:
        super().__init__(ctx)
        self._table = table
        self._panel = panel
        self._seat = seat
        self._pads = pads
        self._why = why
        ctx.audio.play("turn")

    def muted_devices(self) -> set[str]:
        return self._pads.foreign_to(self._seat)

    def on_start(self) -> None:
        self._pads.forget()
        super().on_start()

    def on_interrupt(self) -> None:
        self._pads.forget()

    def update(self) -> None:
        ctx = self.ctx
        self._table.look_on()
        answered = ctx.pad.pressed(GO_ON) or ctx.pointer.clicked(BOX) or "play" in ctx.input.taps
        if answered and self.age > self.deaf_ticks and ctx.nav.scene is self:
            ctx.audio.play("confirm")
            ctx.nav.pop()
            self._pads.take(self._seat, ctx.input.device)

    def draw(self) -> None:
        box = BOX.moved(0, round(24 * (1 - ease_out(progress(self.age, 10)))))
        widgets.panel(box, NAVY[1], ACCENT)
        self.ctx.skin.draw_avatar(self._panel.person.avatar, "happy", box.x + 10, box.y + 9)
        name = self._panel.person.name
        headline(box.x + 170, box.centre_y, name, scale=2 if LARGE.width(name) <= 116 else 1)
        BOLD.draw(box.x + 300, box.y + 14, self._why, ACCENT)
        BODY.draw(box.x + 300, box.y + 31, "Everybody else, look away.", FAINT)

    def touch_panel(self) -> HandPanel:
        button = PanelButton("play", "Show my hand", main=True)
        return HandPanel((), (button,), f"{self._panel.person.name}: {self._why.lower()}")

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Show my hand"), Hint(Button.START, "Menu")]

    def state(self) -> dict[str, object]:
        return self._table.state() | {"person": self._panel.person.name}
