"""What a person would naturally pass to the public API either works or is clearly refused."""

import pickle

import pytest

from deckhand.cards import Card, NotationError, Rank, format_cards, parse_card, parse_cards
from deckhand.onetwo import Duel
from deckhand.president import Game, IllegalMove, MalformedMove, Move, Rules, make_bot

FIVE = Card(Rank.FIVE, "h")
HANDS = ["5h 5s 9", "6", "7", "8"]
CLASSIC = Rules.classic()


@pytest.fixture
def game():
    return Game.from_hands(CLASSIC, HANDS)


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("5 5", "5 5"),
        (["5h", "5"], "5 5h"),
        ([FIVE, "5s"], "5h 5s"),
        ({FIVE}, "5h"),
        (FIVE, "5h"),
        (Rank.FIVE, "5"),
        ([Rank.FIVE] * 2, "5 5"),
        (Move.parse("5h"), "5h"),
    ],
)
def test_a_move_is_made_of_cards_ranks_or_text(game, given, meant):
    assert Move(given).with_suits() == meant
    assert given in game.legal_moves()
    assert game.play(given)[0].move == Move.parse(meant)


def test_text_keeps_its_pass_and_its_jokers():
    assert Move("pass").is_pass
    assert Move("5h X=6h 7h").stand_ins == Move("5h X 7h", "6h").stand_ins == (Card("6h"),)
    assert Move(card for card in ["5", "5"]).size == 2


@pytest.mark.parametrize(
    "given", [None, 5, [5, 5], b"5", ["5", None], [["5"]], [Move("5")], "5 banana"]
)
def test_anything_else_is_a_malformed_move(game, given):
    for make in (Move, Move.parse, game.play):
        with pytest.raises(MalformedMove, match=r"is not a (move|card)"):
            make(given)


def test_a_card_is_made_of_a_rank_or_of_text():
    assert Card("5h") == Card("5", "h") == pickle.loads(pickle.dumps(FIVE)) == FIVE
    assert Card(int(Rank.FIVE)).rank is Rank.FIVE
    assert format_cards(FIVE) == format_cards("5h") == "5h"


@pytest.mark.parametrize(
    ("call", "error", "advice"),
    [
        (lambda _: Card(None), TypeError, "write Card"),
        (lambda _: Card("5", "hearts"), NotationError, "not a card"),
        (lambda _: parse_card(5), TypeError, "from text"),
        (lambda _: parse_cards(["5h"]), TypeError, "from text"),
        (lambda _: Move("pass").rank, IndexError, "a pass has no rank"),
        (lambda _: Game("classic", [[FIVE]] * 4, 0), TypeError, "Rules.classic"),
        (lambda _: Game(CLASSIC, HANDS, 0), TypeError, "from_hands reads text"),
        (lambda _: Game(CLASSIC, [[FIVE]], 0), ValueError, "4 hands"),
        (lambda _: Game.from_hands(CLASSIC, None), ValueError, "4 hands"),
        (lambda _: Game.from_hands(CLASSIC, dict(enumerate(HANDS))), ValueError, "4 hands"),
        (lambda _: Game.from_hands(CLASSIC, [5, 6, 7, 8]), TypeError, "give cards"),
        (lambda _: Game.from_hands(CLASSIC, HANDS, 0, {0, 1, 2, 3}), TypeError, "list of seats"),
        (lambda _: Rules.of("party"), TypeError, "give options"),
        (lambda _: Rules.from_key(None), ValueError, "in text"),
        (lambda game: game.status("0"), IllegalMove, "no seat"),
        (lambda game: make_bot("easy").choose(game), TypeError, r"game.view\(seat\)"),
        (lambda _: Duel(7, 0), TypeError, "Duel.deal"),
    ],
)
def test_a_wrong_type_is_refused_with_advice(game, call, error, advice):
    with pytest.raises(error, match=advice):
        call(game)
