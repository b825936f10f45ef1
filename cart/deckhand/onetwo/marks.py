"""Goes over a race for one seat: the plays that it missed, and how long it took to see each."""

from statistics import median_low
from typing import Literal, NamedTuple

from deckhand.cards import Card
from deckhand.onetwo.events import Event, Laid, Missed, Refilled
from deckhand.onetwo.reel import Playback, RaceReel
from deckhand.onetwo.rules import PILES, SLOTS, TICKS_PER_SECOND, fits

MISSED_TICKS = 45  # a play that was gone sooner was never really there
SLOW_TICKS = 90

MarkKind = Literal["missed", "slow", "stumble", "refill"]


class RaceMark(NamedTuple):
    kind: MarkKind
    tick: int  # the last at which the table still shows it
    waited: int
    slot: int
    pile: int | None
    words: str


class Chance(NamedTuple):
    since: int
    card: Card
    pile: int
    top: Card


class RaceReview:
    """A wait starts afresh with each card that the seat lays, since its hands were busy."""

    def __init__(self, reel: RaceReel, seat: int = 0) -> None:
        self.seat = seat
        self.marks: list[RaceMark] = []
        self.sightings: list[int] = []  # for each card laid, how long it had fitted
        self.moments = [0]  # the ticks at which something happened
        playback = Playback(reel)
        self._duel = playback.duel
        self._chances: dict[int, Chance] = {}  # by slot
        self._last_laid = self._idle_since = 0
        self._look()
        while not playback.over:
            if events := playback.tick():
                self._follow(events)
        self.result = playback.duel.result

    @property
    def median(self) -> int | None:
        return median_low(self.sightings) if self.sightings else None

    def count(self, kind: MarkKind) -> int:
        return sum(mark.kind == kind for mark in self.marks)

    def _follow(self, events: list[Event]) -> None:
        now, before = self._duel.ticks, self._chances
        self.moments.append(now)
        for event in events:
            match event:
                case Laid(seat=self.seat, slot=slot, pile=pile):
                    waited = self._waited(before[slot])
                    self.sightings.append(waited)
                    if waited >= SLOW_TICKS:
                        words = f"You took {seconds(waited)} to see that the {_name(event.card)}"
                        self._mark("slow", waited, slot, pile, f"{words} fitted.")
                    self._last_laid = self._idle_since = now
                case Refilled(seat=self.seat, slot=slot):
                    waited = now - self._idle_since
                    if waited >= SLOW_TICKS and not before:
                        words = f"Nothing fitted, and this slot lay empty for {seconds(waited)}."
                        self._mark("refill", waited, slot, None, words)
                    self._idle_since = now
                case Missed(seat=self.seat, slot=slot, pile=pile, why="stumble"):
                    card = self._duel.hands[self.seat][slot]
                    assert card
                    words = f"The {_name(card)} does not go on the {_name(self._tops[pile])}."
                    self._mark("stumble", 0, slot, pile, words)
        self._look()
        if before and not self._chances:
            self._idle_since = now
        lost = [(chance, slot) for slot, chance in before.items() if slot not in self._chances]
        if lost:
            self._regret(*min(lost))

    def _regret(self, chance: Chance, slot: int) -> None:
        waited = self._waited(chance)
        if waited >= MISSED_TICKS:
            end = "the pile was covered" if self._duel.result is None else "the race ended"
            fit = f"The {_name(chance.card)} fitted the {_name(chance.top)}"
            words = f"{fit} for {seconds(waited)}, until {end}."
            self._mark("missed", waited, slot, chance.pile, words)

    def _look(self) -> None:
        duel, before = self._duel, self._chances
        self._chances, self._tops = {}, duel.tops
        for slot, card in zip(SLOTS, duel.hands[self.seat], strict=True):
            for pile in PILES:
                if card and duel.result is None and fits(card, self._tops[pile]):
                    since = before[slot].since if slot in before else duel.ticks
                    self._chances[slot] = Chance(since, card, pile, self._tops[pile])

    def _waited(self, chance: Chance) -> int:
        return self._duel.ticks - max(chance.since, self._last_laid)

    def _mark(self, kind: MarkKind, waited: int, slot: int, pile: int | None, words: str) -> None:
        tick = self._duel.ticks - 1
        if not self.marks or self.marks[-1].tick < tick:
            self.marks.append(RaceMark(kind, tick, waited, slot, pile, words))


def seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f}s"


def _name(card: Card) -> str:
    return card.rank.singular
