"""A match: games in a row, with titles, seats, reigns and sips carried from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from random import Random
from typing import NamedTuple

from deckhand.cards import Card, format_cards
from deckhand.president.cast import weakest_level
from deckhand.president.deal import seating
from deckhand.president.deal_code import SEEDS, DealCode
from deckhand.president.events import Effect, Event, Passed, Played, Skipped, disgraces_in
from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove, Move
from deckhand.president.options import PRESETS
from deckhand.president.people import OWNER, Person, check_level
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.president.scoring import Points, points
from deckhand.president.sips import DEALING, Tab, order_refusal
from deckhand.president.titles import Title

MOST_GAMES = 10**9
MOST_MOVES = 10**4


class Outcome(NamedTuple):
    """How one player's game ended."""

    player: int
    title: Title
    before: Title | None
    points: Points | None
    held_back: bool
    disgrace: str  # "foul" or "fell", if that decided the place
    reign: int  # games in a row as President, this one included
    lost_reign: int  # the length of the reign that this game ended


@dataclass
class UnseenResults:
    """A game's end, kept until its results have been on the screen."""

    code: str  # of its deal
    outcomes: list[Outcome]


class MatchKind(Enum):
    RANKED = "ranked"  # the profile's own, which alone earns scores
    DEAL = "deal"  # one game, from a code
    REPLAY = "replay"  # the rest of one game
    TOUR = "tour"  # at a port
    DAILY = "daily"
    LESSON = "lesson"
    DEMO = "demo"
    FRIENDLY = "friendly"  # with the player's own bot; like a demo, it is never saved


SIDE_KINDS = (MatchKind.DEAL, MatchKind.REPLAY)  # played while the profile's own match waits


