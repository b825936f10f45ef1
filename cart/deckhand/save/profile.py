"""Everything that the stick keeps for one player."""

from dataclasses import dataclass, field

from deckhand.console.bindings import Bindings
from deckhand.onetwo.ladder import RIVALS, Ladder
from deckhand.president.match import Match
from deckhand.president.record import GameRecord
from deckhand.save.preferences import Preferences
from deckhand.save.scores import Scores

MOST_REPLAYS = 12
MOST_OFFERS = 64


@dataclass
class Profile:
    prefs: Preferences = field(default_factory=Preferences)
    bindings: Bindings = field(default_factory=Bindings)
    scores: Scores = field(default_factory=Scores)
    ladder: Ladder = field(default_factory=Ladder)
    matches: dict[str, Match] = field(default_factory=dict)  # by the name of their rules
    replays: list[GameRecord] = field(default_factory=list)  # finished games, newest first
    seen: list[str] = field(default_factory=list)  # one-time offers already made

    def __post_init__(self) -> None:
        if any(name != match.rules.name for name, match in self.matches.items()):
            raise ValueError("a match is filed under other rules than its own")
        if len(self.replays) > MOST_REPLAYS:
            raise ValueError(f"there are more than {MOST_REPLAYS} replays")
        for record in self.replays:
            _check_replay(record)
        if len(self.seen) > MOST_OFFERS:
            raise ValueError(f"more than {MOST_OFFERS} offers have been seen")

    def summary(self) -> str:
        """A short line for each game played, for the save's label."""
        lines = [
            f"{name.capitalize()}: game {match.games_played + 1}"
            + (f", reign {match.reign}" if match.reign_of(0) else "")
            for name, match in sorted(self.matches.items())
        ]
        if self.ladder.total.wins or self.ladder.total.losses:
            lines.append(f"One-two: {self.ladder.beaten} of {len(RIVALS)} beaten")
        return "\n".join(lines) or "No games yet"


def _check_replay(record: GameRecord) -> None:
    avatars = [person.avatar for person in record.people]
    if sorted(avatars) != list(range(len(avatars))) or avatars[record.seat] != 0:
        raise ValueError("a replay does not seat the owner and each other player once")
    if record.game().turn is not None:
        raise ValueError("a replay stops before the end of its game")
