"""What the ladder does about a string of wrong cards, so that trying them all does not pay."""

from collections.abc import Sequence

from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.events import Event, Laid, Missed, Turned
from deckhand.onetwo.rules import STUMBLE_TICKS, TICKS_PER_SECOND

DIZZY_AT = 4  # wrong cards in a string, from which each card laid takes one
# A delay alone is not enough: the race waits for whoever holds the only card that fits.
SEASICK_AT = 20  # wrong cards in the whole race
SEASICK_WITH_KEYS = 15  # a slot's key tries both piles, so a guess needs fewer
SPELL_TICKS = TICKS_PER_SECOND


class Dizziness:
    """Counts one seat's wrong cards. It acts outside the engine.

    Until a pile changes, a card that is tried again is the same mistake. Being beaten to a pile
    is none, but trying more cards there while misses are forgiven is.
    """

    def __init__(self, seat: int, slot_keys: bool = False) -> None:
        self.seat = seat
        self._limit = SEASICK_WITH_KEYS if slot_keys else SEASICK_AT
        self.ticks_left = 0
        self._wrong = self._string = 0
        self._missed: set[int] = set()  # slots, since a pile last changed
        self._ticks = 0
        self._echo: tuple[int, int] | None = None  # the slot and tick of a slot key's own retry

    @property
    def wrong_to_spare(self) -> int:
        return max(0, self._limit - self._wrong)

    @property
    def seasick(self) -> bool:
        """The race is lost."""
        return self._wrong >= self._limit

    def seen(self, view: DuelView) -> DuelView:
        return view._replace(may_act=False) if self.ticks_left else view

    def follow(self, events: Sequence[Event]) -> bool:
        """Call once a tick. True if a spell has just begun."""
        self.ticks_left = max(0, self.ticks_left - 1)
        self._ticks += 1
        began = False
        for event in events:
            match event:
                case Laid() | Turned():
                    self._missed.clear()
                    if isinstance(event, Laid) and event.seat == self.seat:
                        self._string = max(0, self._string - 1)
                case Missed(seat=self.seat, why=why, slot=slot):
                    again = slot in self._missed or (slot, self._ticks) == self._echo
                    if not again and (why == "stumble" or self._missed):
                        self._wrong, self._string = self._wrong + 1, self._string + 1
                        began = self._string >= DIZZY_AT or self.seasick
                    self._missed.add(slot)
                    self._echo = (slot, self._ticks + STUMBLE_TICKS + 1)
        if began:
            self.ticks_left = SPELL_TICKS
        return began
