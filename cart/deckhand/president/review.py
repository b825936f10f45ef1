"""Looks back over a game, and judges each of the owner's moves by the place that it leads to.

It goes by what the player could see then, never by the hidden cards.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckhand.president import grading
from deckhand.president.bots import endgame, make_bot
from deckhand.president.bots.advice import reason
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.heuristics import is_costly
from deckhand.president.bots.outlook import A_PLACE, expected_places
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import as_combo, as_move, read
from deckhand.president.combos import NO_CARDS, Combo
from deckhand.president.critique import critique
from deckhand.president.events import Effect
from deckhand.president.grading import Decision, Grade
from deckhand.president.moves import Move
from deckhand.president.record import GameRecord
from deckhand.president.view import View
from deckhand.slices import Steps

MOVES_A_SLICE = 3


class Mentor(NamedTuple):
    """Whose opinion a review goes by."""

    choose: Callable[[View], Steps[Move]]
    estimate: Callable[[View, Sequence[Move]], Steps[list[int]]]


MASTER = Mentor(lambda view: make_bot("master").think(view), expected_places)


class Judgement(NamedTuple):
    move: Move
    better: Move  # the move itself, if the mentor has no other
    decision: Decision
    forced: bool = False
    sure: bool = False  # the better move starts a proven way out


class Remark(NamedTuple):
    move_count: int  # how many moves came before the one in question
    grade: Grade
    decision: Decision
    fault: str  # what is wrong with the move that was made
    better: Move
    reason: str  # what can be said for the better one


class Review(NamedTuple):
    judgements: dict[int, Judgement]  # of each of the owner's turns, by its move count
    remarks: list[Remark]
    outlook: list[tuple[int, int]]  # the place to expect after so many moves, and at last the place

    @property
    def decisions(self) -> list[Decision]:
        return [each.decision for each in self.judgements.values() if not each.forced]

    @property
    def accuracy(self) -> int | None:
        return grading.accuracy(self.decisions)


class Reviewer:
    def __init__(self, record: GameRecord, mentor: Mentor = MASTER) -> None:
        self._record = record
        self._mentor = mentor
        self.moves_seen = 0

    def review(self) -> Steps[Review]:
        record, owner = self._record, self._record.seat
        game, self.moves_seen = record.game(0), 0
        views: dict[int, View] = {}
        judgements: dict[int, Judgement] = {}
        outlook: list[tuple[int, int]] = []
        yield
        for seat, move in record.turns():
            count = self.moves_seen
            if count % MOVES_A_SLICE == 0:
                yield
            if seat == owner == game.turn:  # a circle that is claimed out of turn is not judged
                views[count] = game.view(seat)
                yield
                judgements[count] = judged = yield from judge_move(views[count], move, self._mentor)
                played, best = judged.decision.played, judged.decision.best
                outlook += [(count, min(played, best)), (count + 1, played)]
            game.play(move, seat)
            self.moves_seen += 1
            if owner in game.places:
                outlook = [point for point in outlook if point[0] < self.moves_seen]
                outlook.append((self.moves_seen, game.places[owner] * A_PLACE))
                break
        return Review(judgements, (yield from _remarks(views, judgements)), outlook)


def judge_move(view: View, move: Move, mentor: Mentor = MASTER) -> Steps[Judgement]:
    """What can be proved counts as certain, and the mentor estimates the rest."""
    position, play, forced = read(view), as_combo(move, view), len(view.moves) == 1
    move = as_move(play, view)  # a record's moves do not know whether suits matter
    first = len(view.standings) * A_PLACE
    worst = first + (position.holders - 1) * A_PLACE
    yield
    if (yield from _goes_out_next(position, play)):
        return Judgement(move, move, Decision(first, first, worst), forced, sure=True)
    if (yield from endgame.is_lost(position, play)):
        return Judgement(move, move, Decision(worst, worst, worst), forced)
    better = move if forced else (yield from mentor.choose(view))
    yield
    if better != move and (way_out := (yield from CardCount(position).seek_sure_play())):
        better, sure = as_move(way_out, view), True
    else:
        sure = False
    places = {better: first} if sure else {}
    for each in (move, better):
        if Effect.FOUL in view.judge.effects(as_combo(each, view)):
            places[each] = worst
    if unknown := [each for each in dict.fromkeys((move, better)) if each not in places]:
        estimates = yield from mentor.estimate(view, unknown)
        places |= {m: max(first, min(worst, n)) for m, n in zip(unknown, estimates, strict=True)}
    idle = move.is_pass and move != better and not is_costly(position, as_combo(better, view))
    decision = Decision(places[move], places[better], worst, idle)
    return Judgement(move, better, decision, forced, sure)


def _goes_out_next(position: Position, play: Combo) -> Steps[bool]:
    """Whether the play is on a proven way out. There may be several, and any will do."""
    if play.size == position.sizes[position.turn]:
        return Effect.FOUL not in position.effects(play)
    count = CardCount(position)
    if not count.wins_round(play):
        return False
    yield
    if (yield from count.seek_sure_play()) == play:
        return True
    yield
    after = position.copy()
    after.play(play)
    while after.trick.top.size:
        after.play(NO_CARDS)
    return (yield from CardCount(after).seek_sure_play()) is not None


def _remarks(views: dict[int, View], judgements: dict[int, Judgement]) -> Steps[list[Remark]]:
    remarks = []
    grades = grading.grades([each.decision for each in judgements.values()])
    for (count, judged), grade in zip(judgements.items(), grades, strict=True):
        if grade:
            yield
            view, better = views[count], judged.better
            fault = critique(view, judged.move, better, judged.sure)
            yield
            remarks.append(
                Remark(count, grade, judged.decision, fault, better, reason(view, better))
            )
    return remarks
