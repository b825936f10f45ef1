"""How open a play is to the unseen cards. Its *exposure* is 0 if nothing but a cut can beat it."""

from deckhand.cards import Card, Rank
from deckhand.president.bots.ladder import TOP, Holding, holding, rungs
from deckhand.president.bots.position import Position
from deckhand.president.combos import EIGHT, JOKERS, TWO, Combo

THREE_OF_SPADES = Card(Rank.THREE, "s")


class Threats:
    """With the ranks one way up. An answer counts twice, or once if it needs a wild card."""

    def __init__(self, position: Position, reversed_: bool) -> None:
        self.rules = rules = position.rules
        self.rungs = rungs(rules, reversed_)
        self.unseen = holding(self.rungs, position.unseen(), position.unseen_cards)
        self._jokers = self.unseen.counts[JOKERS]
        self._wilds = self._jokers + self.unseen.counts[self.rungs[TWO]] * (rules.twos == "wild")
        self._longest = max(position.sizes[seat] for seat in position.rivals())
        self._matches = rules.equal != "refused"
        self._cutting = self.rungs[EIGHT] if rules.eight_cut else -1
        self._returnable = rules.spade_three and THREE_OF_SPADES in position.unseen_cards
        self._known: dict[tuple[int, int], int] = {}

    def of_play(self, play: Combo, rung: int) -> int:
        if play.rank == JOKERS:
            return 2 * (self._jokers >= play.size) + (play.size == 1 and self._returnable)
        return (self.of_run if play.run_to else self.of_set)(rung, play.size)

    def of_set(self, rung: int, size: int) -> int:
        if (rung, size) not in self._known:
            self._known[rung, size] = self._count_sets(rung, size)
        return self._known[rung, size]

    def of_run(self, rung: int, size: int) -> int:
        """`rung` is that of its strongest card."""
        if size > self._longest or rung - size < self._cutting <= rung:
            return 0
        window, exposure = (1 << size) - 1, 0
        for held in self.unseen.suits.values():
            for start in range(rung + 1, TOP + 2 - size):
                gaps = size - (held >> start & window).bit_count()
                exposure += (gaps == 0) + (gaps <= self._jokers)
        return exposure

    def under_lock(self, play: Combo, rung: int) -> int:
        """A set's exposure, if the round were locked to its suits."""
        return 2 * in_suit(self.unseen, play, rung) + self._jokers * (1 + (play.size == 1))

    def _count_sets(self, rung: int, size: int) -> int:
        if size > self._longest or rung > TOP or rung == self._cutting:
            return 0
        exposure = 2 * self._jokers * (self._jokers >= size)
        for count in self.unseen.counts[rung + 1 - self._matches : TOP + 1]:
            if count >= size:
                exposure += 2 * (count - size + 1)
            elif count and count + self._wilds >= size:
                exposure += 1
        return exposure


def in_suit(cards: Holding, play: Combo, rung: int) -> int:
    """How many stronger ranks these cards hold in all of the play's suits."""
    shared = (1 << TOP + 1) - 1
    for suit in play.suits:
        shared &= cards.suits[suit]
    return (shared >> rung + 1).bit_count()
