"""Finds the puzzles that come with the game: `python -m tools.puzzles [--seed N] [--out DIR]`.

Each is a random endgame, changed a card at a time until it turns on its idea and is hard enough.
Effort is counted in the solver's moves, not in seconds, so one seed always gives the same files.
"""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from deckhand.cards import Card, Rank
from deckhand.manifest import RESOURCES
from deckhand.president.events import Effect
from deckhand.president.rules import Rules
from deckhand.puzzles.lines import Ply, Solution, solve, yours
from deckhand.puzzles.puzzle import YOU, Endgame
from deckhand.puzzles.solver import Solver, greedy_order
from deckhand.slices import at_once

TRIES_A_CANDIDATE = 2500
STALE = 40  # changes without a gain, after which the search starts from a new deal


class Aim(NamedTuple):
    score: int
    cards: int  # the most to which a hand may grow
    rivals: tuple[tuple[int, ...], ...]  # the sizes of their hands at first, to choose from
    effort: int


AIMS = (
    Aim(7, 4, ((2,), (3,)), 10_000),
    Aim(15, 5, ((3,), (4,), (2, 2)), 25_000),
    Aim(21, 6, ((4,), (3, 2), (2, 2)), 50_000),
    Aim(27, 7, ((4,), (3, 2), (2, 2, 2)), 100_000),
    Aim(35, 8, ((4,), (3, 2), (2, 2, 2)), 150_000),
)


class Idea(NamedTuple):
    presets: str  # one for each aim, in turn
    shown_by: Callable[[Ply], object]  # one of your plays in the answer
    hint: str
    titles: str
    needs: str = ""  # an option without which the answer must be another
    seeds: str = ""  # cards that are sure to be dealt to you: a rank, "set", "four" or "run"
    first: bool = False  # it must be the first move that shows it
    follows: float = 0.3  # the share of deals with a play on the table


def _has(effect: Effect) -> Callable[[Ply], bool]:
    return lambda ply: effect in ply.effects and ply.after.sizes[YOU] > 0


IDEAS = (
    Idea("president", lambda ply: True, "Which card can wait until last? Keep the lead till then.",
         "Keep the Helm, Last Aboard, Order of Sail, Dead Reckoning, The Long Way", follows=0),
    Idea("president classic party", lambda ply: ply.splits, "A set need not be played all at once.",
         "Parting Company, Two Boats, Split the Catch, Broken Oar, Scattered Fleet",
         seeds="set", first=True),
    Idea("president party daifugo", lambda ply: not ply.play.size, "Do you need to win this round?",
         "Slack Water, At Anchor, Wait for the Tide, Lying Low, The Patient Heron",
         first=True, follows=1),
    Idea("classic", lambda ply: ply.play.wilds, "A 2 can join any set. Which one needs it?",
         "Stowaway, False Colours, An Extra Hand, Jury Rig, Wolf in Oilskins", seeds="2"),
    Idea("classic", _has(Effect.CUT), "A trump wins one round. Pick which.",
         "Up the Sleeve, One Shot Left, Powder Dry, The Harpoon, Fortune Teller", seeds="X"),
    Idea("party", _has(Effect.SKIP), "An equal set makes the next player miss a turn.",
         "Snap, Skimming Stones, Missed the Boat, Leapfrog, Man Overboard", needs="equal"),
    Idea("party", _has(Effect.CUT), "A 2 clears anything, but only once. Time it well.",
         "Clear the Deck, Last Orders, Swab and Go, Closing Time, The Morning After", seeds="2"),
    Idea("daifugo", lambda ply: ply.play.jokers or ply.play.rank in (Rank.TWO, Rank.EIGHT),
         "A 2, an 8 or a joker may not be your last card.",
         "Hot Potato, Clean Hands, Contraband, Too Good to Keep, The Albatross",
         needs="foul_finish", seeds="2"),
    Idea("daifugo contest", _has(Effect.REVOLUTION), "After a revolution, low cards rule. When?",
         "Mutiny, Keel Up, The Meek Inherit, Turning Turtle, World Upside Down",
         needs="revolution", seeds="four", follows=0.1),
    Idea("contest daifugo", _has(Effect.LOCK), "Follow suit, and the round is locked to that suit.",
         "Lock and Key, Batten Down, Narrow Channel, Harbour Chain, Davy's Locker",
         needs="suit_lock", follows=0.6),
    Idea("contest daifugo", lambda ply: ply.play.run_to, "Look along your suits: there is a run.",
         "Three in a Row, Rope Ladder, Line Astern, Running Tide, String of Pearls",
         needs="runs", seeds="run", follows=0.1),
    Idea("daifugo contest", _has(Effect.EIGHT_CUT), "An 8 wins its round on the spot.",
         "Figure of Eight, Eight Bells, Cut and Run, Pieces of Eight, The Octopus",
         needs="eight_cut", seeds="8"),
)  # fmt: skip


def difficulty(solution: Solution) -> int:
    """Depth, with more for each turn at which greed loses, and for each better-looking start."""
    solver, turns = solution.solver, yours(solution.answer)
    choices = [greedy_order(turn.before) for turn in turns]
    traps = sum(not solver.wins(t.before, c[0]) for t, c in zip(turns, choices, strict=True))
    starts = list(dict.fromkeys(play.cards for play in choices[0]))
    hidden = min(4, starts.index(turns[0].play.cards))
    fights = sum(ply.play.size > 0 for ply in solution.answer if ply.seat != YOU)
    real_turns = sum(len(plays) > 1 for plays in choices)
    return 2 * real_turns + 3 * traps + hidden + fights + min(len(starts), 9) // 3


