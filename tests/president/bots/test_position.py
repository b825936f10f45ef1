"""A bot's position is the engine's own state. These hold what it adds to it."""

from random import Random

import pytest

from deckhand.president import Game, Rules
from deckhand.president.bots.features import largest_answers
from deckhand.president.bots.reading import as_combo, as_move, read
from deckhand.president.combos import TWO, Combo, count_ranks
from deckhand.president.trick import Trick, legal_combos
from tests.president.games import ANY_TABLES, TABLES, by_key, complete_circle, recorded, views


def open_position(game):
    position = read(game.view(game.turn))
    hands = [game.hand(seat) for seat in range(game.rules.players)]
    position.hands = [count_ranks(game.rules, hand) for hand in hands]
    position.cards = position.cards and list(map(tuple, hands))
    return position


def essentials(position):
    trick = position.trick._replace(top=position.trick.top[:6])
    return vars(position) | {"trick": trick, "round": 0, "round_cards": 0, "unseen_cards": ()}


@pytest.mark.parametrize("rules", [*Rules.variants(), *ANY_TABLES[4:7]], ids=by_key)
def test_a_position_played_on_is_the_one_that_the_next_view_gives(rules):
    for seed in range(4):
        game, rng = Game.deal(rules, seed), Random(seed)
        position = open_position(game)
        while game.turn is not None:
            view = game.view(game.turn)
            assert essentials(position) == essentials(open_position(game))
            legal = {as_combo(move, view) for move in view.moves}
            assert set(position.options()) <= set(position.every_play()) == legal
            play = rng.choice(position.every_play())
            position.play(play)
            game.play(as_move(play, view))
            complete_circle(game)
        assert list(position.standings) == game.standings


@pytest.mark.parametrize("rules", TABLES[:2], ids=by_key)
def test_the_networks_quick_count_of_answers_agrees_with_the_rule_book(rules):
    for view in list(views(recorded(rules, 2)))[::7]:
        position = read(view)
        for rank in (rank for rank in rules.set_ranks if rank < TWO):
            answered = [
                size
                for size in range(1, 17)
                for answer in legal_combos(rules, Trick(top=Combo(rank, size)), position.unseen())
                if answer.size == size and answer.rank in rules.set_ranks
            ]
            assert largest_answers(position)[rank] == max(answered, default=0)
