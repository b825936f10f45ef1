"""A tape cut down to a few hundred bytes for the stick, and the playing of it."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from deckhand.cards import format_cards
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.duel import Duel
from deckhand.onetwo.events import Event, Laid, Missed, Refilled
from deckhand.onetwo.position import format_hand
from deckhand.onetwo.rules import PILES, SEATS, SLOTS, TICKS_PER_SECOND
from deckhand.onetwo.solo import Solo
from deckhand.onetwo.tape import Tape

LONGEST_TICKS = 10 * 60 * TICKS_PER_SECOND
MOST_SLIPS = 40  # for each seat; later ones moved no card, and are left out
MOST_MOVES = 240  # 50 cards laid, as many refills and dead heats, and the slips
LONGEST_CARDS = 200

_MOVES: list[tuple[int, Action]] = [
    (seat, action)
    for seat in SEATS
    for slot in SLOTS
    for action in (Play(slot, PILES[0]), Play(slot, PILES[1]), Refill(slot))
]
_LETTERS = dict(zip(_MOVES, ascii_lowercase, strict=False))
_BY_LETTER = dict(zip(ascii_lowercase, _MOVES, strict=False))
_MOVE = r"([0-9]{1,5})([a-x])"


@dataclass(frozen=True)
class RaceReel:
    cards: str  # "hand/hand/stock/stock/tops"
    favoured: int
    moves: str  # each is the ticks since the one before, and a letter for its seat and action
    ticks: int
    solo: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.ticks <= LONGEST_TICKS:
            raise ValueError(f"a race cannot be kept if it lasts {self.ticks} ticks")
        if not re.fullmatch(f"(?:{_MOVE}){{0,{MOST_MOVES}}}", self.moves):
            raise ValueError("a race's moves cannot be read")
        if max(self.actions(), default=0) > self.ticks:
            raise ValueError("a race has moves after its end")
        if len(self.cards) > LONGEST_CARDS or self.opening().result is not None:
            raise ValueError("a race does not begin with a deal")

    def opening(self) -> Duel:
        *rows, tops = self.cards.split("/")
        kind = Solo if self.solo else Duel
        return kind.from_position(rows[:2], rows[2:], tops, self.favoured)

    def actions(self) -> dict[int, list[Action | None]]:
        """Both seats' actions, for each tick that has any."""
        actions: dict[int, list[Action | None]] = {}
        tick = 0
        for gap, letter in re.findall(_MOVE, self.moves):
            tick += int(gap)
            seat, action = _BY_LETTER[letter]
            actions.setdefault(tick, [None, None])[seat] = action
        return actions


def cut(tape: Tape, solo: bool = False) -> RaceReel | None:
    """Only the presses that did something. None for a race that is unfinished or too long."""
    start = tape.opening
    duel = (Solo if solo else Duel).at(start)
    pressed = tape.presses()
    moves, last, slips = "", 0, [0, 0]
    while duel.result is None and duel.ticks < LONGEST_TICKS:
        first, second = actions = pressed.get(duel.ticks + 1, [None, None])
        for event in duel.tick(first, second):
            if not isinstance(event, Laid | Refilled | Missed):
                continue
            # A dead heat decides who takes the next one, so it always stays.
            if isinstance(event, Missed) and event.why != "dead heat":
                slips[event.seat] += 1
                if slips[event.seat] > MOST_SLIPS:
                    continue
            made = actions[event.seat]
            assert made
            moves += f"{duel.ticks - last}{_LETTERS[event.seat, made]}"
            last = duel.ticks
    if duel.result is None or start.ticks or start.result is not None:
        return None
    tops = [pile[-1] for pile in start.piles]
    rows = (*map(format_hand, start.hands), *map(format_cards, (*start.stocks, tops)))
    return RaceReel("/".join(rows), start.favoured, moves, duel.ticks, solo)


class Playback:
    def __init__(self, reel: RaceReel) -> None:
        self.reel = reel
        self.duel = reel.opening()
        self._actions = reel.actions()

    @property
    def over(self) -> bool:
        return self.duel.result is not None or self.duel.ticks >= self.reel.ticks

    def tick(self) -> list[Event]:
        if self.over:
            return []
        first, second = self._actions.get(self.duel.ticks + 1, (None, None))
        return self.duel.tick(first, second)
