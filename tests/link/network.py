"""A server and its clients in one process, on a clock that a test moves. No socket is opened."""

import heapq
import random
from collections import deque
from dataclasses import replace
from itertools import count

from deckhand import codec
from deckhand.cards import format_cards
from deckhand.link import protocol
from deckhand.link.address import Address
from deckhand.link.client import Client
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Configure, Hello, Proceed, Role, Start
from deckhand.link.radio import Radio
from deckhand.link.server.hub import Hub
from deckhand.link.server.roster import TableState
from deckhand.link.server.services import Facilities
from deckhand.link.settings import TableSettings
from deckhand.link.visit import Visit
from deckhand.president import Rules
from deckhand.president.bots.seat import plan_for
from deckhand.president.deal import read_hands
from deckhand.president.questions import Question

URL = "http://192.168.1.5:8765/"


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeTimers:
    def __init__(self):
        self.now = 1000.0
        self._alarms = []
        self._order = count()

    def time(self):
        return self.now

    def call_at(self, when, callback):
        alarm = Alarm(callback)
        heapq.heappush(self._alarms, (when, next(self._order), alarm))
        return alarm

    def forget(self):
        self._alarms.clear()

    def run(self, seconds):
        end = self.now + seconds
        while self._alarms and self._alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(self._alarms)
            self.now = max(self.now, when)
            if alarm.callback:
                alarm.callback()
        self.now = end


class MemoryShelf:
    """It holds text, as the real one does, so that a restart gets nothing that was not written."""

    def __init__(self):
        self.rows = {}

    def load(self):
        return [codec.decode(TableState, row) for row in self.rows.values()]

    def keep(self, state):
        self.rows[state.code] = codec.encode(state)

    def discard(self, code):
        self.rows.pop(code, None)


class Wire:
    """The client's end of a socket. `delay` is one way."""

    def __init__(self, network, url, device):
        self.state, self._inbox = "open" if network.hub and device.online else "closed", deque()
        self._timers, self._device = network.timers, device
        if self.state == "open":
            network.wires.append(self)
            self._far = network.hub.connect(FarEnd(self, device.ip), url.partition("table=")[2])

    def later(self, action):
        def arrive():
            if self.state == "open":
                action()

        self._timers.call_at(self._timers.now + self._device.delay, arrive)

    def send(self, text):
        if self.state == "open":
            self._device.sent.append(text)
            for _ in range(self._device.copies):
                self._timers.call_at(
                    self._timers.now + self._device.delay, lambda: self._far.receive(text)
                )

    def deliver(self, text):
        self._device.received.append(text)
        self._inbox += [text] * self._device.copies

    def take(self):
        return self._inbox.popleft() if self._inbox else None

    def close(self):
        if self.state == "open":
            self.state = "closed"
            self._timers.call_at(self._timers.now + self._device.delay, self._far.gone)

    def cut(self):
        if self.state == "open":
            self.state = "closed"
            self._far.gone()


class FarEnd:
    def __init__(self, wire, ip):
        self._wire, self.ip = wire, ip

    def send(self, text):
        self._wire.later(lambda: self._wire.deliver(text))

    def close(self):
        self._wire.later(self._wire.cut)


class Device(Radio):
    """It records all that it sends and receives."""

    missing = ""

    def __init__(self, network, ip="192.168.1.20", delay=0.0):
        super().__init__()
        self.network, self.ip, self.delay = network, ip, delay
        self.online, self.copies = True, 1
        self.sent, self.received, self.alerts = [], [], []
        self.light, self.query, self.wire = "off", "", None

    def now(self):
        return self.network.timers.now

    def date(self):
        return 1_900_000_000 + int(self.now())

    def dial(self, url):
        self.wire = Wire(self.network, url, self)
        return self.wire

    def alert(self, kind):
        self.alerts.append(kind)

    def show_light(self, light):
        self.light = light

    def show_table(self, query):
        self.query = query

    def go_offline(self):
        self.online = False
        self.wire.cut()

    def heard(self, kind):
        return [m for m in map(protocol.read_from_server, self.received) if isinstance(m, kind)]


