"""A bot's position is the engine's own state. These hold what it adds to it."""

from itertools import product
from random import Random

import pytest

from deckhand.president import Game, Rules
from deckhand.president.bots.reading import as_combo, as_move, read
from deckhand.president.bots.threats import Threats
from deckhand.president.combos import EIGHT, JOKERS, Combo, count_ranks
from deckhand.president.trick import Trick, legal_combos, ranks_that_follow
from tests.president.games import ANY_TABLES, by_key, complete_circle, random_rules, recorded, views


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


@pytest.mark.parametrize("rules", [*ANY_TABLES, *map(random_rules, range(4))], ids=by_key)
def test_a_play_has_no_exposure_only_if_the_rule_book_finds_no_answer(rules):
    """Cuts and the like aside, which a network hears of in other ways."""
    unexposed = 0
    for view in list(views(recorded(rules, 2)))[::-5]:
        position = read(view)
        threats, unseen = Threats(position, False), position.unseen()
        longest = max(position.sizes[seat] for seat in position.rivals())
        for rank, size in product(rules.set_ranks, range(1, min(longest, 5) + 1)):
            trick = Trick(top=Combo(rank, size))
            answered = any(
                answer.size == size and answer.rank in (*ranks_that_follow(rules, trick), JOKERS)
                for answer in legal_combos(rules, trick, unseen)
            )
            if not (rules.eight_cut and rank == EIGHT) and not threats.of_set(
                threats.rungs[rank], size
            ):
                unexposed += 1
                assert not answered
    assert unexposed
