"""President's published tournaments: which bouts are played."""

from itertools import pairwise

from deckhand.arena.bout import Bout
from deckhand.arena.contest import Fixture
from deckhand.president import Rules
from deckhand.president.people import LEVELS

CLASSIC = Rules.classic()
# None is a new rule set for each game.
OTHER_TABLES = (
    Rules.party(4),
    Rules.party(5, circle=True),
    Rules.party(6, circle=True, social=True),
    *map(Rules.preset, ("president", "daifugo", "contest")),
    None,
)


def standard_fixtures() -> list[Fixture]:
    """The Classic targets, then each level against the one below at every other table."""
    fixtures = [
        Fixture(Bout("easy", "greedy", CLASSIC), 1500),
        Fixture(Bout("normal", "greedy", CLASSIC), 1500, 0.55),
        Fixture(Bout("hard", "greedy", CLASSIC), 1500, 0.70),
        Fixture(Bout("master", "greedy", CLASSIC), 1500, 0.80),
        Fixture(Bout("normal", "easy", CLASSIC), 1000),
        Fixture(Bout("hard", "normal", CLASSIC), 1500),
        Fixture(Bout("master", "hard", CLASSIC), 1500, 0.35),
    ]
    for rules in OTHER_TABLES:
        games = 2000 if rules and rules.circle else 1000
        fixtures += [Fixture(Bout(upper, lower, rules), games) for lower, upper in pairwise(LEVELS)]
    return fixtures
