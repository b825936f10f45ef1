"""A computer player with human limits: eyes that lag, and thumbs on a pad."""

from collections import deque
from random import Random

from deckhand.cards import Card
from deckhand.console.pad import Pad, PadState
from deckhand.onetwo import tactics
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.rules import PILES, SLOTS, TICKS_PER_SECOND
from deckhand.onetwo.tactics import Belief, Temper

NAP_TICKS = 90


class Rival:
    """Call `act` once a tick with what its seat can see."""

    def __init__(self, temper: Temper, seed: int, controller: Controller) -> None:
        self.temper = temper
        self.controller = controller
        self.pad = Pad()
        self.nap_left = 0
        self._random = Random(seed)
        self._perception = Perception(_ticks(temper.reaction_ms), remembers=temper.plans)
        self._reckless = False
        self._rest_left = 0

    def act(self, view: DuelView) -> Action | None:
        self._perception.watch(view)
        self.pad.update(PadState(self._next_button(view)))
        action = self.controller.read(self.pad, view.hand)
        if action:
            self._after_move(action, view)
        return action

    def _next_button(self, view: DuelView) -> int:
        if self.nap_left:
            self.nap_left -= 1
            return 0
        if self._rest_left:
            self._rest_left -= 1
            return 0
        intention = self._decide(self._perception.belief()) if view.may_act else None
        if intention is None:
            return 0
        usual = _ticks(self.temper.press_ms)
        # At least one tick, or the button would never come up between two presses.
        self._rest_left = max(1, usual - 1 + self._random.randint(-(usual // 4), usual // 4))
        return self.controller.button_towards(intention)

    def _decide(self, belief: Belief) -> Action | None:
        if self._reckless and (blunders := tactics.near_misses(belief)):
            return min(blunders, key=lambda play: tactics.steps(self.controller.cursor, play.slot))
        return tactics.choose(belief, self.temper, self.controller.cursor)

    def _after_move(self, action: Action, view: DuelView) -> None:
        # A slip teaches nothing about the pile: the card never fitted the top that it saw.
        if isinstance(action, Play) and action not in tactics.near_misses(
            self._perception.belief()
        ):
            self._perception.expect(action, view)
        self._reckless = self._random.random() < self.temper.slips
        if isinstance(action, Refill) and self._random.random() < self.temper.dozes:
            self.nap_left = NAP_TICKS


class Perception:
    """Shows the table as it was `delay` ticks ago, less what its owner has since played on.

    An owner who `remembers` takes its own card to be on top of the pile at once.
    """

    def __init__(self, delay: int, remembers: bool) -> None:
        self._views: deque[DuelView] = deque(maxlen=delay + 1)
        self._delay = delay
        self._remembers = remembers
        self._ticks = 0
        self._played: dict[int, tuple[int, int, Card | None]] = {}  # pile: tick, slot, card

    def watch(self, view: DuelView) -> None:
        self._ticks += 1
        self._views.append(view)

    def expect(self, play: Play, view: DuelView) -> None:
        self._played[play.pile] = (self._ticks, play.slot, view.hand[play.slot])

    def belief(self) -> Belief:
        if self._ticks <= self._delay:
            return Belief(hand=(), other_hand=(), tops=(), gaps=())
        seen, now = self._views[0], self._views[-1]
        return Belief(
            # Its fingers know at once that a slot is empty, but a new card has to be read.
            hand=[card if card == now.hand[slot] else None for slot, card in enumerate(seen.hand)],
            other_hand=seen.other_hand,
            tops=[self._top(pile, seen, now) for pile in PILES],
            gaps=[slot for slot in SLOTS if now.stock and not now.hand[slot]],
        )

    def _top(self, pile: int, seen: DuelView, now: DuelView) -> Card | None:
        if pile in self._played:
            tick, slot, card = self._played[pile]
            if self._ticks - tick <= self._delay:
                went_in = now.hand[slot] != card
                return card if went_in and self._remembers else None
        return seen.tops[pile]


def _ticks(milliseconds: int) -> int:
    return round(milliseconds * TICKS_PER_SECOND / 1000)
