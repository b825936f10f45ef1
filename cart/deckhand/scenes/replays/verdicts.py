"""What the replay's viewer says of the review."""

from deckhand.cards import SUIT_MARKS
from deckhand.president.bots.outlook import A_PLACE
from deckhand.president.grading import Decision, Grade
from deckhand.president.moves import Move
from deckhand.president.review import Review
from deckhand.words import counted, listed


def opinion(review: Review | None, move_count: int) -> str:
    """Of an unmarked move of the owner's and, at any other moment, of the whole game."""
    if not review:
        return ""
    judged = review.judgements.get(move_count)
    if not judged:
        return summary(review)
    if judged.forced:
        return "There was no other move."
    if judged.better == judged.move:
        return "A sure way out." if judged.sure else "The master's choice too."
    if not judged.decision.cost:
        return "Not the master's choice, but no worse."
    return "A shade worse than the master's choice."


def summary(review: Review) -> str:
    if not review.decisions:
        return "Nothing to judge: you had no choice."
    if review.accuracy is None:
        return "Nothing to judge: no choice mattered."
    grades = [remark.grade for remark in review.remarks]
    if grades:
        found = [counted(grades.count(each), each.noun) for each in Grade if each in grades]
        return f"You made {listed(found[::-1])}."
    choices = counted(len(review.decisions), "choice")
    if any(decision.cost for decision in review.decisions):
        return f"Only small losses in your {choices}."
    return f"Nothing lost in your {choices}."


def better(move: Move, leads: bool) -> str:
    """Where suits matter they are named, since the marked move may differ in nothing else."""
    if move.is_pass:
        return "Better: pass"
    return f"Better: {'lead' if leads else 'play'} {move.in_words()}{_suits(move)}"


def _suits(move: Move) -> str:
    if not move.suited or move.is_run or move.is_jokers:
        return ""
    marks = "".join(SUIT_MARKS.get(meaning.suit, "") for _, meaning in move.spread)
    return f" {marks}" if marks else ""


def places(decision: Decision) -> str:
    """The better move's first. Two that round alike get another digit."""
    for digits in (1, 2):
        best, played = (f"{1 + n / A_PLACE:.{digits}f}" for n in (decision.best, decision.played))
        if decision.cost and best != played:
            return f"Expected place: {best}, and yours {played}"
    return f"Expected place: about {1 + decision.best / A_PLACE:.1f} either way"
