"""Thousands of games at once, as arrays of rank counts. It mirrors the bots' `Position`."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckhand.cards import Rank, classic_deck, standard_deck
from deckhand.president.bots import layout
from deckhand.president.bots.layout import RANKS

Array = NDArray[Any]

TWO, TRUMP, FOUR = int(Rank.TWO), int(Rank.TRUMP), int(Rank.FOUR)
EMPTY = -1
TITLED_SHARE = 0.3


class Plays(NamedTuple):
    """Plays side by side. A pass has size 0."""

    rank: Array
    size: Array
    wilds: Array

    def take(self, which: Array) -> "Plays":
        return Plays(self.rank[which], self.size[which], self.wilds[which])


class Tables:
    """A batch of fresh deals. A Party table has six seats, of which the spare ones hold nothing."""

    def __init__(self, party: bool, count: int, rng: np.random.Generator) -> None:
        self.party = party
        self.seats = 6 if party else 4
        self.cut = TWO if party else TRUMP
        self.players = rng.integers(4, self.seats + 1, count)
        self.circle = party & (rng.random(count) < 0.4)
        self.social = party & (rng.random(count) < 0.4)
        self.turn = rng.integers(0, self.players)
        self.hands = self._deal(rng)
        self.habits = np.zeros((count, self.seats, layout.HABITS), np.int8)
        self.habits[:, :, layout.GAINED] = 2
        self._exchange(np.flatnonzero(rng.random(count) < TITLED_SHARE), rng)
        self.sizes = self.hands.sum(2, dtype=np.int8)
        self.unplayed = self.hands.sum(1, dtype=np.int8)
        self.top_rank = np.full(count, EMPTY, np.int8)
        self.top_size = np.zeros(count, np.int8)
        self.run = np.zeros(count, np.int8)
        self.owner = self.turn.copy()
        self.passed = np.zeros((count, self.seats), bool)
        self.out = np.zeros(count, np.int8)
        self.places = np.repeat(self.players[:, None] - 1, self.seats, 1)

    def _deal(self, rng: np.random.Generator) -> Array:
        deck = np.array([card.rank for card in (standard_deck if self.party else classic_deck)()])
        count = len(self.players)
        ranks = rng.permuted(np.tile(deck, (count, 1)), axis=1)
        seats = (np.arange(len(deck)) + rng.integers(0, 60, (count, 1))) % self.players[:, None]
        cells = (np.arange(count)[:, None] * self.seats + seats) * RANKS + ranks
        hands = np.bincount(cells.ravel(), minlength=count * self.seats * RANKS)
        return hands.reshape(count, self.seats, RANKS).astype(np.int8)

    def _exchange(self, games: Array, rng: np.random.Generator) -> None:
        """Seats are counted from the President, who leads: Classic's order, or any in Party."""
        lots = np.tile(np.arange(1.0, self.seats), (len(games), 1))
        if self.party:
            lots = np.where(lots < self.players[games, None], rng.random(lots.shape), lots)
        order = (self.turn[games, None] + 1 + lots.argsort(1)) % self.players[games, None]
        for high, low, cards in ((self.turn[games], order[:, 0], 2), (order[:, 2], order[:, 1], 1)):
            weakest = _first_cards(self.hands[games, high], cards)
            strongest = _first_cards(self.hands[games, low, ::-1], cards)[:, ::-1]
            self.hands[games, high] += strongest - weakest
            self.hands[games, low] += weakest - strongest
            self.habits[games, high, layout.GAINED] += cards
            self.habits[games, low, layout.GAINED] -= cards

    def seats_after(self, seats: Array) -> Array:
        """For each seat, the whole table in order of play, ending with itself."""
        return (seats[:, None] + np.arange(1, self.seats + 1)) % self.seats

    def next_holder(self, games: Array, seats: Array) -> Array:
        order = self.seats_after(seats)
        return _first(order, self.sizes[games[:, None], order] > 0)

    def is_social(self, games: Array, plays: Plays) -> Array:
        fits = (plays.size == self.top_size[games]) & (plays.rank >= self.top_rank[games])
        answers = (plays.size > 0) & (self.top_size[games] > 0)
        social: Array = self.social[games] & answers & (plays.rank == FOUR) & ~fits
        return social

    def play(self, games: Array, plays: Plays) -> None:
        """Make one play in each of these games."""
        seats = self.turn[games]
        passes = plays.size == 0
        self.habits[games[passes], seats[passes], layout.PASSES] += 1
        if not self.party:
            self.passed[games[passes], seats[passes]] = True
        tops = ~passes & ~self.is_social(games, plays)
        equals = tops & (plays.rank == self.top_rank[games])
        self._shed(games[~passes], seats[~passes], plays.take(~passes))
        self.run[games] = np.where(passes | equals, self.run[games], 0) + plays.size * tops
        self.top_rank[games[tops]] = plays.rank[tops]
        self.top_size[games[tops]] = plays.size[tops]
        self.owner[games[tops]] = seats[tops]
        clears = tops & (plays.rank == self.cut)
        clears |= equals & self.circle[games] & (self.run[games] == 4)
        self._move_on(games, np.where(equals, self.next_holder(games, seats), seats), clears)
        open_circles = tops & self.circle[games] & (self.top_size[games] > 0)
        self._jump_in(games[open_circles & (self.out[games] < self.players[games] - 1)])

    def _shed(self, games: Array, seats: Array, plays: Plays) -> None:
        naturals = plays.size - plays.wilds
        self.hands[games, seats, plays.rank] -= naturals
        self.hands[games, seats, TWO] -= plays.wilds
        self.unplayed[games, plays.rank] -= naturals
        self.unplayed[games, TWO] -= plays.wilds
        self.sizes[games, seats] -= plays.size
        habits = self.habits[games, seats]
        habits[:, layout.TWOS_LAID] += plays.wilds + naturals * (plays.rank == TWO)
        habits[:, layout.TRUMPS_LAID] += plays.rank == TRUMP
        habits[:, layout.HONOURS_LAID] += naturals * (
            (plays.rank >= Rank.KING) & (plays.rank < TWO)
        )
        habits[:, layout.PLAYS] += 1
        leads = self.top_size[games] == 0
        habits[leads, layout.LAST_LED] = plays.rank[leads]
        self.habits[games, seats] = habits
        done = self.sizes[games, seats] == 0
        self.places[games[done], seats[done]] = self.out[games[done]]
        self.out[games[done]] += 1

    def _jump_in(self, games: Array) -> None:
        """Whoever can complete the circle does so at once."""
        ranks, missing = self.top_rank[games], 4 - self.run[games]
        holders = self.hands[games, :, ranks] == missing[:, None]
        holders[np.arange(len(games)), self.owner[games]] = False
        closed = (missing > 0) & holders.any(1)
        seats = holders[closed].argmax(1)
        self._shed(games[closed], seats, Plays(ranks, missing, 0 * missing).take(closed))
        self.owner[games[closed]] = seats
        self._sweep(games[closed])

    def _move_on(self, games: Array, seats: Array, clears: Array) -> None:
        order = self.seats_after(seats)
        rows = games[:, None]
        waiting = (self.sizes[rows, order] > 0) & ~self.passed[rows, order]
        owns = order == self.owner[rows]
        if self.party:
            self.turn[games] = _first(order, waiting | owns)
            clears = clears | (self.turn[games] == self.owner[games])
        else:
            self.turn[games] = _first(order, waiting & ~owns)
            clears = clears | ~(waiting & ~owns).any(1)
        self._sweep(games[clears])

    def _sweep(self, swept: Array) -> None:
        self.turn[swept] = self.next_holder(swept, self.owner[swept] - 1)
        self.top_rank[swept] = EMPTY
        self.top_size[swept] = 0
        self.passed[swept] = False


def _first(values: Array, wanted: Array) -> Array:
    """In each row, the first value that is wanted."""
    found: Array = values[np.arange(len(values)), wanted.argmax(1)]
    return found


def _first_cards(hands: Array, cards: int) -> Array:
    taken: Array = np.diff(np.minimum(hands.cumsum(1), cards), prepend=0)
    return taken.astype(np.int8)
