from random import Random

import pytest

from deckhand.president import Game, Rules
from deckhand.president.bots.reading import as_move, as_play, rank_counts, read
from tests.president.games import by_key, complete_circle


def open_position(game):
    position = read(game.view(game.turn))
    position.hands = [rank_counts(game.hand(seat)) for seat in range(game.rules.players)]
    return position


def essentials(position):
    values = vars(position).copy()
    if not position.top_size:
        del values["owner"]
    return values


@pytest.mark.parametrize("rules", Rules.variants(), ids=by_key)
def test_a_position_keeps_in_step_with_the_engine(rules):
    for seed in range(6):
        game, rng = Game.deal(rules, seed), Random(seed)
        position = open_position(game)
        while game.turn is not None:
            view = game.view(game.turn)
            assert essentials(position) == essentials(open_position(game))
            legal = {as_play(move) for move in view.moves}
            assert set(position.options()) <= set(position.every_play()) == legal
            play = rng.choice(position.every_play())
            position.play(play)
            game.play(as_move(play, view))
            complete_circle(game)
        assert position.standings == game.standings[:-1]
