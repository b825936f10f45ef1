"""The bots' senses, plays and traits, worked out for many games at once."""

from typing import NamedTuple

import numpy as np

from deckhand.cards import Rank
from deckhand.president.bots import layout
from deckhand.president.bots.layout import RANKS
from tools.train.tables import FOUR, TWO, Array, Plays, Tables

_RANKS = np.arange(RANKS, dtype=np.int8)
# Where a pass has no trait it points here, at an answer that is always 0.
NO_TRAIT = layout.ANSWERS


class Options(NamedTuple):
    """The plays worth weighing in several games, in one list, weakest first and the pass last."""

    row: Array  # which of the games each play belongs to
    plays: Plays


def options(tables: Tables, games: Array) -> Options:
    hand = tables.hands[games, tables.turn[games]]
    need, top = tables.top_size[games, None], tables.top_rank[games, None]
    leading = need == 0
    twos = hand[:, TWO, None] * (_RANKS < TWO) * (not tables.party)
    plain = (hand > 0) & (tables.cut != _RANKS)

    # Six ways to use each rank, with a row for the pass at the end. Size 0 marks "no such play".
    sizes = np.zeros((len(games), RANKS + 1, 6), np.int8)
    beats = (top <= _RANKS) if tables.party else (top < _RANKS)
    sizes[:, :RANKS, 0] = plain * np.where(leading, hand, need * (beats & (hand + twos >= need)))
    sizes[:, tables.cut, 0] = hand[:, tables.cut] > 0
    sizes[:, FOUR, 1] = tables.social[games] & plain[:, FOUR] & ~leading[:, 0]
    sizes[:, FOUR, 1] *= sizes[:, FOUR, 0] != 1
    sizes[:, RANKS, 0] = ~leading[:, 0]
    leads = leading[:, 0]
    held, spare = (hand * plain)[leads], (twos * plain)[leads]
    sizes[leads, :RANKS, 1] = held > 1
    sizes[leads, :RANKS, 2] = 2 * (held > 2)
    sizes[leads, :RANKS, 3] = (held + 1) * (spare > 0)
    sizes[leads, :RANKS, 4] = (held + 2) * (spare > 1)
    sizes[leads, :RANKS, 5] = (held + spare) * (spare > 2)

    cells = np.flatnonzero(sizes.ravel() > 0)
    row, slot = np.divmod(cells // 6, RANKS + 1)
    rank = (slot % RANKS).astype(np.int8)
    size = sizes.ravel()[cells] * (slot < RANKS)
    return Options(row, Plays(rank, size, np.maximum(size - hand[row, rank], 0)))


def senses(tables: Tables, games: Array) -> Array:
    """One row for each game, in the order of `layout.sense_steps`."""
    seats, rows = tables.turn[games], games[:, None]
    hand = tables.hands[games, seats]
    rivals = tables.seats_after(seats)[:, :-1]
    holders_first = np.argsort(tables.sizes[rows, rivals] == 0, axis=1, kind="stable")
    rivals = np.take_along_axis(rivals, holders_first, 1)
    sizes = tables.sizes[rows, rivals]
    holding = sizes > 0
    passed = tables.passed[rows, rivals] & holding
    heir = np.where(tables.top_size[games], tables.next_holder(games, tables.owner[games] - 1), -1)
    own = [
        tables.sizes[games, seats],
        (hand[:, :TWO] > 0).sum(1),
        (hand[:, : Rank.JACK] > 0).sum(1),
        (hand[:, :TWO] == 1).sum(1),
        hand[:, TWO:].sum(1),
        tables.top_rank[games] + 1,
        tables.top_size[games],
        heir == seats,
        tables.out[games],
        (holding & ~passed).sum(1),
        np.where(holding, sizes, 99).min(1),
        tables.circle[games],
        tables.social[games],
    ]
    parts = [
        hand,
        tables.unplayed[games] - hand,
        np.stack(own, 1),
        np.stack([sizes, passed, rivals == heir[:, None]], 2).reshape(len(games), -1),
        (tables.habits[rows, rivals] * holding[:, :, None]).reshape(len(games), -1),
    ]
    return np.concatenate(parts, 1, dtype=np.int8, casting="unsafe")


def traits(tables: Tables, games: Array, choice: Options) -> Array:
    """For each play, which of the network's answers add up to its score."""
    row, plays = choice
    rank, size, wilds = plays
    seats = tables.turn[games]
    hand = tables.hands[games, seats]
    unseen = tables.unplayed[games] - hand
    held = hand > 0
    weaker = held.cumsum(1, dtype=np.int8) - held
    stronger = np.maximum(weaker[:, TWO, None] - weaker - held, 0)

    # The largest set that the others could make above each rank.
    above = np.zeros_like(unseen)
    above[:, :TWO] = np.maximum.accumulate(unseen[:, TWO - 1 :: -1], 1)[:, ::-1]
    if not tables.party:
        above[:, : TWO - 1] = above[:, 1:TWO]
        above[:, TWO - 1] = 0
        above[:, :TWO] += unseen[:, TWO, None]
    waiting = tables.sizes[games] * ~tables.passed[games]
    waiting[np.arange(len(games)), seats] = 0
    danger = np.clip(above[row, rank] - size + 1, 0, 6) * (size <= waiting.max(1)[row])

    top = tables.top_rank[games[row]]
    left = hand[row, rank] - size + wilds
    columns = [
        np.where(top < 0, layout.LEAD_RANK, layout.ANSWER_RANK) + rank,
        layout.WILDS + np.minimum(wilds, 3),
        layout.SPLIT + 3 * np.minimum(left, 2) + np.minimum(size, 3) - 1,
        layout.SIZE + np.minimum(size, 7) - 1,
        layout.WEAKER + np.minimum(weaker[row, rank], 5),
        layout.STRONGER + np.minimum(stronger[row, rank], 3),
        layout.DANGER + danger,
        layout.MANNER + np.where(tables.is_social(games[row], plays), 2, rank == top),
    ]
    found = np.stack(columns, 1, dtype=np.int8, casting="unsafe")
    found[size == 0] = [layout.PASSING] + [NO_TRAIT] * (len(columns) - 1)
    return found
