"""What leads to what over the link. The table decides, and the screen follows it.

A guest's page waits for these imports, so whatever the lobby does not need is imported later.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deckhand.link.address import Address
from deckhand.link.keyring import Keyring
from deckhand.link.protocol import Cause, Decided, Rejected, Role
from deckhand.link.radio import Light, Radio
from deckhand.link.remote_race import RemoteRace
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.manifest import FPS
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog, tell
from deckhand.scenes.link import entry
from deckhand.scenes.link.calling import Calling
from deckhand.scenes.link.lobby import LobbyScene
from deckhand.scenes.link.session import Session
from deckhand.scenes.scene import Scene

if TYPE_CHECKING:
    from deckhand.scenes.link.match_flow import MatchFlow
    from deckhand.scenes.link.race_flow import RaceFlow

SETTLING_TICKS = 20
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
    from deckhand.scenes.link.home import Doors, LinkHome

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
        self._feed: RemoteSitting | None = None  # of the table that is on the screen
        self._race: RemoteRace | None = None  # or of the race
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
        me = session.visit.me
        return f"Table {session.client.address.code}" + (f", as {me.name}" if me else "")

    def open_menu(self) -> None:
        from deckhand.scenes.link.table_menu import TableMenu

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
        playing = self._feed is not None and not any(s.in_menu for s in nav.scenes)
        session.update(table_is_showing=playing)
        if session.has_left:
            self._back_home()
        elif session.client.ending:
            self._explain(session.client.ending)
        elif session.visit.lobby and not aside:
            self._follow_the_table()

    # From scene to scene

    def _show(self, scene: Scene, then: Callable[[], None] | None = None) -> None:
        self._scene, self._then, self._feed, self._race = scene, then, None, None
        self._ctx.nav.reset(scene)

    @cached_property
    def _matches(self) -> "MatchFlow":
        from deckhand.scenes.link.match_flow import MatchFlow

        return MatchFlow(self._session, self._show, self._go_on)

    @cached_property
    def _races(self) -> "RaceFlow":
        from deckhand.scenes.link.race_flow import RaceFlow

        return RaceFlow(self._session, self._show, self._go_on)

    @property
    def _unseen_race(self) -> Decided | None:
        """One that ended while its player was away."""
        decided, lobby = self._session.visit.decided, self._session.lobby
        latest = decided and lobby.phase == "between" and decided.game == lobby.games
        return decided if latest and decided and decided.game != self._races.shown else None

    def _follow_the_table(self) -> None:
        session, scene, visit = self._session, self._scene, self._session.visit
        if self._race:
            # A question over a race has paused it, and the next leg waits for the answer.
            asked = visit.race and self._ctx.nav.scene is not scene
            if self._race.decided and self._ctx.nav.scene is not scene:
                self._races.show_results(self._race.decided)
            elif not (self._race is visit.race or self._race.decided or asked):
                self._go_on()
        elif visit.race:
            if not self._then or visit.race.is_racer or scene.age > GLIMPSE_TICKS:
                self._go_on()
        elif self._feed:
            if not (self._feed is visit.sitting or self._feed.finished):
                self._go_on()
        elif self._then:
            if visit.sitting and scene.age > GLIMPSE_TICKS:
                # A match's winner and its bill are worth being late for.
                (self._then if visit.sitting.number == 1 else self._go_on)()
            elif visit.role is Role.TABLE and scene.age > TELEVISION_TICKS:
                self._then()
        elif visit.sitting or session.unseen or self._unseen_race or isinstance(scene, Calling):
            self._go_on()
        # A slow phone imports the game now, and so neither before its seat nor during the deal.
        elif scene.age > SETTLING_TICKS and session.lobby.phase == "lobby":
            self._matches.show_bill()

    def _go_on(self) -> None:
        session = self._session
        sitting = session.visit.sitting
        match_is_over = sitting.number == 1 if sitting else session.lobby.phase == "lobby"
        if self._then and match_is_over and not session.unseen and self._matches.show_bill():
            return
        if sitting:
            session.unseen = None
            self._matches.sit_down(sitting)
            self._feed = sitting
        elif race := session.visit.race:
            self._races.run(race)
            self._race = race
        elif decided := self._unseen_race:
            self._races.show_results(decided)
        elif session.unseen:
            self._matches.show_results(session.unseen)
        else:
            self._show(LobbyScene(self._ctx, session, self.open_menu))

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

        def again() -> None:
            LinkFlow(Session(ctx, radio, address, role, session.hosted))

        def queue() -> None:
            watching = Session(ctx, radio, address, Role.WATCHER, session.hosted)
            watching.wants_seat = True
            LinkFlow(watching)

        def rename() -> None:
            entry.ask_for_name(ctx, radio, again)

        other_code = partial(entry.ask_for_code, ctx, address, partial(_join, ctx, radio))
        ways: dict[Cause, list[tuple[str, Action]]] = {
            Cause.NO_TABLE: [("Enter another code", other_code)],
            Cause.FULL: [("Watch, until a seat is free", queue)],
            Cause.NAME: [("Change my name", rename)],
            Cause.REPLACED: [("Play here instead", again)],
            Cause.REMOVED: [],
            Cause.VERSION: [],
        }
        answers = [*ways.get(cause, [("Try again", again)]), ("Back to Link", None)]
        ctx.audio.play("fault")
        ctx.nav.push(Dialog(ctx, TROUBLES[cause], ending.text[:200], answers))
