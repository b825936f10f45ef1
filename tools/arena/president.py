"""President's tournaments: which bouts are played, and the table of their results."""

from functools import partial
from statistics import fmean, pstdev
from typing import NamedTuple

from deckhand.president import Rules
from tools.arena.games import Bout, play_game
from tools.arena.parallel import play_seeds
from tools.arena.shares import Z_95, Share

# Seeds below this were used to tune the bots, so the published figures start here.
FIRST_SEED = 1_000_000
CLASSIC = Rules.classic()
PARTY_TABLES = (
    Rules.party(4),
    Rules.party(5, circle=True),
    Rules.party(6, circle=True, social=True),
)
HEADING = (
    "| rules | bot | against | games | first places (95% interval) | chance | target "
    "| mean place | ms a move | slowest |\n" + "| --- " * 10 + "|"
)


class Fixture(NamedTuple):
    bout: Bout
    games: int
    target: float | None = None


class Standing(NamedTuple):
    fixture: Fixture
    firsts: Share
    place: float
    place_reach: float  # half the width of its 95% interval
    seconds_a_move: float
    slowest: float

    @property
    def chance(self) -> float:
        return 1 / self.fixture.bout.rules.players

    def __str__(self) -> str:
        (bot, rivals, rules), games, target = self.fixture
        missed = " (missed)" if target and self.firsts.value < target else ""
        cells = (
            *(rules.key, bot, rivals, games, self.firsts, f"{self.chance:.1%}"),
            f"{target:.0%}{missed}" if target else "",
            f"{self.place:.2f} ± {self.place_reach:.2f}",
            f"{1000 * self.seconds_a_move:.1f}",
            f"{1000 * self.slowest:.0f}",
        )
        return f"| {' | '.join(map(str, cells))} |"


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


def contest(fixture: Fixture, first_seed: int, jobs: int | None) -> Standing:
    bout, seeds = fixture.bout, range(first_seed, first_seed + fixture.games)
    label = f"{bout.rules.key}: {bout.bot} v {bout.rivals}"
    results = play_seeds(partial(play_game, bout), seeds, label, jobs)
    places = [result.place + 1 for result in results]
    moves = sum(result.moves for result in results)
    return Standing(
        fixture,
        Share(places.count(1), len(places)),
        fmean(places),
        Z_95 * pstdev(places) / len(places) ** 0.5,
        sum(result.seconds for result in results) / max(1, moves),
        max(result.slowest for result in results),
    )
