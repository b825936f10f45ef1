"""Everything that the stick keeps for one player."""

from dataclasses import dataclass, field

from deckhand.career.career import Career
from deckhand.console.bindings import Bindings
from deckhand.daily.diary import Diary
from deckhand.onetwo.aids import Aids
from deckhand.onetwo.ladder import RIVALS, Ladder
from deckhand.onetwo.practice import Practice
from deckhand.president.match import SIDE_KINDS, Match, MatchKind
from deckhand.president.options import PRESETS
from deckhand.president.people import OWNER
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.puzzles.progress import PuzzleProgress
from deckhand.save.preferences import Preferences
from deckhand.save.rule_sets import MOST_RULE_SETS, RuleSet, check_unused
from deckhand.save.scores import Scores
from deckhand.tour.progress import TourProgress

MOST_REPLAYS = 12
MOST_SIDE_GAMES = 4
MOST_OFFERS = 64
LONGEST_LAST_PLAYED = 64


@dataclass
class Profile:
    prefs: Preferences = field(default_factory=Preferences)
    bindings: Bindings = field(default_factory=Bindings)
    scores: Scores = field(default_factory=Scores)
    ladder: Ladder = field(default_factory=Ladder)
    matches: dict[str, Match] = field(default_factory=dict)  # the ranked ones, by name
    # Friends' deals and replays taken up, until their results are shown. Newest first.
    side_games: list[Match] = field(default_factory=list)
    rule_sets: list[RuleSet] = field(default_factory=list)
    best_reigns: dict[str, int] = field(default_factory=dict)  # by a match's name
    replays: list[GameRecord] = field(default_factory=list)  # finished games, newest first
    seen: list[str] = field(default_factory=list)  # one-time offers already made
    aids: Aids = field(default_factory=Aids)
    practice: Practice = field(default_factory=Practice)
    tour: TourProgress = field(default_factory=TourProgress)
    daily: Diary = field(default_factory=Diary)
    puzzles: PuzzleProgress = field(default_factory=PuzzleProgress)
    career: Career = field(default_factory=Career)
    last_played: str = ""  # what Continue goes back to: a game, a pastime or a match's name

    def __post_init__(self) -> None:
        if len(self.rule_sets) > MOST_RULE_SETS:
            raise ValueError(f"there are more than {MOST_RULE_SETS} rule sets")
        for index, rule_set in enumerate(self.rule_sets):
            check_unused(rule_set.name, self.rule_sets[:index])
        for name, match in self.matches.items():
            if (match.name, match.kind) != (name, MatchKind.RANKED):
                raise ValueError("a match is filed under other rules than its own")
        if any(
            each.kind not in SIDE_KINDS or not (each.record or each.unseen)
            for each in self.side_games
        ):
            raise ValueError("a side game is not an unfinished deal or replay")
        if len(self.side_games) > MOST_SIDE_GAMES:
            raise ValueError(f"there are more than {MOST_SIDE_GAMES} side games")
        if not all(each.people[OWNER].human for each in (*self.matches.values(), *self.side_games)):
            raise ValueError("the owner has no seat in a match")
        if len(self.replays) > MOST_REPLAYS:
            raise ValueError(f"there are more than {MOST_REPLAYS} replays")
        if any(record.game().turn is not None for record in self.replays):
            raise ValueError("a replay stops before the end of its game")
        if len(self.last_played) > LONGEST_LAST_PLAYED:
            raise ValueError("what was last played has too long a name")
        if len(self.seen) > MOST_OFFERS:
            raise ValueError(f"more than {MOST_OFFERS} offers have been seen")

    @property
    def under_way(self) -> list[str]:
        """The names of the matches and side games that can be gone on with."""
        return [match.name for match in (*self.matches.values(), *self.side_games)]

    def rules_called(self, name: str) -> Rules:
        """A saved set's, or a preset as its match has it."""
        for rule_set in self.rule_sets:
            if rule_set.name == name:
                return rule_set.rules
        return self.matches[name].rules if name in self.matches else Rules.preset(name)

    def has_rules(self, name: str) -> bool:
        return name in PRESETS or any(each.name == name for each in self.rule_sets)

    def summary(self) -> str:
        """A short line for each game played, for the save's label."""
        lines = [
            f"{name[:1].upper()}{name[1:]}: game {match.games_played + 1}"
            + (f", reign {match.reign}" if match.reign_of(OWNER) else "")
            for name, match in sorted(self.matches.items())
        ]
        if self.ladder.total.races or self.ladder.aided:
            lines.append(f"One-two: {self.ladder.beaten} of {len(RIVALS)} beaten")
        return "\n".join(lines) or "No games yet"
