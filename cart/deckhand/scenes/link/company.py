"""The people of the lobby, sitting along the far side of the table as they will in the game."""

import pyxel

from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOOD, GREY, INK, ORANGE
from deckhand.gfx.text import BOLD, SMALL
from deckhand.link.protocol import Guest, Lobby, Role
from deckhand.president.people import Person, bots_beside
from deckhand.president.table_view import Chair
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.felt import Felt
from deckhand.scenes.president.room import draw_room
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.ui import widgets

ARRIVAL_DROP = 40  # a newcomer rises from behind the rail


class Company:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._felt = Felt()
        self.panels: list[SeatPanel] = []
        self.labels: list[tuple[str, int]] = []
        self._mine: SeatPanel | None = None

    def seat(self, lobby: Lobby, me: int) -> None:
        guests = [guest for guest in lobby.guests if guest.role is Role.PLAYER]
        people = [Person(guest.name, guest.face, human=True) for guest in guests]
        racing = lobby.settings.game == "onetwo"
        seats, old = (
            max(2, len(guests)) if racing else lobby.settings.rules.players,
            {panel.person.name: panel for panel in self.panels},
        )
        self.panels, self._mine = [], None
        for place, person in enumerate((people + bots_beside(people))[:seats]):
            x, y = layout.seat_point(place + 1, seats + 1)
            if not (panel := old.get(person.name)):
                panel = SeatPanel(self._ctx, Chair(person, None, None, 0, "idle", 0, 0, ()), False)
                panel.x, panel.y = x, y + ARRIVAL_DROP * bool(old and person.human)
                if old and person.human:
                    panel.react("happy")
            panel.person, panel.plate_width = person, layout.plate_width(seats + 1)
            panel.aim(x, y)
            self.panels.append(panel)
            if person.human and guests[place].member == me:
                self._mine = panel
        free = ("Free: a bot" if seats < 7 else "Bot", FAINT)
        if racing or (lobby.deals_itself and lobby.phase == "lobby"):
            free = ("Free", FAINT)
        self.labels = [_label(lobby, guest) for guest in guests] + [free] * (seats - len(guests))

    def update(self) -> None:
        for panel in self.panels:
            panel.update()

    def look(self) -> object:
        return [panel.look() for panel in self.panels], self.labels, self._mine

    def draw(self) -> None:
        draw_room(self._ctx, self._felt, self._draw_sitters)
        for panel, (label, colour) in zip(self.panels, self.labels, strict=True):
            area = panel.plate._replace(y=round(panel.goal_y) + 8)
            widgets.panel(area, GREY[1], ACCENT if panel is self._mine else GREY[3])
            name, room = panel.person.name, area.width - 4
            ink = INK if panel.person.human else GREY[5]
            BOLD.squeeze(area.centre_x, area.y + 1, name, room, ink, centred=True)
            SMALL.centre(area.centre_x, area.y + 12, label, colour)

    def _draw_sitters(self) -> None:
        """A bot is only the ghost of whoever may still come."""
        for panel in self.panels:
            if panel.person.human:
                panel.draw_sitter(self._ctx.skin)
                continue
            for colour in range(1, len(pyxel.colors)):
                pyxel.pal(colour, BLACK)
            pyxel.dither(0.6)
            self._ctx.skin.draw_figure(panel.person.avatar, "calm", panel.face.x, panel.face.y)
            pyxel.dither(1)
            pyxel.pal()


def _label(lobby: Lobby, guest: Guest) -> tuple[str, int]:
    if not guest.present:
        return "Away", ORANGE[3]
    if lobby.settings.game == "onetwo" and guest.member not in lobby.up_next:
        return "In the queue" if len(lobby.guests) < 7 else "Queue", FAINT
    if lobby.phase == "between":
        return ("Ready", GOOD) if guest.ready else ("Reading", FAINT)
    if guest.member == lobby.host:
        return "Host", ACCENT
    return ("Program" if guest.program else "Seated"), GOOD
