import random
import tomllib
from collections import Counter
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.cards import Card, Rank
from deckhand.president import Game, IllegalMove, MalformedMove, Move, Rules
from deckhand.president.events import Played

CASES = tomllib.loads((Path(__file__).parent / "cases.toml").read_text(encoding="utf-8"))["case"]
CLASSIC = Rules.classic()


def play(game, written):
    seat, _, move = written.rpartition(":")
    return game.play(move, seat=int(seat) if seat else None)


def everything(game):
    return [game.view(seat) for seat in range(game.rules.players)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    options = {option: case.get(option, False) for option in ("circle", "social")}
    rules = CLASSIC if case["rules"] == "classic" else Rules.party(4, **options)
    game = Game.from_hands(rules, case["hands"], leader=0)
    for move in case["moves"]:
        play(game, move)
    assert game.turn == case.get("turn")
    if "legal" in case:
        assert sorted(map(str, game.legal_moves())) == sorted(case["legal"])
    if "standings" in case:
        assert game.standings == case["standings"]
    before = everything(game)
    for move in case.get("illegal", []):
        with pytest.raises(IllegalMove):
            play(game, move)
    assert everything(game) == before


def attempts(hand, chance):
    """Every move of up to two ranks that a hand could try, and a few that it could not."""
    held = Counter(card.rank for card in hand)
    yield Move()
    for low, high in combinations_with_replacement(sorted(held), 2):
        if low == high:
            yield from (Move([Card(low)] * n) for n in range(1, held[low] + 2))
        elif high >= Rank.TWO or chance.random() < 0.05:
            for n in range(1, held[low] + 1):
                yield from (
                    Move([Card(low)] * n + [Card(high)] * m) for m in range(1, held[high] + 1)
                )
    yield Move(Card(rank) for rank in chance.choices(list(Rank), k=chance.randint(1, 4)))


@pytest.mark.parametrize("rules", Rules.variants(), ids=lambda rules: rules.key)
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_random_play_keeps_every_invariant(rules, seed):
    game, chance, seats = Game.deal(rules, seed), random.Random(seed), range(rules.players)
    for _ in range(len(rules.deck()) * rules.players):
        laid = [card for e in game.events if isinstance(e, Played) for card in e.move.cards]
        held = [card for seat in seats for card in game.hand(seat)]
        assert sorted(laid + held) == sorted(rules.deck())
        if game.turn is None:
            break
        for seat in (game.turn, chance.choice(seats)):
            listed = game.legal_moves(seat)
            accepted = {m for m in attempts(game.hand(seat), chance) if not game.refusal(m, seat)}
            assert accepted == set(listed)
            assert len(listed) == len(accepted)
        seat, move = chance.choice([(s, move) for s in seats for move in game.legal_moves(s)])
        game.play(move, seat)
    assert game.turn is None
    assert sorted(game.standings) == list(seats)
    assert game.legal_moves() == []


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("A A", "Needs 3 cards"),
        ("5 5 2", "Must beat kings"),
        ("5 A A", "A set is one rank, plus any 2s"),
        ("X 2", "A trump is played alone"),
        ("9", "The hand does not hold 9"),
    ],
)
def test_a_refusal_says_why(move, reason):
    game = Game.from_hands(CLASSIC, ["K K K 3", "5 5 A A 2 X", "4", "6"])
    game.play("K K K")
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.refusal(move) == reason


@pytest.mark.parametrize("move", ["", "banana", "5 5x", None, 5])
def test_nonsense_is_malformed(move):
    with pytest.raises(MalformedMove):
        Game.deal(CLASSIC, seed=1).play(move)


def test_a_named_suit_is_the_card_that_leaves():
    game = Game.from_hands(CLASSIC, ["5c 5h 10s X21", "6", "7", "8"])
    game.play("5 ")
    assert list(map(str, game.hand(0))) == ["5h", "Ts", "X21"]
    with pytest.raises(IllegalMove, match="does not hold 6s"):
        game.play("6s")


def test_nothing_is_played_after_the_end():
    game = Game.from_hands(CLASSIC, ["3", "4", "5", "6 6"])
    for move in "345":
        game.play(move)
    with pytest.raises(IllegalMove, match="over"):
        game.play("6", seat=3)


@pytest.mark.parametrize(
    ("rules", "hands", "leader", "cause"),
    [
        (CLASSIC, ["3", "4", "5"], 0, "4 hands"),
        (CLASSIC, ["3", "", "5", "6"], 0, "seat 1 has no cards"),
        (CLASSIC, ["3", "4", "5", "Z"], 0, "'Z' is not a card"),
        (CLASSIC, ["3", "4", "5", "6"], 4, "no seat 4"),
        (Rules.party(), ["3", "4", "5", "N"], 0, "too few knights"),
        (Rules.party(), ["3c", "3c", "5", "6"], 0, "too few of 3c"),
        (Rules.party(), ["3 3 3", "3 3", "5", "6"], 0, "too few 3s"),
    ],
)
def test_an_impossible_set_up_is_refused(rules, hands, leader, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_hands(rules, hands, leader)


@pytest.mark.parametrize("players", [3, 7, "5", 4.0])
def test_party_needs_four_to_six(players):
    with pytest.raises(ValueError, match="4, 5 or 6"):
        Rules.party(players=players)


def test_classic_deals_the_odd_cards_and_the_lead_at_random():
    games = [Game.deal(CLASSIC, seed) for seed in range(60)]
    sizes = {tuple(len(game.hand(seat)) for seat in range(4)) for game in games}
    assert len(sizes) == 6
    assert all(sorted(each) == [29, 29, 30, 30] for each in sizes)
    assert {game.turn for game in games} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [4, 5, 6])
def test_the_three_of_clubs_leads_a_first_party_game(players):
    for seed in range(10):
        game = Game.deal(Rules.party(players), seed)
        assert "3c" in map(str, game.hand(game.turn))


def test_statuses():
    game = Game.from_hands(CLASSIC, ["3", "4 4", "5 9", "6 6"])
    for move in ("3", "pass", "5"):
        game.play(move)
    assert [game.status(seat) for seat in range(4)] == ["finished", "passed", "leader", "in"]


def test_a_view_is_the_same_whatever_the_others_hold():
    one = Game.from_hands(CLASSIC, ["3c 4c", "5 6", "7 8", "9 X"])
    other = Game.from_hands(CLASSIC, ["3c 4c", "K K", "2 2", "A A"])
    assert one.view(0) == other.view(0)


def test_moves_and_hands_may_be_text_or_cards():
    game = Game.from_hands(CLASSIC, [["5", "5", "9"], "6", "7", "8"])
    assert "5 5" in game.legal_moves()
    assert "5 9" not in game.view(0).legal_moves()
    game.play(game.hand(0)[:2])
    assert str(game.view(1).top) == "5 5"


def test_rules_that_were_not_called_are_named_as_the_cause():
    with pytest.raises(TypeError, match=r"Rules.classic\(\)"):
        Game.deal(Rules.classic, seed=1)
