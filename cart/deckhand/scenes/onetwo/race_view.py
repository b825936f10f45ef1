"""Draws a duel's cards. Every card is where the engine says at once; motion only trails it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pyxel

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, CLEAR, PAPER, RED, WHITE, WOOD
from deckhand.gfx.text import BOLD
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.events import Event, Laid, Missed, Refilled, Turned
from deckhand.onetwo.rules import CALL_TICKS, PILES, SEATS, SLOTS, STUMBLE_TICKS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, Layout, side
from deckhand.ui import widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH
from deckhand.ui.tween import ease_out, lerp, progress

TRAIL_TICKS = 7
DEAL_TICKS = 10
# A card lands from at most this far off its place, which is less than the gap to any other.
LANDING_PIXELS = 14
RAISE_PIXELS = 4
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
        self._arrivals: dict[Rect, Arrival] = {}
        self._misses: dict[Rect, Arrival] = {}  # by slot, from the pile that refused it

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
                case Missed(seat, slot, pile):
                    self._misses[layout.slot(seat, slot)] = Arrival(layout.pile(pile), self.age)
                    self._keep_moving(STUMBLE_TICKS)

    def send_home(self, lost: Laid) -> None:
        """Across a link, a card that was shown on a pile turns out to have lost it."""
        self._arrive(self.layout.slot(lost.seat, lost.slot), self.layout.pile(lost.pile))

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
        return seats, dealt, min(self.age, self._rests_at), duel.tops, duel.call_left, duel.result

    def draw(self) -> None:
        for seat in SEATS:
            for slot in SLOTS:
                _draw_hollow(self.layout.slot(seat, slot))
            _draw_hollow(self.layout.pile(seat))
            self._draw_stock(seat)
        for place, arrival in self._arrivals.items():
            if self.age - arrival.tick < max(DEAL_TICKS, TRAIL_TICKS):
                self._draw_trail(place, arrival)
        if self.hands_out:
            for seat in SEATS:
                self._draw_hand(seat)
        if self.piles_out:
            for pile in PILES:
                self._draw_pile(pile)

    def _deal(self, seat: int, place: Rect, delay: int) -> None:
        self._arrivals[place] = Arrival(self.layout.stock(seat), self.age + delay, dealt=True)
        self._keep_moving(delay + DEAL_TICKS)

    def _arrive(self, place: Rect, origin: Rect) -> None:
        self._arrivals[place] = Arrival(origin, self.age)
        self._keep_moving(TRAIL_TICKS)

    def _keep_moving(self, ticks: int) -> None:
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
            self.ctx.skin.draw_back(place.x, place.y)
        self.ctx.skin.draw_back(place.x, place.y + lift)
        widgets.tag(place.centre_x, place.centre_y - 7 + lift, str(count), font=BOLD)

    def _draw_trail(self, place: Rect, arrival: Arrival) -> None:
        since, origin = self.age - arrival.tick, arrival.origin
        if arrival.dealt and 0 <= since < DEAL_TICKS:
            along = ease_out(since / DEAL_TICKS)
            x, y = lerp(origin.x, place.x, along), lerp(origin.y, place.y, along)
            self.ctx.skin.draw_back(x, y, angle=40 * (1 - along))
        elif not arrival.dealt and since < TRAIL_TICKS:
            for ghost in (0.0, 0.25, 0.5):
                along = lerp(ghost, 1, ease_out(since / TRAIL_TICKS))
                x, y = lerp(origin.x, place.x, along), lerp(origin.y, place.y, along)
                pyxel.dither(0.2 + 0.8 * ghost)
                widgets.rounded(Rect(round(x), round(y), place.width, place.height), PAPER[4])
            pyxel.dither(1)

    def _draw_hand(self, seat: int) -> None:
        cursor = self.controllers[seat].cursor
        stumbling = self.duel.stumble_left(seat) > 0 and self.duel.result is None
        for slot, card in enumerate(self.duel.hands[seat]):
            place = self.layout.slot(seat, slot)
            raised = -side(seat) * RAISE_PIXELS * (slot == cursor and card is not None)
            rest = place.moved(0, raised + self._call_lift(seat, slot))
            shown = rest.moved(*self._landing(place)).moved(*self._recoil(place))
            if slot == cursor:
                _draw_cursor(rest, seat, stumbling)
            if card and self.has_come(place):
                self._draw_card(card if self.hands_face_up else None, shown, dim=stumbling)

    def _draw_pile(self, pile: int) -> None:
        place, cards = self.layout.pile(pile), self.duel.piles[pile]
        for depth in range(max(0, len(cards) - 3), len(cards) - 1):
            dx, dy = SCATTER[(depth + 2 * pile) % len(SCATTER)]
            if self.piles_face_up:
                self._draw_card(cards[depth], place.moved(dx, dy), dim=True)
        if self.has_come(place):
            top = cards[-1] if self.piles_face_up else None
            self._draw_card(top, place.moved(*self._landing(place)))

    def _draw_card(self, card: Card | None, place: Rect, dim: bool = False) -> None:
        if card:
            self.ctx.skin.draw_card(card, place.x, place.y, dim)
        else:
            self.ctx.skin.draw_back(place.x, place.y)

    def _landing(self, place: Rect) -> tuple[int, int]:
        arrival = self._arrivals.get(place)
        if not arrival or arrival.dealt or self.age - arrival.tick >= TRAIL_TICKS:
            return 0, 0
        left = 1 - ease_out(progress(self.age - arrival.tick, TRAIL_TICKS))
        # A refill comes in along the row, where there is less room.
        reach = LANDING_PIXELS if arrival.origin.y != place.y else LANDING_PIXELS // 2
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


def _draw_hollow(place: Rect) -> None:
    pyxel.blt(place.x, place.y, _hollow(), 0, 0, CARD_WIDTH, CARD_HEIGHT + 1, CLEAR)


@cache
def _hollow() -> pyxel.Image:
    image = pyxel.Image(CARD_WIDTH, CARD_HEIGHT + 1)
    for y, colour in ((1, WOOD[2]), (0, WOOD[0])):
        widgets.rounded(Rect(0, y, CARD_WIDTH, CARD_HEIGHT), colour, image)
    return image


def _draw_cursor(place: Rect, seat: int, stumbling: bool) -> None:
    colour = RED[3] if stumbling else SEAT_RAMPS[seat][3]
    widgets.rounded(place.inset(-4), BLACK)
    widgets.rounded(place.inset(-3), colour)
    widgets.rounded(place, WOOD[0])
    tip = place.centre_y + side(seat) * (place.height // 2 + 6) - seat
    widgets.arrow(place.centre_x, tip - side(seat), 0, -side(seat), BLACK, size=8)
    widgets.arrow(place.centre_x, tip, 0, -side(seat), WHITE if stumbling else colour, size=6)
