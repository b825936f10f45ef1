"""A table's rules, bots and clock, and its people. Everybody may look; the host may change them."""

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT
from deckhand.gfx.text import BODY, BOLD
from deckhand.link.protocol import Adjourn, Role
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.link import signal
from deckhand.scenes.link.guest_list import GuestList
from deckhand.scenes.link.invitation import draw_qr, link_to
from deckhand.scenes.link.session import Session
from deckhand.scenes.link.setting_rows import SettingRows
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.rules import glossary
from deckhand.scenes.rules.presets import PICTURE_HEIGHT, PICTURE_WIDTH, Look, draw_picture, look_of
from deckhand.scenes.rules.sheet import RulesSheet
from deckhand.scenes.sharing import CopyButton
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

LIST = Rect(8, 22, 226, 226)
CARD = Rect(244, 20, 228, 146)
QR = Rect(CARD.right - 77, CARD.y + 5, PICTURE_HEIGHT, PICTURE_HEIGHT)
NOTE = Rect(244, 172, 228, 77)
ONE_TWO = Look("One-two", "No turns, just speed: be the first with no cards.", ("tiles", 2))


class TableMenu(MenuScene):
    name = "table_menu"

    def __init__(self, ctx: Context, session: Session) -> None:
        super().__init__(ctx)
        self._session = session
        self._rows = SettingRows(session)
        self._built_for: object = None
        self.menu = Menu(ctx, [], LIST, value_width=104)
        self._copy = CopyButton(ctx)
        self._build()

    def _build(self) -> None:
        ctx, session = self.ctx, self._session
        hosting, in_match = session.visit.is_host, session.lobby.phase != "lobby"
        watching = session.visit.role is Role.WATCHER
        if (now := (self._rows.look(), watching)) == self._built_for:
            return
        self._built_for = now
        seat_note = "You are dealt in at the next game that has room for you."
        about_president = [
            Item(
                "Wording",
                value=lambda: "Polite" if ctx.prefs.polite else "Blunt",
                change=self._change_wording,
                note="On this screen alone. Polite wording has Deckhands and forfeits.",
            ),
            Item(
                "Read the rules", self._read_rules, note="Each rule of this table, with an example."
            ),
        ]
        items = [
            *[Item("Take a seat", session.ask_for_seat, note=seat_note)] * watching,
            *self._rows.items(),
            *about_president * (self._rows.settings.game == "president"),
            Item(
                "People",
                lambda: ctx.nav.push(GuestList(ctx, session)),
                note="Who is here. The host can remove somebody, or make them the host.",
            ),
            *[Item("End the match", self._adjourn, note="Everybody goes back to the lobby.")]
            * (hosting and in_match),
            Item("Leave the table", session.ask_to_leave, note="Give up your place."),
        ]
        self.menu.replace_items(items, max(16, min(28, LIST.height // len(items))))

    def _change_wording(self, _step: int) -> None:
        self.ctx.prefs.polite = not self.ctx.prefs.polite
        self.ctx.save()

    def _read_rules(self) -> None:
        rules = self._rows.settings.rules
        self.ctx.nav.push(RulesSheet(self.ctx, look_of(rules.name).label, rules))

    def _adjourn(self) -> None:
        def end() -> None:
            self._session.wish(Adjourn())
            self.ctx.nav.close_menus()

        confirm(self.ctx, "End the match?", "For everybody, with its titles.", end)

    def update(self) -> None:
        if not self._copy.update(link_to(self._session), QR):
            self.run_menu(self.menu)
        self._build()

    def draw(self) -> None:
        session, rules, item = self._session, self._rows.settings.rules, self.menu.item
        host = session.visit.guest(session.lobby.host)
        look = ONE_TWO if self._rows.settings.game == "onetwo" else look_of(rules.name)
        widgets.backdrop(self.age)
        whose = f"{host.name} is the host" if host else ""
        whose = "You are the host" if session.visit.is_host else whose
        widgets.top_bar(f"TABLE {session.welcome.code}", whose)
        signal.draw_status(session.light, session.seconds_lost, self.age)
        widgets.panel(LIST.inset(-2))
        self.menu.draw()
        widgets.panel(CARD)
        draw_picture(look.picture, CARD.x + 5, QR.y)
        draw_qr(session.welcome.qr, QR)
        BOLD.draw(CARD.x + 8, QR.bottom + 4, BOLD.fit(look.label, PICTURE_WIDTH), ACCENT)
        BODY.centre(QR.centre_x, QR.bottom + 5, "Scan to join", FAINT)
        about = self.ctx.words.fill(look.about) or glossary.summary(rules, self.ctx.words)
        for row, line in enumerate(BODY.wrap(about, CARD.width - 16)[:3]):
            BODY.draw(CARD.x + 8, QR.bottom + 22 + BODY.height * row, line)
        widgets.panel(NOTE)
        BOLD.draw(NOTE.x + 8, NOTE.y + 4, item.label, ACCENT)
        BODY.paragraph(NOTE.x + 8, NOTE.y + 20, self.ctx.words.fill(item.note), NOTE.width - 16)

    def hints(self) -> list[Hint]:
        item = self.menu.item
        acts = [Hint(Button.LEFT | Button.RIGHT, "Change")] * bool(item.change)
        acts += [Hint(Button.CROSS | Button.CIRCLE, "Choose")] * bool(item.action)
        acts += self._copy.hints(link_to(self._session))
        return [Hint(Button.UP | Button.DOWN, "Move"), *acts, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return self.menu.state()