class Friend:
    """A client with no screen. While it `plays`, it answers at once, as a bot would."""

    def __init__(self, network, name, code="", role=Role.PLAYER, token=None, face=0, **options):
        self.plays = options.pop("plays", False)
        program = options.pop("program", False)
        self.device = Device(network, **options)
        self.token = token or new_token()
        hello = Hello(PROTOCOL, self.token, name, face, role, program)
        self.client = Client(Address(URL, code), hello, self.device.dial, self.device.now)
        self.visit = Visit(self.client)
        self.results, self.proceeds = [], True
        self.wish = self.client.wish

    @property
    def code(self):
        return self.client.address.code

    @property
    def view(self):
        sitting = self.visit.sitting
        return sitting and sitting.views[sitting.seat]

    def answer(self, answer):
        self.visit.sitting.send(self.view.seat, answer)

    def update(self):
        visit = self.visit
        visit.update()
        while visit.finished:
            self.results.append(visit.finished.popleft())
        if sitting := visit.sitting:
            while sitting.poll():
                sitting.advance()
            sitting.start_reaction()
        if not self.plays or self.client.pending or not self.client.is_on:
            return
        if sitting and self.view.question not in (None, Question.LATE_CLAIM):
            for answer in plan_for(self.view, "easy", 0).answers:
                self.answer(answer)
        elif self.proceeds and visit.lobby.phase == "between" and not visit.me.ready:
            self.wish(Proceed(visit.lobby.games))


class Network:
    """With no `seed`, it shuffles as a real server does."""

    def __init__(self, seed=1, pace=1.0):
        self.timers, self.shelf = FakeTimers(), MemoryShelf()
        entropy = {} if seed is None else {"draw": random.Random(seed).randrange}
        self._facilities = Facilities(self.timers, self.shelf, pace=pace, **entropy)
        self.wires, self.friends = [], []
        self.start_server()

    def start_server(self):
        self.hub = Hub(self._facilities, URL)

    def kill_server(self):
        self.hub = None
        for wire in self.wires:
            wire.state = "closed"
        self.timers.forget()

    def join(self, name, code="", **options):
        self.friends.append(friend := Friend(self, name, code, **options))
        self.until(lambda: friend.visit.lobby or friend.client.ending)
        return friend

    def table(self, code):
        return self.hub.tables[code]

    def moves_at(self, code):
        return self.table(code).state.match.current.moves

    def run(self, seconds, step=0.02):
        for _ in range(round(seconds / step)):
            self.tick(step)

    def tick(self, step):
        self.timers.run(step)
        for friend in self.friends:
            friend.update()

    def until(self, goal, seconds=2000, step=0.02):
        for _ in range(round(seconds / step)):
            if goal():
                return
            self.tick(step)
        raise AssertionError(f"still waiting after {seconds} seconds")


def four_at(rules=None, plays=False, ranking=(), **settings):
    """Ann, who is the host, and three friends, with the cards dealt."""
    network = Network()
    friends = [network.join("Ann")]
    friends += [network.join(name, friends[0].code) for name in ("Bob", "Cy", "Di")]
    friends[0].wish(Configure(TableSettings(rules or Rules.party(), **settings)))
    friends[0].wish(Start())
    network.run(0.1)
    if ranking:
        rig(network, friends[0].code, ranking=ranking)
    for friend in friends:
        friend.plays = plays
    return network, friends


def rig(network, code, hands=None, leader=0, ranking=()):
    """Deal the game under way again, as arranged, by way of the shelf and a restart."""
    state = network.table(code).state
    match = state.match
    if ranking:
        match.record, match.ranking, match.games_played, match.reign = None, list(ranking), 1, 1
        match.deal(5)
    if hands:
        written = [format_cards(hand) for hand in read_hands(match.rules, hands)]
        match.record = replace(match.record, hands=written, leader=leader, moves=[])
        match.finish_dealing()
    state.serial += 1
    network.shelf.keep(state)
    network.kill_server()
    network.start_server()
    network.until(lambda: not any(friend.client.is_on for friend in network.friends))
    network.until(lambda: all(friend.client.is_on for friend in network.friends))
    network.run(0.5)