class Hunt:
    """For one idea, at one aim."""

    def __init__(self, random: Random, idea: Idea, level: int) -> None:
        presets = idea.presets.split()
        self.random, self.idea, self.aim = random, idea, AIMS[level]
        self.rules = Rules.preset(presets[level % len(presets)])
        self.deck = self.rules.deck()
        self.effort = 0

    def run(self) -> tuple[int, Endgame]:
        best, here, stale = (0, self._deal()), (0, self._deal()), 0
        while best[0] < self.aim.score and (self.effort < self.aim.effort or best[0] < 3):
            fresh = not here[0] or stale > STALE * (1 if here[0] < 3 else 4)
            puzzle = self._deal() if fresh else self._changed(here[1])
            score = self._score(puzzle)
            stale = 0 if fresh or score > here[0] else stale + 1
            if fresh or score >= here[0]:
                here = (score, puzzle)
            best = max(best, here, key=lambda found: found[0])
        return best

    def _score(self, puzzle: Endgame) -> int:
        """0 for no puzzle, and 1 or 2 for one that misses the idea."""
        if not (solution := self._solve(puzzle)) or not solution.tempting:
            return 0
        turns = yours(solution.answer)
        if solution.answer[-1].seat != YOU or len(turns) < 2:
            return 0
        if not any(map(self.idea.shown_by, turns)):
            return 1
        if self.idea.first and not self.idea.shown_by(turns[0]):
            return 2
        first = turns[0].play
        if (
            first.cards == greedy_order(turns[0].before)[0].cards
            and Effect.SKIP not in turns[0].effects
        ):
            return 2
        if option := self.idea.needs:
            without = self.rules.changed(**{option: "allowed" if option == "equal" else False})
            other = self._solve(replace(puzzle, rules=without))
            if other and other.answer[0].play.cards == first.cards:
                return 2
        return difficulty(solution)

    def _solve(self, puzzle: Endgame) -> Solution | None:
        solver = Solver(TRIES_A_CANDIDATE)
        try:
            return at_once(solve(puzzle, solver))
        except ValueError:  # a bad puzzle, or no play on the table
            return None
        finally:
            self.effort += solver.tries + 10

    def _deal(self) -> Endgame:
        random, deck = self.random, self.deck[:]
        random.shuffle(deck)
        mine = self._seeded(deck)
        # Few ranks, so that there are sets.
        ranks = random.sample(sorted({card.rank for card in deck}), 8)
        deck.sort(key=lambda card: card.rank in ranks)
        for card in mine:
            deck.remove(card)
        size = max(4 - (self.aim is AIMS[0] and not self.idea.first), len(mine) + 2)
        mine += [deck.pop() for _ in range(size - len(mine))]
        # A win is rare at a crowded table, so one is given only a share of the effort.
        aim = self.aim if self.effort < self.aim.effort // 4 else AIMS[1]
        hands = [mine, *([deck.pop() for _ in range(n)] for n in random.choice(aim.rivals))]
        table = (deck.pop(),) if random.random() < self.idea.follows else ()
        return Endgame("", self.rules, tuple(tuple(sorted(hand)) for hand in hands), table)

    def _seeded(self, deck: list[Card]) -> list[Card]:
        seeds, low = self.idea.seeds, next(card for card in deck if card.rank <= Rank.QUEEN)
        if seeds == "set":
            high = next(card for card in deck if Rank.TEN <= card.rank <= Rank.ACE)
            return [card for card in deck if card.rank is high.rank][:2]
        if seeds == "four":
            return [card for card in deck if card.rank is low.rank][:4]
        if seeds == "run":
            return sorted(c for c in deck if c.suit == low.suit and c.rank >= low.rank)[:3]
        return [card for card in deck if str(card.rank) == seeds][:1]

    def _changed(self, puzzle: Endgame) -> Endgame:
        piles = [list(pile) for pile in (*puzzle.hands, puzzle.table)]
        spare = self.deck[:]
        for card in (card for pile in piles for card in pile):
            spare.remove(card)
        pile = self.random.choice([pile for pile in piles for _ in pile])
        held = {card.rank for pile in piles for card in pile}
        card = self.random.choice([c for c in spare for _ in range(1 + 2 * (c.rank in held))])
        grows = pile is not piles[-1] and len(pile) < self.aim.cards and self.random.random() < 0.4
        if not grows:
            pile.pop(self.random.randrange(len(pile)))
        pile.append(card)
        *hands, table = (tuple(sorted(pile)) for pile in piles)
        return replace(puzzle, hands=tuple(hands), table=table)


def find(seed: int) -> dict[str, Endgame]:
    """By file name, which starts with the grade and the place in it."""
    found = []
    for level in range(len(AIMS)):
        for number, idea in enumerate(IDEAS):
            score, puzzle = Hunt(Random(f"{seed} {level} {number}"), idea, level).run()
            title = idea.titles.split(", ")[level]
            score += len(yours(at_once(solve(puzzle)).answer))  # passes make a line long, too
            found.append((score, replace(puzzle, title=title, hint=idea.hint)))
            print(f"{score:3} {title}", flush=True)
    named = {}
    for rank, (_, puzzle) in enumerate(sorted(found, key=lambda each: each[0])):
        grade, place = divmod(rank, len(IDEAS))
        slug = re.sub(r"\W+", "-", puzzle.title.lower().replace("'", ""))
        named[f"{grade + 1}-{place + 1:02}-{slug}.txt"] = puzzle
    return named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=RESOURCES / "puzzles")
    options = parser.parse_args()
    puzzles = find(options.seed)
    options.out.mkdir(parents=True, exist_ok=True)
    for old in options.out.glob("[1-5]-[0-9][0-9]-*.txt"):
        old.unlink()
    for name, puzzle in puzzles.items():
        (options.out / name).write_text(puzzle.to_text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
