"""A try at a port: its match, its deals, and what each game does for its goals."""

from collections.abc import Callable
from random import Random

from deckhand.president.cast import member
from deckhand.president.deal import seating, shuffle_and_deal
from deckhand.president.deal_code import SEEDS
from deckhand.president.match import Match, MatchKind, Outcome
from deckhand.president.people import LEVELS, OWNER, Person
from deckhand.tour.goals import deeds_in
from deckhand.tour.ports import Port, port_index, ports
from deckhand.tour.progress import PortCall, TourProgress


class Voyage:
    """The rules of the tour, over its saved progress."""

    def __init__(self, progress: TourProgress) -> None:
        self.progress = progress

    @property
    def open_ports(self) -> int:
        return min(len(ports()), self.progress.ports_won + 1)

    @property
    def is_complete(self) -> bool:
        return self.progress.ports_won == len(ports())

    @property
    def under_way(self) -> "Challenge | None":
        """None, too, for a try at a port that a later release has dropped."""
        call = self.progress.call
        index = port_index(call.port) if call else None
        return (
            Challenge(self.progress, call, ports()[index]) if call and index is not None else None
        )

    def call_at(self, port: Port, name: str, seed: int) -> "Challenge":
        """Any other try is given up. Its stars are kept."""
        progress, hosts = self.progress, [member(key) for key in port.locals]
        people = [Person(name, 0, human=True), *(each.person for each in hosts)]
        level = max((each.level for each in hosts), key=LEVELS.index)
        match = Match(port.rules, level, seed, people, kind=MatchKind.TOUR, length=port.games)
        progress.earned[port.id] = progress.stars_at(port.id)
        progress.call, progress.at = PortCall(port.id, match, progress.stars_at(port.id)), port.id
        return Challenge(progress, progress.call, port)

    def cast_off(self, onward: bool) -> None:
        """`onward` is for the furthest port that is open."""
        self.progress.call = None
        if onward:
            self.progress.at = ports()[self.open_ports - 1].id


class Challenge:
    def __init__(self, progress: TourProgress, call: PortCall, port: Port) -> None:
        self.progress, self.call, self.port, self.match = progress, call, port, call.match

    @property
    def met(self) -> list[bool]:
        return [n >= goal.need for goal, n in zip(self.port.goals, self.call.tallies, strict=True)]

    @property
    def in_reach(self) -> list[bool]:
        goals = zip(self.port.goals, self.call.tallies, strict=True)
        return [goal.in_reach(tally, self.match) for goal, tally in goals]

    @property
    def at_stake(self) -> list[int]:
        """The goals still to play for. Where every star is held, all are played for again."""
        had, states = self.call.had, enumerate(zip(self.met, self.in_reach, strict=True))
        return [n for n, (met, reach) in states if reach and not met and (all(had) or not had[n])]

    @property
    def is_over(self) -> bool:
        """Early, once nothing can change."""
        return not self.match.record and (self.match.is_over or not self.at_stake)

    @property
    def opens_the_way(self) -> bool:
        """The port is won, for the first time."""
        return self.met[0] and not self.call.had[0]

    def deal(self) -> None:
        """Shuffles until the player holds the cards for the rule that the port teaches."""
        match, port = self.match, self.port
        if match.games_played and not port.every_deal:
            match.deal()
            return
        players = seating(match.rules, match.ranking)
        titles = [title for title in map(match.title_of, players) if title is not None]
        seeds = Random(f"{match.seed} {match.games_played}")
        while True:
            seed = seeds.randrange(SEEDS)
            hand = shuffle_and_deal(match.rules, seed, titles).hands[players.index(OWNER)]
            if match.rules != port.rules or port.teaches_with(hand):  # or saved under older rules
                match.deal(seed)
                return

    def settle(self, close: Callable[[Match], list[Outcome]] = Match.conclude) -> list[Outcome]:
        """In one step, so that no save holds a finished game without its stars."""
        deeds, call = deeds_in(self.match), self.call
        goals = zip(self.port.goals, call.tallies, strict=True)
        call.tallies = [goal.tally_after(tally, deeds) for goal, tally in goals]
        held = zip(self.progress.stars_at(call.port), self.met, strict=True)
        self.progress.earned[call.port] = [old or new for old, new in held]
        return close(self.match)
