"""A review that is worked out a little at a time, while the player watches the game."""

from deckhand.president.record import GameRecord
from deckhand.president.review import Remark, Review, Reviewer
from deckhand.slices import Steps, Thinking

# A `Thinking` hurries as it goes on, so a review is many short ones: about two slices a tick.
SLICES_A_STRETCH = 48


class Reviewing:
    """`review` is None until it is whole, so the picture changes once and not with every move."""

    def __init__(self, record: GameRecord) -> None:
        self.review: Review | None = None
        self.moves_seen = 0
        self._reviewer = Reviewer(record)
        self._steps = self._reviewer.review()
        self._thinking = Thinking(self._stretch())

    @property
    def remarks(self) -> list[Remark]:
        return self.review.remarks if self.review else []

    def think(self) -> None:
        if not self.review and (reached := self._thinking.think()):
            self.moves_seen, self.review = reached
            self._thinking = Thinking(self._stretch())

    def think_ahead(self) -> bool:
        return not self.review and self._thinking.think_ahead()

    def _stretch(self) -> Steps[tuple[int, Review | None]]:
        try:
            for _ in range(SLICES_A_STRETCH):
                yield next(self._steps)
        except StopIteration as finished:
            return self._reviewer.moves_seen, finished.value
        return self._reviewer.moves_seen, None
