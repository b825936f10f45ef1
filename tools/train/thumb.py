"""The bots' rules of thumb, for many games at once. The option ranked lowest is played."""

import numpy as np

from deckhand.cards import Rank
from deckhand.president.bots.thumb import SETS_WITHOUT_HELP
from tools.train.senses import Options
from tools.train.tables import TWO, Array, Tables


def greedy(tables: Tables, games: Array, choice: Options) -> Array:
    """It has no preference, and so takes the first."""
    return np.zeros(len(choice.row))


def sensible(tables: Tables, games: Array, choice: Options) -> Array:
    row, plays = choice
    rank, size, wilds = plays
    hand = tables.hands[games, tables.turn[games]]
    sets = (hand[:, :TWO] > 0).sum(1)
    leading = (tables.top_size[games] == 0)[row]
    spends = (sets <= hand[:, TWO:].sum(1) + SETS_WITHOUT_HELP)[row]
    whole, cheap = hand[row, rank] <= size - wilds, (rank < TWO) & (wilds == 0)
    high = rank >= (Rank.KING if tables.party else Rank.JACK)
    rules: list[tuple[Array, Array | int]] = [
        (size == hand.sum(1)[row], 0),
        (leading & (rank == tables.cut) & (sets[row] <= 1), 1),
        (leading, 2),
        (size == 0, 50),
        (cheap & whole, 3),
        (cheap & (high | tables.is_social(games[row], plays)), 4),
        (spends & whole & (wilds == 1), 5),
        (spends & (rank >= TWO), 5 + size),
    ]
    return np.select([rule for rule, _ in rules], [order for _, order in rules], 99)
