"""A deal: the hands and the leader that follow from the rules, a seed and the titles."""

from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from random import Random
from typing import NamedTuple

from deckhand.cards import JOKER, Card, format_cards, parse_card, parse_cards
from deckhand.president.moves import pick
from deckhand.president.rules import Rules
from deckhand.president.titles import Title


class Deal(NamedTuple):
    hands: list[list[Card]]
    leader: int


def shuffle_and_deal(rules: Rules, seed: int | None, titles: Sequence[Title] = ()) -> Deal:
    """`titles` is by seat, and empty for a first game."""
    random, deck = Random(seed), rules.deck()
    random.shuffle(deck)
    order = _serving_order(rules, titles, random)
    hands = [sorted(deck[order.index(seat) :: rules.players]) for seat in range(rules.players)]
    if titles and rules.leader != "opener":
        return Deal(hands, titles.index(Title[rules.leader.upper()]))
    if card := opening_card(rules):
        return Deal(hands, next(seat for seat in order if card in hands[seat]))
    return Deal(hands, random.randrange(rules.players))


def _serving_order(rules: Rules, titles: Sequence[Title], random: Random) -> list[int]:
    """The seats, in the order in which they are dealt to. The first get any odd cards."""
    if not rules.has_chores:
        return random.sample(range(rules.players), rules.players)
    dealer = titles.index(Title.ASSHOLE) if titles else random.randrange(rules.players)
    return [(dealer + step) % rules.players for step in range(rules.players)]


def opening_card(rules: Rules) -> Card | None:
    return None if rules.opener == "random" else parse_card(rules.opener)


def seating(rules: Rules, ranking: Sequence[int]) -> list[int]:
    """The players in order of play, given the last game's players from best to worst."""
    if ranking and rules.seats == "titles":
        return [ranking[0], *reversed(ranking[1:])]
    return list(range(rules.players))


def titles_by_seat(rules: Rules, ranking: Sequence[int]) -> tuple[Title, ...]:
    """`ranking` is the seats, best first, or empty for a first game."""
    if not isinstance(ranking, Sequence):
        raise TypeError(f"a ranking is a list of seats, best first, not {ranking!r}")
    if not ranking:
        return ()
    seats = range(rules.players)
    if any(type(seat) is not int for seat in ranking) or sorted(ranking) != list(seats):
        raise ValueError(f"a ranking has each of the seats 0 to {seats[-1]} once, not {ranking!r}")
    return tuple(rules.titles[ranking.index(seat)] for seat in seats)


def read_hands(rules: Rules, hands: Sequence[str | Sequence[Card | str]]) -> list[list[Card]]:
    """Real cards of the rules' deck for these hands. Missing suits are filled in."""
    if (
        isinstance(hands, str | Mapping)
        or not isinstance(hands, Sized)
        or len(hands) != rules.players
    ):
        raise ValueError(f"these rules need a list of {rules.players} hands")
    wanted = [parse_cards(format_cards(hand)) for hand in hands]
    if not all(wanted):
        raise ValueError(f"seat {wanted.index([])} has no cards")
    spare = Counter(rules.deck())
    spare.subtract(card for hand in wanted for card in hand if card.suit)
    if lacking := list(-spare):
        raise ValueError(f"the {rules.name} deck has too few of {format_cards(lacking)}")
    return [sorted(card if card.suit else _take(card, spare) for card in hand) for hand in wanted]


def _take(suitless: Card, spare: Counter[Card]) -> Card:
    found = pick([suitless], [card for card, copies in spare.most_common() if copies])
    if not found:
        lacking = "trumps or jokers" if suitless == JOKER else suitless.rank.plural
        raise ValueError(f"the deck has too few {lacking} for these hands")
    spare.subtract(found)
    return found[0]
