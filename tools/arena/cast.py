"""Plays each of the cast beside their plain level, and prints the habit that tells them apart."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

from deckhand.arena.bout import Bout
from deckhand.arena.games import ArenaGame
from deckhand.arena.parallel import play_seeds
from deckhand.arena.shares import Mean
from deckhand.cards import JOKER, Rank
from deckhand.president.cast import member
from deckhand.president.events import Effect, Passed, Played
from deckhand.president.grudges import Grudges
from deckhand.president.moves import PASS, Move
from deckhand.president.rules import Rules
from deckhand.president.titles import Title

RULES, RIVALS, GAMES = Rules.preset("daifugo"), "normal", 120
FIRST_SEED = 2000  # the styles were tuned on seeds below it
EARLY = 4  # turns


class Deed(NamedTuple):
    """One of the bot's turns, as an onlooker saw it."""

    move: Move
    effects: tuple[Effect, ...]
    on_top: int | None  # whose cards there were to beat
    grudge: bool  # who has beaten the bot's before
    president: bool  # or who is the President
    fewest: int  # cards in any rival's hand
    split: bool  # it later played more of that rank


Deeds = Sequence[Deed]


def _mean(values: Iterator[float]) -> float | None:
    found = list(values)
    return fmean(found) if found else None


def _count(effect: Effect, deeds: Deeds) -> int:
    return sum(effect in deed.effects for deed in deeds)


def _is_precious(move: Move) -> bool:
    return any(card == JOKER or card.rank in (Rank.ACE, Rank.TWO) for card in move.cards)


def _leads(deeds: Deeds) -> list[Move]:
    return [deed.move for deed in deeds if deed.on_top is None]


# A game's figure, or None if it gave no occasion.
HABITS: dict[str, tuple[str, Callable[[Deeds], float | None]]] = {
    "barnacle": ("passes in 4 turns", lambda deeds: sum(d.move.is_pass for d in deeds[:EARLY])),
    "minnow": (
        "rank of first play",
        lambda deeds: next((3 + d.move.rank for d in deeds if d.move.size), None),
    ),
    "dumpling": ("cards in first lead", lambda deeds: next((m.size for m in _leads(deeds)), None)),
    "nettle": ("grudges answered", lambda deeds: _mean(d.move.size > 0 for d in deeds if d.grudge)),
    "cleaver": ("cuts in 4 turns", lambda deeds: _count(Effect.CUT, deeds[:EARLY])),
    "magpie": (
        "aces and up in 4 turns",
        lambda deeds: sum(_is_precious(d.move) for d in deeds[:EARLY]),
    ),
    "ember": ("revolutions", partial(_count, Effect.REVOLUTION)),
    "tally": ("single leads", lambda deeds: _mean(move.size == 1 for move in _leads(deeds))),
    "latch": ("locks", partial(_count, Effect.LOCK)),
    "skein": ("runs", lambda deeds: sum(d.move.is_run for d in deeds)),
    "floe": (
        "rank played at a rival on 4 cards or fewer",
        lambda deeds: next((3 + d.move.rank for d in deeds if d.fewest <= 4 and d.move.size), None),
    ),
    "jinx": ("jokers in 4 turns", lambda deeds: sum(JOKER in d.move.cards for d in deeds[:EARLY])),
    "kiku": ("sets split", lambda deeds: sum(d.split for d in deeds)),
    "heron": ("passes in 4 turns", lambda deeds: sum(d.move.is_pass for d in deeds[:EARLY])),
    "sable": (
        "President answered",
        lambda deeds: _mean(d.move.size > 0 for d in deeds if d.president),
    ),
}


def watch(bot: str, seed: int) -> tuple[list[Deed], float]:
    """The bot's turns, and the share of its rivals that it beat."""
    bout = Bout(bot, RIVALS, RULES, titles=True)
    game, code = ArenaGame(bout, seed), bout.deal(seed)
    score, own = game.play().score, code.seat
    cards = [len(hand) for hand in game.dealt]
    deeds, grudges = list[Deed](), Grudges()
    for index, event in enumerate(game.events):
        if isinstance(event, Played | Passed) and event.seat == own:
            move, effects = (event.move, event.effects) if isinstance(event, Played) else (PASS, ())
            top = grudges.on_top
            rest = game.events[index + 1 :]
            later = (e.move for e in rest if isinstance(e, Played) and e.seat == own)
            deeds.append(
                Deed(
                    move,
                    effects,
                    top,
                    grudge=top is not None and grudges.owed(own, top) > 0,
                    president=top is not None and code.titles[top] is Title.PRESIDENT,
                    fewest=min((n for s, n in enumerate(cards) if n and s != own), default=0),
                    split=any(set(move.ranks) & set(each.ranks) for each in later),
                )
            )
        if isinstance(event, Played):
            cards[event.seat] -= event.move.size
        grudges.follow(event)
    return deeds, score


class Contrast(NamedTuple):
    """A character and their level, on the same seeds."""

    own: float
    plain: float
    habit: Mean  # the difference, seed by seed
    score: Mean  # the same, for the share of rivals beaten

    @property
    def is_told_apart(self) -> bool:
        return abs(self.habit.value) > self.habit.reach


@cache
def _watched(bot: str, games: int, jobs: int | None) -> list[tuple[list[Deed], float]]:
    return play_seeds(partial(watch, bot), range(FIRST_SEED, FIRST_SEED + games), bot, jobs)


def contrast(key: str, games: int, jobs: int | None = None) -> Contrast:
    measure = HABITS[key][1]
    both = list(zip(*(_watched(bot, games, jobs) for bot in (key, member(key).level)), strict=True))
    figures = [(measure(own), measure(plain)) for (own, _), (plain, _) in both]
    pairs = [(a, b) for a, b in figures if a is not None and b is not None] or [(0, 0)]
    return Contrast(
        fmean(own for own, _ in pairs),
        fmean(plain for _, plain in pairs),
        Mean.of([own - plain for own, plain in pairs]),
        Mean.of([100 * (own - plain) for (_, own), (_, plain) in both]),
    )


def main(arguments: list[str] | None = None) -> int:
    """It fails if a habit's interval includes no difference at all."""
    parser = argparse.ArgumentParser(prog="python -m tools.arena.cast", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help=f"each (default: {GAMES})")
    parser.add_argument("--only", nargs="+", choices=list(HABITS), default=list(HABITS))
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    if options.games < 2 or (options.jobs is not None and options.jobs < 1):
        parser.error("--games must be at least 2, and --jobs at least 1")
    print("| who | level | habit | own | level's | difference | rivals beaten, points |")
    print("| --- | --- | --- | ---: | ---: | ---: | ---: |")
    all_apart = True
    for key in options.only:
        found, who = contrast(key, options.games, options.jobs), member(key)
        cells = [who.name, who.level, HABITS[key][0], f"{found.own:.2f}", f"{found.plain:.2f}"]
        cells.append(f"{found.habit.value:+.2f} ± {found.habit.reach:.2f}")
        cells.append(f"{found.score.value:+.1f} ± {found.score.reach:.1f}")
        print(f"| {' | '.join(cells)} |", flush=True)
        all_apart &= found.is_told_apart
    return 0 if all_apart else 1


if __name__ == "__main__":
    raise SystemExit(main())
