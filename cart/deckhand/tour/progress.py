"""What the stick keeps of the tour: the stars, and the match under way."""

from dataclasses import dataclass, field

from deckhand.president.match import Match, MatchKind
from deckhand.president.people import OWNER

GOALS = 3  # at each port
MOST_PORTS = 32
LONGEST_ID = 24


@dataclass
class PortCall:
    """One try at a port, until its verdict has been seen."""

    port: str
    match: Match
    had: list[bool]  # the port's stars before it
    tallies: list[int] = field(default_factory=lambda: [0] * GOALS)

    def __post_init__(self) -> None:
        match = self.match
        if len(self.had) != GOALS or len(self.tallies) != GOALS or min(self.tallies) < 0:
            raise ValueError(f"a port has {GOALS} goals")
        if match.kind is not MatchKind.TOUR or not match.length or not match.people[OWNER].human:
            raise ValueError("the match is not one of the tour")


@dataclass
class TourProgress:
    # By the id of each port at which a match has been started: which of its goals were ever met.
    earned: dict[str, list[bool]] = field(default_factory=dict)
    call: PortCall | None = None
    at: str = ""  # where the ship lies
    came_home: bool = False  # the ending has been seen

    def __post_init__(self) -> None:
        keys = [*self.earned, self.at, self.call.port if self.call else ""]
        if len(self.earned) > MOST_PORTS or max(map(len, keys)) > LONGEST_ID:
            raise ValueError("there are no such ports")
        if any(len(stars) != GOALS for stars in self.earned.values()):
            raise ValueError(f"a port has {GOALS} stars")

    def stars_at(self, port: str) -> list[bool]:
        return list(self.earned.get(port, [False] * GOALS))

    @property
    def ports_won(self) -> int:
        """They are won in order."""
        return max((n for n, stars in enumerate(self._on_route(), 1) if stars[0]), default=0)

    @property
    def stars(self) -> int:
        return sum(map(sum, self._on_route()))

    def _on_route(self) -> list[list[bool]]:
        if not self.earned:
            return []
        from deckhand.tour.ports import ports  # not at start-up

        return [self.stars_at(port.id) for port in ports()]
