"""All that is to be seen and heard of a race. It decides nothing."""

from collections.abc import Sequence

from deckhand.cards import format_cards, standard_deck
from deckhand.gfx.palette import BLACK, LIME
from deckhand.gfx.still import Still
from deckhand.onetwo import Duel
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import Sailor
from deckhand.onetwo.events import Event, Result
from deckhand.onetwo.position import format_hand
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import Tally
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import controls, tabletop
from deckhand.scenes.onetwo.blaze import Blaze
from deckhand.scenes.onetwo.corner import SIDELINES, Corner
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, Layout
from deckhand.scenes.onetwo.race_view import RaceView
from deckhand.scenes.onetwo.shouts import LEFT, RIGHT, Note, Shouts
from deckhand.ui import widgets

# Ticks into the opening.
DEAL_HANDS, DEAL_PILES, READY, START = 1, 18, 34, 94
COUNT_FROM = 3
TICKS_A_COUNT = 22
FINALE_TICKS = 60


class RaceStage:
    """The cards are `duel`'s. Across a link, sounds and figures follow `settled` instead."""

    def __init__(
        self,
        ctx: Context,
        duel: Duel,
        layout: Layout,
        controllers: Sequence[Controller],
        sailors: Sequence[Sailor],
        place: str,
        settled: Duel | None = None,
        tally: Tally | None = None,
    ) -> None:
        self.ctx, self.duel, self.layout, self.place = ctx, duel, layout, place
        self.sailors = sailors
        self._settled = settled or duel
        self.table = RaceView(ctx, duel, layout, controllers)
        self.table.piles_face_up = False
        self.tally = tally or Tally()
        figures = self.tally.seats
        self.shouts = Shouts(ctx, self._settled, layout, figures)
        self.corners = [Corner(seat, sailors[seat], figures[seat]) for seat in SEATS]
        self.blazes = [Blaze(ctx, seat, layout, figures[seat]) for seat in SEATS]
        self.preparing = ctx.skin.making_large_faces(standard_deck())
        self._still = Still()

    def update(self) -> None:
        self.table.update()
        self.shouts.update()
        for corner in self.corners:
            corner.update()
        for blaze in self.blazes:
            blaze.update()

    def celebrate(self, events: Sequence[Event]) -> None:
        """Count and voice one settled tick. `table.follow` moves its cards."""
        self.tally.tick(events)
        self.shouts.follow(events)
        for corner in self.corners:
            corner.follow(events)
        for blaze in self.blazes:
            blaze.follow(events)

    # Before and after

    def open(self, age: int) -> None:
        """One tick of the deal and "Ready?", which last until START."""
        if age == DEAL_HANDS:
            self.table.deal_hands()
            self.ctx.audio.play("shuffle")
        elif age == DEAL_PILES:
            self.table.deal_piles()
        elif age == READY:
            self.shouts.shout(LEFT, "Ready?", START - READY)
            self.ctx.audio.play("ready")

    def count(self, age: int) -> bool:
        """One tick of the count after a pause, from 1. True once it is over."""
        counted, into_count = divmod(age - 1, TICKS_A_COUNT)
        if counted < COUNT_FROM and into_count == 0:
            self.shouts.shout(LEFT, str(COUNT_FROM - counted), TICKS_A_COUNT)
            self.ctx.audio.play("count")
        return counted >= COUNT_FROM

    def start(self, word: str) -> None:
        self.table.hands_face_up = self.table.piles_face_up = True
        self.shouts.shout(RIGHT, word, 36, LIME)
        self.ctx.audio.play("start")

    def hide_cards(self) -> None:
        self.shouts.hush()
        self.table.hands_face_up = self.table.piles_face_up = False

    def finish(self, result: Result) -> None:
        self.ctx.effects.shake(5)
        self.ctx.audio.play("out")
        self.shouts.hush()
        for seat in SEATS if result == "draw" else (result,):
            self.shouts.shout(seat, "Out!", FINALE_TICKS, SEAT_RAMPS[seat])
            hand = self.layout.slot(seat, self.table.controllers[seat].cursor)
            self.ctx.effects.burst(hand.centre_x, hand.centre_y, 40)

    # Showing

    def draw(
        self, wins: Sequence[int], legends: Sequence[str], buttons: bool, racing: bool
    ) -> None:
        """All but the top bar. `legends` is each seat's device; `buttons` marks the piles' own."""
        corners = [corner.look() for corner in self.corners]
        left = list(map(self._settled.cards_left, SEATS))
        blazes = [blaze.look() for blaze in self.blazes]
        notes = self.shouts.notes(nudging=racing)
        shows = (self.ctx.skin, self.place, self.table.look(), corners, blazes, left, notes, *wins)
        self._still.draw(shows, lambda: self._paint(wins, notes))
        for seat, device in enumerate(legends):
            if not self.corners[seat].shows_run:
                area = SIDELINES[seat]
                widgets.rounded(area, BLACK)
                controls.draw_legend(self.ctx, device, area.x + 33, area.y + 3)
        if buttons and not self.shouts.words:
            controls.draw_pile_buttons(self.ctx, self.layout)
        for corner in self.corners:
            corner.draw_fuse(self.tally.ticks)
        self.shouts.draw()

    def _paint(self, wins: Sequence[int], notes: Sequence[Note]) -> None:
        tabletop.draw(self.place, self.layout)
        for blaze in self.blazes:
            blaze.draw()
        for seat, corner in enumerate(self.corners):
            corner.draw(self._settled.cards_left(seat), "★" * min(wins[seat], 6))
        self.table.draw(lambda: self.shouts.draw_notes(notes))

    def state(self) -> dict[str, object]:
        duel = self.duel
        shown: dict[str, object] = {
            "players": [sailor.name for sailor in self.sailors],
            "ticks": duel.ticks,
            "shout": " ".join(self.shouts.words),
            "stocks": [len(stock) for stock in duel.stocks],
            "cursors": [controller.cursor for controller in self.table.controllers],
            "stumbling": [duel.stumble_left(seat) > 0 for seat in SEATS],
            "call": duel.call_left > 0,
            "nudge": duel.stalled,
            "result": self._settled.result,
        }
        if self.table.hands_face_up:
            shown["hands"] = [format_hand(hand) for hand in duel.hands]
        if self.table.piles_face_up:
            shown["tops"] = format_cards(duel.tops)
        return shown
