"""What leads to what over the link. The table decides, and the screen follows it."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deckhand.link.address import Address
from deckhand.link.keyring import Keyring
from deckhand.link.protocol import Cause, Finished, Proceed, Rejected, Role
from deckhand.link.radio import Light, Radio
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.manifest import FPS
from deckhand.president.match import Match
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog, tell
from deckhand.scenes.link import entry
from deckhand.scenes.link.calling import Calling
from deckhand.scenes.link.home import Doors, LinkHome
from deckhand.scenes.link.lobby import LobbyScene
from deckhand.scenes.link.session import Session
from deckhand.scenes.link.table import LinkTable
from deckhand.scenes.link.table_menu import TableMenu
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.ceremony import Ceremony
from deckhand.scenes.president.results import Bill, PodiumScene, Results, Standings
from deckhand.scenes.scene import Scene

GLIMPSE_TICKS = 2 * FPS  # of results, when the next game has been dealt already
TELEVISION_TICKS = 14 * FPS  # for each screen of results, where nobody holds a pad
# While one of these is open, the table plays on unseen.
ASIDES = ("main_menu", "replays")
TROUBLES = {
    Cause.VERSION: "Another version",
    Cause.NO_TABLE: "No such table",
    Cause.FULL: "The table is full",
    Cause.NAME: "Choose another name",
    Cause.BUSY: "Not just now",
    Cause.REMOVED: "You were removed",
    Cause.REPLACED: "Your seat has moved",
    Cause.MISUSE: "The table hung up",
    Cause.UNREACHABLE: "No answer",
}


def open_link(ctx: Context, radio: Radio) -> None:
    if radio.missing:
        ctx.nav.open_title()
        tell(ctx, "No link", radio.missing)
        return
    ctx.nav.game = "link"
    ctx.nav.reset(
        LinkHome(ctx, radio, Doors(partial(_join, ctx, radio), partial(_host, ctx, radio)))
    )


def join_at(ctx: Context, radio: Radio, text: str) -> None:
    """From the command line, or from a page's own query."""
    if radio.missing:
        open_link(ctx, radio)
        return
    try:
        if text.startswith("?") and not radio.home:
            raise ValueError("This site has no tables. Open the address that your host shows")
        address = Address.parse(radio.home + text if text.startswith("?") else text)
    except ValueError as error:
        open_link(ctx, radio)
        tell(ctx, "That address has a slip in it", f"{error}.")
        return
    role = Role.PLAYER
    if radio.guest:
        guest, keyring = json.loads(radio.guest), Keyring.on(radio)
        keyring.name, keyring.face = guest["name"] or keyring.name, guest["face"]
        keyring.store(radio)
        role = Role(guest["role"])
    _join(ctx, radio, address._replace(as_table=address.as_table or role is Role.TABLE), role)


def _join(ctx: Context, radio: Radio, address: Address, role: Role = Role.PLAYER) -> None:
    ticket = Keyring.on(radio).ticket_for(address)
    if not address.code:
        open_link(ctx, radio)
        entry.ask_for_code(ctx, address, partial(_join, ctx, radio))
    elif ticket and ticket.hosted and radio.can_serve:
        _host(ctx, radio, ticket.hosted, address)
    else:
        LinkFlow(Session(ctx, radio, address, Role.TABLE if address.as_table else role))


def _host(ctx: Context, radio: Radio, reach: str, table: Address | None = None) -> None:
    """`reach` is "lan" or "local" to start a server. `table` is one that it had before."""

    def wait() -> None:
        server = radio.server
        if server and server.url:
            address = (table or Address(""))._replace(server=server.url)
            keyring = Keyring.on(radio)
            if table and (ticket := keyring.ticket_for(table)):  # it may be on another port now
                keyring.keep(replace(ticket, address=str(address)))
                keyring.store(radio)
            role = Role.TABLE if address.as_table else Role.PLAYER
            LinkFlow(Session(ctx, radio, address, role, reach))
        elif server and server.fault:
            give_up()
            tell(ctx, "Cannot host", server.fault)

    def give_up() -> None:
        radio.stop_server()
        open_link(ctx, radio)

    if not reach:
        LinkFlow(Session(ctx, radio, Address(radio.home), Role.PLAYER))
        return
    if not (radio.server and radio.server.url):
        radio.start_server(lan=reach == "lan")
    ctx.nav.game = "link"
    ctx.nav.reset(Calling(ctx, "Setting up the table…", give_up, wait))


