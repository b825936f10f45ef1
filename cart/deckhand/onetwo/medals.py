"""The two medals that each rival has to give."""

from typing import Literal, NamedTuple

from deckhand.onetwo.crew import par_of
from deckhand.onetwo.ladder import Record
from deckhand.onetwo.rules import TICKS_PER_SECOND


class Medal(NamedTuple):
    kind: Literal["clean", "time"]
    label: str  # what it takes, in a few characters
    won: bool


def medals_of(record: Record, rival: str) -> list[Medal]:
    par = par_of(rival)
    quick = record.best_ticks is not None and record.best_ticks <= par * TICKS_PER_SECOND
    return [Medal("clean", "2-0", record.clean_wins > 0), Medal("time", f"{par} s", quick)]
