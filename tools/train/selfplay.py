"""Plays a batch of games, and keeps what the learner faced and did in them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tools.train.model import Model
from tools.train.native import Array
from tools.train.tables import LEARNER, Choices, Tables

# How far a decision is credited with what happens later, rather than with the next estimate.
TRACE = 0.6


class Decisions(NamedTuple):
    chosen: Array  # an index among that choice's options
    chance: Array  # that it had of being chosen
    worth: Array  # by the critic, beforehand
    strayed: Array  # it was made only to see what would come of it


class Experience(NamedTuple):
    choices: Choices
    decisions: Decisions
    outcome: Array  # what each decision turned out to be worth


Learner = Callable[[Choices], Decisions]
History = list[tuple[Choices, Decisions]]


def play_out(tables: Tables, learner: Learner, rivals: Sequence[Model]) -> History:
    """The games move in step, so that a network answers them all at once."""
    history: History = []
    busy = True
    while busy:
        busy = False
        for player, rival in enumerate(rivals, LEARNER + 1):
            if choices := tables.ask(player):
                tables.answer(best(rival.think(choices).scores, choices))
                busy = True
        if choices := tables.ask(LEARNER):
            history.append((choices, learner(choices)))
            tables.answer(history[-1][1].chosen)
            busy = True
    return history


def look_back(history: History, prizes: Array) -> Experience:
    """`prizes` is by table and seat. What follows a stray move is not held against earlier ones."""
    outlook, outcomes = prizes.astype(np.float32), []
    for choices, decisions in reversed(history):
        outcomes.append(outlook[choices.table, choices.seat])
        trace = TRACE * ~decisions.strayed
        outlook[choices.table, choices.seat] = trace * outcomes[-1] + (1 - trace) * decisions.worth
    faced, made = zip(*history, strict=True)
    return Experience(
        Choices(*map(np.concatenate, zip(*faced, strict=True))),
        Decisions(*map(np.concatenate, zip(*made, strict=True))),
        np.concatenate(outcomes[::-1]),
    )


def best(bids: Array, choices: Choices) -> Array:
    """For each choice, which of its options is the first with the highest bid."""
    starts = choices.starts
    highest = np.repeat(np.maximum.reduceat(bids, starts), choices.option_count)
    winners = np.flatnonzero(bids == highest)
    chosen: Array = winners[np.searchsorted(winners, starts)] - starts
    return chosen


def softmax(scores: Array, choices: Choices) -> Array:
    starts, counts = choices.starts, choices.option_count
    weights = np.exp(
        np.maximum(scores - np.repeat(np.maximum.reduceat(scores, starts), counts), -30)
    )
    chances: Array = weights / np.repeat(np.add.reduceat(weights, starts), counts)
    return chances
