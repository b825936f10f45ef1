"""How hard each port of the tour is: `python -m tools.arena.tour`. docs/tour.md has its table."""

import argparse
import sys
from itertools import pairwise

from deckhand.arena.shares import Share
from deckhand.president.bots.seat import BotSeat
from deckhand.president.cast import level_of
from deckhand.president.people import LEVELS
from deckhand.president.referee import Referee
from deckhand.tour.ports import Port, ports
from deckhand.tour.progress import GOALS, TourProgress
from deckhand.tour.voyage import Challenge, Voyage

FIRST_SEED = 1_000_000
MOST_WITNESS_TRIES = 400
# No bot aims for a goal, so it meets some only by luck. These seeds save looking for it again.
KNOWN_WITNESSES = {("locks", 2): 176, ("lantern", 1): 21}


def play_game(challenge: Challenge, level: str) -> None:
    """Before the table's own referee, with a bot of that level in the player's seat."""
    challenge.deal()
    match = challenge.match
    seats = [BotSeat(level_of(person, level), match.current.seed) for person in match.people]
    referee = Referee(match, seats, lambda _: challenge.settle())
    referee.start()
    while not referee.outcomes:
        for seat in seats:
            seat.think()
        referee.poll()


def play_try(port: Port, level: str, seed: int, wanted: set[int]) -> list[bool]:
    """Which goals it met. It stops once the `wanted` ones are decided."""
    challenge = Voyage(TourProgress()).call_at(port, "Bot", seed)
    while wanted.intersection(challenge.at_stake):
        play_game(challenge, level)
    return challenge.met


def shares_at(port: Port, level: str, seeds: range, wanted: set[int]) -> list[Share]:
    met = [play_try(port, level, seed, wanted) for seed in seeds]
    return [Share(sum(column), len(seeds)) for column in zip(*met, strict=True)]


def witness(port: Port, goal: int) -> int | None:
    """A seed on which the master meets a goal."""
    first = KNOWN_WITNESSES.get((port.id, goal), 1)
    seeds = range(first, first + MOST_WITNESS_TRIES)
    return next((n for n in seeds if play_try(port, "master", n, {goal})[goal]), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", choices=LEVELS, default="hard")
    parser.add_argument("--tries", type=int, default=60, help="at each port")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first try")
    parser.add_argument("--stars", action="store_true", help="measure the optional goals too")
    parser.add_argument("--port", action="append", choices=[port.id for port in ports()])
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.tries)
    wanted, mains, unmet = set(range(GOALS if options.stars else 1)), [], []
    print("| port | goal | tries that met it (95% interval) |\n| --- | --- | --- |")
    for port in (each for each in ports() if not options.port or each.id in options.port):
        shares = shares_at(port, options.player, seeds, wanted)
        mains.append(shares[0].value)
        for index, (goal, share) in enumerate(zip(port.goals, shares, strict=True)):
            if share.wins:
                shown = str(share) if index in wanted else "met"
            elif found := witness(port, index):
                shown = f"met by the master, on seed {found}"
            else:
                shown = "never"
                unmet.append(goal.text)
            print(f"| {'' if index else port.name} | {goal.text} | {shown} |", flush=True)
    falling = all(easier > harder for easier, harder in pairwise(mains))
    print(f"\nEach port is harder than the last: {'yes' if falling else 'no'}.")
    print(f"Goals never met: {', '.join(unmet) or 'none'}.")
    return 0 if falling and not unmet else 1


if __name__ == "__main__":
    sys.exit(main())
