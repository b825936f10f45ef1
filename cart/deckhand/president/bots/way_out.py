"""Counting cards to find a way out that no deal of the hidden ones can stop."""

from deckhand.president.bots.position import FOUR, TWO, Play, Position
from deckhand.president.bots.senses import largest_answers


class Count:
    """What the seat to move can prove from the cards that it has not seen."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._unseen = position.unseen()
        self._largest = largest_answers(position)
        rivals = position.rivals()
        self._longest = max(position.sizes[seat] for seat in rivals)
        self._longest_waiting = max(
            (position.sizes[seat] for seat in rivals if not position.passed[seat]), default=0
        )

    def wins_round(self, play: Play) -> bool:
        """Whether this play is certain to take the lead."""
        position = self._position
        if not play.size or position.is_social(play):
            return False
        if position.closes_circle(play):
            return True
        run = position.run if play.rank == position.top_rank else 0
        return self._stands(play.rank, play.size, self._longest_waiting, run)

    def outranks_all(self, play: Play) -> bool:
        """Whether no set can be laid on this one, though a cut still might."""
        return play.size > min(self._largest[play.rank], self._longest_waiting)

    def sure_play(self) -> Play | None:
        """The first of a chain of unbeatable plays after which one set is left, or none."""
        position = self._position
        if last := position.going_out():
            return last
        for play in position.every_play():
            if self.wins_round(play):
                hand = position.hands[position.turn][:]
                hand[play.rank] -= play.size - play.wilds
                hand[TWO] -= play.wilds
                if self._runs_out(hand):
                    return play
        return None

    def guarded_options(self) -> list[Play]:
        """The options, less any lead that a rival's last card might beat, if others remain."""
        position, plays = self._position, self._position.options()
        if position.top_size or all(position.sizes[seat] > 1 for seat in position.rivals()):
            return plays
        if not any(play.size > 1 and play.rank < TWO for play in plays):
            return plays
        return [play for play in plays if play.size > 1 or self.wins_round(play)]

    def _stands(self, rank: int, size: int, longest_hand: int, run: int = 0) -> bool:
        variant, cut = self._position.variant, self._position.cut
        if rank == cut or not longest_hand:
            return True
        # A social 4 beats nothing, but it may be a rival's last card.
        if self._unseen[cut] or (variant.social and self._unseen[FOUR]):
            return False
        if variant.circle and 0 < self._unseen[rank] == 4 - run - size:
            return False
        return size > min(self._largest[rank], longest_hand)

    def _runs_out(self, hand: list[int]) -> bool:
        """Whether, given the lead, the 2s can make all sets but one unbeatable."""
        twos = 0 if self._position.variant.party else hand[TWO]
        needs = sorted(
            self._wilds_needed(rank, hand[rank], twos) for rank in range(TWO) if hand[rank]
        )
        return sum(needs[:-1]) <= twos

    def _wilds_needed(self, rank: int, held: int, twos: int) -> int:
        enough = (n for n in range(twos + 1) if self._stands(rank, held + n, self._longest))
        return next(enough, twos + 1)
