"""A game written down: the deal, the exchange and the moves. Saves and replays are made of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from deckhand.cards import Card, format_cards, parse_cards
from deckhand.president import exchange
from deckhand.president.deal import read_hands, shuffle_and_deal
from deckhand.president.deal_code import SEEDS, DealCode
from deckhand.president.events import Passed, Played
from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove, Move, card_count, pick
from deckhand.president.people import Person, check_level
from deckhand.president.rules import Rules
from deckhand.president.titles import Title


@dataclass
class GameRecord:
    """Every list is by seat. The hands are stored too, so that no save relies on a shuffle.

    The moves are checked by whoever holds the record, by calling `game`.
    """

    variant: str  # Rules.key
    level: str
    seed: int
    people: list[Person]
    seat: int  # of the stick's owner
    titles: list[Title]  # empty in a first game
    hands: list[str]  # as dealt
    leader: int
    gifts: list[str | None]  # None until chosen
    moves: list[str] = field(default_factory=list)  # "2:5h 5d" is seat 2's

    def __post_init__(self) -> None:
        rules, seats = self.rules, range(self.rules.players)
        check_level(self.level)
        if len(self.people) != len(seats) or self.seat not in seats or self.leader not in seats:
            raise ValueError(f"the game is not one for {len(seats)} players")
        if self.titles and sorted(self.titles) != list(rules.titles):
            raise ValueError("the titles are not one for each seat")
        if len(self.gifts) != len(self.titles) or self.seed not in range(SEEDS):
            raise ValueError("the exchange or the seed does not fit the game")
        if len(self.dealt) != len(seats):
            raise ValueError("the hands are not one for each seat")
        for seat, gift in enumerate(self.gifts):
            if gift is not None and self.checked_gift(seat, gift) != tuple(parse_cards(gift)):
                raise ValueError(f"the gift {gift!r} is not written in full")

    @classmethod
    def from_code(cls, code: DealCode, people: Sequence[Person], level: str) -> "GameRecord":
        """Dealt, with every gift that leaves a person no choice handed over."""
        rules, seed, titles, seat = code
        hands, leader = shuffle_and_deal(rules, seed, titles)
        gifts = [
            None
            if person.human and rules.chooses_gift(title)
            else format_cards(exchange.due(title, hand))
            for person, title, hand in zip(people, titles, hands, strict=False)
        ]
        written = list(map(format_cards, hands))
        return cls(rules.key, level, seed, list(people), seat, list(titles), written, leader, gifts)

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_key(self.variant)

    @cached_property
    def dealt(self) -> list[list[Card]]:
        return read_hands(self.rules, self.hands)

    @cached_property
    def code(self) -> str:
        return str(DealCode(self.rules, self.seed, tuple(self.titles), self.seat))

    @property
    def choosers(self) -> list[int]:
        """The seats that have still to choose a gift."""
        return [seat for seat, gift in enumerate(self.gifts) if gift is None]

    def checked_gift(self, seat: int, gift: str) -> exchange.Cards:
        """Raises IllegalMove unless the seat may hand these cards over."""
        title, hand = self.titles[seat], self.dealt[seat]
        cards, owed = pick(parse_cards(gift), hand), len(exchange.due(title, hand))
        if cards is None:
            raise IllegalMove(f"The hand does not hold {gift}")
        if len(cards) != owed:
            raise IllegalMove(f"Choose {card_count(owed)}")
        if not self.rules.chooses_gift(title) and exchange.holds_back(title, hand, cards):
            raise IllegalMove(f"The {title} has no choice of cards")
        return tuple(cards)

    def held_back(self) -> list[int]:
        """The seats that kept a stronger card, the Asshole last."""
        seats = [
            seat
            for seat, gift in enumerate(self.gifts)
            if gift and exchange.holds_back(self.titles[seat], self.dealt[seat], parse_cards(gift))
        ]
        return sorted(seats, key=lambda seat: self.titles[seat])

    def ranking(self, standings: Sequence[int]) -> list[int]:
        """Seats by the title they earn: whoever held back goes last, wherever they finish."""
        punished = self.held_back()
        return [seat for seat in standings if seat not in punished] + punished

    def turns(self) -> list[tuple[int, Move]]:
        """Each move, with the seat that made it."""
        parts = (written.partition(":") for written in self.moves)
        return [(int(seat), Move.parse(move)) for seat, _, move in parts]

    def note(self, event: Played | Passed) -> None:
        move = event.move.with_suits() if isinstance(event, Played) else "pass"
        self.moves.append(f"{event.seat}:{move}")

    def game(self, move_count: int | None = None) -> Game:
        """The game after the exchange and that many moves, or all of them."""
        if self.choosers:
            raise IllegalMove("The exchange is not finished")
        gifts = [tuple(parse_cards(gift or "")) for gift in self.gifts]
        game = Game(self.rules, self.dealt, self.leader, self.titles, gifts)
        for seat, move in self.turns()[:move_count]:
            game.play(move, seat)
        return game

    def cut_at(self, move_count: int) -> "GameRecord":
        return replace(self, gifts=list(self.gifts), moves=self.moves[:move_count])
