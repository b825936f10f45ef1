"""Opinions and games for the tests of reviews, which hold however the master plays."""

from dataclasses import replace

from deckhand.cards import format_cards
from deckhand.president import make_bot
from deckhand.president.bots.outlook import A_PLACE
from deckhand.president.deal import read_hands
from deckhand.president.review import Mentor
from tests.president.games import dealt, played_out
from tools.arena.coach import thrown_move

NORMAL = make_bot("normal")


def by_cards_held(view, moves):
    """A place behind each shorter hand, more or less, and a little more for straying."""
    yield
    usual = NORMAL.choose(view)
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    places = []
    for move in moves:
        left = len(view.hand) - move.size
        behind = sum(A_PLACE * left**2 // (left**2 + count**2) for count in rivals)
        places.append(len(view.standings) * A_PLACE + behind + 80 * (move != usual))
    return places


PLAIN_MENTOR = Mentor(NORMAL.think, by_cards_held)


def mentor_of(choice, places):
    """It makes that move, and expects the places that are given by move."""

    def choose(view):
        yield
        return next(move for move in view.moves if str(move) == choice)

    def estimate(view, moves):
        yield
        return [places[str(move)] for move in moves]

    return Mentor(choose, estimate)


def thrown(rules, seed):
    record = dealt(rules, seed)
    game = record.game()
    while game.turn is not None:
        record.note(
            game.play((NORMAL.choose if game.turn else thrown_move)(game.view(game.turn)))[0]
        )
    return record


def made_up(rules, hands, leader=0):
    written = [format_cards(hand) for hand in read_hands(rules, hands)]
    return played_out(replace(dealt(rules, 0), hands=written, leader=leader))
