"""A game boiled down to counts of ranks, which is quick to copy and play on.

The engine checks every move and reports events; a search needs neither, and plays thousands of
moves for each real one. A test keeps the two in step.
"""

from copy import copy
from operator import sub
from typing import NamedTuple

from deckhand.cards import Rank
from deckhand.president.bots import layout

# Plain integers: an enum member is several times slower to look up.
FOUR, JACK, KING = int(Rank.FOUR), int(Rank.JACK), int(Rank.KING)
TWO, TRUMP = int(Rank.TWO), int(Rank.TRUMP)
EMPTY = -1


class Play(NamedTuple):
    """A move without suits: `size` cards counting as `rank`, of which `wilds` are 2s."""

    rank: int
    size: int
    wilds: int = 0


PASS = Play(0, 0)


class Variant(NamedTuple):
    """Which rules are in force."""

    party: bool = False
    circle: bool = False
    social: bool = False


class Position:
    """Seats are in order of play. Hidden hands are blank until a search imagines them."""

    def __init__(self, variant: Variant, hands: list[list[int]], turn: int) -> None:
        self.variant = variant
        # The rank that is laid alone, on anything, and wins the round.
        self.cut = TWO if variant.party else TRUMP
        self.hands = hands
        self.sizes = [sum(hand) for hand in hands]
        self.unplayed = [sum(counts) for counts in zip(*hands, strict=True)]
        self.habits = [[2] + [0] * (layout.HABITS - 1) for _ in hands]
        self.turn = turn
        self.owner = turn
        self.top_rank = EMPTY
        self.top_size = 0
        self.run = 0  # cards of the top rank laid one after another, towards a circle
        self.passed = [False] * len(hands)
        self.standings: list[int] = []

    def copy(self) -> "Position":
        twin = copy(self)
        twin.hands = [hand[:] for hand in self.hands]
        twin.habits = [habits[:] for habits in self.habits]
        twin.sizes = self.sizes[:]
        twin.unplayed = self.unplayed[:]
        twin.passed = self.passed[:]
        twin.standings = self.standings[:]
        return twin

    @property
    def holders(self) -> int:
        """How many players still have cards."""
        return len(self.sizes) - len(self.standings)

    def rivals(self) -> list[int]:
        """The others who hold cards, in the order in which they follow the seat to move."""
        seats = [*range(self.turn + 1, len(self.sizes)), *range(self.turn)]
        return [seat for seat in seats if self.sizes[seat]]

    def unseen(self) -> list[int]:
        """What the rivals of the seat to move hold between them."""
        return list(map(sub, self.unplayed, self.hands[self.turn]))

    def next_holder(self, seat: int) -> int:
        seat = (seat + 1) % len(self.sizes)
        while not self.sizes[seat]:
            seat = (seat + 1) % len(self.sizes)
        return seat

    def heir(self) -> int:
        """Who leads next if nobody beats the top set."""
        return self.next_holder(self.owner - 1)

    def options(self) -> list[Play]:
        """The plays worth weighing, weakest first and the pass last."""
        hand = self.hands[self.turn]
        plays = self._answers(hand) if self.top_size else self._leads(hand)
        if hand[self.cut]:
            plays.append(Play(self.cut, 1))
        if self.top_size:
            plays.append(PASS)
        return plays

    def every_play(self) -> list[Play]:
        """All that is legal, the wasteful included. Fewer wild 2s come first."""
        hand = self.hands[self.turn]
        twos = 0 if self.variant.party else hand[TWO]
        plays = self.options()
        plays += [
            Play(rank, naturals + wilds, wilds)
            for rank in range(self.top_rank + (not self.variant.party), self.cut)
            if rank != EMPTY
            for naturals in range(1, hand[rank] + 1)
            for wilds in range(1 if rank == TWO else twos + 1)
            if self.top_size in (0, naturals + wilds)
        ]
        return sorted(dict.fromkeys(plays), key=lambda play: play.wilds)

    def going_out(self) -> Play | None:
        """The play that empties the hand, if there is one."""
        size = self.sizes[self.turn]
        return next((play for play in self.options() if play.size == size), None)

    def _leads(self, hand: list[int]) -> list[Play]:
        plays = []
        twos = 0 if self.variant.party else hand[TWO]
        wild_counts = range(1, twos + 1) if twos < 3 else (1, 2, twos)
        for rank in range(self.cut):
            held = hand[rank]
            if held:
                plays.append(Play(rank, held))
                if held > 1:
                    plays.append(Play(rank, 1))
                if held > 2:
                    plays.append(Play(rank, 2))
                if twos and rank != TWO:
                    plays += [Play(rank, held + wilds, wilds) for wilds in wild_counts]
        return plays

    def _answers(self, hand: list[int]) -> list[Play]:
        size = self.top_size
        if self.variant.party:
            plays = [Play(rank, size) for rank in range(self.top_rank, TWO) if hand[rank] >= size]
            if hand[FOUR] and self.is_social(Play(FOUR, 1)):
                plays.append(Play(FOUR, 1))
                plays.sort(key=lambda play: (play.rank, -play.size))
            return plays
        least = max(1, size - hand[TWO])
        plays = [
            Play(rank, size, max(0, size - hand[rank]))
            for rank in range(self.top_rank + 1, TWO)
            if hand[rank] >= least
        ]
        if hand[TWO] >= size and self.top_rank < TWO:
            plays.append(Play(TWO, size))
        return plays

    def is_social(self, play: Play) -> bool:
        """Whether this is a 4 that is only shed, and leaves the top set as it was."""
        if not (self.variant.social and self.top_size and play.rank == FOUR):
            return False
        fits = play.size == self.top_size and self.top_rank <= FOUR
        return not (fits or self.closes_circle(play))

    def closes_circle(self, play: Play) -> bool:
        """Whether this lays the rest of the top rank's four cards."""
        return self.variant.circle and play.rank == self.top_rank and self.run + play.size == 4

    def play(self, play: Play) -> None:
        seat = self.turn
        if not play.size:
            self.habits[seat][layout.PASSES] += 1
            self.passed[seat] = not self.variant.party
            self._move_on(seat)
        elif self.is_social(play):
            self._shed(seat, play)
            self.run = 0
            self._move_on(seat)
        else:
            equal = play.rank == self.top_rank
            clears = play.rank == self.cut or self.closes_circle(play)
            self._shed(seat, play)
            self.run = play.size + (self.run if equal else 0)
            self.top_rank, self.top_size, self.owner = play.rank, play.size, seat
            if clears:
                self._sweep()
            else:
                self._move_on(self.next_holder(seat) if equal else seat)
            if self.variant.circle and 0 < self.run < 4 and self.holders > 1:
                self._jump_in()

    def _shed(self, seat: int, play: Play) -> None:
        rank, size, wilds = play
        hand = self.hands[seat]
        hand[rank] -= size - wilds
        hand[TWO] -= wilds
        self.unplayed[rank] -= size - wilds
        self.unplayed[TWO] -= wilds
        self.sizes[seat] -= size
        if not self.sizes[seat]:
            self.standings.append(seat)
        note_play(self.habits[seat], play, leads=not self.top_size)

    def _jump_in(self) -> None:
        """Whoever can complete the circle is taken to do so at once."""
        missing = 4 - self.run
        for seat, hand in enumerate(self.hands):
            if hand[self.top_rank] == missing and seat != self.owner:
                self._shed(seat, Play(self.top_rank, missing))
                self.owner = seat
                self._sweep()
                return

    def _move_on(self, seat: int) -> None:
        for _ in self.sizes:
            seat = (seat + 1) % len(self.sizes)
            if seat == self.owner:
                if self.variant.party:
                    break
            elif self.sizes[seat] and not self.passed[seat]:
                self.turn = seat
                return
        self._sweep()

    def _sweep(self) -> None:
        self.turn = self.heir()
        self.top_rank, self.top_size, self.run = EMPTY, 0, 0
        self.passed = [False] * len(self.sizes)


def note_play(habits: list[int], play: Play, leads: bool) -> None:
    """Add a play to what the table has seen of a player's habits."""
    rank, size, wilds = play
    habits[layout.PLAYS] += 1
    habits[layout.TWOS_LAID] += size if rank == TWO else wilds
    if rank == TRUMP:
        habits[layout.TRUMPS_LAID] += 1
    elif KING <= rank < TWO:
        habits[layout.HONOURS_LAID] += size - wilds
    if leads:
        habits[layout.LAST_LED] = rank
