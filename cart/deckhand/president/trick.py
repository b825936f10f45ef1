"""The rule book: what may be laid on the table as it stands, and what it does there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckhand.cards import SUIT_NAMES, SUITS, Card, Rank
from deckhand.president import combos
from deckhand.president.combos import (
    EIGHT,
    FOUR,
    JACK,
    JOKERS,
    NO_CARDS,
    THREE,
    TWO,
    Combo,
    Counts,
)
from deckhand.president.events import Effect, Effects
from deckhand.president.moves import card_count
from deckhand.president.rules import Rules
from deckhand.words import listed

CIRCLE_SIZE = len(SUITS)
REVOLUTIONARY_SET, REVOLUTIONARY_RUN = 4, 5

_TOP, _SKIP, _CUT = (Effect.TOP,), (Effect.SKIP,), (Effect.CUT,)
_CIRCLE, _ASIDE = (Effect.CIRCLE,), (Effect.ASIDE,)

SetMaker = Callable[[int, int, int, int, int], Sequence[Combo]]


class Trick(NamedTuple):
    """All that is public and bears on the next play. Only a revolution outlasts the round."""

    revolution: bool = False
    top: Combo = NO_CARDS  # the play to beat
    owner: int = 0  # who laid it
    streak: int = 0  # cards of its rank laid one after another, towards a circle
    jack_back: bool = False
    lock: str = ""  # the suits that every play must have

    @property
    def reversed(self) -> bool:
        return self.revolution != self.jack_back

    def facing(self, seat: int) -> "Trick":
        """Nobody completes a circle on their own play."""
        return self._replace(streak=0) if self.streak and seat == self.owner else self

    def after(self, seat: int, combo: Combo, effects: Effects) -> "Trick":
        revolution, top, _, streak, jack_back, lock = self
        if effects[0] is Effect.ASIDE:
            return self._replace(streak=0)
        if combo.run_to or combo.rank == JOKERS:
            streak = 0
        else:
            streak = combo.size + (streak if combo.rank == top.rank else 0)
        if len(effects) > 1:
            revolution ^= Effect.REVOLUTION in effects
            jack_back |= Effect.JACK_BACK in effects
            lock = combo.suits if Effect.LOCK in effects else lock
        return Trick(revolution, combo, seat, streak, jack_back, lock)


# What may be laid


def objection(rules: Rules, trick: Trick, combo: Combo) -> str | None:
    """Why the seat in turn may not make this play, or None if it may."""
    if not trick.top.size:
        return None if combo.size else "You lead, so you cannot pass"
    if not combo.size or _follows(rules, trick, combo):
        return None
    if (
        combo.rank in rules.cut_ranks
        or _returns_joker(rules, trick, combo)
        or completes_circle(rules, trick, combo)
        or _is_lone_social(rules, combo)
    ):
        return None
    return _why_not(rules, trick, combo)


def completes_circle(rules: Rules, trick: Trick, combo: Combo) -> bool:
    """The only play that may be made out of turn."""
    return (
        rules.circle
        and combo.rank == trick.top.rank
        and 0 < trick.streak < CIRCLE_SIZE
        and trick.streak + combo.size == CIRCLE_SIZE
        and not combo.run_to
    )


def ranks_that_follow(rules: Rules, trick: Trick) -> range:
    """Those of which a set, or every card of a run, is strong enough."""
    top = trick.top
    if top.rank == JOKERS:
        return range(0)
    equal = rules.equal != "refused" and not top.run_to
    if trick.revolution != trick.jack_back:
        return range(top.rank + equal)
    return range((top.run_to or top.rank) + 1 - equal, rules.set_ranks[-1] + 1)


def _follows(rules: Rules, trick: Trick, combo: Combo) -> bool:
    """The ordinary way: the same shape, and stronger."""
    top = trick.top
    if combo.size != top.size:
        return False
    if combo.rank == JOKERS:
        return True
    if (combo.run_to > 0) != (top.run_to > 0) or (trick.lock and combo.suits != trick.lock):
        return False
    strong = ranks_that_follow(rules, trick)
    return combo.rank in strong and (not combo.run_to or combo.run_to in strong)


def _returns_joker(rules: Rules, trick: Trick, combo: Combo) -> bool:
    lone_joker = trick.top.rank == JOKERS and trick.top.size == 1
    return rules.spade_three and lone_joker and (combo.rank, combo.suits) == (THREE, "s")


def _is_lone_social(rules: Rules, combo: Combo) -> bool:
    return rules.social and combo.rank == FOUR and combo.size == 1


def _why_not(rules: Rules, trick: Trick, combo: Combo) -> str:
    top = trick.top
    if top.rank == JOKERS:
        if rules.spade_three and top.size == 1:
            return "The 3 of spades beats a joker; that does not"
        return "Jokers are above every rank"
    strong = ranks_that_follow(rules, trick)
    if top.rank == TWO and rules.pack == "tarot" and not (strong or rules.jokers):
        return "Only a trump beats 2s"
    if top.run_to and (not combo.run_to or combo.size != top.size):
        return f"Needs a run of {top.size}"
    if combo.size != top.size:
        return f"Needs {card_count(top.size)}"
    if combo.run_to and not top.run_to:
        return "Needs a set, not a run"
    if trick.lock and combo.suits != trick.lock:
        return f"Locked to {lock_in_words(trick.lock)}"
    low, high = Rank(top.rank), Rank(top.run_to or top.rank)
    matches = top.rank in strong
    if trick.reversed:
        cause = "Revolution" if trick.revolution else "Jack back"
        if matches:
            return f"{cause}: play {low.with_article} or lower"
        return f"{cause}: play lower than {low.with_article}"
    if top.run_to:
        return f"Every card must beat {high.with_article}"
    return f"Must {'match or ' * matches}beat {low.plural}"


def lock_in_words(lock: str) -> str:
    return listed([SUIT_NAMES[suit] for suit in SUITS if suit in lock])


def legal_combos(
    rules: Rules,
    trick: Trick,
    counts: Counts,
    cards: Sequence[Card] | None = None,
    sets_of: SetMaker = combos.every_set,
) -> list[Combo]:
    """For the seat in turn: sets by rank, then runs, then the pass.

    Given the hand's `cards`, as it must be where suits matter, each is made of them. A search
    gives a `sets_of` that leaves out the wasteful.
    """
    found = _candidate_sets(rules, trick, counts, sets_of)
    size = trick.top.size
    if cards is not None:
        found = [combo for bare in found for combo in combos.made_of(rules, bare, cards)]
        if rules.runs and (trick.top.run_to or not size):
            found += combos.runs_in(rules, cards, size)
        found = [combo for combo in found if not objection(rules, trick, combo)]
    if size:
        found.append(NO_CARDS)
    return found


def _candidate_sets(rules: Rules, trick: Trick, counts: Counts, sets_of: SetMaker) -> list[Combo]:
    """Where suits do not matter, all of these are legal."""
    top, jokers = trick.top, counts[JOKERS]
    size, twos = top.size, counts[TWO] if rules.twos == "wild" else 0
    found: list[Combo] = []
    if not top.run_to:
        for rank in ranks_that_follow(rules, trick) if size else rules.set_ranks:
            if counts[rank]:
                found += sets_of(rank, counts[rank], 0 if rank == TWO else twos, jokers, size)
    if size and (rules.circle or rules.social or rules.spade_three):
        for combo in _exceptions(rules, trick, counts, twos):
            if combo not in found:
                found.append(combo)
                found.sort(key=lambda each: (each.rank, each.naturals))
    for rank in rules.cut_ranks:
        if counts[rank]:
            found.append(Combo(rank, 1))
    if jokers:
        found += [Combo(JOKERS, n, 0, n) for n in range(1, jokers + 1) if size in (0, n)]
    return found


def _exceptions(rules: Rules, trick: Trick, counts: Counts, twos: int) -> list[Combo]:
    """The sets that a house rule lets in, though they may not follow."""
    rank, found = trick.top.rank, []
    if rules.social and counts[FOUR]:
        found.append(Combo(FOUR, 1))
    if rules.spade_three and rank == JOKERS and counts[THREE]:
        found.append(Combo(THREE, 1))
    if rules.circle and 0 < trick.streak < CIRCLE_SIZE:
        wilds, missing = 0 if rank == TWO else twos, CIRCLE_SIZE - trick.streak
        found += combos.every_set(rank, counts[rank], wilds, counts[JOKERS], missing)
    return found


# What it does


def effects_of(rules: Rules, trick: Trick, combo: Combo, goes_out: bool = False) -> Effects:
    """Of a legal play, with what it does to the round first."""
    effects = _effect_on_round(rules, trick, combo)
    stays = effects[0] in (Effect.TOP, Effect.SKIP)
    if rules.revolution and combo.size >= (
        REVOLUTIONARY_RUN if combo.run_to else REVOLUTIONARY_SET
    ):
        effects += (Effect.REVOLUTION,)
    if rules.jack_back and stays and combo.has(JACK) and not trick.jack_back:
        effects += (Effect.JACK_BACK,)
    if rules.suit_lock and stays and not trick.lock and combo.suits == trick.top.suits != "":
        effects += (Effect.LOCK,)
    if rules.social and combo.has(FOUR):
        effects += (Effect.SOCIAL,)
    if rules.foul_finish and goes_out and is_foul(rules, trick, combo):
        effects += (Effect.FOUL,)
    return effects


def _effect_on_round(rules: Rules, trick: Trick, combo: Combo) -> Effects:
    top = trick.top
    if combo.rank in rules.cut_ranks:
        return _CUT
    if rules.eight_cut and combo.has(EIGHT):
        return Effect.CUT, Effect.EIGHT_CUT
    if not top.size:
        return _TOP
    if rules.spade_three and _returns_joker(rules, trick, combo):
        return Effect.CUT, Effect.SPADE_THREE
    equal = combo.rank == top.rank and combo.rank != JOKERS and not top.run_to
    if rules.circle and equal and 0 < trick.streak < CIRCLE_SIZE <= trick.streak + combo.size:
        return _CIRCLE
    if rules.social and _is_lone_social(rules, combo) and not _follows(rules, trick, combo):
        return _ASIDE
    return _SKIP if equal and rules.equal == "skips" else _TOP


def leaves_only_fouls(rules: Rules, trick: Trick, combo: Combo, left: Counts) -> bool:
    """Whether none of the cards that this play leaves could be a clean last one, once it is won."""
    later = Trick(trick.revolution != (Effect.REVOLUTION in effects_of(rules, trick, combo)))
    held = [Combo(rank, 1, 0, rank == JOKERS) for rank, count in enumerate(left) if count]
    return bool(held) and all(is_foul(rules, later, card) for card in held)


def is_foul(rules: Rules, trick: Trick, combo: Combo) -> bool:
    """Whether going out with it would be one: it holds a card that is too strong to finish on."""
    if combo.jokers or combo.rank in rules.cut_ranks or (rules.eight_cut and combo.has(EIGHT)):
        return True
    return combo.has(THREE) if trick.reversed else combo.has(TWO) or combo.wilds > 0
