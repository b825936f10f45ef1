"""What a move's cost comes to: its mark, and the game's accuracy.

Places are in thousandths, from 0 for a certain first, as `bots.outlook` counts them.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from deckhand.president.bots.outlook import A_PLACE

# The least loss that earns each mark.
SLIP = A_PLACE * 10 // 100
MISTAKE = A_PLACE * 25 // 100
BLUNDER = A_PLACE * 50 // 100
# With less than a place left to play for, a cost counts for more: up to this many times.
MOST_MAGNIFIED = 5
# With less than this to play for, estimates hardly tell moves apart...
SLIM_HOPE = A_PLACE * 50 // 100
# ...so an idle pass loses at least this, unless it is estimated to be the better by a margin.
IDLE_LOSS = A_PLACE * 20 // 100
IDLE_MARGIN = A_PLACE * 5 // 100
# The mean loss at which a game is half accurate.
HALF_ACCURATE = A_PLACE * 10 // 100

_LEAST_STAKE = A_PLACE // MOST_MAGNIFIED


class Grade(IntEnum):
    SLIP = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def sign(self) -> str:
        """As in chess."""
        return ("?!", "?", "??")[self - 1]

    @property
    def noun(self) -> str:
        return self.name.lower()


class Decision(NamedTuple):
    """A turn at which there was a choice."""

    played: int  # the place to expect after the move that was made
    best: int  # after the master's
    worst: int  # the last place that nobody had taken yet
    idle: bool = False  # a pass, where the master sheds cards that are not worth saving

    @property
    def cost(self) -> int:
        return max(0, self.played - self.best)

    @property
    def stake(self) -> int:
        """What there was still to play for, up to one place."""
        return max(0, min(A_PLACE, self.worst - self.best))

    @property
    def gives_up(self) -> bool:
        return self.idle and self.stake < SLIM_HOPE and self.played > self.best - IDLE_MARGIN

    @property
    def loss(self) -> int:
        """The cost against the stake: in a game that is nearly lost, every cost is small."""
        loss = self.cost * A_PLACE // max(self.stake, _LEAST_STAKE)
        if self.gives_up:
            return max(loss, IDLE_LOSS)
        # Needless passes each cost little, and together throw a game.
        return max(loss, SLIP) if self.idle and self.cost >= IDLE_MARGIN else loss

    @property
    def weight(self) -> int:
        """In the accuracy. The moves of a decided game flatter nobody, but giving up counts."""
        return max(self.stake, _LEAST_STAKE) if self.gives_up else self.stake

    @property
    def grade(self) -> Grade | None:
        if self.cost >= BLUNDER:  # never by magnifying: there has to be that much to lose
            return Grade.BLUNDER
        if self.loss >= MISTAKE:
            return Grade.MISTAKE
        return Grade.SLIP if self.loss >= SLIP else None


def grades(decisions: Sequence[Decision]) -> list[Grade | None]:
    """One for each. If small losses alone add up to a mistake, the largest is a slip."""
    found, losses = [each.grade for each in decisions], [each.loss for each in decisions]
    if not any(found) and sum(losses) >= MISTAKE:
        found[losses.index(max(losses))] = Grade.SLIP
    return found


def accuracy(decisions: Iterable[Decision]) -> int | None:
    """From 0 to 100 by the mean loss, or None if nothing was ever at stake.

    It is 100 only if nothing was lost. The decisions may come from any number of games.
    """
    lost = weight = 0
    for decision in decisions:
        lost += decision.weight * decision.loss
        weight += decision.weight
    return 100 * HALF_ACCURATE * weight // (HALF_ACCURATE * weight + lost) if weight else None