class LinkFlow:
    """It is the context's `link` for as long as one of its scenes is at the bottom of the stack."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._ctx = ctx = session.ctx
        self._then: Callable[[], None] | None = None  # what follows the results on the screen
        self._names: list[str] = []  # of the last game's seats
        self._match: Match | None = None  # whose results have been shown, and whose bill has not
        if ctx.link:
            ctx.link.switch_off()
        ctx.link, ctx.nav.game = self, "link"
        address = session.client.address
        calling = f"Calling table {address.code}…" if address.code else "Opening a table…"
        self._show(Calling(ctx, calling, self._back_home))

    # What the rest of the console sees

    @property
    def light(self) -> Light:
        return self._session.light

    @property
    def fills_window(self) -> bool:
        """In the lobby, only for a screen that came as the table: "I am" may be passing by."""
        session = self._session
        settled = session.client.hello.role is Role.TABLE or not isinstance(self._scene, LobbyScene)
        return settled and session.visit.role is Role.TABLE

    @property
    def standing(self) -> str:
        session = self._session
        return f"Table {session.client.address.code}{', as its host' * session.visit.is_host}"

    def open_menu(self) -> None:
        if self._session.visit.lobby:
            self._ctx.nav.push(TableMenu(self._ctx, self._session))

    def switch_off(self) -> None:
        self._session.switch_off()
        self._ctx.link = None

    def update(self) -> None:
        session, nav = self._session, self._ctx.nav
        if nav.scenes[0] is not self._scene:
            self.switch_off()
            return
        aside = any(scene.name in ASIDES for scene in nav.scenes)
        playing = isinstance(self._scene, LinkTable) and not any(s.in_menu for s in nav.scenes)
        session.update(table_is_showing=playing)
        if session.has_left:
            self._back_home()
        elif session.client.ending:
            self._explain(session.client.ending)
        elif session.visit.lobby and not aside:
            self._follow_the_table()

    # From scene to scene

    def _show(self, scene: Scene, then: Callable[[], None] | None = None) -> None:
        self._scene, self._then = scene, then
        self._ctx.nav.reset(scene)

    def _follow_the_table(self) -> None:
        session, scene, visit = self._session, self._scene, self._session.visit
        if isinstance(scene, LinkTable):
            if not (scene.feed is visit.sitting or scene.feed.finished):
                self._go_on()
        elif self._then:
            if visit.sitting and scene.age > GLIMPSE_TICKS:
                self._go_on()
            elif visit.role is Role.TABLE and scene.age > TELEVISION_TICKS:
                self._then()
        elif (
            visit.sitting
            or session.unseen
            or isinstance(scene, Calling)
            or (self._match and session.lobby.phase == "lobby")
        ):
            self._go_on()

    def _go_on(self) -> None:
        ctx, session = self._ctx, self._session
        if sitting := session.visit.sitting:
            session.unseen = None
            self._sit_down(sitting)
        elif finished := session.unseen:
            self._after_game(finished)
        elif (match := self._match) and session.lobby.phase == "lobby":
            self._match = None
            if any(tab.total for tab in match.tabs):
                self._show(Bill(ctx, match, self._go_on, "To the lobby"), self._go_on)
            else:
                self._go_on()
        elif not isinstance(self._scene, LobbyScene):
            self._show(LobbyScene(ctx, session))

    def _sit_down(self, sitting: RemoteSitting) -> None:
        names, before = [chair.person.name for chair in sitting.public.chairs], self._names
        same_company = sorted(names) == sorted(before)
        length = self._session.lobby.settings.length
        of = f" of {length}" if length else ""
        billing = billing_for(sitting.public.rules.name)._replace(
            heading=f"Game {sitting.number}{of} · Table {self._session.welcome.code}",
            last_seats=list(map(names.index, before)) if same_company else (),
        )
        self._names = names
        self._match = self._match if sitting.number > 1 else None

        def on_end(_: object) -> None:
            assert sitting.finished
            self._after_game(sitting.finished)

        self._show(LinkTable(self._ctx, self._session, sitting, billing, on_end))

    def _after_game(self, finished: Finished) -> None:
        ctx, session, match = self._ctx, self._session, finished.match
        if session.unseen is finished:
            session.unseen = None
        self._match = match
        me = None if finished.seat is None else finished.record.players[finished.seat]

        def done() -> None:
            if finished.seat is not None or session.visit.role is Role.PLAYER:
                session.wish(Proceed(finished.game))
            self._go_on()

        def show(scene: PodiumScene, then: Callable[[], None]) -> None:
            if me is not None:
                scene.look_at(match.people[me])
            self._show(scene, then)

        go, after = "Next game", done
        if match.length:
            last = "To the lobby" if match.is_over else go
            go, after = "Standings", partial(show, Standings(ctx, match, last, done), done)
        then = partial(show, Results(ctx, match, finished.outcomes, go, after), after)
        for outcome in finished.outcomes:
            if outcome.player == me and (reign := outcome.reign or outcome.lost_reign):
                self._show(Ceremony(ctx, match.people[me], reign, bool(outcome.reign), then), then)
                return
        then()

    # Away from the table

    def _back_home(self) -> None:
        session = self._session
        others = session.visit.lobby and any(
            guest.member != session.welcome.member for guest in session.lobby.guests
        )
        self.switch_off()
        if session.hosted and session.has_left and not others:
            session.radio.stop_server()
        open_link(self._ctx, session.radio)

    def _explain(self, ending: Rejected) -> None:
        """Each trouble comes with a way on."""
        ctx, session, cause = self._ctx, self._session, ending.cause
        radio, address, role = session.radio, session.client.address, session.visit.role
        if cause in (Cause.NO_TABLE, Cause.FULL, Cause.NAME, Cause.REMOVED):
            session.forget_seat()
        self._back_home()

        def again(role: Role = role) -> None:
            LinkFlow(Session(ctx, radio, address, role, session.hosted))

        def rename() -> None:
            entry.ask_for_name(ctx, radio, again)

        other_code = partial(entry.ask_for_code, ctx, address, partial(_join, ctx, radio))
        ways: dict[Cause, list[tuple[str, Action]]] = {
            Cause.NO_TABLE: [("Enter another code", other_code)],
            Cause.FULL: [("Watch, until a seat is free", partial(again, Role.WATCHER))],
            Cause.NAME: [("Change my name", rename)],
            Cause.REPLACED: [("Play here instead", again)],
            Cause.REMOVED: [],
            Cause.VERSION: [],
        }
        answers = [*ways.get(cause, [("Try again", again)]), ("Back to Link", None)]
        ctx.audio.play("fault")
        ctx.nav.push(Dialog(ctx, TROUBLES[cause], ending.text[:200], answers))
