"""Everybody at a table, and what its host can do about them."""

from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT
from deckhand.gfx.text import BODY, headline
from deckhand.link.protocol import Appoint, Guest, Remove, Role
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog
from deckhand.scenes.link.session import Session
from deckhand.scenes.menus.base import MenuScene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

LIST = Rect(8, 26, 246, 216)
PORTRAIT = Rect(306, 36, 124, 124)
PARTS = {Role.PLAYER: "Playing", Role.WATCHER: "Watching", Role.TABLE: "The table"}


def _name(guest: Guest) -> str:
    return "A screen" if guest.role is Role.TABLE else guest.name


class GuestList(MenuScene):
    name = "people"

    def __init__(self, ctx: Context, session: Session) -> None:
        super().__init__(ctx)
        self._session = session
        self._guests: tuple[Guest, ...] = ()
        self.menu = Menu(ctx, [], LIST, row_height=24, value_width=136)
        self._build()

    def _build(self) -> None:
        guests = self._session.lobby.guests
        if guests and guests != self._guests:
            chosen = self._guests[self.menu.index].member if self._guests else None
            self._guests = guests
            self.menu.items = [
                Item(_name(guest), partial(self._ask_about, guest), partial(self._part, guest))
                for guest in guests
            ]
            self.menu.select(next((n for n, each in enumerate(guests) if each.member == chosen), 0))

    def _part(self, guest: Guest) -> str:
        part = PARTS[guest.role] if guest.present else "Away"
        return f"Host, {part.lower()}" if guest.member == self._session.lobby.host else part

    def _may_act_on(self, guest: Guest) -> bool:
        return self._session.visit.is_host and guest.member != self._session.welcome.member

    def _ask_about(self, guest: Guest) -> None:
        if not self._may_act_on(guest):
            return
        wish, may_host = self._session.wish, guest.present and not guest.program
        answers: list[tuple[str, Action]] = [
            ("Nothing", None),
            *[("Make them the host", partial(wish, Appoint(guest.member)))] * may_host,
            ("Remove them from the table", partial(wish, Remove(guest.member))),
        ]
        self.ctx.nav.push(Dialog(self.ctx, f"What about {_name(guest)}?", "", answers))

    def update(self) -> None:
        self._build()
        self.run_menu(self.menu)

    def draw(self) -> None:
        guest, x = self._guests[self.menu.index], PORTRAIT.centre_x
        widgets.backdrop(self.age)
        widgets.top_bar(f"TABLE {self._session.welcome.code}", "People")
        widgets.panel(LIST.inset(-3))
        self.menu.draw()
        widgets.panel(PORTRAIT, BLACK, ACCENT)
        mood = "happy" if guest.present else "sad"
        self.ctx.skin.draw_avatar(guest.face, mood, x - 20, PORTRAIT.centre_y - 20, scale=3)
        headline(x, PORTRAIT.bottom + 26, _name(guest), scale=2)
        BODY.centre(x, PORTRAIT.bottom + 48, self._part(guest), FAINT)

    def hints(self) -> list[Hint]:
        may = self._may_act_on(self._guests[self.menu.index])
        act = [Hint(Button.CROSS | Button.CIRCLE, "Remove, or make host")] * may
        return [Hint(Button.UP | Button.DOWN, "Move"), *act, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return self.menu.state()
