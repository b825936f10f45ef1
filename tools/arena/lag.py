"""Races equal rivals through the real server, over a bad link and from unequal distances."""

import argparse
import sys
from collections import Counter
from typing import NamedTuple

from deckhand.arena.parallel import play_seeds
from deckhand.arena.shares import Share
from deckhand.link.address import Address
from deckhand.link.client import Client
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Configure, Hello, Start
from deckhand.link.remote_race import RemoteRace
from deckhand.link.settings import TableSettings
from deckhand.link.visit import Visit
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.lockstep import LEAD_IN
from deckhand.onetwo.rival import Rival
from deckhand.onetwo.rules import TICKS_PER_SECOND
from deckhand.onetwo.tactics import Temper
from tools.pretend_network import URL, PretendDevice, PretendNetwork

TEMPER = Temper(reaction_ms=450, press_ms=125, plans=True)
DELAYS = {"near": 0.02, "far": 0.15}  # seconds, each way
JITTER = 0.03
# Chances, each tick and for each end.
CUT, HICCUP, REPEATING = 1 / 6000, 1 / 600, 1 / 300
HICCUP_SECONDS = 0.25
MOST_TICKS = 10 * 60 * TICKS_PER_SECOND
FAIR = (0.45, 0.55)


class End:
    """A rival at one end of the link. It sees what its screen would show."""

    def __init__(self, network: PretendNetwork, name: str, code: str, seed: int) -> None:
        self.name, self.device = name, PretendDevice(network, name, DELAYS[name])
        self.device.jitter = JITTER
        hello = Hello(PROTOCOL, new_token(), name)
        self.visit = Visit(Client(Address(URL, code), hello, self.device.dial, self.device.now))
        self.race: RemoteRace | None = None
        self.lost = self.legs = 0
        self.has_disagreed = False
        self._seed = seed

    def tick(self) -> None:
        self.visit.update()
        if self.visit.race and self.visit.race is not self.race:
            self.race, self.legs = self.visit.race, self.legs + 1
            self._rival = Rival(TEMPER, self._seed, Controller())
        if race := self.race:
            self.has_disagreed |= race.has_disagreed
            race.get_set()
            self.lost += len(race.correct().lost)
            racing = race.is_running and race.counted == LEAD_IN
            action = self._rival.act(race.shown.view(0)) if racing else None
            race.tick(action, self._rival.controller.cursor)
            for _ in race.settle():
                pass

    def meet_trouble(self) -> None:
        device, chance = self.device, self.device.network.luck.random
        device.delay = DELAYS[self.name] + HICCUP_SECONDS * (chance() < HICCUP)
        device.copies = 1 + (chance() < REPEATING)
        if chance() < CUT and device.wire:
            device.wire.cut()


class LinkedRace(NamedTuple):
    winner: str | None
    agreed: bool
    lost: int  # cards that were shown on a pile, and slid home
    pauses: int
    faults: int  # pauses that no cut explains


def race(seed: int) -> LinkedRace:
    """Each deal is raced twice, by an even and an odd seed, with the seats swapped."""
    network, ends = PretendNetwork(seed // 2), list[End]()
    network.luck.seed(seed)

    def tick() -> None:
        network.timers.run(1 / TICKS_PER_SECOND)
        for end in ends:
            end.tick()

    for seat, name in enumerate(sorted(DELAYS, reverse=bool(seed % 2))):
        code = ends[0].visit.client.address.code if ends else ""
        ends.append(End(network, name, code, 2 * seed + seat))
        while not ends[-1].visit.lobby:
            tick()
    ends[0].visit.client.wish(Configure(TableSettings(game="onetwo", best_of=1)))
    ends[0].visit.client.wish(Start())
    for _ in range(MOST_TICKS):
        tick()
        if all(end.visit.decided for end in ends):
            break
        for end in ends:
            end.meet_trouble()
    decided, cuts = ends[0].visit.decided, len(network.wires) - len(ends)
    assert decided, f"race {seed} did not end"
    verdict = (decided.result, decided.ticks, decided.cards_left)
    # An end that was cut off as the race finished has only the server's word for the last ticks.
    duels = [(e.race, e.race.lockstep.duel) for e in ends if e.race and e.race.decided]
    finals = [duel.snapshot().turned() if each.turned else duel.snapshot() for each, duel in duels]
    agreed = all(
        (final.result, final.ticks, each.from_here((duel.cards_left(0), duel.cards_left(1))))
        == verdict
        for final, (each, duel) in zip(finals, duels, strict=True)
    )
    agreed &= len(set(finals)) == 1 and ends[1].visit.decided == decided
    agreed &= not any(end.has_disagreed for end in ends)
    pauses = max(end.legs for end in ends) - 1
    winner = None if decided.result == "draw" else ends[decided.result].name
    return LinkedRace(winner, agreed, sum(end.lost for end in ends), pauses, pauses * (not cuts))


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.lag", description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(argv or [])
    races = play_seeds(race, range(max(1, options.races)), "over the link", options.jobs)
    wins, agreed = Counter(each.winner for each in races), sum(each.agreed for each in races)
    near = Share(wins["near"], max(1, wins["near"] + wins["far"]))
    print(f"One-two over a bad link, {len(races)} races.")
    print(f"both ends and the server agree: {agreed}")
    print(f"20 ms away won {wins['near']}, 150 ms away {wins['far']}, drawn {wins[None]}: {near}")
    print(f"cards that slid home: {sum(each.lost for each in races)}")
    unexplained = sum(each.faults for each in races)
    print(f"pauses: {sum(each.pauses for each in races)}, with no cut in that race: {unexplained}")
    fair = FAIR[0] <= near.value <= FAIR[1]
    if failed := agreed < len(races) or not fair:
        print(f"FAILED: {'distance decides too much' if agreed == len(races) else 'they disagree'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
