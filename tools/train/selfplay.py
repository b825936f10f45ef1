"""Plays batches of games, and improves a model from them by proximal policy optimisation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from deckhand.president.bots import layout
from deckhand.president.bots.features import features, traits
from deckhand.president.bots.policy import WHOLE, prize
from deckhand.president.bots.position import Position
from deckhand.president.combos import Combo
from tools.train.model import Array, Model, cells, scores

Player = Model | Callable[[Position], Combo]

TRAITS = 8
# Where a pass has no trait it points at an answer that is always 0.
PASS_TRAITS = (layout.PASSING, *[layout.ANSWERS] * (TRAITS - 1))
MINIBATCH = 1024
CLIP = 0.2
# How far a decision is credited with what happens later, rather than with the next estimate.
TRACE = 0.7
WORTH_WEIGHT = 4.0


class Decisions(NamedTuple):
    """What the learner faced and did, with a row for each turn; `traits` has one for each play."""

    game: Array
    seat: Array
    features: Array
    option_count: Array
    traits: Array
    chosen: Array
    chance: Array
    worth: Array


def play_out(
    games: Sequence[Position],
    players: Sequence[Player],
    seating: Sequence[Sequence[int]],
    rng: np.random.Generator | None,
) -> list[Decisions]:
    """Play until the first player is out of every game. It explores, if there is an `rng`.

    `seating` indexes `players`. The games move in step, so that a network answers them all at once.
    """
    history = []
    running = list(range(len(games)))
    while running:
        asked: dict[int, dict[int, list[Combo]]] = {}  # by player, by game: its options
        for number in running:
            if options := _play_to_a_choice(games[number], players, seating[number]):
                asked.setdefault(seating[number][games[number].turn], {})[number] = options
        for index, choices in sorted(asked.items()):
            model = players[index]
            assert isinstance(model, Model)
            decisions = _decide(model, games, choices, None if index else rng)
            for (number, options), chosen in zip(choices.items(), decisions.chosen, strict=True):
                games[number].play(options[chosen])
            if index == 0:
                history.append(decisions)
        running = [number for choices in asked.values() for number in choices]
    return history


def _play_to_a_choice(
    game: Position, players: Sequence[Player], seats: Sequence[int]
) -> list[Combo]:
    """Make the moves that need no network. The result is empty once nothing is left to learn."""
    learners = [seat for seat, index in enumerate(seats) if index == 0]
    while not game.over and any(game.sizes[seat] for seat in learners):
        player = players[seats[game.turn]]
        options = game.options() if isinstance(player, Model) else [player(game)]
        if len(options) > 1:
            return options
        game.play(options[0])
    return []


def _decide(
    model: Model,
    games: Sequence[Position],
    choices: dict[int, list[Combo]],
    rng: np.random.Generator | None,
) -> Decisions:
    width = len(layout.feature_steps(model.rivals, reads_habits=True))
    rows = b"".join(bytes(features(games[n], model.rivals)).ljust(width, b"\0") for n in choices)
    seen = np.frombuffer(rows, np.uint8).reshape(-1, width)
    each = (found for n, options in choices.items() for found in traits(games[n], options))
    packed = b"".join(bytes(found if len(found) == TRAITS else PASS_TRAITS) for found in each)
    found = np.frombuffer(packed, np.uint8).reshape(-1, TRAITS)
    answers = model.forward(seen)[-1]
    counts = np.array([len(options) for options in choices.values()])
    row, starts = _rows(counts), _starts(counts)
    chances = _softmax(scores(answers, row, found), row, starts)
    bids = chances / rng.exponential(size=len(chances)) if rng else chances
    chosen = _best(bids, row)
    worth = answers[:, layout.WORTH].copy()
    numbers, seats = np.array(list(choices)), np.array([games[n].turn for n in choices])
    return Decisions(numbers, seats, seen, counts, found, chosen, chances[starts + chosen], worth)


def prizes(games: Sequence[Position]) -> Array:
    """By game and seat, as a share of a first place."""
    won = np.zeros((len(games), max(game.rules.players for game in games)))
    for number, game in enumerate(games):
        for place, seat in enumerate(game.standings):
            won[number, seat] = prize(place, game.rules.players) / WHOLE
    return won


def improve(
    model: Model,
    history: list[Decisions],
    won: Array,
    rate: float,
    curiosity: float,
    rng: np.random.Generator,
) -> None:
    """One pass over the decisions, towards those that turned out better than expected."""
    outlook = won.astype(np.float32)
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
        values = model.forward(seen.features[batch])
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
