"""A question over the current scene."""

from collections.abc import Callable, Sequence
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT
from deckhand.gfx.text import BODY, BOLD
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

Action = Callable[[], object] | None
WIDTH = 280
PADDING = 12
ROW_HEIGHT = 18


class Dialog(Scene):
    """Closes itself, then runs the answer's action. The first answer is highlighted; □ cancels."""

    name = "dialog"
    overlay = True
    dims_beneath = True

    def __init__(
        self,
        ctx: Context,
        title: str,
        text: str,
        answers: Sequence[tuple[str, Action]],
        on_cancel: Action = None,
    ) -> None:
        super().__init__(ctx)
        self.title = title
        self.text = text
        self._on_cancel = on_cancel
        self._lines = BODY.wrap(text, WIDTH - 2 * PADDING) if text else ()
        menu_height = ROW_HEIGHT * len(answers)
        height = 2 * PADDING + 22 + BODY.height * len(self._lines) + menu_height
        stage = widgets.STAGE
        self._box = Rect(stage.centre_x - WIDTH // 2, stage.centre_y - height // 2, WIDTH, height)
        inner = self._box.inset(PADDING)
        self.menu = Menu(
            ctx,
            [Item(label, partial(self._answer, action)) for label, action in answers],
            Rect(inner.x, inner.bottom - menu_height + 3, inner.width, menu_height),
            ROW_HEIGHT,
        )

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self._answer(self._on_cancel)
        else:
            self.menu.update()

    def draw(self) -> None:
        widgets.panel(self._box)
        x, y = self._box.centre_x, self._box.y + PADDING - 2
        BOLD.centre(x, y, BOLD.fit(self.title, WIDTH - PADDING), ACCENT)
        for row, line in enumerate(self._lines):
            BODY.centre(x, y + 18 + row * BODY.height, line)
        self.menu.draw()

    def hints(self) -> list[Hint]:
        return [Hint(Button.CROSS | Button.CIRCLE, "Choose"), Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return {"title": self.title, "text": self.text, **self.menu.state()}

    def _answer(self, action: Action) -> None:
        self.ctx.nav.pop()
        if action:
            action()


def confirm(ctx: Context, title: str, text: str, on_yes: Action, on_no: Action = None) -> None:
    """Ask before something that cannot be undone. No comes first."""
    ctx.nav.push(Dialog(ctx, title, text, [("No", on_no), ("Yes", on_yes)], on_cancel=on_no))


def tell(ctx: Context, title: str, text: str) -> None:
    ctx.nav.push(Dialog(ctx, title, text, [("OK", None)]))


def offer_once(
    ctx: Context,
    offer: str,
    title: str,
    text: str,
    answers: tuple[str, str],
    accept: Callable[[], object],
    no_first: bool = False,
    then: Callable[[], object] = lambda: None,
) -> None:
    """It is made until it has been answered. `answers` are yes and no; `then` follows either."""

    def no() -> None:
        ledger.mark_seen(ctx.profile, offer)
        ctx.save()
        then()

    def yes() -> None:
        accept()
        no()

    if offer in ctx.profile.seen or ctx.why_unsaved:
        then()
        return
    choices = [(answers[0], yes), (answers[1], no)]
    ctx.nav.push(Dialog(ctx, title, text, choices[::-1] if no_first else choices, on_cancel=no))
