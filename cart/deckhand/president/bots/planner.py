"""Plays any rule set, by sorting the hand into sets and runs and weighing what each is worth."""

from collections.abc import Sequence
from math import comb

from deckhand.cards import JOKER, Card
from deckhand.president import combos
from deckhand.president.bots.position import Position
from deckhand.president.combos import EIGHT, JOKERS, TWO, Combo, Counts
from deckhand.president.events import Effect
from deckhand.president.trick import Trick, ranks_that_follow

# In turns: each set or run takes one to shed, less these shares for being high or hard to beat.
FOR_HEIGHT = 0.7
FOR_CONTROL = 1.2
# What taking the lead is worth, and how much more when that all but ends the hand.
FOR_LEAD = 0.55
FOR_LATE_LEAD = 0.8
FEW_GROUPS = 4
# A rival who can beat a play does not always care to.
WILLING = 0.6
WILLING_TO_CUT = 0.15


class Planner:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._rules = position.rules
        self._unseen = position.unseen()
        self._rivals = len(position.rivals())
        self._worths: dict[tuple[Combo, bool], float] = {}

    def gain(self, play: Combo) -> float:
        """How much better the hand stands after this play than after a pass."""
        position, trick = self._position, self._position.trick
        if not play.size:
            return 0.0
        hand = position.hands[position.turn]
        cards = list(position.cards[position.turn]) if position.cards else []
        before = self.groups(hand, cards, trick.revolution)
        for card in play.cards if cards else ():
            cards.remove(card)
        effects = position.effects(play)
        revolution = trick.revolution != (Effect.REVOLUTION in effects)
        after = self.groups(position.left_after(play), cards, revolution)
        gain = self.worth(after, revolution) - self.worth(before, trick.revolution)
        if trick.top.size and effects[0] is not Effect.ASIDE:
            lead = FOR_LEAD + FOR_LATE_LEAD * (len(after) <= FEW_GROUPS)
            gain += lead * self._control(play, trick.after(0, play, effects).reversed)
        return gain

    def worth(self, groups: list[Combo], reversed_: bool) -> float:
        return sum(self._worth(group, reversed_) for group in groups)

    def groups(self, hand: Counts, cards: Sequence[Card], reversed_: bool) -> list[Combo]:
        """The hand as sets, but for each run that leaves it worth more."""
        best = self._sets(hand)
        naturals = [card for card in cards if card != JOKER]
        runs = list(combos.runs_in(self._rules, naturals)) if self._rules.runs else []
        taken: list[Combo] = []
        while runs:
            trials = []
            for run in runs:
                left = hand[:]
                combos.take(left, run)
                trials.append((run, left, [*taken, run, *self._sets(left)]))
            run, hand, groups = max(trials, key=lambda trial: self.worth(trial[2], reversed_))
            if self.worth(groups, reversed_) <= self.worth(best, reversed_):
                break
            best, taken = groups, [*taken, run]
            runs = [other for other in runs if set(other.cards).isdisjoint(run.cards)]
        return best

    def _sets(self, hand: Counts) -> list[Combo]:
        """The strongest cards each win a round of their own, so they are not counted as a set."""
        alone = (JOKERS, *self._rules.cut_ranks, *[TWO] * (self._rules.twos == "wild"))
        sets = []
        for rank, held in enumerate(hand):
            if held:
                sets += [Combo(rank, 1)] * held if rank in alone else [Combo(rank, held)]
        return sets

    def _worth(self, group: Combo, reversed_: bool) -> float:
        key = (group, reversed_)
        if key not in self._worths:
            ladder = self._rules.set_ranks
            height = 1.0
            if group.rank in ladder:
                height = ladder.index(group.rank) / (len(ladder) - 1)
                height = 1 - height if reversed_ else height
            control = self._control(group, reversed_)
            self._worths[key] = FOR_HEIGHT * height + FOR_CONTROL * control - 1
        return self._worths[key]

    def _control(self, play: Combo, reversed_: bool) -> float:
        """A rough chance that the play wins its round."""
        rules, unseen = self._rules, self._unseen
        if play.rank in rules.cut_ranks or (rules.eight_cut and play.has(EIGHT)):
            return 1.0
        chance = 1.0
        for rank in ranks_that_follow(rules, Trick(reversed_, play)):
            ways = unseen[rank] / 4 if play.run_to else comb(unseen[rank], play.size)
            chance *= 1 - WILLING * min(1.0, ways / max(1, self._rivals) ** (play.size - 1))
        for _ in range(unseen[JOKERS] + sum(unseen[rank] for rank in rules.cut_ranks)):
            chance *= 1 - WILLING_TO_CUT
        return chance
