"""Hints: the master's move, and a few true words about it."""

from typing import NamedTuple

from deckhand.cards import Rank
from deckhand.president.bots.levels import Master, circle_move
from deckhand.president.bots.position import JACK, TWO, Play, Position
from deckhand.president.bots.reading import as_play, read
from deckhand.president.bots.way_out import Count
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps

NEARLY_OUT = 3


class Advice(NamedTuple):
    move: Move
    reason: str  # at most 44 characters


def advise(view: View) -> Steps[Advice]:
    move = yield from Master().think(view)
    return Advice(move, reason(view, move))


def reason(view: View, move: Move) -> str:
    """The most telling thing that can be said for the move from this seat."""
    position, play = read(view), as_play(move)
    if move.is_pass:
        return _for_passing(position)
    if move.size == len(view.hand):
        return "Go out with your last card" + "s" * (move.size > 1)
    if move == circle_move(view):
        return "Complete the circle, and take the lead"
    if Count(position).sure_play() == play:
        return "Start a run out that nobody can stop"
    return _for_control(position, play) or _for_shedding(position, play)


def _for_passing(position: Position) -> str:
    hand = position.hands[position.turn]
    plays = [play for play in position.options() if play.size]
    cheap = [play for play in plays if play.rank < TWO and not play.wilds]
    if not plays:
        return "Wait, as nothing of yours can go on it"
    if not cheap:
        spent = sorted({Rank(max(play.rank, TWO)) for play in plays})
        names = (rank.plural if hand[rank] > 1 else rank.singular for rank in spent)
        return f"Save your {' and '.join(names)} for later"
    if all(hand[play.rank] > play.size for play in cheap):
        return "Keep your sets whole"
    if all(play.rank >= JACK for play in cheap):
        return "Keep your high cards for later"
    return "Hold those cards for a later round"


def _for_control(position: Position, play: Play) -> str | None:
    count, sizes = Count(position), position.sizes
    shortest = min(sizes[seat] for seat in position.rivals())
    if count.wins_round(play):
        if position.top_size and sizes[position.heir()] <= NEARLY_OUT:
            return "Stop the player who is nearly out"
        if play.rank == position.cut:
            return "Win the round, and take the lead"
        return "Play what none can beat, and take the lead"
    if not position.top_size and shortest < min(play.size, NEARLY_OUT + 1):
        return "Lead more cards than the short hand holds"
    if position.is_social(play):
        return "Shed a 4 for free"
    if play.rank == position.top_rank:
        return "Match it, and skip the next player"
    if not position.variant.party and count.outranks_all(play):
        return "Play what only a trump can beat"
    return None


def _for_shedding(position: Position, play: Play) -> str:
    hand = position.hands[position.turn]
    answers = position.top_size > 0
    whole = hand[play.rank] == play.size - play.wilds
    if play.wilds:
        wilds = "a wild 2" if play.wilds == 1 else "the wild 2s"
        return f"Spend {wilds} to stay in" if answers else "Lead a bigger set: it is harder to beat"
    if whole and not any(hand[: play.rank]):
        return "Shed your weakest card" + "s" * (play.size > 1)
    if play.rank > JACK:
        return "Play high, to bid for the lead"
    if whole:
        return "Shed a lone card" if play.size == 1 else "Shed a whole set, and break none"
    return "Break a set to stay in" if answers else "Lead part of a set, and keep the rest"
