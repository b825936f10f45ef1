"""A conversation somewhere aboard, which may end in a question."""

from collections.abc import Callable, Sequence

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import sailor, story
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import portraits, scenery
from deckhand.scenes.onetwo.textbox import TextBox, wants_next
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.tween import ease_out, progress

BOX = Rect(8, 190, WIDTH - 16, 62)
ANSWERS = Rect(WIDTH // 2 - 54, 132, 108, 40)
SCALE = 2
BUST = portraits.SIZE * SCALE
MARGIN = 22


class Talk(Scene):
    """Tells `titles` from story.toml. `then` is what comes next, or the answers to choose from."""

    name = "onetwo_talk"

    def __init__(
        self,
        ctx: Context,
        place: str,
        titles: Sequence[str],
        then: Callable[[], object] | Sequence[Item],
    ) -> None:
        super().__init__(ctx)
        self.place = place
        self._player = sailor(ctx.profile.ladder.player)
        self._lines = [line for title in titles for line in story(title, self._player.key)]
        self._then = then if callable(then) else Menu(ctx, then, ANSWERS, row_height=20)
        self._box = TextBox(ctx, BOX, self._lines.pop(0))
        self._entered = 0

    @property
    def _question(self) -> Menu | None:
        asked = self._box.finished and not self._lines
        return self._then if asked and isinstance(self._then, Menu) else None

    @property
    def asking(self) -> bool:
        return self._question is not None

    def on_reveal(self) -> None:
        self.ctx.audio.music("ending" if self.place == "sunset" else "ship")

    def update(self) -> None:
        self._box.update()
        if self._question:
            self._question.update()
        elif self.ctx.pad.pressed(Button.TRIANGLE | Button.SQUARE):
            self._skip()
        elif wants_next(self.ctx):
            self._go_on()

    def draw(self) -> None:
        scenery.draw(f"places/{self.place}")
        top = BOX.y - BUST + 2
        slide = round(BUST * (1 - ease_out(progress(self.age, 10, self._entered))))
        x = WIDTH - MARGIN - BUST
        if self.place != "sunset":  # the view is the point
            portraits.draw(self._player, "calm", MARGIN, top, scale=SCALE)
        portraits.draw(self._box.line.speaker, self._box.mood, x + slide, top, True, SCALE)
        self._box.draw(x + BUST // 2, waits=not self._question)
        if self._question:
            widgets.panel(ANSWERS.inset(-5))
            self._question.draw()

    def hints(self) -> list[Hint]:
        if self._question:
            return [Hint(Button.UP | Button.DOWN, "Move"), Hint(GO_ON, "Answer")]
        return [Hint(GO_ON, "Next"), Hint(Button.TRIANGLE, "Skip")]

    def state(self) -> dict[str, object]:
        answers = self._question.state() if self._question else {}
        return {"place": self.place, **self._box.state(), **answers}

    def _go_on(self) -> None:
        if not self._box.finished:
            self._box.hurry()
        elif self._lines:
            self._open_next_line()
        elif callable(self._then):
            self._then()

    def _skip(self) -> None:
        """A question cannot be skipped, only reached sooner."""
        if callable(self._then):
            self._then()
            return
        while not self._question:
            self._go_on()

    def _open_next_line(self) -> None:
        line = self._lines.pop(0)
        if line.speaker is not self._box.line.speaker:
            self._entered = self.age
        self._box = TextBox(self.ctx, BOX, line)
        self.ctx.audio.play("page")
