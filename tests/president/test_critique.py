"""Each sentence is held to what the engine does with the move, and to the cards themselves."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from deckhand.cards import JOKER, SUIT_NAMES, Card, Rank
from deckhand.president import Game, Move, Rules
from deckhand.president.critique import critique
from deckhand.president.events import Effect
from deckhand.president.trick import Trick, is_foul
from deckhand.words import spelled
from tests.president.games import ANY_TABLES, CLASSIC, DAIFUGO, dealt, random_rules

PARTY = Rules.party(4, circle=True, social=True)
NUMBERS = {spelled(number): number for number in range(60)}
RANKS = {name: rank for rank in Rank for name in (rank.with_article, rank.plural)}


class Tried:
    """A move, made in a copy of the real game."""

    def __init__(self, game, move):
        self.rules, self.seat, self.move, self.before = game.rules, game.turn, move, game
        self.size, self.after = move.size, game.copy()
        self.effects = getattr(self.after.play(move)[0], "effects", ())
        self.hand, self.left = game.hand(self.seat), self.after.hand(self.seat)
        self.leads = not game.pile.top
        self.is_run = self.rules.runs and move.is_run

    def strength(self, rank):
        ranks = self.rules.set_ranks
        return ranks[-1] - rank if self.before.trick.reversed and rank in ranks else rank

    @property
    def power(self):
        return 99 if self.move.is_jokers else self.strength(self.move.rank)

    def takes_lead(self):
        game = self.after.copy()
        while game.pile.top:
            if game.turn != self.seat and any(move.size for move in game.legal_moves()):
                return False
            game.play("pass")
        return game.turn == self.seat

    def only_fouls_left(self):
        lead = Trick(self.after.trick.revolution)
        judge = self.after.view(self.seat).judge._replace(trick=lead, turn=self.seat)
        return all(is_foul(self.rules, lead, judge.readings(Move([c]))[0]) for c in self.left)

    def share_left(self, rising):
        """Of the cards left, those that are stronger, or weaker, for the revolution."""
        ranks, turned = self.rules.set_ranks, self.after.trick.revolution
        order = ranks if turned else ranks[::-1]  # as it was, weakest first
        gains = [len(order) - 1 - 2 * order.index(c.rank) for c in self.left if c.rank in order]
        return sum(gain > 0 if rising else gain < 0 for gain in gains) / len(self.left)

    def breaks_run(self, suit):
        """Three in a row were held, and not all are now."""
        ranks = self.rules.set_ranks
        rows = [{Card(Rank(r), suit) for r in ranks[n : n + 3]} for n in range(len(ranks) - 2)]
        return self.rules.runs and any(
            r <= set(self.hand) and not r <= set(self.left) for r in rows
        )

    def is_free(self):
        one_rank = len(set(self.move.ranks)) == 1 and self.power < Rank.KING
        whole = held(self.left, self.move.rank) == 0 and not any(map(self.breaks_run, SUIT_NAMES))
        return Effect.ASIDE in self.effects or (one_rank and whole)

    def is_called(self, words):
        return words == ("a run" if self.is_run else self.move.in_words())

    def rivals_hold(self):
        return [n for seat, n in enumerate(self.before.view(0).counts) if seat != self.seat]


def held(cards, rank):
    return sum(card.rank is rank and card != JOKER for card in cards)


def ranks_of(cards):
    return Counter(card.rank for card in cards)


# `m` is the move that was made, and `b` the better one.
TRUTHS = {
    "Goes out on a foul: the worst place left": lambda m, b: (
        Effect.FOUL in m.effects
        and m.after.places[m.seat]
        == max(set(range(m.rules.players)) - set(m.before.places.values()))
    ),
    "Misses the chance to go out": lambda m, b: (
        m.left and not b.left and Effect.FOUL not in b.effects
    ),
    "Keeps only cards that are a foul to end on": lambda m, b: (
        m.rules.foul_finish and m.left and m.only_fouls_left()
    ),
    "Misses the chance to complete the circle": lambda m, b: (
        Effect.CIRCLE in b.effects and Effect.CIRCLE not in m.effects
    ),
    "Misses a revolution that suits your hand": lambda m, b: (
        m.after.trick.revolution == m.before.trick.revolution != b.after.trick.revolution
        and b.share_left(rising=True) > 0.5
    ),
    "The revolution weakens most of your hand": lambda m, b: (
        m.after.trick.revolution != m.before.trick.revolution and m.share_left(rising=False) > 0.5
    ),
    "Needless: (.+) could go for free": lambda m, b, what: (
        not m.size and b.is_called(what) and b.is_free()
    ),
    "Gives way to a player with (.+) cards? left": lambda m, b, count: (
        not m.size
        and m.before.pile.top.seat != m.seat
        and len(m.before.hand(m.before.pile.top.seat)) == NUMBERS[count]
    ),
    "Passes up a sure chance to take the lead": lambda m, b: not m.size and b.takes_lead(),
    "Sits on strong cards, and sheds nothing": lambda m, b: (
        not m.size and (b.power >= Rank.KING or b.move.ranks[-1] >= Rank.TWO)
    ),
    "Passes, with (.+) cards? still to shed": lambda m, b, count: (
        not m.size and len(m.left) == NUMBERS[count]
    ),
    "Leads a single while a rival has one card": lambda m, b: (
        m.leads and m.size == 1 and 1 in m.rivals_hold()
    ),
    "Spends a joker that could have waited": lambda m, b: (
        m.rules.jokers and m.left.count(JOKER) < b.left.count(JOKER)
    ),
    "Spends a wild 2 that could have waited": lambda m, b: (
        m.rules.twos == "wild"
        and m.move.rank is not Rank.TWO
        and held(m.left, Rank.TWO) < held(b.left, Rank.TWO)
    ),
    "Spends (.+) too soon": lambda m, b, what: not b.size and RANKS[what] in m.move.ranks,
    "Leads (.+), and keeps weaker cards": lambda m, b, what: (
        m.leads
        and RANKS[what] is m.move.rank
        and any(card != JOKER and m.strength(card.rank) < m.power for card in m.left)
    ),
    "Spends (.+) where (.+) would do": lambda m, b, high, low: (
        (RANKS[high], RANKS[low]) == (m.move.rank, b.move.rank)
        and b.power < m.power
        and Effect.ASIDE not in b.effects
        and (b.effects[0] is not Effect.TOP or m.effects[0] is not Effect.CIRCLE)
    ),
    "Breaks up your run in (.+)": lambda m, b, name: any(
        m.breaks_run(suit) for suit in SUIT_NAMES if SUIT_NAMES[suit] == name
    ),
    r"Breaks up your (pair of|\w+) (\w+s)": lambda m, b, count, what: (
        0 < held(m.left, RANKS[what]) < held(m.hand, RANKS[what]) == NUMBERS.get(count, 2)
        and held(b.left, RANKS[what]) in (0, held(m.hand, RANKS[what]))
    ),
    "Leaves open a round that was yours to take": lambda m, b: m.after.pile.top and b.takes_lead(),
    "Sheds (.+) cards? where (.+) could go": lambda m, b, few, more: (
        m.size == NUMBERS[few] < NUMBERS[more] == b.size
    ),
    "Misses the chance to lock the suit": lambda m, b: (
        Effect.LOCK in b.effects and Effect.LOCK not in m.effects
    ),
    "Plays too weak a (card|set)": lambda m, b, kind: (
        m.power < b.power and (kind == "card") == (m.size == 1) and not m.is_run
    ),
    "Locks the suit, with no need to": lambda m, b: (
        Effect.LOCK in m.effects and Effect.LOCK not in b.effects
    ),
    "Has a joker stand for the wrong card": lambda m, b: (
        m.left == b.left and m.move.stand_ins != b.move.stand_ins
    ),
    "Parts with the wrong suit": lambda m, b: (
        m.left != b.left and ranks_of(m.left) == ranks_of(b.left)
    ),
    "Parts with (.+) too soon": lambda m, b, what: (
        m.is_called(what) and Counter(b.left) - Counter(m.left)
    ),
}
RULE_SETS = [*ANY_TABLES, *map(random_rules, range(40))]


@cache
def sentences(index):
    """Through a game of random moves, about random pairs of them, each way round."""
    random, game, said = Random(index), dealt(RULE_SETS[index], index).game(), []
    while game.turn is not None:
        view = game.view(game.turn)
        some = [Tried(game, move) for move in random.sample(view.moves, min(3, len(view.moves)))]
        for pair in combinations(some, 2):
            said += [(critique(view, m.move, b.move), m, b) for m, b in (pair, pair[::-1])]
        game = some[0].after
    return said


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_every_sentence_is_true_and_short(index):
    for sentence, move, better in sentences(index):
        case = f"{sentence!r} of {move.move} for {better.move} from {move.hand}"
        (match,) = filter(None, (re.fullmatch(pattern, sentence) for pattern in TRUTHS))
        assert TRUTHS[match.re.pattern](move, better, *match.groups()), case
        assert len(sentence) <= 44, case


def test_those_games_bring_out_every_sentence():
    said = {sentence for index in range(len(RULE_SETS)) for sentence, _, _ in sentences(index)}
    assert [each for each in TRUTHS if not any(re.fullmatch(each, one) for one in said)] == []


@pytest.mark.parametrize(
    ("rules", "hand", "after", "move", "better", "words"),
    [
        (CLASSIC, "3 9 K", "7", "pass", "9", "Needless: a 9 could go for free"),
        (PARTY, "3 4 4 9", "7 7", "pass", "4", "Needless: a 4 could go for free"),
        (CLASSIC, "3 9 A", "7", "A", "9", "Spends an ace where a 9 would do"),
        (CLASSIC, "3 9 9 J", "7", "9", "J", "Breaks up your pair of 9s"),
        (CLASSIC, "3 9 J J 2", "7 7", "9 2", "J J", "Spends a wild 2 that could have waited"),
        (CLASSIC, "3 9 A", "", "A", "3", "Leads an ace, and keeps weaker cards"),
        (DAIFUGO, "3c 4c 5c 9d", "", "4c", "9d", "Breaks up your run in clubs"),
        (DAIFUGO, "4c 2c", "", "4c", "2c", "Keeps only cards that are a foul to end on"),
        (DAIFUGO, "4 4 4 4 9 K A", "", "4 4 4 4", "9", "The revolution weakens most of your hand"),
    ],
)
def test_the_most_telling_fault_is_named(rules, hand, after, move, better, words):
    rivals = ["5 6 8 T Q"] * 2 + [f"5 6 8 T Q {after}"]
    game = Game.from_hands(rules, [hand, *rivals], leader=3 if after else 0)
    if after:
        game.play(after)
    assert critique(game.view(0), Move.parse(move), Move.parse(better)) == words


def test_a_single_into_a_last_card_and_a_way_out_missed():
    view = Game.from_hands(CLASSIC, ["3 5 5 X", "9", "6 7", "6 7"]).view(0)
    single, pair, trump = map(Move.parse, ("3", "5 5", "X"))
    assert critique(view, single, pair) == "Leads a single while a rival has one card"
    assert critique(view, single, trump, sure=True) == "Strays from a sure way out"
