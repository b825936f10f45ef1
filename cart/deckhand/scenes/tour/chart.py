"""The tour's map: nine ports, the route between them, and the ship on it."""

from collections.abc import Sequence

import pyxel

from deckhand.console.pointer import Pointer
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLUE, GOLD, NAVY, WHITE
from deckhand.gfx.still import Cutout
from deckhand.scenes.tour import chart_life
from deckhand.scenes.tour import chart_sprites as sprites
from deckhand.scenes.tour.chart_route import AREA, route
from deckhand.ui import widgets
from deckhand.ui.tween import lerp, progress

STAR_SIZE = sprites.STARS[0].width
STARS_A_PORT = 3
PARTING_TICKS = 60
LONGEST_VOYAGE_TICKS = 60
DOT_SPACING = 6


def draw_star(x: float, y: float, lit: bool) -> None:
    """(x, y) is its corner, and it is STAR_SIZE square."""
    sprites.draw(sprites.STARS[lit], x, y)


class SeaChart:
    """Ports are counted from 0. Call `part_cloud` for one that has just opened."""

    def __init__(self, at: int) -> None:
        self._route = route()
        self._places = list(self._route.places.values())
        self._from = self._to = self._route.berths[at]
        self._set_out = self._voyage_ticks = self._age = 0
        self._parting: dict[int, int] = {}  # when each port's cloud began to part
        self._at_rest = Cutout("sea chart")

    @property
    def is_sailing(self) -> bool:
        return self._age < self._set_out + self._voyage_ticks

    def sail_to(self, index: int) -> None:
        berth = self._route.berths[index]
        if berth != self._to:
            self._from, self._to, self._set_out = self._along, berth, self._age
            self._voyage_ticks = min(LONGEST_VOYAGE_TICKS, 16 + abs(berth - self._from) // 6)

    def part_cloud(self, index: int) -> None:
        """Show the cloud rolling back from a port that is now open."""
        self._parting[index] = self._age

    def update(self) -> None:
        self._age += 1

    def place_of(self, index: int) -> tuple[int, int]:
        """The middle of the port's landmark, on the screen."""
        x, y = self._places[index]
        return x, y - 10

    def area_of(self, index: int) -> Rect:
        x, y = self._places[index]
        return Rect(x - 36, y - 36, 72, 60)

    def port_at(self, pointer: Pointer) -> int | None:
        """The port that is clicked in this tick, open or not."""
        ports = range(len(self._places))
        return next((index for index in ports if pointer.clicked(self.area_of(index))), None)

    def draw(self, chosen: int, open_ports: int, stars: Sequence[int]) -> None:
        """The first `open_ports` are open, and `stars` is how many each has won."""
        won = tuple(stars[:open_ports])
        shows = (chosen, open_ports, won)
        self._at_rest.draw(AREA, shows, lambda: self._paint(*shows))
        chart_life.draw(self._age)
        for index in range(len(self._places)):
            if index >= open_ports:
                self._draw_cloud(index, 0)
            elif index in self._parting:
                self._draw_cloud(index, progress(self._age - self._parting[index], PARTING_TICKS))
        self._draw_ship()
        self._draw_marker(chosen)

    @property
    def _along(self) -> int:
        if not self.is_sailing:
            return self._to
        done = progress(self._age - self._set_out, self._voyage_ticks)
        return round(lerp(self._from, self._to, done * done * (3 - 2 * done)))

    def _paint(self, chosen: int, open_ports: int, stars: Sequence[int]) -> None:
        pyxel.blt(AREA.x, AREA.y, picture.load("art/tour/map.png"), 0, 0, AREA.width, AREA.height)
        sailed = self._route.berths[:open_ports][-1]
        for along in range(0, len(self._route.track), DOT_SPACING):
            x, y = self._route.track[along]
            if along <= sailed:
                pyxel.rect(x - 1, y, 3, 2, NAVY[2])
                pyxel.rect(x - 1, y - 1, 3, 2, GOLD[3])
            else:
                pyxel.rect(x, y, 2, 1, BLUE[4])
        for index, won in enumerate(stars):
            x, y = self._places[index]
            if index == chosen:
                widgets.rounded(Rect(x - 21, y + 8, 43, 17), GOLD[3])
            widgets.rounded(Rect(x - 19, y + 10, 39, 13), NAVY[1])
            for star in range(STARS_A_PORT):
                draw_star(x - 17 + 12 * star, y + 11, star < won)

    def _draw_cloud(self, index: int, parted: float) -> None:
        """It lies low, so that the top of each landmark shows what is to come."""
        if parted >= 1:
            return
        x, y = self._places[index]
        drift = 2 * pyxel.sin(self._age * 0.8 + index * 70) + 36 * parted**2
        pyxel.dither(min(1, 2 - 2 * parted))
        sprites.draw(sprites.CLOUDS[index % 2], x - 13 + drift, y - 14)
        sprites.draw(sprites.CLOUDS[1 - index % 2], x - 43 - drift, y - 12)
        pyxel.dither(1)

    def _draw_ship(self) -> None:
        track, along = self._route.track, self._along
        x, y = track[along]
        westward = False
        if self.is_sailing:
            step = 1 if self._to > self._from else -1
            westward = step < 0
            for astern in range(6, min(30, abs(along - self._from)), 3):
                wake_x, wake_y = track[along - step * astern]
                pyxel.circb(wake_x, wake_y + 1, 1 + (astern < 18), WHITE)
        bob = self._age // 30 % 2
        sprites.draw(sprites.SHIP, x - 15, y - 19 + bob, westward)

    def _draw_marker(self, index: int) -> None:
        x, y = self._places[index]
        bounce = abs(3 * pyxel.sin(self._age * 5))
        sprites.draw(sprites.MARKER, x - 7, max(AREA.y + 4, y - 50) - bounce)
