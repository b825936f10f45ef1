"""A server and its clients in one process, on a clock that a test moves. No socket is opened."""

from dataclasses import replace

from deckhand.cards import format_cards
from deckhand.link import protocol
from deckhand.link.address import Address
from deckhand.link.client import Client
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Configure, Hello, Proceed, Role, Start
from deckhand.link.settings import TableSettings
from deckhand.link.visit import Visit
from deckhand.president import Rules
from deckhand.president.bots.seat import plan_for
from deckhand.president.deal import read_hands
from deckhand.president.questions import Question
from tools.pretend_network import URL, PretendDevice, PretendNetwork


class Device(PretendDevice):
    """It records all that it sends and receives, and what it is asked to show."""

    def __init__(self, network, ip="192.168.1.20", delay=0.0):
        super().__init__(network, ip, delay)
        self.sent, self.received, self.alerts = [], [], []
        self.light, self.query = "off", ""

    def note_sent(self, text):
        self.sent.append(text)

    def note_received(self, text):
        self.received.append(text)

    def alert(self, kind):
        self.alerts.append(kind)

    def show_light(self, light):
        self.light = light

    def show_table(self, query):
        self.query = query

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


class Network(PretendNetwork):
    def __init__(self, seed=1, pace=1.0):
        super().__init__(seed, pace)
        self.friends = []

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
