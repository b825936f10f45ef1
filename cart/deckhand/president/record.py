"""A game written down: the deal, the exchange and the moves. Saves and replays are made of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from deckhand.cards import Card, format_cards, parse_cards
from deckhand.president import exchange
from deckhand.president.deal import opening_card, read_hands, shuffle_and_deal
from deckhand.president.deal_code import WIDE_SEEDS, DealCode
from deckhand.president.events import Passed, Played
from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove, Move, card_count, pick
from deckhand.president.people import OWNER, Person, check_level
from deckhand.president.rules import Rules
from deckhand.president.titles import Title


@dataclass
class GameRecord:
    """Every list is by seat. The hands are stored too, so that no save relies on a shuffle.

    The moves are checked by whoever holds the record, by calling `game`.
    """

    rules: Rules
    level: str
    seed: int
    people: list[Person]
    players: list[int]  # who they are in the match
    titles: list[Title]  # empty in a first game
    hands: list[str]  # as dealt
    leader: int  # as dealt
    gifts: list[str | None]  # None until chosen
    moves: list[str] = field(default_factory=list)  # "2:5h 5d" is seat 2's
    hinted: list[int] = field(default_factory=list)  # the seats that took a hint

    def __post_init__(self) -> None:
        rules, seats = self.rules, range(self.rules.players)
        check_level(self.level)
        if len(self.people) != len(seats) or self.leader not in seats:
            raise ValueError(f"the game is not one for {len(seats)} players")
        if sorted(self.players) != list(seats):
            raise ValueError("the game does not seat the owner and each other player once")
        if self.titles and sorted(self.titles) != sorted(rules.titles):
            raise ValueError("the titles are not one for each seat")
        if len(self.gifts) != len(self.titles) or not 0 <= self.seed < WIDE_SEEDS:
            raise ValueError("the exchange or the seed does not fit the game")
        if any(seat not in seats for seat in self.hinted):
            raise ValueError("a hint was taken by nobody at the table")
        if len(self.dealt) != len(seats):
            raise ValueError("the hands are not one for each seat")
        for seat, gift in enumerate(self.gifts):
            if gift is not None and self.checked_gift(seat, gift) != tuple(parse_cards(gift)):
                raise ValueError(f"the gift {gift!r} is not written in full")

    @classmethod
    def from_code(
        cls, code: DealCode, people: Sequence[Person], level: str, players: Sequence[int] = ()
    ) -> "GameRecord":
        """Dealt, with every gift that leaves no choice handed over. `people` are by player.

        Unless `players` seats them, they follow one another from the code's seat on.
        """
        rules, seed, titles, seat = code
        players = players or [(other - seat) % rules.players for other in range(rules.players)]
        hands, leader = shuffle_and_deal(rules, seed, titles)
        gifts = _forced_gifts(rules, titles, hands)
        seated, written = [people[player] for player in players], list(map(format_cards, hands))
        return cls(rules, level, seed, seated, list(players), list(titles), written, leader, gifts)

    @property
    def seat(self) -> int:
        """The owner's."""
        return self.players.index(OWNER)

    @cached_property
    def dealt(self) -> list[list[Card]]:
        return read_hands(self.rules, self.hands)

    @cached_property
    def code(self) -> str:
        return str(DealCode(self.rules, self.seed, tuple(self.titles), self.seat))

    @cached_property
    def true_code(self) -> str:
        """`code`, or "" if that deals other cards: a file's may have been laid out by hand."""
        hands, leader = shuffle_and_deal(self.rules, self.seed, self.titles)
        same = list(map(sorted, hands)) == list(map(sorted, self.dealt))
        return self.code if same and leader == self.leader else ""

    @property
    def choosers(self) -> list[int]:
        """The seats that have still to choose a gift."""
        return [seat for seat, gift in enumerate(self.gifts) if gift is None]

    def tribute_to(self, seat: int) -> exchange.Cards:
        """What a seat has been paid before it chooses what goes back."""
        if not self.titles or self.rules.exchange != "chosen":
            return ()
        if not self.rules.chooses_gift(self.titles[seat]):
            return ()
        payer = exchange.partner_of(self.titles, seat)
        return exchange.due(self.titles[payer], self.dealt[payer])

    def checked_gift(self, seat: int, gift: str) -> exchange.Cards:
        """Raises IllegalMove unless the seat may hand these cards over."""
        title, hand = self.titles[seat], [*self.dealt[seat], *self.tribute_to(seat)]
        cards, owed = pick(parse_cards(gift), hand), _owed(self.rules, title, hand)
        if cards is None:
            raise IllegalMove(f"The hand does not hold {gift}")
        if len(cards) != len(owed):
            raise IllegalMove(f"Choose {card_count(len(owed))}")
        if owed and not self.rules.chooses_gift(title) and exchange.holds_back(title, hand, cards):
            raise IllegalMove("That title has no choice of cards")
        return tuple(cards)

    def held_back(self) -> list[int]:
        """The seats that kept a stronger card, the Asshole last."""
        if self.rules.exchange != "honour":
            return []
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

    def titles_earned(self, game: Game) -> dict[int, Title]:
        """By seat, for those whose place is settled."""
        places, seats = game.places, range(self.rules.players)
        if not places:
            return {}
        holding = (seat for seat in seats if seat not in places)
        by_place = {place: seat for seat, place in places.items()}
        order = self.ranking([by_place[n] if n in by_place else next(holding) for n in seats])
        return {seat: self.rules.titles[order.index(seat)] for seat in order if seat in places}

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
        game = Game(self.rules, self.dealt, self._first_to_play(gifts), self.titles, gifts)
        for seat, move in self.turns()[:move_count]:
            game.play(move, seat)
        return game

    def _first_to_play(self, gifts: Sequence[exchange.Cards]) -> int:
        """Where the opening card leads every game, the lead goes with it in the exchange."""
        card, trade = opening_card(self.rules), exchange.trades(self.titles, gifts).get(self.leader)
        if self.rules.leader != "opener" or not (card and trade and card in trade.given):
            return self.leader
        kept = card in exchange.hand_after(self.dealt[self.leader], trade)
        return self.leader if kept else trade.partner

    def as_dealt(self) -> "GameRecord":
        """Before any gift was chosen."""
        gifts = _forced_gifts(self.rules, self.titles, self.dealt)
        return replace(self.cut_at(0), gifts=gifts, hinted=[])

    def cut_at(self, move_count: int) -> "GameRecord":
        return replace(
            self,
            people=list(self.people),
            gifts=list(self.gifts),
            moves=self.moves[:move_count],
            hinted=list(self.hinted),
        )


def _forced_gifts(
    rules: Rules, titles: Sequence[Title], hands: Sequence[Sequence[Card]]
) -> list[str | None]:
    return [
        None if rules.chooses_gift(title) else format_cards(_owed(rules, title, hand))
        for title, hand in zip(titles, hands, strict=False)
    ]


def _owed(rules: Rules, title: Title, hand: Sequence[Card]) -> exchange.Cards:
    return () if rules.exchange == "none" else exchange.due(title, hand)
