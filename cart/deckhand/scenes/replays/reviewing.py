"""A review that is worked out a little at a time, while the player watches the game."""

from deckhand.president.bots.network import network
from deckhand.president.bots.policy import network_for
from deckhand.president.record import GameRecord
from deckhand.president.review import Remark, Review, Reviewer
from deckhand.slices import Thinking


class Reviewing(Thinking[Review]):
    """`review` is None until it is whole, so the picture changes once and not with every move."""

    hurries = False

    def __init__(self, record: GameRecord) -> None:
        for adviser in (network_for("master", record.rules), network("coach")):
            adviser.read()  # now, behind the fade
        self._reviewer = Reviewer(record)
        super().__init__(self._reviewer.review())

    @property
    def review(self) -> Review | None:
        return self.result

    @property
    def remarks(self) -> list[Remark]:
        return self.result.remarks if self.result else []

    @property
    def moves_seen(self) -> int:
        """Only to be drawn: it follows the machine's speed."""
        return self._reviewer.moves_seen
