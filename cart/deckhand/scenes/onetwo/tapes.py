"""What becomes of a finished race's tape."""

from deckhand.onetwo.tape import Tape
from deckhand.scenes.onetwo.contests import Contest


def keep_race(contest: Contest, tape: Tape) -> None:
    contest.last_tape = tape
