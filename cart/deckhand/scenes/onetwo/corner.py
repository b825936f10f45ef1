"""A racer's corner of the screen: a face that reacts, the cards left, and the run."""

from collections.abc import Sequence

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, FAINT, NAVY
from deckhand.gfx.text import BODY, SMALL, font_to_fit, headline
from deckhand.onetwo.crew import Sailor
from deckhand.onetwo.events import Called, Ended, Event, Laid, Missed
from deckhand.onetwo.rules import CALL_TICKS
from deckhand.onetwo.tally import RUN_GAP_TICKS, Figures
from deckhand.scenes.onetwo import portraits
from deckhand.scenes.onetwo.blaze import PROUD_RUN, SHOWN_RUN
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, side
from deckhand.ui import widgets
from deckhand.ui.tween import ease_out, progress

PANELS = (Rect(5, 182, 116, 70), Rect(359, 18, 116, 70))
SIDELINES = (Rect(407, 197, 73, 42), Rect(0, 31, 73, 42))  # the free space beyond each stock
RUN_PLATES = (Rect(414, 182, 58, 70), Rect(8, 18, 58, 70))
CARDS_TO_SHED = 25
MOOD_TICKS = 60
POP_TICKS = 8


class Corner:
    def __init__(self, seat: int, sailor: Sailor, figures: Figures) -> None:
        self.seat = seat
        self.sailor = sailor
        self._figures = figures
        self._age = 0
        self._mood = "calm"
        self._mood_left = 0
        self._bark = ""
        self._barks_made = 0
        self._laid_at = -MOOD_TICKS

    @property
    def shows_run(self) -> bool:
        return self._figures.run >= SHOWN_RUN

    def update(self) -> None:
        self._age += 1
        self._mood_left = max(0, self._mood_left - 1)
        if not self._mood_left:
            self._mood, self._bark = "calm", ""

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Laid(seat=self.seat):
                    self._laid_at = self._age
                    if self._figures.run % PROUD_RUN == 0:
                        self.react("happy", "run")
                case Missed(seat=self.seat, why=why):
                    self.react("upset", why)
                case Called():
                    self.react("talking", ticks=CALL_TICKS)
                case Ended(result="draw"):
                    self.react("talking")
                case Ended(result=result):
                    self.react("happy" if result == self.seat else "upset", ticks=2 * MOOD_TICKS)

    def react(self, mood: str, occasion: str = "", ticks: int = MOOD_TICKS) -> None:
        """Pull a face, and bark if this sailor has words for the occasion."""
        self._mood, self._mood_left, self._bark = mood, ticks, ""
        if barks := self.sailor.barks.get(occasion):
            self._bark = barks[self._barks_made % len(barks)]
            self._barks_made += 1

    def look(self) -> object:
        """All of this corner that `draw` reads."""
        return self._mood, self._bark, self._figures.run, min(self._age - self._laid_at, POP_TICKS)

    def draw(self, cards_left: int, note: str) -> None:
        panel, ramp = PANELS[self.seat], SEAT_RAMPS[self.seat]
        widgets.panel(panel, edge=ramp[2])
        pop = 1 - ease_out(progress(self._age - self._laid_at, POP_TICKS))
        face_x = panel.right - portraits.SIZE - 2 if self.seat else panel.x + 2
        face_y = panel.bottom - portraits.SIZE - 1
        portraits.draw(self.sailor, self._mood, face_x, face_y, faces_left=bool(self.seat))

        x = panel.centre_x + side(self.seat) * 32
        BODY.centre(x, panel.y + 3, note, ramp[3])
        headline(x, panel.y + 33, str(cards_left), ramp, 2 + pop / 2)
        SMALL.centre(x, panel.y + 50, "TO GO", FAINT)
        pyxel.rect(x - 19, panel.y + 60, 38, 4, NAVY[0])
        pyxel.rect(x - 19, panel.y + 60, 38 * cards_left // CARDS_TO_SHED, 4, ramp[3])

        edge = panel.bottom if self.seat else panel.y
        if self._bark:
            widgets.tag(panel.centre_x, edge - 7 - side(self.seat) * 8, self._bark)
        else:
            font = font_to_fit(self.sailor.name, panel.width)
            name = font.fit(self.sailor.name, panel.width)
            widgets.tag(panel.centre_x, edge - 7 - side(self.seat) * 6, name, BLACK, ramp[3], font)
        if self.shows_run:
            plate = RUN_PLATES[self.seat]
            widgets.panel(plate, edge=ramp[2])
            size = (3 if self._figures.run < 10 else 2) + pop  # two digits have less room
            headline(plate.centre_x, plate.y + 24, str(self._figures.run), ramp, size)
            SMALL.centre(plate.centre_x, plate.y + 50, "IN A RUN", ramp[3])

    def draw_fuse(self, ticks: int) -> None:
        """How long the run will wait for its next card. It burns each tick, so is in no look."""
        if self.shows_run:
            plate = RUN_PLATES[self.seat]
            fuse = Rect(plate.x + 7, plate.y + 60, plate.width - 14, 4)
            left = 1 - progress(ticks - self._figures.last_laid, RUN_GAP_TICKS)
            pyxel.rect(*fuse, NAVY[0])
            pyxel.rect(*fuse._replace(width=round(fuse.width * left)), SEAT_RAMPS[self.seat][3])
