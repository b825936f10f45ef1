"""On arriving at a port, the locals teach its rules and name its goals."""

from collections.abc import Callable

from deckhand.cards import Card
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.textbox import wants_next
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.scenes.tour.goal_plate import PLATE_SIZE, GoalRow, draw_goals
from deckhand.scenes.tour.parlour import Parlour
from deckhand.tour.ports import LocalLine, Port
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH
from deckhand.ui.tween import ease_out, progress
from deckhand.words import spelled

PLATE = Rect(105, 78, *PLATE_SIZE)
CARDS_Y = 100
CARD_STEP, PLAY_GAP = 20, 24
TICKS_A_PLAY, FLIGHT_TICKS = 22, 12


class PortTalk(Scene):
    name = "tour_talk"

    def __init__(
        self, ctx: Context, port: Port, deal: Callable[[], None], back: Callable[[], None]
    ) -> None:
        super().__init__(ctx)
        self._port, self._deal, self._back = port, deal, back
        first, *self._lines = (*port.talk, _terms(port))
        self._parlour = Parlour(ctx, port, port.teaches, first)
        self._plays = _laid_out(first.plays)
        self._began = 0

    @property
    def asking(self) -> bool:
        return not self._lines

    def on_reveal(self) -> None:
        self.ctx.audio.music(f"port-{self._port.id}")

    def update(self) -> None:
        ctx = self.ctx
        self._parlour.update()
        play, within = divmod(self.age - self._began - FLIGHT_TICKS, TICKS_A_PLAY)
        if within == 0 and 0 <= play < len(self._plays):
            ctx.audio.play("play")
        if ctx.pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            self._back()
        elif ctx.pad.pressed(Button.TRIANGLE) or (wants_next(ctx) and not self._lines):
            ctx.audio.play("confirm")
            self._deal()
        elif wants_next(ctx):
            self._go_on()

    def _go_on(self) -> None:
        if not self._parlour.box.finished:
            self._parlour.box.hurry()
            return
        self._parlour.say(self._lines.pop(0))
        self._plays, self._began = _laid_out(self._parlour.saying.plays), self.age
        self.ctx.audio.play("page")

    def draw(self) -> None:
        age = min(self.age - self._began, TICKS_A_PLAY * len(self._plays))
        self._parlour.draw(age, lambda: self._furnish(age))

    def _furnish(self, age: int) -> None:
        if not self._lines:
            held = self.ctx.profile.tour.stars_at(self._port.id)
            draw_goals(PLATE, list(map(GoalRow, self._port.goals, held)))
        for index, play in enumerate(self._plays):
            flown = ease_out(progress(age, FLIGHT_TICKS, TICKS_A_PLAY * index))
            if not flown:
                break
            if index:
                tip, y = play[0][1] - PLAY_GAP // 2 + 3, CARDS_Y + CARD_HEIGHT // 2
                widgets.arrow(tip + 2, y, 1, 0, BLACK, 9)
                widgets.arrow(tip, y, 1, 0, ACCENT, 6)
            for card, x in play:
                self.ctx.skin.draw_card(card, x, CARDS_Y + round(90 * (1 - flown)))
        if caption := self._parlour.saying.caption:
            widgets.tag(WIDTH // 2, CARDS_Y + CARD_HEIGHT + 8, caption)

    def hints(self) -> list[Hint]:
        go = [Hint(GO_ON, "Next"), Hint(Button.TRIANGLE, "Skip and deal")]
        return [*(go if self._lines else [Hint(GO_ON, "Deal")]), Hint(Button.SQUARE, "Map")]

    def state(self) -> dict[str, object]:
        cards = self._parlour.saying.show
        return {"port": self._port.id, "cards": cards, **self._parlour.box.state()}


def _terms(port: Port) -> LocalLine:
    words = f"{spelled(port.games).capitalize()} games at most. The top goal wins the port. "
    if any(goal.kind == "points" for goal in port.goals):
        words += "First place is 3 match points, second 2, and third 1."
    else:
        words += "The other two are for glory, and you can always come back for them."
    return LocalLine(port.locals[0], words)


def _laid_out(plays: list[list[Card]]) -> list[list[tuple[Card, int]]]:
    """Each card with its left edge. A single play has room to spread."""
    step = CARD_STEP if len(plays) > 1 else CARD_WIDTH + 3
    widths = [CARD_WIDTH + step * (len(play) - 1) + PLAY_GAP for play in plays]
    left = (WIDTH + PLAY_GAP - sum(widths)) // 2
    return [
        [(card, left + sum(widths[:index]) + step * n) for n, card in enumerate(play)]
        for index, play in enumerate(plays)
    ]
