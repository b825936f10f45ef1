"""Everything that the stick keeps for one player."""

from dataclasses import dataclass, field

from deckhand.console.bindings import Bindings
from deckhand.onetwo.ladder import RIVALS, Ladder
from deckhand.save.preferences import Preferences
from deckhand.save.scores import Scores

MOST_OFFERS = 64


@dataclass
class Profile:
    prefs: Preferences = field(default_factory=Preferences)
    bindings: Bindings = field(default_factory=Bindings)
    scores: Scores = field(default_factory=Scores)
    ladder: Ladder = field(default_factory=Ladder)
    seen: list[str] = field(default_factory=list)  # one-time offers already made

    def __post_init__(self) -> None:
        if len(self.seen) > MOST_OFFERS:
            raise ValueError(f"more than {MOST_OFFERS} offers have been seen")

    def summary(self) -> str:
        """A line for each game played, for the save's label."""
        lines = []
        if self.ladder.total.wins or self.ladder.total.losses:
            lines.append(f"One-two: {self.ladder.beaten} of {len(RIVALS)} rivals beaten")
        return "\n".join(lines) or "No games yet"
