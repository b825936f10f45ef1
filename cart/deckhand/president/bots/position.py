"""A `State` as one seat knows it, with what a careful player keeps count of."""

from functools import cache, lru_cache
from operator import sub
from typing import Self

from deckhand.president import combos
from deckhand.president.bots.habits import note_habit, stranger
from deckhand.president.combos import TWO, Cards, Combo, Counts
from deckhand.president.events import Effect, Effects
from deckhand.president.rules import Rules
from deckhand.president.state import State
from deckhand.president.trick import CIRCLE_SIZE, effects_of, leaves_only_fouls


class Position(State):
    """Hidden hands are blank."""

    def __init__(self, rules: Rules, hands: list[Cards], turn: int) -> None:
        super().__init__(rules, hands, turn)
        if not rules.suits_matter:
            self.cards = None
        self.unplayed = [sum(counts) for counts in zip(*self.hands, strict=True)]
        self.habits = [stranger() for _ in hands]
        self.giving = 0  # cards that the seat to move has yet to hand over in the exchange
        self.unseen_cards: Cards = ()  # by the seat that first read it, where suits matter

    def copy(self) -> Self:
        twin = super().copy()
        twin.habits = [habits[:] for habits in self.habits]
        twin.unplayed = self.unplayed[:]
        return twin

    # Looking

    def rivals(self) -> list[int]:
        """The others who hold cards, in the order in which they follow the seat to move."""
        sizes = self.sizes
        return [seat for seat in _seats_after(self.turn, len(sizes)) if sizes[seat]]

    def unseen(self) -> Counts:
        """What the rivals of the seat to move hold between them."""
        return list(map(sub, self.unplayed, self.hands[self.turn]))

    def heir(self) -> int:
        """Who leads next if nobody beats the top set."""
        return self.next_holder(self.trick.owner)

    def strength(self, rank: int) -> int:
        """The rank that it is as good as, when the ranks are the right way up."""
        turned = self.trick.revolution != self.trick.jack_back and rank in self.rules.set_ranks
        return self.rules.set_ranks[-1] - rank if turned else rank

    def effects(self, play: Combo) -> Effects:
        return effects_of(self.rules, self.trick, play, play.size == self.sizes[self.turn])

    def is_aside(self, play: Combo) -> bool:
        return self.rules.social and play.size == 1 and self.effects(play)[0] is Effect.ASIDE

    def left_after(self, play: Combo) -> Counts:
        hand = self.hands[self.turn][:]
        combos.take(hand, play)
        return hand

    # Choosing

    def options(self) -> list[Combo]:
        """The plays worth weighing, weakest first and the pass last."""
        rules = self.rules
        # Under a lock, a wasteful set may be the only one in the right suits.
        plays = self.legal_combos(self.turn, combos.every_set if self.trick.lock else _thrifty_sets)
        if self.cards:
            plays = self._distinct(plays, self.cards[self.turn])
        if rules.runs or rules.revolution or rules.jack_back:
            plays.sort(key=self._cost)
        elif rules.social and self.trick.top.size > 1:
            plays.sort(key=lambda play: (not play.size, play.rank, -play.size))
        return [play for play in plays if not self.courts_foul(play)] or plays

    def every_play(self) -> list[Combo]:
        """All that is legal, the wasteful included. Fewer wild cards come first."""
        plays = dict.fromkeys(self.options() + self.legal_combos(self.turn))
        return sorted(plays, key=lambda play: play.wilds + play.jokers)

    def going_out(self) -> Combo | None:
        """The play that empties the hand cleanly, if there is one."""
        size, hand = self.sizes[self.turn], self.hands[self.turn]
        if not self.rules.runs and TWO - hand[:TWO].count(0) > 1:
            return None
        last = (play for play in self.options() if play.size == size)
        return next((play for play in last if Effect.FOUL not in self.effects(play)), None)

    def _cost(self, play: Combo) -> tuple[int, ...]:
        return not play.size, self.strength(play.rank), play.wilds + play.jokers, -play.size

    def _distinct(self, plays: list[Combo], hand: Cards) -> list[Combo]:
        """Wild cards' suits matter only for a lock, and no run needs a joker for a card in hand."""
        kinds: dict[object, Combo] = {}
        for play in plays:
            if not (play.run_to and any(card in hand for card in play.stand_ins)):
                locks = self.rules.suit_lock and play.suits == self.trick.top.suits
                kind = play[:5], play.cards[: play.naturals], locks
                kinds.setdefault(play.rank if play.rank in self.rules.cut_ranks else kind, play)
        return list(kinds.values())

    def courts_foul(self, play: Combo) -> bool:
        """It is a foul, or leaves nothing but cards that are."""
        if not (play.size and self.rules.foul_finish):
            return False
        if play.size == self.sizes[self.turn]:
            return Effect.FOUL in self.effects(play)
        return leaves_only_fouls(self.rules, self.trick, play, self.left_after(play))

    # Moving

    def play(self, play: Combo) -> None:
        """For the seat to move. Whoever can then complete the circle is taken to do so at once."""
        self._note(self.turn, play)
        self.apply(self.turn, play)
        if self.rules.circle and play.size and 0 < self.trick.streak < CIRCLE_SIZE:
            rest = Combo(play.rank, CIRCLE_SIZE - self.trick.streak)
            for seat, hand in enumerate(self.hands):
                if hand[rest.rank] >= rest.size and seat != self.trick.owner:
                    if self.cards:
                        rest = combos.made_of(self.rules, rest, self.cards[seat])[0]
                    self._note(seat, rest)
                    self.apply(seat, rest)
                    return

    def _note(self, seat: int, play: Combo) -> None:
        if play.size:
            combos.take(self.unplayed, play)
        note_habit(self.habits[seat], self.rules, self.trick, play)


@cache
def _seats_after(seat: int, players: int) -> tuple[int, ...]:
    return *range(seat + 1, players), *range(seat)


@lru_cache(maxsize=512)
def _thrifty_sets(rank: int, held: int, twos: int, jokers: int, size: int) -> tuple[Combo, ...]:
    """An answer spends the fewest wild cards. A lead is a whole rank, or up to three of it."""
    sets = combos.every_set(rank, held, twos, jokers, size)
    if size:
        return tuple(sorted(sets, key=lambda each: (-each.naturals, each.jokers))[:1])
    plain = [Combo(rank, count) for count in (held, *range(1, min(held, 4)))]
    whole = (each for each in sets if each.naturals == held < each.size)
    return *plain, *(each for each in whole if each.wilds in (0, 1, 2, twos))
