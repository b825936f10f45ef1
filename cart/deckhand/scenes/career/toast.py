"""The small plate that drops from the top of the screen with a new medal."""

from deckhand.career.achievements import Achievement
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, GOLD, NAVY
from deckhand.gfx.text import BOLD, SMALL
from deckhand.scenes.career import medal_art
from deckhand.scenes.context import Context
from deckhand.ui import widgets
from deckhand.ui.tween import ease_out, overshoot, progress

PLATE = Rect(173, -1, 150, 23)  # between a top bar's title and the stick's notice
SHOWN_TICKS = 180
SLIDE_TICKS = 12
READ_TICKS = 70  # one that play cuts off sooner than this is shown again
MOST_IN_A_ROW = 3


class MedalToast:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.waiting: list[Achievement] = []
        self.shown: list[Achievement] = []  # a crowd shares one plate
        self._age = 0

    def update(self, in_the_way: bool, may_start: bool) -> None:
        if self.shown:
            self._age += 1
            if in_the_way and self._age < READ_TICKS:
                self.waiting[:0] = self.shown
            if in_the_way or self._age >= SHOWN_TICKS:
                self.shown = []
        elif self.waiting and may_start and not in_the_way:
            news = [each for each in self.waiting if each.id in self.ctx.profile.career.unseen]
            count = len(news) if len(news) > MOST_IN_A_ROW else 1
            self.shown, self.waiting, self._age = news[:count], news[count:], 0
            if self.shown:
                self.ctx.audio.play("join", semitones=7)

    def draw(self) -> None:
        if not self.shown:
            return
        arrived = overshoot(progress(self._age, SLIDE_TICKS))
        left = ease_out(progress(self._age, SLIDE_TICKS, SHOWN_TICKS - SLIDE_TICKS))
        plate = PLATE.moved(0, round((arrived - 1 - left) * (medal_art.SIZE + 2)))
        heading, name = "ACHIEVEMENT", self.shown[0].name
        if len(self.shown) > 1:
            heading, name = "IN YOUR RECORD", f"{len(self.shown)} new medals"
        widgets.panel(plate, NAVY[1], GOLD[2])
        SMALL.draw(plate.x + 21, plate.y + 2, heading, ACCENT)
        BOLD.draw(plate.x + 21, plate.y + 9, name)
        medal_art.draw(self.shown[0], plate.x + 1, plate.centre_y + 6)
