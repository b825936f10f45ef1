"""A bot's move depends on its view and its seed, and on nothing else."""

from random import Random

import pytest

from deckhand.cards import format_cards, parse_cards
from deckhand.president import Game, make_bot
from deckhand.president.bots import LEVELS, tipsy
from deckhand.slices import at_once
from tests.president.games import CLASSIC, TABLES, by_key, recorded, views


def with_hidden_cards_reshuffled(record, move_count, rng):
    """The same game so far, but the cards that the mover has not seen are dealt anew."""
    game = record.game(move_count)
    others = [seat for seat in range(record.rules.players) if seat != game.turn]
    fixed = {
        seat: list(game.trades[seat].received) if game.trades.get(seat) else [] for seat in others
    }
    loose = {seat: game.hand(seat) for seat in others}
    for seat in others:
        for card in fixed[seat]:
            if card in loose[seat]:
                loose[seat].remove(card)
    pool = [card for seat in others for card in loose[seat]]
    rng.shuffle(pool)
    hands = list(record.hands)
    for seat in others:
        hand = parse_cards(hands[seat])
        for card in loose[seat]:
            hand.remove(card)
        hands[seat] = format_cards(sorted(hand + [pool.pop() for _ in loose[seat]]))
    return hands


def replayed(record, hands, move_count):
    gifts = [tuple(parse_cards(gift)) for gift in record.gifts]
    game = Game(record.rules, list(map(parse_cards, hands)), record.leader, record.titles, gifts)
    for seat, move in record.turns()[:move_count]:
        game.play(move, seat)
    return game


@pytest.mark.parametrize("titled", [False, True], ids=["first game", "after an exchange"])
@pytest.mark.parametrize("rules", TABLES, ids=by_key)
def test_reshuffling_the_hidden_cards_changes_no_move(rules, titled):
    record, rng, differed = recorded(rules, 5, titled), Random(0), 0
    for move_count in range(0, len(record.moves), len(record.moves) // 6):
        game = record.game(move_count)
        twin = replayed(record, with_hidden_cards_reshuffled(record, move_count, rng), move_count)
        seat = game.turn
        differed += any(game.hand(other) != twin.hand(other) for other in range(rules.players))
        for level in LEVELS:
            move = make_bot(level, 9).choose(game.view(seat))
            assert make_bot(level, 9).choose(twin.view(seat)) == move
    assert differed >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_remembers_nothing_from_earlier_calls(level):
    seen = list(views(recorded(CLASSIC, 2)))[-24:]
    bot = tipsy(make_bot(level, 4), 4)
    forwards = [bot.choose(view) for view in seen]
    assert [at_once(bot.think(view)) for view in reversed(seen)] == forwards[::-1]
