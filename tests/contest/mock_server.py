"""A contest's server for one client, on loopback. It lays out its grids by itself."""

import socket
import struct
import threading
from contextlib import contextmanager, suppress
from random import Random

from deckhand.cards import JOKER, Card, Rank, parse_cards
from deckhand.contest.line import Venue
from deckhand.president import Game, Move, Rules, exchange
from deckhand.president.deal import shuffle_and_deal
from deckhand.president.titles import TRADES

SUITS, RANKS = "shdc", "_3456789TJQKA2"
PLAYERS = range(5)
CONTEST = Rules.preset("contest")


def cell(card):
    return (4, 1) if card == JOKER else (SUITS.index(card.suit), RANKS.index(str(card.rank)))


def grid(cards="", joker=None, state=(), counts=(), places=(), seating=PLAYERS):
    """`joker` is the cell that it stands in."""
    rows = [[0] * 15 for _ in range(8)]
    for card in parse_cards(cards) if isinstance(cards, str) else cards:
        row, column = joker if joker and card == JOKER else cell(card)
        rows[row][column] = 1 + (card == JOKER)
    rows[5][: len(state)] = state
    rows[6] = [*(counts or [0] * 5), *(places or [0] * 5), *seating]
    return [int(number) for row in rows for number in row]


def deal(cards, give=0, **players):
    return grid(cards, state=(1, give, 0, 6), **players)


def turn(cards, player, counts, leads=False, back=False, revolution=False, lock=False, **players):
    state = (0, 0, 0, player, leads, back, revolution, lock)
    return grid(cards, state=state, counts=counts, **players)


def table(move, counts):
    joker = cell(move.stand_ins[0]) if move.stand_ins else None
    if move.is_jokers:
        joker = (2, 6)  # where an 8 would be, which it does not count as
    elif joker and move.stand_ins[0] in move.cards:
        joker = (4, joker[1])
    return grid(move.cards, joker, counts=counts)


def move_in(numbers):
    cards, stand_ins = [], []
    for index, mark in enumerate(numbers):
        row, column = divmod(index, 15)
        if mark:
            rank = Card.from_text(RANKS[column]).rank if 0 < column < 14 else Rank.TRUMP
            (cards if mark == 1 else stand_ins).append(Card(rank, SUITS[row % 4]))
    return Move(cards + [JOKER] * len(stand_ins), stand_ins if cards else ())


class Client:
    def __init__(self, connection):
        self.connection = connection
        connection.settimeout(30)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def say(self, *messages):
        for message in messages:
            numbers = [message] if isinstance(message, int) else message
            self.connection.sendall(struct.pack(f"!{len(numbers)}I", *numbers))

    def hear(self):
        data = self.connection.recv(480, socket.MSG_WAITALL)
        if len(data) < 480:
            raise ConnectionResetError
        return struct.unpack("!120I", data)


@contextmanager
def serving(host):
    """`host(client)` runs in a thread, and what it raises is raised here."""
    failures = []

    def serve():
        try:
            with suppress(OSError), listener.accept()[0] as connection:
                host(Client(connection))
        except Exception as error:
            failures.append(error)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield Venue(*listener.getsockname())
        thread.join(30)
    if failures:
        raise failures[0]


def reciting(*messages, then_hang_up=True):
    """A host that says these, whatever it hears."""

    def host(client):
        client.hear()
        client.say(*messages)
        if then_hang_up:
            client.connection.shutdown(socket.SHUT_WR)
        while True:
            client.hear()

    return host


class Tournament:
    """A host whose referee is our own `Game`, with four random players and new seats each game."""

    PLAYER = 3

    def __init__(self, games, rules=CONTEST):
        self.games, self.rules = games, rules
        self.random = Random(1)
        self.greeting = None
        self.views = []  # what the client's seat should know at each of its turns
        self.results = []  # its seat, and the standings
        self.gifts = []  # its hand, and what it gave

    def __call__(self, client):
        self.greeting = client.hear()
        client.say(self.PLAYER)
        places = [0] * 5
        for number in range(1, self.games + 1):
            seating = self.random.sample(PLAYERS, 5)
            game = self.deal(client, seating, places)
            while game.turn is not None:
                self.take_turn(client, game, seating)
                client.say(0 if game.turn is not None else 1 + (number == self.games))
            self.results.append((seating.index(self.PLAYER), tuple(game.standings)))
            places = [game.standings.index(seating.index(player)) for player in PLAYERS]

    def deal(self, client, seating, places):
        seat = seating.index(self.PLAYER)
        titles = [self.rules.titles[places[player]] for player in seating] if any(places) else []
        hands, leader = shuffle_and_deal(self.rules, self.random.random(), titles)
        gifts = [exchange.due(title, hand) for title, hand in zip(titles, hands, strict=False)]
        hand, give = hands[seat], 0
        if titles and titles[seat] in TRADES and not titles[seat].pays_tribute:
            hand, give = (
                sorted([*hand, *gifts[exchange.partner_of(titles, seat)]]),
                len(gifts[seat]),
            )
        client.say(deal(hand, give, places=places, seating=seating))
        if give:
            gifts[seat] = move_in(client.hear()).cards
            self.gifts.append((hand, gifts[seat]))
            assert len(gifts[seat]) == give
        return Game(self.rules, hands, leader, titles, gifts)

    def take_turn(self, client, game, seating):
        def counts():
            return [len(game.hand(seating.index(player))) for player in PLAYERS]

        seat, trick = seating.index(self.PLAYER), game.trick
        top = game.view(seat).top
        flags = {"leads": not top, "revolution": trick.revolution}
        flags["lock"] = bool(trick.lock) and not top.is_jokers
        client.say(turn(game.hand(seat), seating[game.turn], counts(), seating=seating, **flags))
        if game.turn == seat:
            self.views.append(game.view(seat))
            move = move_in(client.hear())
            client.say(8 if move.is_pass else 9)
        else:
            move = self.random.choice(game.legal_moves())
        game.play(move)
        client.say(table(top if move.is_pass else move, counts()))
