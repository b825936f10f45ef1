"""Describes a position and its plays to a network, from the mover's side only. See `layout`."""

from functools import cache

from deckhand.president.bots import layout
from deckhand.president.bots.habits import GAINED, HABITS
from deckhand.president.bots.ladder import TOP, Holding, holding, rung_of
from deckhand.president.bots.position import Position
from deckhand.president.bots.shape import shape
from deckhand.president.bots.threats import Threats, in_suit
from deckhand.president.combos import NO_CARDS, Combo
from deckhand.president.events import Effect
from deckhand.president.options import OPTIONS
from deckhand.president.rules import Rules

_TELLING = (Effect.SKIP, Effect.ASIDE, Effect.REVOLUTION, Effect.JACK_BACK, Effect.LOCK)


@cache
def rule_features(rules: Rules) -> tuple[int, ...]:
    chosen = rules.options
    return *(OPTIONS[name].index(chosen[name]) for name in layout.RULES_IN_PLAY), rules.players


class Briefing:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._rivals = position.rivals()
        self._waiting = [position.sizes[s] for s in self._rivals if not position.passed[s]]
        self._threats: dict[bool, Threats] = {}

    def features(self) -> list[int]:
        position, rivals = self._position, self._rivals
        seat, sizes, trick = position.turn, position.sizes, position.trick
        top, threats = trick.top, self._facing(trick.revolution)
        hand = self._left_after(NO_CARDS, threats)
        heir = position.heir() if top.size else None
        falls = position.president if position.rules.downfall and not position.top_places else None
        counts = [
            *shape(hand, threats),
            *rule_features(position.rules),
            *hand.counts,
            *threats.unseen.counts,
            rung_of(top, threats.rungs) + 1 if top.size else 0,
            top.size,
            *(top.run_to > 0, trick.lock != "", trick.revolution, trick.jack_back),
            trick.streak * position.rules.circle,
            heir == seat,
            len(rivals),
            len(self._waiting),
            min(sizes[rival] for rival in rivals),
            falls == seat,
            position.habits[seat][GAINED],
            position.giving,
        ]
        absent = layout.MOST_RIVALS - len(rivals)
        for rival in rivals:
            counts += sizes[rival], position.passed[rival], rival == heir, rival == falls
        counts += [0] * (layout.RIVAL_FEATURES * absent)
        for rival in rivals:
            counts += position.habits[rival]
        return counts + [0] * (HABITS * absent)

    def traits(self, play: Combo) -> list[int]:
        position, trick = self._position, self._position.trick
        effects = position.effects(play) if play.size else ()
        lasting = self._facing(trick.revolution != (Effect.REVOLUTION in effects))
        left = self._left_after(play, lasting)
        counts = list(shape(left, lasting))
        if not play.size:
            return counts + [0] * (len(layout.TRAITS) - len(counts))
        before = self._facing(trick.reversed).rungs
        after = trick.after(position.turn, play, effects)
        threats = self._facing(after.reversed)
        if threats is not lasting:
            left = self._left_after(play, threats)
        rung, size = rung_of(play, threats.rungs), play.size
        wins = effects[0] in (Effect.CUT, Effect.CIRCLE)
        lockable = position.rules.suit_lock and rung <= TOP and not (play.run_to or wins)
        locked = threats.under_lock(play, rung) if lockable else 0
        exposure = 0 if wins else threats.of_play(play, rung)
        return [
            *counts,
            size,
            rung_of(play, before) + 1,
            play.run_to > 0,
            play.wilds,
            play.jokers,
            left.counts[rung],
            max(0, rung_of(play, before) - rung_of(trick.top, before)) if trick.top.size else 0,
            rung - left.counts[:rung].count(0),
            sum(count >= size for count in left.counts[rung + 1 : TOP + 1]),
            min(exposure, locked) if lockable and after.lock else exposure,
            locked,
            in_suit(left, play, rung) if lockable else 0,
            sum(cards >= size for cards in self._waiting),
            size in self._waiting,
            wins,
            *(effect in effects for effect in _TELLING),
        ]

    def _facing(self, reversed_: bool) -> Threats:
        if reversed_ not in self._threats:
            self._threats[reversed_] = Threats(self._position, reversed_)
        return self._threats[reversed_]

    def _left_after(self, play: Combo, threats: Threats) -> Holding:
        position = self._position
        cards = list(position.cards[position.turn]) if position.cards else []
        for card in play.cards if cards else ():
            cards.remove(card)
        return holding(threats.rungs, position.left_after(play), cards)
