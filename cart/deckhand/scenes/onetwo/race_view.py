"""Draws a duel's cards. Every card is where the engine says at once; motion only trails it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pyxel

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, PAPER, RED, WHITE
from deckhand.gfx.text import BOLD
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.events import Event, Laid, Missed, Refilled, Turned
from deckhand.onetwo.rules import CALL_TICKS, PILES, SEATS, SLOTS, STUMBLE_TICKS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, Layout, side
from deckhand.ui import widgets
from deckhand.ui.tween import ease_out, lerp, progress

TRAIL_TICKS = 7
DEAL_TICKS = 10
HOMING_TICKS = 8
# A card lands from at most this far off its place, which is less than the gap to any other.
LANDING_PIXELS = 12
RAISE_PIXELS = 2
CURSOR_PIXELS = 4
SHOWN_DEPTH = 3
# How the cards under a pile's top lie, so that it looks thrown together.
SCATTER = ((-3, 2), (3, 1), (-1, 3), (2, -2), (-3, -1))


class Arrival(NamedTuple):
    """A card that came from `origin`. One that is `dealt` does not show until it is there."""

    origin: Rect
    tick: int
    dealt: bool = False


class RaceView:
    def __init__(
        self, ctx: Context, duel: Duel, layout: Layout, controllers: Sequence[Controller]
    ) -> None:
        self.ctx = ctx
        self.duel = duel
        self.layout = layout
        self.controllers = controllers
        self.hands_out = False
        self.piles_out = False
        self.hands_face_up = True
        self.piles_face_up = True
        self.age = 0
        self._rests_at = 0
        self._changes = 0  # of motion, which may begin with no change in the duel
        self._arrivals: dict[Rect, Arrival] = {}
        self._misses: dict[Rect, Arrival] = {}  # by slot, from the pile that refused it
        self._homing: dict[Rect, Arrival] = {}  # by slot, from the pile that it lost

    def deal_hands(self) -> None:
        self.hands_out = True
        for seat in SEATS:
            for slot in SLOTS:
                self._deal(seat, self.layout.slot(seat, slot), delay=3 * slot)

    def deal_piles(self) -> None:
        self.piles_out = True
        for seat in SEATS:
            self._deal(seat, self.layout.pile(seat), delay=0)

    def update(self) -> None:
        self.age += 1

    def follow(self, events: Sequence[Event]) -> None:
        layout = self.layout
        for event in events:
            match event:
                case Laid(seat, slot, pile):
                    self._arrive(layout.pile(pile), layout.slot(seat, slot))
                case Refilled(seat, slot):
                    self._arrive(layout.slot(seat, slot), layout.stock(seat))
                case Turned(seat, slot):
                    origin = layout.stock(seat) if slot is None else layout.slot(seat, slot)
                    self._arrive(layout.pile(seat), origin)
                case Missed(seat, slot, pile) if not self._is_homing(layout.slot(seat, slot)):
                    self._misses[layout.slot(seat, slot)] = Arrival(layout.pile(pile), self.age)
                    self._keep_moving(STUMBLE_TICKS)

    def send_home(self, lost: Laid) -> None:
        """Across a link, a card that was shown on a pile turns out to have lost it."""
        slot, pile = self.layout.slot(lost.seat, lost.slot), self.layout.pile(lost.pile)
        if pile in self._arrivals and self._arrivals[pile].origin == slot:
            del self._arrivals[pile]
        self._arrivals.pop(slot, None)
        self._misses.pop(slot, None)
        self._homing[slot] = Arrival(pile, self.age)
        self._keep_moving(HOMING_TICKS)

    def stock_count(self, seat: int) -> int:
        undealt = len(SLOTS) * (not self.hands_out) + (not self.piles_out)
        return len(self.duel.stocks[seat]) + undealt

    def has_come(self, place: Rect) -> bool:
        arrival = self._arrivals.get(place)
        return not (arrival and arrival.dealt and self.age - arrival.tick < DEAL_TICKS)

    def look(self) -> object:
        """All that `draw` reads. The time counts only until the last card has come to rest."""
        duel = self.duel
        seats = [
            (*duel.hands[seat], len(duel.stocks[seat]), duel.stumble_left(seat), controller.cursor)
            for seat, controller in enumerate(self.controllers)
        ]
        dealt = (self.hands_out, self.piles_out, self.hands_face_up, self.piles_face_up)
        motion = (self._changes, min(self.age, self._rests_at))
        piles = [pile[-SHOWN_DEPTH:] for pile in duel.piles]
        return seats, dealt, motion, piles, duel.call_left, duel.result

    def draw(self, beneath: Callable[[], None] = lambda: None) -> None:
        """`beneath` draws over the cursors and under every card, so it can hide none."""
        for place, arrival in self._arrivals.items():
            if not arrival.dealt and self.age - arrival.tick < TRAIL_TICKS:
                self._draw_trail(place, arrival)
        for seat in SEATS if self.hands_out else ():
            self._draw_cursor(seat)
        beneath()
        for seat in SEATS:
            self._draw_stock(seat)
        for place, arrival in self._arrivals.items():
            if arrival.dealt and 0 <= self.age - arrival.tick < DEAL_TICKS:
                self._draw_dealing(place, arrival)
        for seat in SEATS if self.hands_out else ():
            self._draw_hand(seat)
        for pile in PILES if self.piles_out else ():
            self._draw_pile(pile)

    def _deal(self, seat: int, place: Rect, delay: int) -> None:
        self._arrivals[place] = Arrival(self.layout.stock(seat), self.age + delay, dealt=True)
        self._keep_moving(delay + DEAL_TICKS)

    def _arrive(self, place: Rect, origin: Rect) -> None:
        self._homing.pop(place, None)
        self._arrivals[place] = Arrival(origin, self.age)
        self._keep_moving(TRAIL_TICKS)

    def _keep_moving(self, ticks: int) -> None:
        self._changes += 1
        self._rests_at = max(self._rests_at, self.age + ticks)

    def _draw_stock(self, seat: int) -> None:
        place = self.layout.stock(seat)
        count = self.stock_count(seat)
        if not count:
            return
        layers = count // 5
        for layer in range(layers):
            edge = place.bottom - 1 + layers - layer
            pyxel.rect(place.x + 1, edge, place.width - 2, 1, PAPER[layer % 2 * 2])
        if lift := self._call_lift(seat, None):
            self.ctx.skin.draw_large(None, place.x, place.y)
        self.ctx.skin.draw_large(None, place.x, place.y + lift)
        widgets.tag(place.centre_x, place.bottom - 20 + lift, str(count), font=BOLD)

    def _draw_dealing(self, place: Rect, arrival: Arrival) -> None:
        along = ease_out((self.age - arrival.tick) / DEAL_TICKS)
        at = _between(arrival.origin, place, along)
        self.ctx.skin.draw_large(None, at.x, at.y, angle=40 * (1 - along))

    def _draw_trail(self, place: Rect, arrival: Arrival) -> None:
        for ghost in (0.0, 0.25, 0.5):
            along = lerp(ghost, 1, ease_out((self.age - arrival.tick) / TRAIL_TICKS))
            pyxel.dither(0.2 + 0.8 * ghost)
            widgets.rounded(_between(arrival.origin, place, along), PAPER[4])
        pyxel.dither(1)

    def _draw_cursor(self, seat: int) -> None:
        place, stumbling = self._rest(seat, self.controllers[seat].cursor), self._stumbling(seat)
        colour = RED[3] if stumbling else SEAT_RAMPS[seat][3]
        draw_frame(place, colour)
        way = side(seat)
        tip = place.centre_y - way * (place.height // 2 + CURSOR_PIXELS + 1) + seat - 1
        widgets.arrow(place.centre_x, tip + 2 * way, 0, way, BLACK, size=9)
        widgets.arrow(place.centre_x, tip, 0, way, colour if stumbling else WHITE, size=6)

    def _draw_hand(self, seat: int) -> None:
        places = {slot: self.layout.slot(seat, slot) for slot in SLOTS}
        # A card on its way home passes under the others.
        for slot in sorted(SLOTS, key=lambda slot: not self._is_homing(places[slot])):
            card, place = self.duel.hands[seat][slot], places[slot]
            shown = self._rest(seat, slot).moved(*self._landing(place)).moved(*self._recoil(place))
            if self._is_homing(place):
                along = (self.age - self._homing[place].tick) / HOMING_TICKS
                shown = _between(self._homing[place].origin, shown, along * (2 - along))
            if card and self.has_come(place):
                self._draw_card(card if self.hands_face_up else None, shown, self._stumbling(seat))

    def _rest(self, seat: int, slot: int) -> Rect:
        chosen = slot == self.controllers[seat].cursor and self.duel.hands[seat][slot] is not None
        raised = -side(seat) * RAISE_PIXELS * chosen
        return self.layout.slot(seat, slot).moved(0, raised + self._call_lift(seat, slot))

    def _stumbling(self, seat: int) -> bool:
        return self.duel.stumble_left(seat) > 0 and self.duel.result is None

    def _is_homing(self, place: Rect) -> bool:
        return place in self._homing and self.age - self._homing[place].tick < HOMING_TICKS

    def _draw_pile(self, pile: int) -> None:
        place, cards = self.layout.pile(pile), self.duel.piles[pile]
        for depth in range(max(0, len(cards) - SHOWN_DEPTH), len(cards) - 1):
            dx, dy = SCATTER[(depth + 2 * pile) % len(SCATTER)]
            if self.piles_face_up:
                self._draw_card(cards[depth], place.moved(dx, dy), dim=True)
        if self.has_come(place):
            top = cards[-1] if self.piles_face_up else None
            self._draw_card(top, place.moved(*self._landing(place)))

    def _draw_card(self, card: Card | None, place: Rect, dim: bool = False) -> None:
        self.ctx.skin.draw_large(card, place.x, place.y, dim)

    def _landing(self, place: Rect) -> tuple[int, int]:
        arrival = self._arrivals.get(place)
        if not arrival or arrival.dealt or self.age - arrival.tick >= TRAIL_TICKS:
            return 0, 0
        left = 1 - ease_out(progress(self.age - arrival.tick, TRAIL_TICKS))
        # A refill comes in along the row, where there is less room.
        reach = LANDING_PIXELS if arrival.origin.y != place.y else LANDING_PIXELS // 3
        return _towards(place, arrival.origin, reach * left)

    def _recoil(self, place: Rect) -> tuple[int, int]:
        """A refused card springs back from its pile, and shivers."""
        miss = self._misses.get(place)
        if not miss or self.age - miss.tick >= STUMBLE_TICKS:
            return 0, 0
        left = 1 - progress(self.age - miss.tick, STUMBLE_TICKS)
        dx, dy = _towards(place, miss.origin, LANDING_PIXELS * left**3)
        return dx + round(3 * left * (1 if self.age // 2 % 2 else -1)), dy

    def _call_lift(self, seat: int, slot: int | None) -> int:
        """The card that a call will turn rises a little on each beat."""
        if not 0 < self.duel.call_left < CALL_TICKS or slot != self.duel.slot_for_call(seat):
            return 0
        return -side(seat) * (6 if self.duel.call_left > CALL_TICKS // 2 else 12)


def _towards(place: Rect, other: Rect, pixels: float) -> tuple[int, int]:
    dx, dy = other.x - place.x, other.y - place.y
    share = pixels / max(abs(dx), abs(dy))
    return round(dx * share), round(dy * share)


def _between(start: Rect, end: Rect, along: float) -> Rect:
    return end._replace(x=round(lerp(start.x, end.x, along)), y=round(lerp(start.y, end.y, along)))


def draw_frame(place: Rect, colour: int) -> None:
    """A band round a card's place, edged in black so that it shows on any table."""
    for reach, ink in ((CURSOR_PIXELS, BLACK), (3, colour), (2, colour), (1, colour), (0, BLACK)):
        x, y, width, height = place.inset(-reach)
        cut = 2 if reach == CURSOR_PIXELS else reach == 3
        for edge in (y, y + height - 1):
            pyxel.rect(x + cut, edge, width - 2 * cut, 1, ink)
        for edge in (x, x + width - 1):
            pyxel.rect(edge, y + cut, 1, height - 2 * cut, ink)
