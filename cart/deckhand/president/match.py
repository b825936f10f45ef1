"""A match: games in a row, with titles, seats, reigns and sips carried from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from deckhand.cards import Card, format_cards
from deckhand.president.deal_code import SEEDS, DealCode
from deckhand.president.events import Event, Passed, Played, Skipped
from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove, Move
from deckhand.president.people import Person, check_level
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.president.scoring import Points, points
from deckhand.president.sips import DEALING, Tab, order_refusal
from deckhand.president.titles import Title

MOST_GAMES = 10**9


class Outcome(NamedTuple):
    """How one player's game ended."""

    player: int
    title: Title
    before: Title | None
    points: Points | None
    held_back: bool
    reign: int  # games in a row as President, this one included
    lost_reign: int  # the length of the reign that this game ended


@dataclass
class Match:
    """A *player* is an index into `people`, for the whole match; a *seat* lasts for one game.

    Player 0 owns the stick.
    """

    variant: str  # Rules.key
    level: str
    seed: int
    people: list[Person]
    games_played: int = 0
    ranking: list[int] = field(default_factory=list)  # players by title, best first
    reign: int = 0  # of ranking[0]
    tabs: list[Tab] = field(default_factory=list)
    record: GameRecord | None = None  # the game under way
    dealing: bool = False

    def __post_init__(self) -> None:
        players = list(range(self.rules.players))
        check_level(self.level)
        self.tabs = self.tabs or [Tab() for _ in players]
        if len(self.people) != len(players) or len(self.tabs) != len(players):
            raise ValueError(f"these rules need {len(players)} players")
        if [person.avatar for person in self.people] != players or not self.people[0].human:
            raise ValueError("the owner comes first, and each player has their own avatar")
        if self.ranking and sorted(self.ranking) != players:
            raise ValueError("the titles are not one for each player")
        if not bool(self.ranking) <= self.reign <= self.games_played <= MOST_GAMES:
            raise ValueError("the reign does not fit the number of games")
        if any(player not in players for tab in self.tabs for player in tab.grudges):
            raise ValueError("a grudge is held against nobody at the table")
        if self.record:
            self._check_record(self.record)

    def _check_record(self, record: GameRecord) -> None:
        if record.variant != self.variant or sorted(self.seating) != list(range(len(self.people))):
            raise ValueError("the game under way belongs to another match")
        if self.seating[record.seat] != 0 or not record.people[record.seat].human:
            raise ValueError("the owner has no seat in the game under way")
        if any(not record.people[seat].human for seat in record.choosers):
            raise ValueError("a computer player has not made its gift")
        if record.moves and (self.dealing or self.game.turn is None):
            raise ValueError("the game under way is not under way")

    @classmethod
    def of_one_game(cls, record: GameRecord) -> "Match":
        """A match that exists to play out one game: a friend's deal, or a replay taken up."""
        people = sorted(record.people, key=lambda person: person.avatar)
        return cls(record.variant, record.level, record.seed, people, record=record)

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_key(self.variant)

    @property
    def current(self) -> GameRecord:
        if not self.record:
            raise IllegalMove("No game is under way")
        return self.record

    @cached_property
    def game(self) -> Game:
        """The game under way, once the exchange is made. Move in it through `play`."""
        return self.current.game()

    @property
    def seating(self) -> list[int]:
        """The player in each seat."""
        return [person.avatar for person in self.current.people]

    @property
    def ruler(self) -> Person | None:
        return self.people[self.ranking[0]] if self.ranking else None

    def title_of(self, player: int) -> Title | None:
        return self.rules.titles[self.ranking.index(player)] if self.ranking else None

    def reign_of(self, player: int) -> int:
        return self.reign if self.ranking[:1] == [player] else 0

    def rename_owner(self, name: str) -> None:
        self.people[0] = owner = replace(self.people[0], name=name)
        if self.record:
            self.record.people[self.record.seat] = owner

    def tab_at(self, seat: int) -> Tab:
        return self.tabs[self.seating[seat]]

    # A game, from the deal to the titles

    def deal(self) -> None:
        if self.record:
            raise IllegalMove("A game is under way")
        players = range(self.rules.players)
        seating = self.rules.seating(self.ranking) if self.ranking else list(players)
        titles = [self.title_of(player) for player in seating]
        seed = Random(f"{self.seed} {self.games_played}").randrange(SEEDS)
        code = DealCode(
            self.rules, seed, tuple(t for t in titles if t is not None), seating.index(0)
        )
        self.record = GameRecord.from_code(code, [self.people[p] for p in seating], self.level)
        self.dealing = True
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
            for sipper in self.rules.sippers(event):
                self._sip(self.tab_at(sipper), event, events[0])
        return events

    def conclude(self) -> list[Outcome]:
        """Hand out the finished game's titles. The outcomes come best first."""
        record, game = self.current, self.game
        if game.turn is not None:
            raise IllegalMove("The game is not over")
        seats, outcomes = record.ranking(game.standings), []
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
                    reign=reign + 1 if crowned else 0,
                    lost_reign=0 if crowned else reign,
                )
            )
        self.ranking = [outcome.player for outcome in outcomes]
        self.reign = outcomes[0].reign
        self.games_played += 1
        self.record = None
        del self.game
        return outcomes

    # Sips

    def order_refusal(self, seat: int, target: int) -> str | None:
        if not self.rules.has_sips:
            return "These rules have no sips"
        if self.current.choosers and not self.dealing:
            return "Finish the exchange first"
        turn = None if self.dealing else self.game.turn
        return order_refusal(
            self.current.titles, seat, target, turn, self._moment, self.tab_at(seat)
        )

    def order_targets(self, seat: int) -> list[int]:
        return [other for other in range(self.rules.players) if not self.order_refusal(seat, other)]

    def why_no_orders(self, seat: int) -> str:
        """For a seat with no targets: the reason that holds even for the lowest other title."""
        titles = self.current.titles
        others = [other for other in range(self.rules.players) if other != seat]
        lowest = max(others, key=titles.__getitem__) if titles else others[0]
        return self.order_refusal(seat, lowest) or ""

    def order_sip(self, seat: int, target: int) -> None:
        if reason := self.order_refusal(seat, target):
            raise IllegalMove(reason)
        giver, taker = self.tab_at(seat), self.tab_at(target)
        giver.ordered_in = self._moment
        giver.forgive(self.seating[target])
        taker.orders += 1
        taker.this_game += 1
        taker.resent(self.seating[seat])

    @property
    def _moment(self) -> int:
        return DEALING if self.dealing else self.game.round

    def _sip(self, tab: Tab, event: Event, cause: Event) -> None:
        tab.this_game += 1
        if isinstance(event, Passed):
            tab.passes += 1
        elif isinstance(event, Skipped) and isinstance(cause, Played):
            tab.skips += 1
            tab.resent(self.seating[cause.seat])
        else:
            tab.socials += 1
