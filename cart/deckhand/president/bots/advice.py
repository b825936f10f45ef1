"""Hints: the master's move, and a few true words about it."""

from typing import NamedTuple

from deckhand.cards import Rank
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.heuristics import is_costly
from deckhand.president.bots.levels import Master, circle_move
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import as_combo, read
from deckhand.president.combos import JACK, JOKERS, TWO, Combo
from deckhand.president.events import Effect
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.slices import Steps

NEARLY_OUT = 3
FOR_EFFECT = {
    Effect.ASIDE: "Shed a 4 for free",
    Effect.SKIP: "Match it, and skip the next player",
    Effect.LOCK: "Follow suit, and lock the round",
    Effect.JACK_BACK: "Turn the ranks over for this round",
}


class Advice(NamedTuple):
    move: Move
    reason: str  # at most 44 characters


def advise(view: View) -> Steps[Advice]:
    move = yield from Master().think(view)
    return Advice(move, reason(view, move))


def reason(view: View, move: Move) -> str:
    """The most telling thing that can be said for the move from this seat."""
    position = read(view)
    if move.is_pass:
        return _for_passing(position)
    play = as_combo(move, view)
    if Effect.FOUL in position.effects(play):
        return "Go out, though it is a foul"
    if move.size == len(view.hand):
        return "Go out with your last card" + "s" * (move.size > 1)
    if move == circle_move(view):
        return "Complete the circle, and take the lead"
    if CardCount(position).sure_play() == play:
        return "Start a run out that nobody can stop"
    return _for_control(position, play) or _for_shedding(position, play)


def _for_passing(position: Position) -> str:
    hand = position.hands[position.turn]
    plays = [play for play in position.options() if play.size]
    cheap = [play for play in plays if not is_costly(position, play)]
    if not any(play.size for play in position.legal_combos(position.turn)):
        return "Wait, as nothing of yours can go on it"
    if not plays:
        return "Wait, or you would finish on a foul"
    # Whoever shed a social 4 has not passed, and is asked again.
    if position.trick.owner == position.turn and all(position.passed[s] for s in position.rivals()):
        return "Take the round, and lead afresh"
    if not cheap:
        spent = sorted({JOKERS if p.jokers else TWO if p.wilds else p.rank for p in plays})
        return (
            f"Save your {' and '.join(_called(rank, hand[rank]) for rank in spent[-2:])} for later"
        )
    if all(hand[play.rank] > play.size for play in cheap):
        return "Keep your sets whole"
    if all(position.strength(play.rank) >= JACK for play in cheap):
        return f"Keep your {'low' if position.trick.reversed else 'high'} cards for later"
    return "Hold those cards for a later round"


def _called(rank: int, held: int) -> str:
    return ("joker" if rank == JOKERS else Rank(rank).singular) + "s" * (held > 1)


def _for_control(position: Position, play: Combo) -> str | None:
    count, sizes, effects = CardCount(position), position.sizes, position.effects(play)
    answers, shortest = position.trick.top.size, min(sizes[seat] for seat in position.rivals())
    if Effect.REVOLUTION in effects:
        return "Turn the ranks over with a revolution"
    if count.wins_round(play):
        heir = position.heir()
        if answers and heir != position.turn and sizes[heir] <= NEARLY_OUT:
            return "Stop the player who is nearly out"
        lead = f"{'take' if answers else 'keep'} the lead"
        if effects[0] is Effect.CUT:
            return f"Win the round, and {lead}"
        return f"Play what none can beat, and {lead}"
    if not answers and shortest < min(play.size, NEARLY_OUT + 1):
        return "Lead more cards than the short hand holds"
    for effect in effects:
        if effect in FOR_EFFECT:
            return FOR_EFFECT[effect]
    if position.rules.pack == "tarot" and count.outranks_all(play):
        return "Play what only a trump can beat" if position.rules.twos != "clear" else None
    return None


def _for_shedding(position: Position, play: Combo) -> str:
    hand, strength = position.hands[position.turn], position.strength
    answers = position.trick.top.size > 0
    whole = hand[play.rank] == play.naturals
    if play.run_to:
        return "Shed a run: several ranks in one turn"
    if play.naturals < play.size and play.rank != JOKERS:
        wilds = "a joker" if play.jokers else "a wild 2" if play.wilds == 1 else "the wild 2s"
        return f"Spend {wilds} to stay in" if answers else "Lead a bigger set: it is harder to beat"
    if whole and not any(n and strength(rank) < strength(play.rank) for rank, n in enumerate(hand)):
        return "Shed your weakest card" + "s" * (play.size > 1)
    if strength(play.rank) > JACK:
        return f"Play {'strong' if position.trick.reversed else 'high'}, to bid for the lead"
    if whole:
        return "Shed a lone card" if play.size == 1 else "Shed a whole set, and break none"
    return "Break a set to stay in" if answers else "Lead part of a set, and keep the rest"
