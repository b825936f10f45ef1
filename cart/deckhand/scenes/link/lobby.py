"""The lobby: who has come, how to join them, and the host's deal. Between games, who is ready."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, INK, TEAL
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, font_to_fit, headline
from deckhand.link.address import Address
from deckhand.link.protocol import Become, Lobby, Proceed, Role, Start
from deckhand.president.people import NICKNAMES
from deckhand.scenes.context import Context
from deckhand.scenes.link import reactions, signal, table_words
from deckhand.scenes.link.company import Company
from deckhand.scenes.link.invitation import draw_qr, link_to
from deckhand.scenes.link.session import Session
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.scene import DEAF_TICKS, Scene
from deckhand.scenes.sharing import CopyButton
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

QR = Rect(5, 119, 132, 132)
CARD = Rect(143, 119, 163, 132)
LIST = Rect(315, 122, 158, 126)
ROLES = {Role.PLAYER: "Player", Role.WATCHER: "Watcher", Role.TABLE: "The table"}


class LobbyScene(Scene):
    name = "lobby"

    def __init__(self, ctx: Context, session: Session, open_menu: Callable[[], None]) -> None:
        super().__init__(ctx)
        self._open_menu = open_menu
        self._session = session
        self._company = Company(ctx)
        self._reactions = reactions.ReactionPad(session)
        self._still = Still()
        self._copy = CopyButton(ctx, button=0)
        self._shown: Lobby | None = None
        self.menu = Menu(ctx, [], LIST, value_width=80)
        self._follow()

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    @property
    def asking(self) -> object:
        return self._reactions.is_open

    def _follow(self) -> None:
        session = self._session
        lobby, me = session.lobby, session.visit.me
        if lobby is self._shown or not me:
            return
        self._shown = lobby
        self._company.seat(lobby, me.member)
        if lobby.phase == "between" and me.role is Role.PLAYER and not me.ready:
            session.wish(Proceed(lobby.games))
        racing = lobby.settings.game == "onetwo"
        deal = "Deal now" if lobby.phase == "between" else "Deal the cards"
        deal = "Rematch" if lobby.phase == "lobby" and session.last_game and not racing else deal
        items = [Item(deal, partial(session.wish, Start()))] * session.visit.is_host
        items.append(Item("Rules and table", self._open_menu))
        if not me.playing:
            faces = len(NICKNAMES)
            items += [
                Item("Name", self._ask_for_name, lambda: self._me.name),
                Item(
                    "Face", value=lambda: f"{self._me.face + 1} of {faces}", change=self._next_face
                ),
                Item("I am", value=lambda: ROLES[self._me.role], change=self._next_role),
            ]
        items.append(Item("Copy the link", lambda: self._copy.copy(link_to(session))))
        items.append(Item("Leave the table", session.ask_to_leave))
        # A host who has pressed on through the results does not mean to hurry the others.
        first = int(deal != "Deal the cards" and session.visit.is_host)
        self.menu.replace_items(items, LIST.height // len(items), first)

    @property
    def _me(self) -> Become:
        """As last wished, so that quick presses add up before the table has answered."""
        session, me = self._session, self._session.visit.me
        wished = [wish for wish in session.client.pending.values() if isinstance(wish, Become)]
        hello = me or session.client.hello
        return wished[-1] if wished else Become(hello.name, hello.face, hello.role)

    def _ask_for_name(self) -> None:
        def accept(name: str) -> None:
            self._session.wish(Become(name, self._me.face, self._me.role))

        self.ctx.nav.push(TextEntry(self.ctx, "What do friends call you?", self._me.name, accept))

    def _next_face(self, step: int) -> None:
        me, session = self._me, self._session
        others = (each for each in session.lobby.guests if each.member != session.welcome.member)
        taken = {guest.face for guest in others if guest.role is Role.PLAYER}
        faces = ((me.face + step * n) % len(NICKNAMES) for n in range(1, len(NICKNAMES)))
        face = next((face for face in faces if face not in taken), me.face)
        session.wish(Become(me.name, face, me.role))

    def _next_role(self, step: int) -> None:
        me, roles = self._me, list(ROLES)
        role = roles[(roles.index(me.role) + step) % len(roles)]
        self._session.wish(Become(me.name, me.face, role))

    def update(self) -> None:
        self._follow()
        self._company.update()
        self._reactions.show_on(self._company.panels)
        if self._copy.update(link_to(self._session), None if self._reactions.is_open else CARD):
            pass
        elif self.ctx.pad.pressed(Button.SELECT):
            self.ctx.nav.take_snapshot()
        elif self._reactions.update():
            pass
        elif self.ctx.pad.pressed(Button.SQUARE):
            self._session.ask_to_leave()
        elif self.age > DEAF_TICKS:
            self.menu.update()

    def draw(self) -> None:
        ctx, session = self.ctx, self._session
        self._still.draw(
            (ctx.skin, self._shown, session.welcome, self._company.look()), self._paint
        )
        self.menu.draw()
        for panel in self._company.panels:
            panel.draw_doings()
        self._reactions.draw()
        signal.draw_status(session.light, session.seconds_lost, self.age)

    def _paint(self) -> None:
        assert self._shown
        lobby, welcome, x = self._shown, self._session.welcome, CARD.centre_x
        self._company.draw()
        title = billing_for(lobby.settings.rules.name).title.upper()
        title = "ONE-TWO" if lobby.settings.game == "onetwo" else title
        widgets.top_bar(title, table_words.settings(lobby.settings))
        draw_qr(welcome.qr, QR)
        widgets.panel(CARD)
        BODY.centre(x, CARD.y + 3, "Scan to join, or open", FAINT)
        address = self._address
        font = font_to_fit(address, CARD.width - 8)
        font.centre(x, CARD.y + 23 - font.height // 2, font.fit(address, CARD.width - 6), INK)
        headline(x, CARD.y + 57, welcome.code, TEAL, 3)
        font = BOLD if len(BOLD.wrap(self._news, CARD.width - 10)) <= 2 else BODY
        for row, line in enumerate(font.wrap(self._news, CARD.width - 10)[:2]):
            font.centre(x, CARD.y + 86 + BOLD.height * row, line, ACCENT, BLACK)
        watching = BODY.fit(table_words.watching(lobby), CARD.width - 8)
        BODY.centre(x, CARD.bottom - 16, watching, FAINT)
        widgets.panel(LIST.inset(-3))

    @property
    def _address(self) -> str:
        try:
            return Address.parse(self._session.welcome.address).short
        except ValueError:
            return self._session.client.address.short

    @property
    def _news(self) -> str:
        return table_words.awaited(self._session.lobby, self._session.welcome.member)

    def hints(self) -> list[Hint]:
        if self._reactions.is_open:
            return self._reactions.hints()
        act = Hint(Button.CROSS | Button.CIRCLE, "Choose")
        if self.menu.item.change:
            act = Hint(Button.LEFT | Button.RIGHT, "Change")
        ways_out = [Hint(Button.SQUARE, "Leave"), Hint(Button.START, "Menu")]
        return [Hint(Button.UP | Button.DOWN, "Move"), act, reactions.HINT, *ways_out]

    def state(self) -> dict[str, object]:
        session, company = self._session, self._company
        seats = [
            {
                "name": panel.person.name,
                "face": panel.person.avatar,
                "status": label,
                "says": panel.speech,
            }
            for panel, (label, _) in zip(company.panels, company.labels, strict=True)
        ]
        return self.menu.state() | {
            "code": session.welcome.code,
            "address": session.welcome.address,
            "rules": session.lobby.settings.rules.key,
            "seats": seats,
            "host": session.visit.is_host,
            "message": self._news,
            "link": session.light,
        }
