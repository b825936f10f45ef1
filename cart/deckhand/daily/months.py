"""Months by number, each packed as a letter a day, and which to drop when there are too many."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

UNPLAYED, PLAIN, HINTED = ".", "12345678", "abcdefgh"
MONTHS = range(date.min.year * 12, (date.max.year + 1) * 12)
LONGEST_SPELL = 120  # months; the rest of the room is for other spells, such as a wrong clock's
MOST_MONTHS = 144
LONGEST_BREAK = 2  # from one month of a spell to the next


class DayPlace(NamedTuple):
    place: int  # from 1
    hinted: bool = False

    @property
    def letter(self) -> str:
        return (HINTED if self.hinted else PLAIN)[self.place - 1]


PLACINGS = {
    letter: DayPlace(place, letters == HINTED)
    for letters in (PLAIN, HINTED)
    for place, letter in enumerate(letters, start=1)
}


def month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def length_of(month: int) -> int:
    return 31 if month % 12 == 11 else (first_of(month + 1) - first_of(month)).days


def count_played(letters: str) -> int:
    return len(letters) - letters.count(UNPLAYED)


def month_to_drop(months: Mapping[int, str], written: int) -> int | None:
    """No clock is asked: the true history is the spell of months that has the most days."""
    spells: list[list[int]] = []
    for month in sorted(months):
        if not spells or month - spells[-1][-1] > LONGEST_BREAK:
            spells.append([])
        spells[-1].append(month)
    weighed = [(sum(count_played(months[month]) for month in spell), spell) for spell in spells]
    _, main = max(weighed)
    if len(main) > LONGEST_SPELL:
        return next(month for month in main if month != written)
    if len(months) <= MOST_MONTHS:
        return None
    strays = (
        (days, -abs(month - main[-1]), month)
        for days, spell in weighed
        for month in spell
        if spell is not main and month != written
    )
    return min(strays)[-1]
