"""One device's stay at one table: all that it has been told, for a screen or a bot to act on."""

from collections import deque

from deckhand.link.client import Client
from deckhand.link.protocol import (
    Decided,
    Done,
    Finished,
    Guest,
    Heat,
    Lobby,
    News,
    Reacted,
    Relayed,
    Role,
    Welcome,
)
from deckhand.link.remote_race import RemoteRace
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.president.view import ONLOOKER

MOST_UNSHOWN = 16


class Visit:
    """Whoever calls `update` empties the three queues."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.lobby: Lobby | None = None
        self.sitting: RemoteSitting | None = None  # the game under way
        self.race: RemoteRace | None = None  # or the leg of a race
        self.decided: Decided | None = None  # the last race
        self.finished: deque[Finished] = deque(maxlen=MOST_UNSHOWN)  # each game, once
        self.reactions: deque[Reacted] = deque(maxlen=MOST_UNSHOWN)
        self.refusals: deque[str] = deque(maxlen=MOST_UNSHOWN)
        self._last_finished = 0

    @property
    def me(self) -> Guest | None:
        return self.guest(self.client.welcome.member) if self.client.welcome else None

    @property
    def is_host(self) -> bool:
        return bool(self.lobby and self.me and self.lobby.host == self.me.member)

    @property
    def role(self) -> Role:
        return self.me.role if self.me else self.client.hello.role

    def guest(self, member: int | None) -> Guest | None:
        guests = self.lobby.guests if self.lobby else ()
        return next((guest for guest in guests if guest.member == member), None)

    def update(self) -> None:
        for message in self.client.poll():
            match message:
                case Lobby():
                    self.lobby = message
                    if message.phase != "playing":
                        self.sitting = self.race = None
                case Welcome():
                    self.race = None
                case Heat():
                    self._take_heat(message)
                case Relayed() if self.race:
                    self.race.take(message)
                case Decided():
                    self.decided = message
                    if self.race and self.race.heat.game == message.game:
                        self.race.decided, self.race = message, None
                case News():
                    self._take_news(message)
                case Finished(game) if game != self._last_finished:
                    self._last_finished = game
                    self.finished.append(message)
                    if self.sitting and self.sitting.game == game:
                        # One whose last moves were missed can never be played out.
                        self.sitting.finished = message if self.sitting.has_ended else None
                        self.sitting = None
                case Reacted():
                    self.reactions.append(message)
                case Done(refusal=refusal) if refusal:
                    self.refusals.append(refusal)

    def _take_heat(self, heat: Heat) -> None:
        assert self.client.welcome
        if self.race and self.race.heat.leg == heat.leg:
            self.race.heat = heat
        else:
            self.race = RemoteRace(self.client, heat, self.client.welcome.member)

    def _take_news(self, news: News) -> None:
        sitting = self.sitting
        same_place = (news.game, news.serial, news.own.seat if news.own else ONLOOKER)
        nothing_missed = sitting and (sitting.game, sitting.serial, sitting.seat) == same_place
        if sitting and (news.history is None or nothing_missed):
            sitting.take(news)
        else:
            self.sitting = RemoteSitting(self.client, news)
