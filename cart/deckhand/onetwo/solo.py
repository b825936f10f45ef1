"""The time trial's race: one player, the clock, and a deal that comes from the date."""

import zlib
from datetime import date
from random import Random

from deckhand.onetwo.actions import Action
from deckhand.onetwo.duel import Duel
from deckhand.onetwo.position import deal_position
from deckhand.onetwo.rules import SLOTS


class Solo(Duel):
    """Seat 1 only turns its card in a call, so the same moves always give the same time."""

    def _openings(self, seat: int) -> list[Action]:
        return [] if seat else super()._openings(seat)


def daily_deal(day: date) -> Solo:
    position = deal_position(Random(zlib.crc32(f"one-two {day.isoformat()}".encode())))
    position.stocks[1] += filter(None, position.hands[1])
    position.hands[1] = [None] * len(SLOTS)
    return Solo(position, favoured=0)
