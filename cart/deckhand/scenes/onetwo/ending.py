"""The last picture: the whole crew at the rail, and the champion's log."""

from collections.abc import Callable

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, INK
from deckhand.gfx.text import BOLD, headline
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import portraits, scenery
from deckhand.scenes.onetwo.textbox import wants_next
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import overshoot, progress

LOG = Rect(6, 228, WIDTH - 12, 24)
FIREWORK_TICKS = 45
# Presses left over from paging the dialogue must not close the picture.
SHOWN_AT_LEAST = 60


class Ending(Scene):
    name = "onetwo_ending"

    def __init__(self, ctx: Context, then: Callable[[], object]) -> None:
        super().__init__(ctx)
        self._then = then
        ladder = ctx.profile.ladder
        champion, half = sailor(ladder.player), len(RIVALS) // 2
        rivals = [sailor(key) for key in RIVALS]
        self._line_up = [*rivals[:half], champion, *rivals[half:]]
        self._title = f"{champion.name}, fastest hand afloat"
        total = max((book.total for book in (ladder, *ladder.aided.values())), key=lambda r: r.wins)
        self._log = (
            f"{total.wins} won, {total.losses} lost, best streak {total.best_streak}, "
            f"best time {format_time(total.best_ticks or 0)}"
        )

    def on_reveal(self) -> None:
        self.ctx.audio.music("ending")

    def update(self) -> None:
        volley, since = divmod(self.age, FIREWORK_TICKS)
        if since == 1:
            self.ctx.effects.burst(60 + volley * 137 % 360, 60 + volley * 23 % 40, 36)
        if self.age > SHOWN_AT_LEAST and (
            wants_next(self.ctx) or self.ctx.pad.pressed(Button.SQUARE)
        ):
            self._then()

    def draw(self) -> None:
        scenery.draw("places/sunset")
        headline(WIDTH // 2, 32, self._title, scale=2 * overshoot(progress(self.age + 2, 20)))
        middle = len(self._line_up) // 2
        for place, who in enumerate(self._line_up):
            risen = min(1.0, overshoot(progress(self.age, 16, delay=8 * abs(place - middle))))
            hop = (self.age // 12 + place) % 2 * 2
            x = WIDTH // 2 + (place - middle) * (portraits.SIZE + 2) - portraits.SIZE // 2
            y = LOG.y + 2 + hop - round(portraits.SIZE * risen)
            portraits.draw(who, "happy", x, y, faces_left=place > middle)
        widgets.panel(LOG)
        BOLD.centre(LOG.centre_x, LOG.y + 5, self._log, INK, BLACK)

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Back to the ship")]

    def state(self) -> dict[str, object]:
        return {"title": self._title, "text": self._log}
