import copy
import tomllib
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.cards import JOKER, Card
from deckhand.president import Game, IllegalMove, Move, Rules
from deckhand.president.events import Fell, Played
from tests.president.games import DAIFUGO, dealt, random_rules
from tests.president.test_game import everything, play

CASES = tomllib.loads(Path(__file__).with_name("house.toml").read_text(encoding="utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    rules = Rules.preset(case["preset"]) if "preset" in case else Rules()
    rules = rules.changed(**case.get("changed", {}))
    game = Game.from_hands(rules, case["hands"], ranking=case.get("ranking"))
    for move in case["moves"]:
        play(game, move)
    assert game.turn == case.get("turn")
    if "standings" in case:
        assert game.standings == case["standings"]
    if "effects" in case:
        *_, last = (event for event in game.events if isinstance(event, Played))
        assert [effect.value for effect in last.effects] == case["effects"]
    before = everything(game)
    for move in case.get("legal", []):
        assert move in game.legal_moves()
        game.copy().play(move)
    for move in case.get("illegal", []):
        assert move not in game.legal_moves()
        with pytest.raises(IllegalMove):
            game.play(move)
    assert {move: game.refusal(move) for move in case.get("refused", {})} == case.get("refused", {})
    assert everything(game) == before


def attempts(hand, chance):
    """Cards that lie close in a hand, which is where sets and runs are, and any joker or 2."""
    by_suit = sorted(hand, key=lambda card: card.suit)
    for row in (hand, by_suit):
        start = chance.randrange(len(row))
        near = sorted({*range(start, min(start + 4, len(row)))})
        cards = [row[index] for index in near]
        rest = list(hand)
        for card in cards:
            rest.remove(card)
        cards += rest[-2:]
        for size in range(1, len(cards) + 1):
            yield from map(Move, combinations(cards, size))


def choice_of(move, rules):
    return move.cards if rules.suits_matter else (move.ranks, move.cards.count(JOKER))


@settings(max_examples=40)
@given(seed=st.integers(0, 2**32))
def test_random_play_under_random_rules_keeps_every_invariant(seed):
    rules, chance = random_rules(seed), Random(seed)
    game, seats = dealt(rules, seed, titled=seed % 2).game(), range(rules.players)
    laid, fallen = [], []
    for _ in range(len(rules.deck()) * (rules.players + 1)):
        hands = [game.hand(seat) for seat in seats]
        assert sorted(laid + fallen + [c for hand in hands for c in hand]) == sorted(rules.deck())
        if game.turn is None:
            break
        seat = game.turn if chance.random() < 0.8 else chance.choice(seats)
        listed = game.legal_moves(seat)
        assert len(set(map(str, listed))) == len(listed)
        for move in chance.sample(listed, min(len(listed), 12)):
            first = game.copy().play(str(move), seat)[0]
            assert move.is_pass or first.move == move
        if hands[seat] and chance.random() < 0.3:
            written = {choice_of(move, rules) for move in listed}
            for move in attempts(hands[seat], chance):
                is_listed = choice_of(move, rules) in written
                assert (game.refusal(move, seat) is None) == is_listed, move.with_suits()
        if listed:
            for event in game.play(chance.choice(listed), seat):
                laid += event.move.cards if isinstance(event, Played) else ()
                fallen += hands[event.seat] if isinstance(event, Fell) else ()
    assert game.turn is None
    assert sorted(game.standings) == list(seats)


def test_where_suits_matter_different_cards_are_different_moves():
    game = Game.from_hands(DAIFUGO, ["5h 7h X 9c 9d", "3s 4d", "Td", "Jd"])
    moves = list(map(str, game.legal_moves()))
    assert {"9c", "9d", "9c 9d", "5h X=6h 7h", "9c X=9s", "X"} <= set(moves)
    assert len(set(game.legal_moves())) == len(moves)
    (played,) = game.play("5h 7h X")
    assert (played.move.in_words(), played.move.cards[-1]) == ("hearts 5 to 7", JOKER)


def test_where_they_do_not_there_is_one_move_for_each_choice_of_ranks():
    game = Game.from_hands(Rules.of({"jokers": 1}), ["9c 9d X", "3", "4", "5"])
    assert list(map(str, game.legal_moves())) == ["9", "9 X", "9 9", "9 9 X", "X"]
    assert [move.in_words() for move in game.legal_moves()[-2:]] == ["three 9s", "a joker"]


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_shares_nothing_that_changes(duplicate):
    game = Game.deal(DAIFUGO, 3)
    before, twin = everything(game), duplicate(game)
    while twin.turn is not None:
        twin.play(twin.legal_moves()[0])
    assert everything(game) == before
    assert isinstance(game.hand(0)[0], Card)
