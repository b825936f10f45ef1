"""A few true words against a move, given a better one. `bots.advice` speaks for the better."""

from deckhand.cards import SUIT_NAMES, Rank
from deckhand.president.bots.advice import NEARLY_OUT
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.heuristics import is_costly
from deckhand.president.bots.reading import as_combo, as_move, read
from deckhand.president.combos import JACK, JOKERS, KING, TWO, Combo, runs_in
from deckhand.president.events import Effect, Effects
from deckhand.president.moves import Move, pick
from deckhand.president.view import View
from deckhand.words import spelled


def critique(view: View, move: Move, better: Move, sure: bool = False) -> str:
    """At most 44 characters. `sure` says that the better move starts a proven way out."""
    contrast = _Contrast(view, move, better)
    return (
        contrast.finish()
        or (sure and "Strays from a sure way out")
        or contrast.chance_missed()
        or (contrast.passing() if move.is_pass else contrast.playing())
    )


class _Contrast:
    """Each method says how the play falls short of the better one in one respect, if it does."""

    def __init__(self, view: View, move: Move, better: Move) -> None:
        self._view, self._position = view, read(view)
        self._play, self._better = as_combo(move, view), as_combo(better, view)
        self._hand = self._position.hands[view.seat]
        self._left = self._position.left_after(self._play)
        self._better_left = self._position.left_after(self._better)
        self._count = CardCount(self._position)

    def finish(self) -> str | None:
        judge, play, better = self._view.judge, self._play, self._better
        if self._only(Effect.FOUL, play, better):
            return "Goes out on a foul: the worst place left"
        if Effect.FOUL in self._effects(better):
            return None
        if any(self._left) and not any(self._better_left):
            return "Misses the chance to go out"
        if play.size and judge.strands(play) and not judge.strands(better):
            return "Keeps only cards that are a foul to end on"
        return None

    def chance_missed(self) -> str | None:
        if self._only(Effect.CIRCLE, self._better, self._play):
            return "Misses the chance to complete the circle"
        revolts = self._only(Effect.REVOLUTION, self._better, self._play)
        if revolts and self._mostly(self._better_left, strong=False):
            return "Misses a revolution that suits your hand"
        return None

    def passing(self) -> str:
        position, better = self._position, self._better
        if position.is_aside(better) or self._is_free(better):
            return f"Needless: {self._named(better)} could go for free"
        owner = position.trick.owner
        if owner != position.turn and 0 < (held := position.sizes[owner]) <= NEARLY_OUT:
            return f"Gives way to a player with {_cards(held)} left"
        if self._takes_lead(better):
            return "Passes up a sure chance to take the lead"
        if is_costly(position, better) or position.strength(better.rank) >= KING:
            return "Sits on strong cards, and sheds nothing"
        return f"Passes, with {_cards(sum(self._hand))} still to shed"

    def playing(self) -> str:
        return (
            self._danger()
            or self._wild_spent()
            or self._overpaid(at_least=KING)
            or self._run_broken()
            or self._set_broken()
            or self._overpaid(at_least=0)
            or self._too_timid()
            or self._otherwise()
        )

    def _danger(self) -> str | None:
        position, play = self._position, self._play
        last_card = any(position.sizes[seat] == 1 for seat in position.rivals())
        if last_card and self._is_open_single(play) and not self._is_open_single(self._better):
            return "Leads a single while a rival has one card"
        if self._only(Effect.REVOLUTION, play, self._better) and self._mostly(self._left, True):
            return "The revolution weakens most of your hand"
        return None

    def _wild_spent(self) -> str | None:
        play, left, better_left = self._play, self._left, self._better_left
        if left[JOKERS] < better_left[JOKERS]:
            return "Spends a joker that could have waited"
        if play.wilds and left[TWO] < better_left[TWO]:
            return "Spends a wild 2 that could have waited"
        return None

    def _overpaid(self, at_least: int) -> str | None:
        play, better, strength = self._play, self._better, self._position.strength
        if play.run_to or better.run_to or play.rank == JOKERS or strength(play.rank) < at_least:
            return None
        if not better.size:
            if strength(play.rank) <= JACK:
                return None
            return f"Spends {_of_rank(play)} too soon"
        if strength(play.rank) <= strength(better.rank) or better.naturals < better.size:
            return None
        if not self._view.top:
            return f"Leads {_of_rank(play)}, and keeps weaker cards"
        if self._position.is_aside(better) or self._position.is_aside(play):
            return None
        return f"Spends {_of_rank(play)} where {_of_rank(better)} would do"

    def _run_broken(self) -> str | None:
        if not self._view.rules.runs or self._play.run_to:
            return None
        for run in self._runs_touched(self._play):
            if self._better.run_to:
                spared = pick(run.cards, self._better.cards) is not None
            else:
                spared = run not in self._runs_touched(self._better)
            if spared:
                return f"Breaks up your run in {SUIT_NAMES[run.suits[0]]}"
        return None

    def _set_broken(self) -> str | None:
        for rank in self._view.rules.set_ranks:
            held = self._hand[rank]
            if 0 < self._left[rank] < held and self._better_left[rank] in (0, held):
                size = "pair of" if held == 2 else spelled(held)
                return f"Breaks up your {size} {Rank(rank).plural}"
        return None

    def _too_timid(self) -> str | None:
        play, better, strength = self._play, self._better, self._position.strength
        if not better.size:
            return None
        if self._takes_lead(better) and self._stays_open(play):
            return "Leaves open a round that was yours to take"
        if play.size < better.size:
            return f"Sheds {_cards(play.size)} where {spelled(better.size)} could go"
        if self._only(Effect.LOCK, better, play):
            return "Misses the chance to lock the suit"
        plain = not (play.run_to or better.run_to or self._position.is_aside(play))
        if plain and play.size == better.size and strength(play.rank) < strength(better.rank):
            return "Plays too weak a " + ("card" if play.size == 1 else "set")
        return None

    def _otherwise(self) -> str:
        if self._only(Effect.LOCK, self._play, self._better):
            return "Locks the suit, with no need to"
        play, better = (as_move(each, self._view) for each in (self._play, self._better))
        if play.cards == better.cards:
            return "Has a joker stand for the wrong card"
        if self._left == self._better_left:
            return "Parts with the wrong suit"
        return f"Parts with {self._named(self._play)} too soon"

    def _effects(self, play: Combo) -> Effects:
        return self._view.judge.effects(play)

    def _only(self, effect: Effect, play: Combo, other: Combo) -> bool:
        return effect in self._effects(play) and effect not in self._effects(other)

    def _takes_lead(self, play: Combo) -> bool:
        return play.size < len(self._view.hand) and self._count.wins_round(play)

    def _stays_open(self, play: Combo) -> bool:
        """A skip may end the round, though the card could have been beaten."""
        after = self._position.copy()
        after.play(play)
        return after.trick.top.size > 0 and not self._count.wins_round(play)

    def _is_open_single(self, play: Combo) -> bool:
        return not self._view.top and play.size == 1 and self._stays_open(play)

    def _is_free(self, play: Combo) -> bool:
        """All that is held of a modest rank, with no wild card, and out of no run."""
        whole = not play.run_to and play.naturals == play.size == self._hand[play.rank]
        modest = self._position.strength(play.rank) < KING and play.rank < TWO
        return whole and modest and not self._runs_touched(play)

    def _runs_touched(self, play: Combo) -> list[Combo]:
        """Those held without a joker's help that the play would not leave whole."""
        rules, left = self._view.rules, list(self._view.hand)
        if not rules.runs:
            return []
        for card in play.cards:
            left.remove(card)
        held = runs_in(rules, [card for card in self._view.hand if card.suit])
        return [run for run in held if pick(run.cards, left) is None]

    def _mostly(self, cards: list[int], strong: bool) -> bool:
        """Whether most lie in that half of the ranks, by the order that outlasts the round."""
        ranks = self._view.rules.set_ranks
        half = len(ranks) // 2
        side = ranks[-half:] if strong != self._view.trick.revolution else ranks[:half]
        return 2 * sum(cards[rank] for rank in side) > sum(cards)

    def _named(self, play: Combo) -> str:
        return "a run" if play.run_to else as_move(play, self._view).in_words()


def _of_rank(play: Combo) -> str:
    rank = Rank(play.rank)
    return rank.with_article if play.naturals == 1 else rank.plural


def _cards(count: int) -> str:
    return f"{spelled(count)} card{'s' * (count > 1)}"
