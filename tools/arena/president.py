"""President's published tournaments: which bouts are played."""

from deckhand.arena.bout import Bout
from deckhand.arena.contest import Fixture
from deckhand.president import Rules

CLASSIC = Rules.classic()
PARTY_TABLES = (
    Rules.party(4),
    Rules.party(5, circle=True),
    Rules.party(6, circle=True, social=True),
)


def standard_fixtures() -> list[Fixture]:
    """The Classic targets, then each Party level against the one below."""
    fixtures = [
        Fixture(Bout("easy", "greedy", CLASSIC), 1500),
        Fixture(Bout("normal", "greedy", CLASSIC), 1500, 0.55),
        Fixture(Bout("hard", "greedy", CLASSIC), 1500, 0.70),
        Fixture(Bout("master", "greedy", CLASSIC), 400, 0.80),
        Fixture(Bout("normal", "easy", CLASSIC), 1000),
        Fixture(Bout("hard", "normal", CLASSIC), 1000),
        Fixture(Bout("master", "hard", CLASSIC), 800, 0.35),
    ]
    for rules in PARTY_TABLES:
        fixtures += [
            Fixture(Bout("normal", "easy", rules), 1500),
            Fixture(Bout("hard", "normal", rules), 3000),
            Fixture(Bout("master", "hard", rules), 900),
        ]
    return fixtures
