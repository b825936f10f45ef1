"""What a run looks like: a fire behind the hand that grows with each card, and sparks at the pile.

All of it is drawn under the cards, from the run and the time alone.
"""

from collections.abc import Sequence
from functools import cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLUE, CLEAR, GOLD, ORANGE, PURPLE, RED, TEAL, WHITE
from deckhand.onetwo.events import Event, Laid
from deckhand.onetwo.rules import SLOTS
from deckhand.onetwo.tally import Figures
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.layout import SLOT_STEP, Layout, side

SHOWN_RUN = 2
PROUD_RUN = 4  # each multiple of it is a milestone
HOTTEST_RUN = 10
BURST_TICKS = 18
RIPPLE_TICKS = 12
FLICKER_TICKS = 6
FLICKERS = 3
TONGUES = ((8, 0.75), (21, 1.0), (35, 0.6), (47, 0.9))  # along one slot: where, and how tall
TONGUE_REACH = 9
HEARTH_PIXELS = 5  # how far the fire shows round the hand
# For each seat, from a flame's edge to its heart: hotter at each milestone.
FIRES = (
    ((RED[1], RED[3], ORANGE[3]), (RED[2], ORANGE[3], GOLD[3]), (RED[3], GOLD[3], GOLD[4])),
    ((BLUE[0], BLUE[2], TEAL[3]), (BLUE[1], BLUE[3], TEAL[4]), (PURPLE[2], TEAL[3], WHITE)),
)
GOLDEN_ANGLE = 137.5  # spreads any number of sparks evenly


class Blaze:
    def __init__(self, ctx: Context, seat: int, layout: Layout, figures: Figures) -> None:
        self.ctx, self.seat, self.layout = ctx, seat, layout
        self._figures = figures
        self._age = 0
        self._laid_at = -BURST_TICKS
        self._pile = seat

    @property
    def heat(self) -> int:
        """0 until there is a run, and then its length, up to the hottest."""
        run = self._figures.run
        return min(run, HOTTEST_RUN) if run >= SHOWN_RUN else 0

    @property
    def colours(self) -> tuple[int, int, int]:
        return FIRES[self.seat][self.heat // PROUD_RUN]

    def update(self) -> None:
        self._age += 1

    def follow(self, events: Sequence[Event]) -> None:
        """The figures must already include these events."""
        for event in events:
            if isinstance(event, Laid) and event.seat == self.seat:
                self._laid_at, self._pile = self._age, event.pile
                # Only a nearby run jolts the table: a rival's must not spoil the player's aim.
                if self.seat == 0 and self.layout.across and self._figures.run % PROUD_RUN == 0:
                    self.ctx.effects.shake(1 + self.heat // PROUD_RUN)

    def look(self) -> object:
        """All that `draw` reads."""
        if not self.heat:
            return None
        return self.heat, self._pile, self._since, self._flicker, self.ctx.prefs.flashing

    def draw(self) -> None:
        if not self.heat:
            return
        hearth, way = self.layout.hand(self.seat).inset(-HEARTH_PIXELS), side(self.seat)
        fire = _fire(self.heat, self._flicker, self.colours)
        top = hearth.y - fire.height + 1 if way > 0 else hearth.bottom - 1
        for slot in SLOTS:
            x = self.layout.slot(self.seat, slot).centre_x - fire.width // 2
            pyxel.blt(x, top, fire, 0, 0, fire.width, way * fire.height, CLEAR)
        # Not in the heart's colour, which is too like the cursor's.
        for depth in range(2):
            pyxel.rectb(*hearth.inset(depth), self.colours[0])
        if self._since < BURST_TICKS:
            pile = self.layout.pile(self._pile)
            if self.ctx.prefs.flashing:
                self._draw_ripples(pile)
            self._draw_sparks(pile)

    @property
    def _since(self) -> int:
        return min(self._age - self._laid_at, BURST_TICKS)

    @property
    def _flicker(self) -> int:
        return self._age // FLICKER_TICKS % FLICKERS if self.ctx.prefs.flashing else 0

    def _draw_ripples(self, pile: Rect) -> None:
        for ripple in range(1 + self.heat // PROUD_RUN):
            along = (self._since - 3 * ripple) / RIPPLE_TICKS
            if 0 <= along < 1:
                area = pile.inset(-round(3 + (6 + 3 * self.heat) * along * (2 - along)))
                for depth in range(3 - int(3 * along)):
                    pyxel.rectb(*area.inset(depth), self.colours[2 - int(3 * along)])

    def _draw_sparks(self, pile: Rect) -> None:
        along = self._since / BURST_TICKS
        colour, size = self.colours[2 - int(3 * along)], 3 - int(2.5 * along)
        for spark in range(3 * self.heat + 2):
            angle = (spark + self.heat) * GOLDEN_ANGLE
            flown = (16 + 8 * self.heat) * (1 - spark % 4 / 6) * along * (2 - along)
            dx, dy = pyxel.cos(angle), pyxel.sin(angle)
            x = pile.centre_x + dx * (pile.width / 2 + 4 + flown)
            y = pile.centre_y + dy * (pile.height / 2 + flown / 2)
            pyxel.rect(x - size, y, 2 * size + 1, 1, colour)
            pyxel.rect(x, y - size, 1, 2 * size + 1, colour)
            pyxel.rect(x - size // 2, y - size // 2, size | 1, size | 1, colour)


@cache
def _fire(heat: int, flicker: int, colours: tuple[int, int, int]) -> pyxel.Image:
    """One slot's tongues of flame, pointing up."""
    height = 6 + 3 * heat
    image = pyxel.Image(SLOT_STEP, height)
    for colour, share in zip(colours, (1.0, 0.72, 0.42), strict=True):
        for tongue, (x, stature) in enumerate(TONGUES):
            phase = 360 * flicker / FLICKERS + 100 * tongue
            tall = round(height * share * stature * (0.88 + 0.12 * pyxel.sin(phase)))
            for up in range(tall):
                along = up / tall
                # A belly low down, and a tip that curls.
                half = TONGUE_REACH * share * (1 - along) * (0.85 + 1.6 * along * (1 - along))
                middle = x + pyxel.sin(phase + 14 * up) * up / 9
                image.rect(middle - half, height - 1 - up, 2 * half + 1, 1, colour)
    return image
