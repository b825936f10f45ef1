"""A try beside the four levels', as boats that sail out to the buoy of their place."""

from datetime import date

import pyxel

from deckhand.daily.par import place_taken
from deckhand.daily.rota import fixture_of
from deckhand.daily.share import ordinal
from deckhand.gfx.palette import ACCENT, BLACK, INK, NAVY, TEAL
from deckhand.gfx.text import BOLD, SMALL
from deckhand.president.bots.policy import network_for
from deckhand.president.people import LEVELS
from deckhand.scenes.daily import layout, sprites
from deckhand.slices import Thinking
from deckhand.ui import widgets
from deckhand.ui.tween import Glide
from deckhand.words import listed

TICKS_APART = 24
SLICES_A_TICK = 2  # on a machine with no time to spare
PLATE_WIDTH = 66


class LevelsTry(Thinking[int]):
    hurries = False


class Regatta:
    """Lane 0 is the player's. The levels' games are worked out in turn, while the boats wait."""

    def __init__(self, day: date, place: int) -> None:
        rules = fixture_of(day).rules
        for level in LEVELS:
            network_for(level, rules).read()  # now, behind the fade
        self._players = rules.players
        self._tries = [LevelsTry(place_taken(day, level)) for level in LEVELS]
        self._boats = [Glide(layout.START, 0, rate=0.07) for _ in range(1 + len(LEVELS))]
        self._waited = 0
        self.places: list[int] = []  # by lane, of those that have set out
        self._launch(place)

    @property
    def is_over(self) -> bool:
        return len(self.places) == len(self._boats)

    @property
    def has_thought_ahead(self) -> bool:
        return not self.is_over and self._next.is_early

    @property
    def _next(self) -> LevelsTry:
        return self._tries[len(self.places) - 1]

    def think_ahead(self) -> bool:
        return any(each.think_ahead() for each in self._tries)

    def update(self, caught_up: bool) -> bool:
        """True as a boat sets out."""
        for boat in self._boats:
            boat.update()
        self._waited += 1
        if self.is_over:
            return False
        for _ in range(SLICES_A_TICK):
            place = self._next.think(last_tick=caught_up)
        if place is None or self._waited < TICKS_APART:
            return False
        self._launch(place)
        return True

    def _launch(self, place: int) -> None:
        self._boats[len(self.places)].aim(layout.berth(place, self._players), 0)
        self.places.append(place)
        self._waited = 0

    @property
    def verdict(self) -> str:
        if not self.is_over:
            return "Each level now plays your cards…"
        own, *others = self.places
        named = list(zip(map(str.capitalize, LEVELS), others, strict=True))
        beaten = [level for level, place in named if place > own]
        tied = [level for level, place in named if place == own]
        if len(beaten) == len(LEVELS):
            return "Ahead of all four levels!"
        if len(tied) == len(LEVELS):
            return "All four levels did just the same."
        parts = [f"Ahead of {listed(beaten)}."] * bool(beaten)
        parts += [f"Tied with {listed(tied)}."] * bool(tied)
        return " ".join(parts) or "Every level did better. Practise it?"

    def paint_course(self, owner: str) -> None:
        for place in range(1, self._players + 1):
            x, (width, height) = layout.berth(place, self._players), layout.BUOY
            for y in range(layout.BUOYS + 2, layout.TELEGRAM.y - 6, 6):
                pyxel.rect(x + 20, y, 1, 3, TEAL[3])
            sprites.draw_whole("buoy", x + 20 - width // 2, layout.BUOYS - height)
            SMALL.centre(x + 21, layout.BUOYS - height + 3, ordinal(place).upper(), BLACK)
        for lane, name in enumerate((owner, *map(str.capitalize, LEVELS))):
            y = layout.FIRST_LANE + lane * layout.LANE
            plate = layout.PLAY._replace(x=4, y=y - 15, width=PLATE_WIDTH, height=16)
            widgets.panel(plate, *((NAVY[1], NAVY[4]) if lane else (ACCENT, ACCENT)))
            ink = INK if lane else BLACK
            BOLD.squeeze(plate.centre_x, plate.y + 2, name, PLATE_WIDTH - 4, ink, centred=True)

    def draw_boats(self, age: int) -> None:
        width, height = layout.BOAT
        for lane, boat in enumerate(self._boats):
            y = layout.FIRST_LANE + lane * layout.LANE
            stern = round(boat.x) - width // 2
            for x in range(stern - 8, max(layout.START - 24, stern - 80), -12):
                pyxel.rect(x, y - 1 + x // 12 % 2, 7, 1, TEAL[4])
            bob = (age // 20 + lane) % 2
            sprites.draw_tile("boats", layout.BOAT, lane, stern, y - height + 2 + bob)
