"""Hides the table while the handheld goes from one person to the next."""

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import FAINT
from deckhand.gfx.text import BODY, headline
from deckhand.president.people import Person
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.seat_pads import SeatPads
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import ease_out, progress


class HandOver(Scene):
    """The device that answers is that person's pad from then on."""

    name = "hand_over"

    def __init__(self, ctx: Context, person: Person, seat: int, pads: SeatPads, news: str) -> None:
        super().__init__(ctx)
        self._person = person
        self._seat = seat
        self._pads = pads
        self._news = news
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
        if self.told_to_go_on():
            ctx.audio.play("confirm")
            ctx.nav.pop()
            self._pads.take(self._seat, ctx.input.device)

    def draw(self) -> None:
        skin, middle = self.ctx.skin, layout.MIDDLE
        widgets.backdrop(self.age)
        widgets.top_bar("HAND IT OVER")
        spread = ease_out(progress(self.age, 20))
        for place in (-3, 3, -2, 2, -1, 1):
            x, y = middle - 18 + place * 30 * spread, 62 + place * place * 2 * spread
            skin.draw_back(x, y, angle=place * 9 * spread)
        widgets.panel(Rect(middle - 24, 58, 48, 48))
        skin.draw_avatar(self._person.avatar, "happy", middle - 20, 62)
        headline(middle, 152, self._person.name, scale=2)
        BODY.centre(middle, 178, "It is your turn. Everybody else, look away.")
        BODY.centre(middle, 196, self._news, FAINT)

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Show my hand"), Hint(Button.START, "Menu")]

    def state(self) -> dict[str, object]:
        return {"person": self._person.name}