@dataclass
class Match:
    """A *player* is an index into `people`, for the whole match; a *seat* lasts for one game."""

    rules: Rules
    level: str
    seed: int
    people: list[Person]
    games_played: int = 0
    ranking: list[int] = field(default_factory=list)  # players by title, best first
    reign: int = 0  # of ranking[0]
    tabs: list[Tab] = field(default_factory=list)
    record: GameRecord | None = None  # the game under way
    dealing: bool = False
    kind: MatchKind = MatchKind.RANKED
    name: str = ""  # of its preset, unless the player has named these rules
    length: int = 0  # in games; 0 is endless
    finishes: list[list[int]] = field(default_factory=list)  # how often each player took each place
    reign_hinted: bool = False  # the ruler took a hint in some game of this reign
    unseen: UnseenResults | None = None

    def __post_init__(self) -> None:
        players = list(range(self.rules.players))
        check_level(self.level)
        self.name = self.name or self.rules.name
        self.tabs = self.tabs or [Tab() for _ in players]
        self.finishes = self.finishes or [[0] * len(players) for _ in players]
        if [len(row) for row in self.finishes] != [len(players)] * len(players) or any(
            min(row) < 0 or sum(row) > self.games_played for row in self.finishes
        ):
            raise ValueError("the places taken do not fit the games played")
        if self.length and not self.games_played + bool(self.record) <= self.length <= MOST_GAMES:
            raise ValueError("the match has run past its length")
        if len(self.people) != len(players) or len(self.tabs) != len(players):
            raise ValueError(f"these rules need {len(players)} players")
        if self.name in PRESETS and self.name != self.rules.name:
            raise ValueError(f"these are not the rules of {self.name}")
        if self.ranking and sorted(self.ranking) != players:
            raise ValueError("the titles are not one for each player")
        if not bool(self.ranking) <= self.reign <= self.games_played <= MOST_GAMES:
            raise ValueError("the reign does not fit the number of games")
        if any(player not in players for tab in self.tabs for player in tab.grudges):
            raise ValueError("a grudge is held against nobody at the table")
        if self.record:
            self._check_record(self.record)
        if self.unseen:
            self._check_outcomes(self.unseen.outcomes)

    def _check_outcomes(self, outcomes: Sequence[Outcome]) -> None:
        titles = self.rules.titles
        places = [(outcome.player, outcome.title) for outcome in outcomes]
        if self.record or not places or places != list(zip(self.ranking, titles, strict=False)):
            raise ValueError("the results are not those of the last game")
        for outcome in outcomes:
            figures = (outcome.reign, outcome.lost_reign, *(outcome.points or ()))
            if (
                outcome.before not in (None, *titles)
                or outcome.disgrace not in ("", "foul", "fell")
                or not all(0 <= figure <= MOST_GAMES for figure in figures)
            ):
                raise ValueError("the results are impossible")

    def _check_record(self, record: GameRecord) -> None:
        if record.rules != self.rules or any(
            person.human != self.people[player].human
            for person, player in zip(record.people, record.players, strict=True)
        ):
            raise ValueError("the game under way belongs to another match")
        if record.moves and (self.dealing or self.game.turn is None):
            raise ValueError("the game under way is not under way")

    @classmethod
    def of_one_game(cls, record: GameRecord, kind: MatchKind) -> "Match":
        people = [record.people[record.players.index(n)] for n in range(len(record.people))]
        dealing = kind is not MatchKind.REPLAY
        return cls(
            record.rules,
            record.level,
            record.seed,
            people,
            record=record,
            dealing=dealing,
            kind=kind,
        )

    @property
    def current(self) -> GameRecord:
        if not self.record:
            raise IllegalMove("No game is under way")
        return self.record

    @property
    def code(self) -> str:
        """Of the deal being played, or of the one whose results are still to be shown."""
        return self.unseen.code if self.unseen else self.current.code

    @cached_property
    def game(self) -> Game:
        """The game under way, once the exchange is made. Move in it through `play`."""
        return self.current.game()

    @property
    def seating(self) -> list[int]:
        """The player in each seat."""
        return self.current.players

    @property
    def moment(self) -> int:
        """It rises with each move, and from game to game."""
        return (
            self.games_played * MOST_MOVES + len(self.current.moves) + (not self.current.choosers)
        )

    @property
    def filed_level(self) -> str:
        """What its scores count as: the level of its weakest computer player."""
        return weakest_level(self.people, self.level)

    @property
    def ruler(self) -> Person | None:
        return self.people[self.ranking[0]] if self.ranking else None

    @property
    def has_begun(self) -> bool:
        return bool(self.games_played or (self.record and self.record.moves))

    @property
    def is_over(self) -> bool:
        return 0 < self.length <= self.games_played

    def match_points(self, player: int) -> list[int]:
        """By place. Each game is worth one for every player who finishes below."""
        last = self.rules.players - 1
        return [times * (last - place) for place, times in enumerate(self.finishes[player])]

    def league(self) -> list[int]:
        """The players by match points. A tie goes to the better title in the last game."""
        by_title = self.ranking or range(self.rules.players)
        return sorted(by_title, key=lambda player: -sum(self.match_points(player)))

    def title_of(self, player: int) -> Title | None:
        return self.rules.titles[self.ranking.index(player)] if self.ranking else None

    def reign_of(self, player: int) -> int:
        return self.reign if self.ranking[:1] == [player] else 0

    def rename_owner(self, name: str) -> None:
        self.people[OWNER] = owner = replace(self.people[OWNER], name=name)
        if self.record:
            self.record.people[self.record.seat] = owner

    def tab_at(self, seat: int) -> Tab:
        return self.tabs[self.seating[seat]]

    # A game, from the deal to the titles

    def seed_of(self, game: int) -> int:
        return Random(f"{self.seed} {game}").randrange(SEEDS)

    def deal(self, seed: int | None = None) -> None:
        """The deal's seed follows from the match's, unless one is given."""
        if self.record:
            raise IllegalMove("A game is under way")
        if self.is_over:
            raise IllegalMove("The match is over")
        if seed is None:
            seed = self.seed_of(self.games_played)
        players = seating(self.rules, self.ranking)
        titles = tuple(title for title in map(self.title_of, players) if title is not None)
        code = DealCode(self.rules, seed, titles, players.index(OWNER))
        self.record = GameRecord.from_code(code, self.people, self.level, players)
        self.dealing, self.unseen = True, None
        for tab in self.tabs:
            tab.sober_up()

    def finish_dealing(self) -> None:
        self.dealing = False

    def give(self, seat: int, cards: Sequence[Card]) -> None:
        if seat not in self.current.choosers:
            raise IllegalMove("That seat has no cards to choose")
        gift = self.current.checked_gift(seat, format_cards(cards))
        self.current.gifts[seat] = format_cards(gift)

    def play(self, move: Move | str, seat: int | None = None) -> tuple[Event, ...]:
        events = self.game.play(move, seat)
        self.dealing = False
        for event in events:
            if isinstance(event, Played | Passed):
                self.current.note(event)
            for sipper in self._sippers(event):
                self._sip(self.tab_at(sipper), event, events[0])
        return events

    def note_hint(self, seat: int) -> None:
        if self.record and seat not in self.record.hinted:
            self.record.hinted.append(seat)

    def conclude(self) -> list[Outcome]:
        """Hand out the finished game's titles. The outcomes come best first."""
        record, game = self.current, self.game
        if game.turn is not None:
            raise IllegalMove("The game is not over")
        seats, outcomes = record.ranking(game.standings), []
        disgraces = disgraces_in(game.events)
        for seat, title in zip(seats, self.rules.titles, strict=True):
            player = self.seating[seat]
            reign, crowned = self.reign_of(player), title is Title.PRESIDENT
            outcomes.append(
                Outcome(
                    player,
                    title,
                    before=record.titles[seat] if record.titles else None,
                    points=points(game, seat, title) if self.rules.has_points else None,
                    held_back=seat in record.held_back(),
                    disgrace=disgraces.get(seat, ""),
                    reign=reign + 1 if crowned else 0,
                    lost_reign=0 if crowned else reign,
                )
            )
        self.ranking = [outcome.player for outcome in outcomes]
        for place, player in enumerate(self.ranking):
            self.finishes[player][place] += 1
        self.reign = outcomes[0].reign
        self.reign_hinted = seats[0] in record.hinted or (self.reign > 1 and self.reign_hinted)
        self.unseen = UnseenResults(record.code, outcomes)
        self.games_played += 1
        self.record = None
        del self.game
        return outcomes

    # Sips

    def order_refusal(self, seat: int, target: int) -> str | None:
        if not self.rules.sips:
            return "These rules have no orders"
        if self.current.choosers and not self.dealing:
            return "Finish the exchange first"
        turn = None if self.dealing else self.game.turn
        at_will = self.rules.orders == "any"
        titles, tab = self.current.titles, self.tab_at(seat)
        return order_refusal(titles, seat, target, turn, self._round, tab, at_will)

    def order_targets(self, seat: int) -> list[int]:
        others = range(self.rules.players) if self.rules.sips else ()
        return [other for other in others if not self.order_refusal(seat, other)]

    def why_no_orders(self, seat: int) -> str:
        """For a seat with no targets: the reason that holds even for the lowest other title."""
        titles = self.current.titles
        others = [other for other in range(self.rules.players) if other != seat]
        lowest = max(others, key=lambda other: titles[other].precedence) if titles else others[0]
        return self.order_refusal(seat, lowest) or ""

    def order_sip(self, seat: int, target: int) -> None:
        if reason := self.order_refusal(seat, target):
            raise IllegalMove(reason)
        giver, taker = self.tab_at(seat), self.tab_at(target)
        giver.ordered_in = self._round
        giver.forgive(self.seating[target])
        taker.orders += 1
        taker.this_game += 1
        taker.resent(self.seating[seat])

    @property
    def _round(self) -> int:
        return DEALING if self.dealing else self.game.round

    def _sippers(self, event: Event) -> Sequence[int]:
        if self.rules.sips and isinstance(event, Passed | Skipped):
            return (event.seat,)
        social = isinstance(event, Played) and Effect.SOCIAL in event.effects
        return range(self.rules.players) if self.rules.sips and social else ()

    def _sip(self, tab: Tab, event: Event, cause: Event) -> None:
        tab.this_game += 1
        if isinstance(event, Passed):
            tab.passes += 1
        elif isinstance(event, Skipped) and isinstance(cause, Played):
            tab.skips += 1
            tab.resent(self.seating[cause.seat])
        else:
            tab.socials += 1
