"""Plays batches of games, and improves a model from them by proximal policy optimisation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from deckhand.president.bots import layout
from tools.train.model import Model, cells, scores
from tools.train.senses import Options, options, senses, traits
from tools.train.tables import Array, Tables

Player = Model | Callable[[Tables, Array, Options], Array]

MINIBATCH = 1024
CLIP = 0.2
# How far a decision is credited with what happens later, rather than with the next estimate.
TRACE = 0.7
WORTH_WEIGHT = 4.0


class Decisions(NamedTuple):
    """What the learner faced and did, with a row for each turn; `traits` has one for each play."""

    game: Array
    seat: Array
    senses: Array
    option_count: Array
    traits: Array
    chosen: Array
    chance: Array
    worth: Array


def play_out(
    tables: Tables, players: Sequence[Player], seating: Array, rng: np.random.Generator | None
) -> list[Decisions]:
    """Finish every game. `seating` indexes `players`; the first explores, if there is an `rng`."""
    history = []
    games = np.arange(len(seating))
    while len(games):
        choice = options(tables, games)
        counts = np.bincount(choice.row)
        picks = _starts(counts)
        mover = seating[games, tables.turn[games]]
        for index, player in enumerate(players):
            thinking = (mover == index) & (counts > 1)
            if not thinking.any():
                continue
            own = Options(_rows(counts[thinking]), choice.plays.take(thinking[choice.row]))
            if not isinstance(player, Model):
                picks[thinking] += _best(-player(tables, games[thinking], own), own.row)
                continue
            decisions = _decide(player, tables, games[thinking], own, None if index else rng)
            picks[thinking] += decisions.chosen
            if index == 0:
                history.append(decisions)
        tables.play(games, choice.plays.take(picks))
        learning = ((seating[games] == 0) & (tables.sizes[games] > 0)).any(1)
        games = games[learning & (tables.out[games] < tables.players[games] - 1)]
    return history


def _decide(
    model: Model, tables: Tables, games: Array, choice: Options, rng: np.random.Generator | None
) -> Decisions:
    sensed, found = senses(tables, games), traits(tables, games, choice)
    answers = model.forward(sensed)[-1]
    counts = np.bincount(choice.row)
    starts = _starts(counts)
    chances = _softmax(scores(answers, choice.row, found), choice.row, starts)
    bids = chances / rng.exponential(size=len(chances)) if rng else chances
    chosen = _best(bids, choice.row)
    worth = answers[:, layout.WORTH].copy()
    seats = tables.turn[games]
    return Decisions(games, seats, sensed, counts, found, chosen, chances[starts + chosen], worth)


def prizes(tables: Tables) -> Array:
    """First place is worth 1; the others share the range from 0.3 down to 0."""
    last = tables.players[:, None] - 1
    return np.where(tables.places == 0, 1.0, 0.3 * (last - tables.places) / (last - 1))


def improve(
    model: Model,
    history: list[Decisions],
    prize: Array,
    rate: float,
    curiosity: float,
    rng: np.random.Generator,
) -> None:
    """One pass over the decisions, towards those that turned out better than expected."""
    outlook = prize.astype(np.float32)
    targets = []
    for step in reversed(history):
        targets.append(outlook[step.game, step.seat])
        outlook[step.game, step.seat] = TRACE * targets[-1] + (1 - TRACE) * step.worth
    target = np.concatenate(targets[::-1])
    seen = Decisions(*map(np.concatenate, zip(*history, strict=True)))
    surprise = target - seen.worth
    surprise = (surprise - surprise.mean()) / surprise.std()
    first_option = _starts(seen.option_count)

    for batch in np.array_split(rng.permutation(len(target)), max(1, len(target) // MINIBATCH)):
        counts = seen.option_count[batch]
        row, starts = _rows(counts), _starts(counts)
        found = seen.traits[(first_option[batch] - starts)[row] + np.arange(len(row))]
        values = model.forward(seen.senses[batch])
        chances = _softmax(scores(values[-1], row, found), row, starts)
        picks = starts + seen.chosen[batch]
        ratio = chances[picks] / seen.chance[batch]
        unclipped = np.where(surprise[batch] > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        push = surprise[batch] * np.minimum(ratio, 3) * unclipped
        logs = np.log(chances)
        entropy = -np.add.reduceat(chances * logs, starts)
        score_slope = chances * (push[row] + curiosity * (logs + entropy[row]))
        score_slope[picks] -= push
        slope = np.bincount(
            cells(row, found).ravel(),
            np.repeat(score_slope, found.shape[1]),
            len(batch) * (layout.ANSWERS + 1),
        ).reshape(len(batch), -1)[:, :-1]
        slope[:, layout.WORTH] = WORTH_WEIGHT * (values[-1][:, layout.WORTH] - target[batch])
        model.learn(values, (slope / len(batch)).astype(np.float32), rate)


def _best(bids: Array, row: Array) -> Array:
    """For each game, which of its options is the first with the highest bid."""
    starts = _starts(np.bincount(row))
    best = np.flatnonzero(bids == np.maximum.reduceat(bids, starts)[row])
    chosen: Array = best[np.searchsorted(best, starts)] - starts
    return chosen


def _softmax(score: Array, row: Array, starts: Array) -> Array:
    weights = np.exp(np.maximum(score - np.maximum.reduceat(score, starts)[row], -30))
    chances: Array = weights / np.add.reduceat(weights, starts)[row]
    return chances


def _starts(counts: Array) -> Array:
    starts: Array = counts.cumsum() - counts
    return starts


def _rows(counts: Array) -> Array:
    return np.repeat(np.arange(len(counts)), counts)
