"""The place that a level takes with the player's cards, against the player's opponents."""

from datetime import date

from deckhand.daily.rota import deal_of
from deckhand.president.bots import make_bot
from deckhand.slices import Steps


def place_taken(day: date, level: str) -> Steps[int]:
    """From 1. The rota has no sips and no circle, so the bare game plays as the table does."""
    record = deal_of(day)
    yield
    game, own = record.game(), record.seat
    bots = [
        make_bot(level if seat == own else record.level, record.seed + seat)
        for seat in range(record.rules.players)
    ]
    while game.turn is not None and own not in game.places:
        yield
        move = yield from bots[game.turn].think(game.view(game.turn))
        game.play(move)
    return game.places[own] + 1
