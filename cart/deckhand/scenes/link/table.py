"""The President table across a link: the usual one, with the clock, the absent and reactions."""

from collections.abc import Callable
from math import ceil, inf

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.palette import ACCENT, BAD, BLACK, GOOD, MIST, ORANGE, RED, WHITE
from deckhand.gfx.text import BOLD, SMALL
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.president.match import Outcome
from deckhand.scenes.context import Context
from deckhand.scenes.link import reactions, signal
from deckhand.scenes.link.director import LinkDirector
from deckhand.scenes.link.session import Session
from deckhand.scenes.link.television import Television
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.director import Director
from deckhand.scenes.president.requests import Desk
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.president.table import PACES, TableScene
from deckhand.ui import widgets
from deckhand.ui.hints import NUB, Hint
from deckhand.ui.touch_panel import HandPanel

QUICKEST = 24
URGENT_SECONDS = 5


class LinkTable(TableScene):
    def __init__(
        self,
        ctx: Context,
        session: Session,
        feed: RemoteSitting,
        billing: Billing,
        on_end: Callable[[list[Outcome]], None],
    ) -> None:
        self.feed, self._session = feed, session
        super().__init__(ctx, feed, billing, on_end)
        self._reactions = reactions.ReactionPad(session)
        self._sips = self._own_sips
        self._seconds_left = inf

    def make_stage(self, billing: Billing) -> Stage:
        if self.feed.players:
            return super().make_stage(billing)
        return Television(self.ctx, self.feed.public, billing, self._session.welcome)

    def make_director(self, desk: Desk) -> Director:
        return LinkDirector(self.ctx, self.feed, desk)

    @property
    def asking(self) -> object:
        return super().asking, self._reactions.is_open

    def on_interrupt(self) -> None:
        """Nothing can be paused here."""

    def take_input(self) -> None:
        if self._cue:
            self._reactions.is_open = False
        elif self._reactions.update():
            self.director.listen()
            return
        if not (self.ctx.pad.pressed(Button.TRIANGLE) and self.director.request):
            super().take_input()

    def update(self) -> None:
        super().update()
        self._mind_the_link()

    def keep_moving(self) -> bool:
        self._mind_the_link()
        return super().keep_moving()

    def _mind_the_link(self) -> None:
        self._reactions.show_on(self.stage.panels)
        sips, self._sips = self._sips, self._own_sips
        if self._sips != sips:
            self._session.radio.alert("sip")
        before, self._seconds_left = self._seconds_left, self.feed.seconds_left
        urgent = self.feed.seat in self.feed.waiting and 0 < self._seconds_left <= URGENT_SECONDS
        if urgent and before > ceil(self._seconds_left):
            self.ctx.audio.play("nudge")

    @property
    def _own_sips(self) -> int | None:
        return self.stage.panels[self.feed.seat].sips if self.feed.players else None

    def _speed(self) -> float:
        """Never slower than the server allows for, and quicker the further it is behind."""
        behind = max(0, self.feed.backlog - 1)
        return min(QUICKEST, max(1.0, PACES[self.ctx.prefs.pace]) * (1 + behind))

    def _absence(self, panel: SeatPanel) -> str:
        guest = self._session.guest_called(panel.person.name)
        if not panel.person.human or (guest and guest.present):
            return ""
        return "Away" if guest and not guest.covered else "Bot plays"

    def draw(self) -> None:
        super().draw()
        for seat, panel in enumerate(self.stage.panels):
            if absence := self._absence(panel):
                fill = ORANGE[4] if absence == "Away" else MIST
                widgets.tag(panel.face.centre_x, panel.face.y + 16, absence, BLACK, fill, SMALL)
            if seat in self.feed.waiting and self._seconds_left != inf:
                self._draw_clock(panel)
        self._reactions.draw()
        signal.draw_status(self._session.light, self._session.seconds_lost, self.age)

    def _draw_clock(self, panel: SeatPanel) -> None:
        """A fuse along the top of the plate, and the last seconds as a number."""
        whole, left, plate = self._session.lobby.settings.clock, self._seconds_left, panel.plate
        part = min(1.0, left / max(1, whole))
        colour = BAD if left <= URGENT_SECONDS else ACCENT if part < 0.5 else GOOD
        pyxel.rect(plate.x + 1, plate.y - 4, plate.width - 2, 4, BLACK)
        pyxel.rect(plate.x + 2, plate.y - 3, ceil((plate.width - 4) * part), 2, colour)
        if left <= URGENT_SECONDS:
            widgets.tag(plate.right - 8, plate.y - 20, str(ceil(left)), WHITE, RED[2], BOLD)

    def touch_panel(self) -> HandPanel:
        panel = super().touch_panel()
        if self._reactions.is_open:
            return panel._replace(buttons=self._reactions.panel_buttons())
        buttons = tuple(reactions.KEY if each.tap == "hint" else each for each in panel.buttons)
        if not self.feed.players:
            return HandPanel((), (reactions.KEY._replace(main=True),), self.stage.caption)
        return panel._replace(buttons=buttons)

    def hints(self) -> list[Hint]:
        if self._reactions.is_open:
            return self._reactions.hints()
        *acts, photo, menu = (h for h in super().hints() if h.buttons not in (NUB, Button.TRIANGLE))
        return [*acts, *[reactions.HINT] * (not self._cue), photo, menu]

    def state(self) -> dict[str, object]:
        panels, left = self.stage.panels, self._seconds_left
        return super().state() | {
            "link": self._session.light,
            "absent": list(map(self._absence, panels)),
            "says": [panel.speech for panel in panels],
            "clock": None if left == inf else ceil(left),
            "reacting": self._reactions.is_open,
            "tendered": [str(sprite.card) for sprite in self.stage.tendered],
        }
