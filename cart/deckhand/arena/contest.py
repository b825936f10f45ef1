"""Plays a bout's games, and sums them up."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from deckhand.arena.bout import Bout
from deckhand.arena.games import ArenaGame, Result
from deckhand.arena.parallel import play_batches
from deckhand.arena.shares import Mean, Share
from deckhand.guard.named_bot import dismiss_bots
from deckhand.president.record import GameRecord

# Seeds below this were used to tune the bots, so the published figures start here.
FIRST_SEED = 1_000_000


class Fixture(NamedTuple):
    bout: Bout
    games: int
    target: float | None = None


class Loss(NamedTuple):
    seed: int
    result: Result
    record: GameRecord


class Showing(NamedTuple):
    """How a bot did in a bout."""

    fixture: Fixture
    results: list[Result]  # by seed
    losses: list[Loss]  # the worst, worst first

    @property
    def firsts(self) -> Share:
        return Share(sum(not result.place for result in self.results), len(self.results))

    @property
    def chance(self) -> float:
        return fmean(1 / result.players for result in self.results)

    @property
    def place(self) -> Mean:
        return Mean.of([result.place + 1 for result in self.results])

    @property
    def score(self) -> Mean:
        return Mean.of([result.score for result in self.results])

    @property
    def seconds_a_move(self) -> float:
        moves = sum(result.moves for result in self.results)
        return sum(result.seconds for result in self.results) / max(1, moves)

    @property
    def slowest(self) -> float:
        return max(result.slowest for result in self.results)

    def lead_over(self, other: "Showing") -> tuple[Mean, Mean]:
        """In first places and in score, seed by seed, which cancels much of the deals' luck."""
        pairs = list(zip(self.results, other.results, strict=True))
        firsts = [(not ours.place) - (not theirs.place) for ours, theirs in pairs]
        return Mean.of(firsts), Mean.of([ours.score - theirs.score for ours, theirs in pairs])


def contest(
    fixture: Fixture, first_seed: int = FIRST_SEED, jobs: int | None = None, keep: int = 0
) -> Showing:
    """`keep` is how many losses to write down. Raises BotError."""
    bout, seeds = fixture.bout, range(first_seed, first_seed + fixture.games)
    results: list[Result] = []
    losses: list[Loss] = []
    try:
        for batch, lost in play_batches(partial(_play, bout, keep), seeds, str(bout), jobs):
            results += batch
            losses = sorted(losses + lost, key=lambda loss: _merit(loss.result))[:keep]
    finally:
        dismiss_bots()
    return Showing(fixture, results, losses)


def _play(bout: Bout, keep: int, seeds: Sequence[int]) -> tuple[list[Result], list[Loss]]:
    """A loss is written down as it was played: a bot need not do the same a second time."""
    results: list[Result] = []
    losses: list[Loss] = []
    for seed in seeds:
        game = ArenaGame(bout, seed)
        results.append(result := game.play())
        if result.place and sum(_merit(loss.result) <= _merit(result) for loss in losses) < keep:
            losses.append(Loss(seed, result, game.finish()))
    return results, losses


def _merit(result: Result) -> tuple[float, int]:
    return result.score, -result.cards_left
