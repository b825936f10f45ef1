"""What a rule set decides. The engine keeps hands, turns and standings, and asks it the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import ClassVar

from deckhand.cards import Card, Rank
from deckhand.president.events import Effect, Event
from deckhand.president.moves import Move
from deckhand.president.pile import Pile
from deckhand.president.titles import Title, titles_for

# A hand's cards, by rank.
Groups = Mapping[Rank, Sequence[Card]]


class Rules(ABC):
    name: ClassVar[str]
    heading: ClassVar[str]  # what the screen calls it
    pass_lasts_round: ClassVar[bool]
    asshole_does_chores: ClassVar[bool] = False  # deals and sweeps
    has_points: ClassVar[bool] = False
    has_sips: ClassVar[bool] = False
    reigns_table: ClassVar[str]
    power_ranks: ClassVar[tuple[Rank, ...]]  # the ones worth counting
    cut_cry: ClassVar[str]
    follow_prompt: ClassVar[str]  # goes before the set to beat

    players: int

    @staticmethod
    def classic() -> "Rules":
        from deckhand.president.rules.classic import Classic

        return Classic()

    @staticmethod
    def party(players: int = 4, circle: bool = False, social: bool = False) -> "Rules":
        from deckhand.president.rules.party import Party

        return Party(players, circle, social)

    @staticmethod
    def variants() -> tuple["Rules", ...]:
        """Every way to play. Deal codes count along this, so new ones go at the end."""
        options = [(circle, social) for circle in (False, True) for social in (False, True)]
        return Rules.classic(), *(Rules.party(n, *each) for n in (4, 5, 6) for each in options)

    @staticmethod
    @cache
    def from_key(key: str) -> "Rules":
        for rules in Rules.variants():
            if rules.key == key:
                return rules
        raise ValueError(f"there are no rules called {key!r}")

    @property
    def key(self) -> str:
        """Names these rules, options included, in a save."""
        return self.name

    @property
    def titles(self) -> tuple[Title, ...]:
        return titles_for(self.players)

    # The deal

    @abstractmethod
    def deck(self) -> list[Card]: ...

    @abstractmethod
    def serving_order(self, titles: Sequence[Title], random: Random) -> list[int]:
        """The seats, in the order in which they are dealt to. The first get any odd cards."""

    @abstractmethod
    def first_leader(self, hands: Sequence[Sequence[Card]], random: Random) -> int:
        """Who leads when there is no President yet."""

    def seating(self, ranking: Sequence[int]) -> list[int]:
        """The players in order of play, given the last game's players from best to worst."""
        return list(range(self.players))

    def chooses_gift(self, title: Title) -> bool:
        """Whether this title picks what it hands over in the exchange."""
        return False

    # A turn

    @abstractmethod
    def sets(self, hand: Groups, pile: Pile) -> Iterator[Move]:
        """Candidates, one for each choice of ranks. `refusal` has the last word on each."""

    @abstractmethod
    def refusal(self, move: Move, pile: Pile) -> str | None:
        """Why the seat in turn may not lay these cards, or None if it may."""

    @abstractmethod
    def effect(self, move: Move, pile: Pile) -> Effect:
        """What a legal play does."""

    def may_interrupt(self, move: Move, pile: Pile, seat: int) -> bool:
        """Whether a seat may lay these cards out of turn."""
        return False

    def sippers(self, event: Event) -> Sequence[int]:
        """The seats that sip because of an event."""
        return ()
