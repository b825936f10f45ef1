"""The dialogue box: one line of speech, typed out a page at a time."""

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.gfx.text import BOLD
from deckhand.onetwo.crew import SpokenLine
from deckhand.scenes.context import Context
from deckhand.scenes.scene import GO_ON
from deckhand.ui import widgets

PADDING = 11
LINE_HEIGHT = 15
TICKS_AT_A_STOP = 7
# Semitones, by column of the portrait sheet.
VOICES = (5, 3, 12, -10, 6, -2, 4, -4, -6)


class TextBox:
    def __init__(self, ctx: Context, area: Rect, line: SpokenLine) -> None:
        self.ctx = ctx
        self.area = area
        self.line = line
        rows = BOLD.wrap(line.words, area.width - 2 * PADDING)
        fit = (area.height - PADDING) // LINE_HEIGHT
        self._pages = ["\n".join(rows[top : top + fit]) for top in range(0, len(rows), fit)]
        self._typed = 0
        self._pause = 0
        self._age = 0

    @property
    def typing(self) -> bool:
        return self._typed < len(self._pages[0])

    @property
    def finished(self) -> bool:
        """The last page is all there."""
        return not self.typing and len(self._pages) == 1

    @property
    def mood(self) -> str:
        """The speaker's face now: a calm one moves its mouth while the words appear."""
        mouth_open = self.typing and not self._pause and self._age // 6 % 2
        return "talking" if self.line.mood == "calm" and mouth_open else self.line.mood

    def update(self) -> None:
        self._age += 1
        if self._pause:
            self._pause -= 1
        elif self.typing:
            self._typed += 1
            if self._pages[0][self._typed - 1] in ".!?":
                self._pause = TICKS_AT_A_STOP
            elif self._typed % 4 == 1:
                self.ctx.audio.play("talk", VOICES[self.line.speaker.portrait] + self._typed % 3)

    def hurry(self) -> None:
        """Show the rest of the page, or turn it."""
        if self.typing:
            self._typed = len(self._pages[0])
        elif not self.finished:
            self._pages.pop(0)
            self._typed = 0
            self.ctx.audio.play("page")

    def draw(self, name_x: int, waits: bool = True) -> None:
        """With `waits`, an arrow shows when a press would go on."""
        widgets.panel(self.area)
        widgets.tag(name_x, self.area.y - 9, self.line.speaker.name, BLACK, ACCENT, BOLD)
        for row, text in enumerate(self._pages[0][: self._typed].split("\n")):
            BOLD.draw(self.area.x + PADDING, self.area.y + PADDING + row * LINE_HEIGHT, text)
        if waits and not self.typing:
            widgets.arrow(self.area.right - 11, self.area.bottom - 7 + self._age // 20 % 2, 0, 1)

    def state(self) -> dict[str, object]:
        return {"speaker": self.line.speaker.name, "text": self.line.words, "typing": self.typing}


def wants_next(ctx: Context) -> bool:
    return ctx.pad.pressed(GO_ON) or ctx.pointer.clicked(widgets.STAGE)
