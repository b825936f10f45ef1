"""This device's stay at a table, kept up every tick whatever is on the screen."""

from deckhand.link.address import Address
from deckhand.link.client import Client
from deckhand.link.keyring import Keyring, Ticket, new_token
from deckhand.link.protocol import (
    PROTOCOL,
    Become,
    Finished,
    Guest,
    Hello,
    Leave,
    Lobby,
    Role,
    Welcome,
    Wish,
)
from deckhand.link.radio import Alert, Light, Radio
from deckhand.link.replay import replay_of
from deckhand.link.visit import Visit
from deckhand.president.questions import Question
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm


class Session:
    """`hosted` is as in a `Ticket`. With no code in `address`, it opens a new table."""

    def __init__(
        self, ctx: Context, radio: Radio, address: Address, role: Role, hosted: str = ""
    ) -> None:
        self.ctx, self.radio, self.hosted = ctx, radio, hosted
        self.keyring = Keyring.on(radio)
        ticket = self.keyring.ticket_for(address)
        token = ticket.token if ticket else new_token()
        self._seated = ticket.seated if ticket else 0
        name, face = self.keyring.name or ctx.prefs.name, self.keyring.face
        hello = Hello(PROTOCOL, token, name, face, role)
        self.client = Client(address._replace(as_table=False), hello, radio.dial, radio.now)
        self.visit = Visit(self.client)
        self.last_game: Finished | None = None
        self.unseen: Finished | None = None  # a game whose results are still to be shown
        self.has_left = False
        self.wants_seat = False  # a watcher, who takes one as soon as it is free
        self._noted: Lobby | None = None
        self._light: Light = "off"
        self._light_since = radio.now()
        self._alert: Alert = ""
        # Before the hello goes out, or a reload at that moment would find its own name in use.
        self._remember()

    @property
    def lobby(self) -> Lobby:
        assert self.visit.lobby
        return self.visit.lobby

    @property
    def welcome(self) -> Welcome:
        assert self.client.welcome
        return self.client.welcome

    @property
    def light(self) -> Light:
        return self._light

    @property
    def seconds_lost(self) -> float:
        return self.radio.now() - self._light_since

    def wish(self, wish: Wish) -> None:
        self.client.wish(wish)

    def guest_called(self, name: str) -> Guest | None:
        """Of those in the match: a latecomer may have the name of a bot, or of a leaver."""
        return next(
            (each for each in self.lobby.guests if each.playing and each.name == name), None
        )

    def update(self, table_is_showing: bool) -> None:
        visit = self.visit
        visit.update()
        while visit.finished:
            self._keep(visit.finished.popleft())
        while visit.refusals:
            self.ctx.effects.toast(visit.refusals.popleft())
            self.ctx.audio.play("refuse")
        if visit.lobby and visit.lobby != self._noted:
            before, self._noted = self._noted, visit.lobby
            self._remember()
            self._take_a_free_seat()
            if before:
                self._tell_of_changes(before, visit.lobby)
        self._show_light("on" if self.client.is_on else "searching")
        self._call_to_the_table(table_is_showing)

    def ask_to_leave(self) -> None:
        me = self.visit.me
        text = "A bot takes your seat for good." if me and me.playing else "You can join it again."
        if not self.client.is_on:
            text = "The table cannot be told, so a bot keeps your seat. Rejoin is under Link."
        elif self.hosted and len(self.lobby.guests) > 1:
            text += " The others can play on for as long as this game stays open."
        confirm(self.ctx, "Leave the table?", text, self._leave)

    def _leave(self) -> None:
        """Give the seat up. To switch off, instead, keeps it."""
        self.wish(Leave())
        self.has_left = True
        if self.client.is_on:
            self.forget_seat()

    def forget_seat(self) -> None:
        self.keyring.forget(self.client.hello.token)
        self.keyring.store(self.radio)

    def switch_off(self) -> None:
        self.client.close()
        self._show_light("off")
        self.radio.alert("")
        self.radio.show_table("")

    def ask_for_seat(self) -> None:
        self.wants_seat = True
        if not self._take_a_free_seat():
            self.ctx.effects.toast("You will be seated as soon as a seat is free")

    def _take_a_free_seat(self) -> bool:
        me, lobby = self.visit.me, self.lobby
        seated = sum(guest.role is Role.PLAYER for guest in lobby.guests)
        if not (self.wants_seat and me and seated < lobby.settings.seats):
            return False
        self.wants_seat = False
        self.wish(Become(me.name, me.face, Role.PLAYER))
        return True

    def _remember(self) -> None:
        address, keyring, me = self.client.address, self.keyring, self.visit.me
        if me and me.role is not Role.TABLE:
            keyring.name, keyring.face = me.name, me.face
        if address.code:
            address = address._replace(as_table=self.visit.role is Role.TABLE)
            self._seated = self.radio.date() if me else self._seated
            keyring.forget(self.client.hello.token)
            keyring.keep(Ticket(str(address), self.client.hello.token, self.hosted, self._seated))
            keyring.store(self.radio)
            if address.server == self.radio.home:
                self.radio.show_table(address.query)

    def _keep(self, finished: Finished) -> None:
        if not (record := replay_of(finished)):
            return
        if is_new := ledger.keep_replay(self.ctx.profile, record, finished.seat is not None):
            self.ctx.save()
        me, lobby = self.visit.me, self.lobby
        awaited = lobby.phase == "between" and not (me and me.ready)
        self.last_game = finished
        self.unseen = finished if finished.game == lobby.games and (is_new or awaited) else None

    def _tell_of_changes(self, before: Lobby, now: Lobby) -> None:
        me, toast = self.welcome.member, self.ctx.effects.toast
        were = {guest.member: guest for guest in before.guests}
        for guest in now.guests:
            was = were.pop(guest.member, None)
            if guest.member == me or guest.role is Role.TABLE:
                continue
            if not was:
                self.ctx.audio.play("join")
                if now.phase != "lobby" or guest.role is Role.WATCHER:
                    seated = guest.role is Role.PLAYER
                    toast(f"{guest.name} {'is dealt in next game' if seated else 'is watching'}")
            elif guest.playing and guest.covered != was.covered:
                back = f"{guest.name} is back"
                toast(f"A bot plays for {guest.name}, for now" if guest.covered else back)
        for guest in were.values():
            if guest.role is Role.PLAYER:
                toast(f"{guest.name} has left")
        if now.host != before.host and (host := self.visit.guest(now.host)):
            toast("You are the host now" if now.host == me else f"{host.name} is the host now")

    def _show_light(self, light: Light) -> None:
        if light != self._light:
            if self.visit.lobby and "on" in (light, self._light):
                self.ctx.audio.play("link_up" if light == "on" else "link_down")
            self._light, self._light_since = light, self.radio.now()
            self.radio.show_light(light)

    def _call_to_the_table(self, table_is_showing: bool) -> None:
        """In step with the screen, unless a menu has stopped that."""
        sitting = self.visit.sitting
        asked = False
        if sitting and not sitting.awaits_verdict:
            view = (sitting.views if table_is_showing else sitting.latest.views)[sitting.seat]
            asked = view.question not in (None, Question.LATE_CLAIM)
            asked &= (sitting.is_reacting and not sitting.backlog) or not table_is_showing
        if (race := self.visit.race) and race.is_racer and self.client.is_on:
            asked = bool(race.heat.ready) and self.welcome.member not in race.heat.ready
        alert: Alert = "turn" if asked else ""
        if alert != self._alert:
            self._alert = alert
            self.radio.alert(alert)
            if asked and not (table_is_showing or self.ctx.nav.scene.realtime):
                self.ctx.effects.toast("The table is waiting for you")
                self.ctx.audio.play("turn")
