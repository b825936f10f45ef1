"""The trainer's quick copy of the engine, in C, is held to the real one move by move."""

import ctypes
from collections import Counter
from random import Random

import numpy as np
import pytest

from deckhand.cards import JOKER, SUITS, Card, Rank
from deckhand.president.bots.features import Briefing
from deckhand.president.bots.gifts import gift_options, giver_position
from deckhand.president.bots.habits import GAINED
from deckhand.president.bots.position import Position
from deckhand.president.combos import JOKERS
from deckhand.president.options import PRESETS
from deckhand.president.titles import Title
from tools.train import native
from tools.train.syllabus import rules_of
from tools.train.tables import LEARNER, SEATS, Tables

pytestmark = pytest.mark.skipif(not native.has_compiler(), reason="training needs a C compiler")

BYTE, BY_SUIT = ctypes.c_uint8, ctypes.c_uint32


class QuickPlay(ctypes.Structure):
    _fields_ = (
        *((name, BYTE) for name in ("rank", "size", "wilds", "jokers", "run_to")),
        ("run_ranks", ctypes.c_uint16),
        *((name, BY_SUIT) for name in ("suits", "own", "wild_own")),
    )


class QuickHand(ctypes.Structure):
    _fields_ = (("count", BYTE * 16), ("suits", BY_SUIT * 16))


class QuickGame(ctypes.Structure):
    """As far as the deal."""

    _fields_ = (
        ("rules_and_ladder", BYTE * 71),
        ("hands", QuickHand * (SEATS + 1)),
        ("sizes_and_passed", BYTE * (2 * SEATS)),
        ("habits", BYTE * 10 * SEATS),
        ("places", BYTE * SEATS),
        ("turn", BYTE),
        ("counters", BYTE * 4),
        ("president", ctypes.c_int8),
    )


def peek(tables, function, kind, *arguments):
    found = getattr(native.library(), function)
    found.restype = ctypes.POINTER(kind)
    return found(ctypes.c_void_p(tables.memory.ctypes.data), *arguments).contents


def suits_in(packed):
    return "".join(
        suit * count for suit, count in zip(SUITS, packed.to_bytes(4, "little"), strict=True)
    )


def hands_of(game, rules):
    """Where the copy keeps no suit, any that the deck has left will do."""
    spare, hands = Counter(rules.deck()), []
    for hand in game.hands[: rules.players]:
        cards = [JOKER] * hand.count[JOKERS]
        for rank in Rank:
            left = [card for card in spare.elements() if card.rank == rank and card.suit]
            suited = [Card(rank, suit) for suit in suits_in(hand.suits[rank])]
            cards += suited or left[: hand.count[rank]]
        spare.subtract(cards)
        hands.append(tuple(sorted(cards)))
    return hands


def position_of(game, rules):
    position = Position(rules, hands_of(game, rules), game.turn)
    position.president = game.president if game.president >= 0 else None
    for habits, quick in zip(position.habits, game.habits, strict=False):
        habits[GAINED] = quick[GAINED]
    return position


def is_same(play, quick, rules):
    if play[:5] != (quick.rank, quick.size, quick.wilds, quick.jokers, quick.run_to):
        return False
    if not quick.suits:
        return True
    if play.run_to:
        ranks = sum(1 << card.rank for card in play.cards if card != JOKER)
        return (play.suits, ranks) == (suits_in(quick.suits), quick.run_ranks)
    laid = "".join(card.suit for card in play.cards)
    return (play.suits, laid) == (
        suits_in(quick.suits),
        suits_in(quick.own) + suits_in(quick.wild_own),
    )


def dealt(rules, seed, titled):
    tables = Tables(1, asks_everything=True)
    tables.deal([rules], np.full((1, SEATS), LEARNER), np.array([titled]), np.array([seed]))
    return tables


def check_choice(tables, choices, position, options, every):
    """Returns the copy's options, as the engine's plays."""
    quick = [peek(tables, "option_at", QuickPlay, n) for n in range(len(choices.traits))]
    plays = [next(p for p in every if is_same(p, each, position.rules)) for each in quick]
    assert Counter(play[:5] for play in plays) == Counter(play[:5] for play in options)
    briefing = Briefing(position)
    assert choices.features[0].tolist() == briefing.features()
    assert choices.traits.tolist() == [briefing.traits(play) for play in plays]
    return plays


def check_exchange(tables, game, rules, random):
    givers = [(Title.PRESIDENT, 2), (Title.PRESIDENT, 1), (Title.VICE_PRESIDENT, 1)]
    for title, giving in givers[: 3 - (rules.players == 3)]:
        choices = tables.ask(LEARNER)
        hand = hands_of(game, rules)[choices.seat[0]]
        position, options = giver_position(rules, title, hand, giving), gift_options(rules, hand)
        check_choice(tables, choices, position, options, options)
        tables.answer(np.array([random.randrange(len(options))]))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("kind", [*PRESETS, "house", "random"])
def test_the_copy_plays_and_describes_a_game_as_the_engine_does(kind, seed):
    random = Random(f"{kind} {seed}")
    rules, titled = rules_of(kind, random), seed % 2
    tables = dealt(rules, seed, titled)
    game = peek(tables, "game_at", QuickGame)
    if titled and rules.exchange == "chosen":
        check_exchange(tables, game, rules, random)
    position = position_of(game, rules)
    unplayed = list(position.cards or ())
    while choices := tables.ask(LEARNER):
        assert position.turn == choices.seat[0]
        if position.cards:
            for seat, cards in enumerate(position.cards):
                fell = (
                    not cards
                    and seat == position.president
                    and sum(position.unplayed) > sum(position.sizes)
                )
                unplayed[seat] = unplayed[seat] if fell else cards
            others = (cards for seat, cards in enumerate(unplayed) if seat != position.turn)
            position.unseen_cards = sum(others, ())
        plays = check_choice(tables, choices, position, position.options(), position.every_play())
        chosen = random.randrange(len(plays))
        position.play(plays[chosen])
        tables.answer(np.array([chosen]))
    assert position.over
    assert tuple(np.argsort(tables.places()[0, : rules.players])) == position.standings
